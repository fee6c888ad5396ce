"""What a sentence is read as, and how readings are narrowed and put together."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from rules_py.ccg.effects.conditions import Condition
from rules_py.ccg.effects.filters import ABOARD, CARRIER, HERE, PILOTED, PRESENT, SELF, Filter, Is
from rules_py.ccg.effects.kinds import Allow, Change, Effect, Forbid, Immune, Limit
from rules_py.ccg.effects.logic import About, All, Term
from rules_py.pool.sources.ccg_text.circumstances import IN_BATTLE, facts_in


class Gap(Enum):
    """A part of a sentence that is understood, takes nothing away from the rest, and has no effect to stand for it."""

    GAP = "gap"


class Number(NamedTuple):
    """A field of the card, or of its capacity, that only its text gives."""

    name: str
    amount: int | Fraction


GAP = Gap.GAP
Reading: TypeAlias = tuple[Effect | Number | Gap, ...]
Conditional: TypeAlias = Change | Allow | Forbid | Immune | Limit
#: Until the sentence says which: the craft that "adds 2 to power" means, and the "it" of "it is armor +1".
IT = Is("it")
#: Marks what holds here only if the sentence puts this card in a battle.
UNPLACED = Is("unplaced")
_BATTLE_STATS = ("power", "forfeit", "destiny", "total_power", "battle_destinies", "total_destiny", "attrition")


def conditionals(reading: Reading) -> list[Conditional]:
    """Its effects that have a subject and a condition."""
    return [each for each in reading if isinstance(each, Conditional)]


def given(reading: Reading, condition: Condition) -> Reading | None:
    """A reading under one more condition, if all of it can take one."""
    rest = joined(part for part in condition.conjuncts if part != IN_BATTLE)
    effects = conditionals(reading)
    if len(effects) + reading.count(GAP) < len(reading) or IN_BATTLE in facts_in(rest):
        return None
    if rest != condition and not all(map(_is_of_this_battle, effects)):
        return None
    if rest != condition:
        effects = [each._replace(on=joined(p for p in each.on.conjuncts if p != UNPLACED)) for each in effects]
    narrowed = (each._replace(when=joined((*rest.conjuncts, *each.when.conjuncts))) for each in effects)
    return (*narrowed, *[GAP] * (GAP in reading))


def moved(reading: Reading, old: Filter, new: Filter) -> Reading:
    """A reading with another subject in the place of one."""
    return tuple(
        each._replace(on=new) if isinstance(each, Conditional) and each.on == old else each for each in reading
    )


def joined(parts: Iterable[Term[About]]) -> Term[About]:
    """All of these conditions or filters, each once."""
    kept = tuple(dict.fromkeys(parts))
    return kept[0] if len(kept) == 1 else All(kept)


def _is_of_this_battle(effect: Conditional) -> bool:
    counts_in_battle = isinstance(effect, Immune | Limit) or effect[0] in _BATTLE_STATS
    return counts_in_battle and not {SELF, IT, HERE, PRESENT, PILOTED, CARRIER, ABOARD}.isdisjoint(effect.on.conjuncts)
