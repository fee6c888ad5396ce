"""Every way in which one attack can come out, found by running its sequence with each kind of roll in turn."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from rules_py.minis.cards.in_force import Effects
from rules_py.minis.combat.matchups import Matchup
from rules_py.minis.combat.requests import Interfere, Outcome, Pay, Request, Reroll, Roll, Throw
from rules_py.minis.combat.sequence import attack_sequence, second_roll
from rules_py.minis.combat.wounds import may_answer
from rules_py.minis.dice import D20
from rules_py.minis.effects.blows import Alter, Avoid, Inflict, Reduce, Splash
from rules_py.minis.effects.kinds import Effect, Paid
from rules_py.minis.effects.rows import Held


class Branch(NamedTuple):
    """One way for an attack to come out."""

    damage: int
    hit: bool
    rerolled: bool
    spent: int
    """The Force points that the target has spent."""


def defence_bought(terms: Matchup) -> Held[Paid] | None:
    """The power on which the target of a series spends its Force points: the first that would lessen the damage."""
    attacker, target = terms.effects
    powers = [each for kind in (Avoid, Reduce, Alter) for each in target.paid(kind) if _weighed(each, terms)]
    return powers[0] if powers and may_answer(target, attacker) else None


def _weighed(power: Held[Paid], terms: Matchup) -> bool:
    effect = power.effect.effect
    if isinstance(effect, Alter):
        return (terms.situation.range or 0) <= effect.reach
    return not (isinstance(effect, Avoid) and effect.heals)


def branches(terms: Matchup, *, reroll: bool = False, power: Held[Paid] | None = None) -> dict[Branch, int]:
    """The ways to each branch, out of their sum. With `reroll` a miss is rolled again; the target pays for `power`."""
    ends: list[tuple[Branch, int, int]] = []
    paths: list[tuple[tuple[object, ...], int, int]] = [((), 1, 0)]
    while paths:
        known, ways, dice = paths.pop()
        sequence, answers = attack_sequence(terms), list(known)
        try:
            request = next(sequence)
            for answer in known:
                request = sequence.send(answer)
            while True:
                (answer, faces), *others = _answers(request, terms, reroll, power)
                paths += [((*answers, other), ways * count, dice + 1) for other, count in others]
                ways, dice = (ways * faces, dice + 1) if others else (ways, dice)
                answers.append(answer)
                request = sequence.send(answer)
        except StopIteration as end:
            ends.append((_branch(end.value, power), ways, dice))
    most, found = max(dice for *_, dice in ends), defaultdict[Branch, int](int)
    for branch, ways, dice in ends:
        found[branch] += ways * D20 ** (most - dice)
    return found


def _branch(outcome: Outcome, power: Held[Paid] | None) -> Branch:
    throw = outcome.throws[0]
    spent = power.effect.force if power and (outcome.paid or throw.altered) else 0
    return Branch(outcome.damage, throw.succeeded, bool((throw.altered or throw).second), spent)


def _answers(request: Request, terms: Matchup, reroll: bool, power: Held[Paid] | None) -> list[tuple[object, int]]:
    """Each answer that leads somewhere else, with the faces of the die that give it."""
    if type(request) is Roll:
        if not request.save:
            return _faces(request.lowest(), terms.threat, D20)
        if _bears_on_damage(request.save.effect, request.by, terms):
            return _faces(request.lowest())
    elif type(request) is Reroll:
        roll = request.roll
        if reroll and not roll.save and request.face < roll.lowest() and (second := second_roll(request, D20)):
            lowest = roll.lowest(Throw(roll, request.face, *second).bonus)
            return [(second._replace(face=face), count) for face, count in _runs((lowest, terms.threat, D20))]
    elif type(request) is Pay:
        return [(request.power == power and request.damage > 0, D20)]
    elif type(request) is Interfere and power and isinstance(power.effect.effect, Alter):
        return _faces(request.throw.roll.lowest(), terms.threat, D20)
    return [(None, D20)]


def _bears_on_damage(effect: Effect, roller: Effects, terms: Matchup) -> bool:
    if roller is terms.effects[0]:
        return isinstance(effect, Avoid) and effect.by_attacker
    return isinstance(effect, Avoid | Reduce | Splash) or (isinstance(effect, Inflict) and effect.damage > 0)


def _faces(*thresholds: int) -> list[tuple[object, int]]:
    return list(_runs(thresholds))


def _runs(thresholds: Iterable[int]) -> list[tuple[int, int]]:
    """The first face of each run of faces between these thresholds, and how many it has."""
    return [(low, high - low) for low, high in pairwise(sorted({1, *thresholds, D20 + 1}))]
