"""What a row does, in a sentence that follows from its effects. The pieces are in the catalogue `minis.effect`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import groupby

from rules_py.minis.effects.conditions import ALWAYS, Condition
from rules_py.minis.effects.kinds import Add, Allow, Aura, Effect, Forbid, Grant, On, Set
from rules_py.minis.effects.terms import Stat
from rules_py.ruling import Phrase, Value


def sentence(effects: Sequence[Effect]) -> Phrase:
    """What some effects do, to follow a name and a colon.

    >>> from rules_py.minis.effects.conditions import Target
    >>> from rules_py.minis.effects.facts import DROID
    >>> print(sentence([Add(Stat.DAMAGE, 20, when=Target(DROID))]))
    the figure gains +20 Damage if the target is a Droid
    """
    own = [each for each in effects if not isinstance(each, Aura)]
    clauses = [_clause(when, list(group)) for when, group in groupby(own, lambda each: each.when)]
    clauses += [each.phrase(_inner) for each in effects if isinstance(each, Aura)]
    if not clauses:
        return Phrase("minis.effect.tag")
    return reduce(lambda first, second: Phrase("minis.effect.then", first=first, second=second), clauses)


def because(effect: Phrase, reason: Condition) -> Phrase:
    """A sentence with the reason why it applies."""
    if reason.predicate:
        return Phrase("minis.effect.because_it", effect=effect, state=reason.predicate)
    return Phrase("minis.effect.because", effect=effect, reason=reason.clause)


def bonus(stat: Stat, by: int) -> Phrase:
    """A bonus, such as “+4 Attack”."""
    return Phrase(f"minis.effect.stat.{stat}", amount=Phrase("minis.effect.signed", number=by), count=abs(by))


def _clause(when: Condition, alike: list[Effect]) -> Phrase:
    """What effects with one condition do. After a long one, the condition would seem to bear on its end alone."""
    if when == ALWAYS or all(isinstance(each, Add | Set | Allow | Forbid | Grant | On) for each in alike):
        return Phrase("minis.effect.who.figure", does=next(_predicates(alike)))
    does = next(_predicates(each.unconditional for each in alike))
    if when.predicate:
        return Phrase("minis.effect.given_it", state=when.predicate, does=does)
    return Phrase("minis.effect.given", when=when.clause, does=does)


def _gain(effect: Add) -> Phrase:
    """What an effect adds, with what it counts."""
    plain = bonus(effect.stat, effect.by)
    return Phrase(f"minis.effect.per.{effect.per}", gain=plain) if effect.per else plain


def _predicates(effects: Iterable[Effect]) -> Iterator[Phrase]:
    """What a figure does by these effects, less the subject. Those that share a condition state it once."""
    for when, group in groupby(effects, lambda each: each.when):
        alike = list(group)
        gains: tuple[Value, ...] = tuple(_gain(each) for each in alike if isinstance(each, Add) and each.by >= 0)
        gains += tuple(each.ability for each in alike if isinstance(each, Grant))
        losses = tuple(_gain(each) for each in alike if isinstance(each, Add) and each.by < 0)
        parts = [_predicate(each) for each in alike if not isinstance(each, Add | Grant)]
        parts += [Phrase("minis.effect.add", gains=gains)] if gains else []
        parts += [Phrase("minis.effect.penalty", gains=losses)] if losses else []
        does = Phrase("minis.effect.list.all", parts=tuple(parts))
        if when == ALWAYS:
            yield does
        elif when.predicate:
            yield Phrase("minis.effect.if_it", does=does, state=when.predicate)
        else:
            yield Phrase("minis.effect.if", does=does, when=when.clause)


def _predicate(effect: Effect) -> Phrase:
    does = effect.phrase(_inner)
    return Phrase("minis.effect.aura.inner", clause=does) if isinstance(effect, Aura) else does


def _inner(*effects: Effect) -> tuple[Phrase, ...]:
    return tuple(_predicates(effects))
