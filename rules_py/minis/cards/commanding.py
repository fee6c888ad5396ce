"""Commander effects, explained: whom each one reaches, and what it gives."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules_py.minis.cards.figures import Figure
from rules_py.minis.cards.in_force import (
    Effects,
    auras_of,
    best_bonus,
    commander_row,
    deafness,
    effects_of,
    obeyed,
    reaches,
)
from rules_py.minis.effects.kinds import Grant
from rules_py.minis.effects.scene import Company, Moment
from rules_py.minis.effects.terms import Act, Stat
from rules_py.minis.effects.wording import bonus, sentence
from rules_py.ruling import Phrase, Ruling, Step


@dataclass(frozen=True, kw_only=True)
class Command(Ruling):
    """What commanders do for one ally."""

    affected: bool
    attack_bonus: int
    gains: tuple[str, ...]

    @property
    def succeeded(self) -> bool:
        return self.affected


def command(ally: Figure, *commanders: Figure, distance: int = 1, fallen: int = 0) -> Command:
    """Which of these commanders' effects reach an ally so many squares away, and the Attack that it gains.

    `fallen` counts the allies that Darth Vader's effect has defeated.

    >>> from rules_py.minis import figure
    >>> command(figure("Boba Fett"), figure("Jabba the Hutt")).attack_bonus
    2
    >>> command(figure("IG-88"), figure("Jabba the Hutt")).affected
    False
    """
    near = [replace(each, company=Company(apart=distance)) for each in commanders if reaches(each, distance)]
    far = [_out_of_reach(each, distance) for each in commanders if not reaches(each, distance)]
    led = effects_of(ally, near, now=Moment(fallen=fallen))
    gained = best_bonus(led.bonuses(Stat.ATTACK, commanded=True))
    affected = any(obeyed(led, each) for each in near)
    granted = dict.fromkeys(each.effect.ability for each in led.active(Grant) if each.commanded)
    key = "minis.commander.affected" if affected else "minis.commander.unaffected"
    return Command(
        verdict=Phrase("minis.commander.bonus" if gained else key, name=ally.label, bonus=gained),
        steps=(*far, *orders(led, near)),
        affected=affected,
        attack_bonus=gained,
        gains=tuple(name for name in granted if not ally.has(name)),
    )


def orders(ally: Effects, commanders: Iterable[Figure]) -> list[Step]:
    """What each commander within reach does for an ally, or why nothing, and what that adds to its attacks."""
    steps = list(dict.fromkeys(order(each, ally) for each in commanders))
    steps += [order(ally.figure)] if obeyed(ally, ally.figure, himself=True) else []
    for stat in (Stat.ATTACK, Stat.DAMAGE) if steps else ():
        if bonuses := list(filter(None, ally.bonuses(stat, commanded=True))):
            key = "minis.commander.stacking:best" if len(bonuses) > 1 else "minis.commander.effects:bonus"
            steps.append(Step(key, gain=bonus(stat, best_bonus(bonuses))))
    return steps


def order(commander: Figure, ally: Effects | None = None) -> Step:
    """What a commander's effect does, or why it passes an ally by."""
    row = commander_row(commander)
    if row is None:
        key = "minis.commander.effects:unknown" if commander.commander else "minis.commander.effects:none"
        return Step(key, commander=commander.label)
    label, auras = row.label(commander.label), auras_of(row)
    if jammed := effects_of(commander).forbids(Act.COMMAND):
        return Step("minis.commander.effects:jammed", commander=commander.label, ability=jammed.label)
    if ally and not obeyed(ally, commander):
        if not (heard := [each for each in auras if not deafness(ally, each)]):
            deaf = deafness(ally, auras[0])
            assert deaf
            key = "minis.commander.who:immune" if deaf.effect.act is Act.OBEY else "minis.commander.effects:jammed"
            return Step(key, commander=commander.label, ability=deaf.label)
        near = next((each for each in heard if each.carries(commander.company.apart)), heard[0])
        return Step("minis.commander.who:unfit", commander=label, reason=ally.deciding(near.who).clause)
    return Step("minis.commander.effects:applies", commander=label, effect=sentence(row.effects))


def _out_of_reach(commander: Figure, distance: int) -> Step:
    if not (reach := max(each.reach or 0 for each in auras_of(commander_row(commander)))):
        return order(commander)
    return Step("minis.commander.range:far", commander=commander.label, distance=distance, reach=reach)
