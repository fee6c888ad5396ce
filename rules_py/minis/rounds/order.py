"""A round: initiative, then phases in which the two sides take turns to activate their figures."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules_py.minis.cards.core import figure
from rules_py.minis.cards.figures import Figure
from rules_py.minis.cards.in_force import Effects, side_effects
from rules_py.minis.cards.released import TARKIN
from rules_py.minis.cards.telling import described
from rules_py.minis.dice import checked
from rules_py.minis.effects.kinds import Allow, Paid
from rules_py.minis.effects.rows import Held
from rules_py.minis.effects.terms import Act, Stat
from rules_py.ruling import InputError, Phrase, Ruling, Step

#: The figures that a side activates in one phase.
ACTIVATIONS = 2
#: The same for a round's first phase, under tournament rules.
OPENING_ACTIVATIONS = 1


@dataclass(frozen=True, kw_only=True)
class Initiative(Ruling):
    """Who chooses which side goes first. `winner` is `None` on a tie, which is rolled again."""

    rolls: tuple[int, int]
    winner: str | None

    picture = "initiative"


def initiative(
    first_roll: int,
    second_roll: int,
    *,
    sides: tuple[str, str] = ("A", "B"),
    recon: tuple[int | None, int | None] = (None, None),
    squads: tuple[Sequence[Figure], Sequence[Figure]] = ((), ()),
    rerolls: tuple[int | None, int | None] = (None, None),
) -> Initiative:
    """Each side rolls a d20. `recon` holds the extra roll of a side whose figure with Recon sees an enemy.

    `squads` has the figures that are still standing, and `rerolls` the roll that a power such as Anticipation buys.

    >>> initiative(7, 15).winner, initiative(9, 9).winner, initiative(7, 15, recon=(18, None)).winner
    ('B', None, 'A')
    """
    rolls, steps, tacticians = [checked(first_roll), checked(second_roll)], [], []
    for index, (side, extra, again) in enumerate(zip(sides, recon, rerolls, strict=True)):
        own, foil = side_effects(squads[index]), foiling(squads[not index])
        tactics = own.allows(Act.SEIZE_INITIATIVE)
        if foil and (tactics or extra is not None or own.allows(Act.SCOUT)):
            steps.append(Step("minis.round.initiative:foiled", side=side, ability=foil.label))
        elif extra is not None:
            best = max(rolls[index], checked(extra, "recon"))
            steps.append(Step("minis.round.initiative:recon", side=side, first=rolls[index], second=extra, best=best))
            rolls[index] = best
        if again is not None and (powers := second_chances(own)):
            steps.append(
                Step(
                    "minis.round.initiative:again", side=side, ability=powers[0].label, first=rolls[index], second=again
                )
            )
            rolls[index] = checked(again, "rerolls")
        elif again is not None:
            steps.append(Step("minis.round.initiative:stands", side=side))
        if tactics and not foil:
            steps.append(described(tactics))
            tacticians += [side] * (rolls[index] > 1)
    winner = None if rolls[0] == rolls[1] else sides[rolls.index(max(rolls))]
    if winner is None:
        verdict = Phrase("minis.round.verdict.tie")
        steps.append(Step("minis.round.initiative:tie", roll=rolls[0]))
    else:
        if tacticians and winner not in tacticians:
            [winner] = tacticians
        else:
            steps.append(Step("minis.round.initiative:higher", high=max(rolls), low=min(rolls)))
        verdict = Phrase("minis.round.verdict.chooses", side=winner)
    return Initiative(verdict=verdict, steps=tuple(steps), rolls=(rolls[0], rolls[1]), winner=winner)


def foiling(squad: Iterable[Figure]) -> Held[Allow] | None:
    """What a side has that switches off the other side's special abilities of initiative."""
    return side_effects(squad).allows(Act.FOIL_TACTICS)


def second_chances(figure: Effects) -> list[Held[Paid]]:
    """The powers with which a figure can have initiative rolled again."""
    return [each for each in figure.paid(Allow) if each.effect.effect == Allow(Act.REROLL_INITIATIVE)]


class Phase(NamedTuple):
    """A side's phase, and the turns that are left in it."""

    side: str
    turns: int


def extra_activations(squad: Iterable[Figure]) -> int:
    """The activations that the figures still standing add to each of their side's phases, or take away."""
    side = side_effects(squad)
    return side.total(Stat.ACTIVATIONS, ACTIVATIONS) - ACTIVATIONS


def filled(phase: Phase | None, waiting: Mapping[str, int], squad: Iterable[Figure]) -> Phase | None:
    """A phase that is about to begin, with the activation that its side's commander can give back to it."""
    if phase and phase.turns < ACTIVATIONS and side_effects(squad).allows(Act.FILL_PHASE):
        return Phase(phase.side, min(ACTIVATIONS, waiting[phase.side]))
    return phase


def opening_phase(
    first: str, waiting: Mapping[str, int], *, tournament: bool = False, extra: Mapping[str, int] | None = None
) -> Phase | None:
    """The first phase of a round. `waiting` counts each side's figures, and `extra` is its `extra_activations`."""
    turns = max((OPENING_ACTIVATIONS if tournament else ACTIVATIONS) + (extra or {}).get(first, 0), 1)
    return Phase(first, min(turns, waiting[first])) if waiting[first] else after_turn(Phase(first, 0), waiting, extra)


def after_turn(phase: Phase, waiting: Mapping[str, int], extra: Mapping[str, int] | None = None) -> Phase | None:
    """Whose phase it is after a turn; `None` when the round is over.

    `waiting` counts the figures that have yet to activate. Helpers in combined fire leave it, but use up no turn.

    >>> after_turn(Phase("A", 2), {"A": 2, "B": 4}), after_turn(Phase("A", 1), {"A": 2, "B": 4})
    (Phase(side='A', turns=1), Phase(side='B', turns=2))
    """
    if phase.turns > 1 and waiting[phase.side]:
        return Phase(phase.side, min(phase.turns - 1, waiting[phase.side]))
    for side in sorted(waiting, key=lambda each: each == phase.side):
        if waiting[side]:
            return Phase(side, min(ACTIVATIONS + (extra or {}).get(side, 0), waiting[side]))
    return None


@dataclass(frozen=True, kw_only=True)
class Phases(Ruling):
    """The phases of a round, and the side of each turn in order."""

    phases: tuple[Phase, ...]
    order: tuple[str, ...]

    picture = "turns"


def phases(
    figures: Mapping[str, int],
    *,
    first: str | None = None,
    tournament: bool = False,
    tarkin: Collection[str] = (),
    commanders: Mapping[str, Sequence[Figure]] | None = None,
    short: Collection[str] = (),
) -> Phases:
    """How a round is shared between two sides with so many figures.

    `commanders` holds each side's, and `tarkin` is short for the sides that he commands. The sides that are `short` end
    each phase after one activation, if a commander lets them.

    >>> "".join(phases({"A": 4, "B": 4}).order), "".join(phases({"A": 4, "B": 4}, tournament=True).order)
    ('AABBAABB', 'ABBAABBA')
    """
    first = next(iter(figures), "") if first is None else first
    if len(figures) != 2 or first not in figures or min(figures.values()) < 0:
        raise InputError("figures", Phrase("minis.round.two_sides"))
    leaders = {side: [*(commanders or {}).get(side, ()), *[figure(TARKIN)] * (side in tarkin)] for side in figures}
    extra = {side: extra_activations(squad) for side, squad in leaders.items()}
    waiting, played = dict(figures), []
    phase = opening_phase(first, waiting, tournament=tournament, extra=extra)
    cut = [side for side in short if side_effects(leaders.get(side, ())).allows(Act.CUT_PHASE)]
    while phase := phase and filled(phase, waiting, leaders[phase.side]):
        phase = Phase(phase.side, 1) if phase.side in cut else phase
        played.append(phase)
        waiting[phase.side] -= phase.turns
        phase = after_turn(Phase(phase.side, 1), waiting, extra)
    order = tuple(each.side for each in played for _ in range(each.turns))
    steps = [Step("minis.round.phases:alternate", count=ACTIVATIONS)]
    if tournament:
        steps.append(Step("minis.round.opening:short", side=first, count=OPENING_ACTIVATIONS))
    everyone = side_effects(each for squad in leaders.values() for each in squad)
    steps += map(described, everyone.about(Stat.ACTIVATIONS, Act.CUT_PHASE, Act.FILL_PHASE))
    if len(played) > 1 and played[-1].side == played[-2].side:
        steps.append(Step("minis.round.phases:remaining", side=played[-1].side))
    steps.append(Step("minis.round.phases:end"))
    verdict = Phrase("minis.round.verdict.order", order=order)
    return Phases(verdict=verdict, steps=tuple(steps), phases=tuple(played), order=order)
