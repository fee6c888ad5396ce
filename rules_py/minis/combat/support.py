"""What the allies who combine fire add to an attack."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rules_py.minis.abilities.printed import ability
from rules_py.minis.cards.figures import Figure
from rules_py.minis.cards.in_force import Effects, effects_of
from rules_py.minis.cards.telling import accounts, result
from rules_py.minis.effects.conditions import ALWAYS
from rules_py.minis.effects.kinds import Add, Alias, Set, Trait
from rules_py.minis.effects.rows import Mark, marks_of
from rules_py.minis.effects.scene import Moment
from rules_py.minis.effects.terms import Act, Event, Stat
from rules_py.ruling import Step

#: The Attack that each helper adds.
COMBINED_FIRE_BONUS = 4


class Help(NamedTuple):
    """The Attack and the Damage that helpers add, and why."""

    attack: int = 0
    damage: int = 0
    steps: tuple[Step, ...] = ()


def assumed(attacker: Figure) -> Figure:
    """A helper of whom nothing is known: a follower of the attacker's own kind."""
    telling = effects_of(attacker).names(Trait, Alias, Act.OBEY)
    abilities = tuple(each for each in attacker.abilities if ability(each).name in telling)
    return Figure(attacker.name, attacker.faction, abilities=abilities)


def exposure(support: Sequence[Figure]) -> tuple[Mark, ...]:
    """The marks that these helpers leave on the target, before the attack is rolled."""
    helpers = (effects_of(each, now=Moment(range=each.company.apart)) for each in support)
    return tuple(mark for helper in helpers for each in helper.on(Event.HELPS) for mark in marks_of(result(each)))


def fire_bonus(attacker: Effects, support: Sequence[Figure], commanders: Sequence[Figure] = (), *, known: int) -> Help:
    """What these helpers add. Those past the `known` ones are `assumed`, and share the attacker's commanders."""
    if not support:
        return Help()
    attack, damage, why = 0, dict[str, int](), []
    for index, figure in enumerate(support):
        now = Moment(range=figure.company.apart)
        helper = effects_of(figure, () if index < known else commanders, other=attacker.figure, now=now)
        synchronized = attacker.at(attacker.now, figure).active(Set, Stat.HELPED)
        synchronized = synchronized if index < known else attacker.about(Stat.HELPED)
        attack += max([helper.base(Stat.HELP, COMBINED_FIRE_BONUS), *(each.effect.to for each in synchronized)])
        attack += helper.bonus(Stat.HELP)
        for each in helper.active(Add, Stat.HELP_DAMAGE):
            damage[each.name] = max(damage.get(each.name, 0), each.effect.by)
        why += accounts(helper, "minis.ability.attack", Stat.HELP, Stat.HELP_DAMAGE)
        why += accounts(attacker.at(attacker.now, figure), "minis.ability.attack", Stat.HELPED) * (index < known)
        why += [Step("minis.attack.combined:alike")] if index >= known and helper.about(Stat.HELP) else []
        guessed = [each for each in synchronized if index >= known or each.effect.when == ALWAYS]
        why += [Step("minis.attack.combined:fits", ability=each.label, bonus=each.effect.to) for each in guessed]
    more = sum(damage.values())
    total = Step("minis.attack.combined:added", count=len(support), bonus=attack)
    if more:
        total = Step("minis.attack.combined:harder", count=len(support), bonus=attack, damage=more)
    return Help(attack, more, (*dict.fromkeys(why), total))
