"""The order in which an attack is settled: roll, reroll, avoid, redirect, reduce, wound, answer.

A sequence is a generator. It yields what it needs to know, is sent the answer, and returns the `Outcome`. `attack`
answers with the rolls that it was given, `odds` with every kind of roll in turn, and a skirmish with its dice and its
players' choices. No words are made here.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any

from rules_py.minis.cards.in_force import Effects
from rules_py.minis.combat.matchups import Matchup
from rules_py.minis.combat.requests import Guard, Interfere, Outcome, Pay, Reroll, Roll, Second, Settling, Throw
from rules_py.minis.combat.support import exposure
from rules_py.minis.combat.wounds import Asking, Dice, defences, wound
from rules_py.minis.dice import D20
from rules_py.minis.effects.blows import Avoid, Blunt, Decoy, Inflict, Retort, Slay, Splash
from rules_py.minis.effects.facts import HUGE
from rules_py.minis.effects.rows import Held, Mark, marks_of
from rules_py.minis.effects.terms import Act, Stat


def attack_sequence(terms: Matchup) -> Settling:
    """One attack, once it has been weighed."""
    (attacker, target), dice = terms.effects, Dice()
    throw = yield from _attack_roll(dice, terms)
    if not terms.legal:
        return dice.outcome()
    if not throw.succeeded:
        return dice.outcome((yield from _miss(dice, attacker, target)), marks=_left(terms))
    critical = throw.face >= terms.threat and not target.forbids(Act.TAKE_CRITICAL)
    damage = terms.unreduced[critical] + (throw.free.effect.damage if throw.free else 0)
    for slay in attacker.active(Slay) if throw.face == D20 else ():
        damage = damage + slay.effect.damage if target.holds(HUGE) else max(damage, target.figure.hp or 0)
    overwhelms = attacker.allows(Act.OVERWHELM)
    spared = None if overwhelms else (yield from _avoid(dice, attacker, target, damage))
    more, stunned, marks = yield from _inflict(dice, terms, spared=bool(spared))
    if not (outcome := spared):
        victim = (None if overwhelms else (yield Guard(damage + more))) or target
        outcome = yield from wound(dice, victim, damage + more, attacker, attack=True)
    hp = target.figure.hp
    stands = outcome.victim is not target or hp is None or outcome.hp_left(hp) > 0
    answer = yield from _answer(dice, attacker, target, damage, stands=stands)
    return dice.outcome(outcome, critical=critical, stunned=stunned, marks=marks, **answer)


def _attack_roll(dice: Dice, terms: Matchup) -> Asking[Throw]:
    attacker, target = terms.effects
    roll = Roll(attacker, terms.defense - terms.bonus, sure=terms.threat)
    if attacker.allows(Act.ROLL_TWENTY):
        dice.throws.append(Throw(roll, D20, None))
        yield dice.throws[0]
    else:
        yield from dice.throw(roll, target)
    throw = dice.throws[0]
    if throw.succeeded and not attacker.forbids(Act.SUFFER_FORCE) and (face := (yield Interfere(throw))):
        dice.throws[0] = Throw(roll, face, None, altered=throw)
        yield dice.throws[0]
    return dice.throws[0]


def _miss(dice: Dice, attacker: Effects, target: Effects) -> Asking[Outcome | None]:
    for splash in attacker.active(Splash):
        if (yield from dice.save(target, splash.effect.save, splash, attacker)) is False:
            return (yield from wound(dice, target, splash.effect.damage, attacker))
    return None


def _avoid(dice: Dice, attacker: Effects, target: Effects, damage: int) -> Asking[Outcome | None]:
    """What comes of the first save that cancels the damage, if one does."""
    for defence in defences(target, Avoid, attacker):
        if not (held := (yield from dice.bought(target, defence, damage))):
            continue
        avoid = held.effect
        roller, enemy = (attacker, target) if avoid.by_attacker else (target, attacker)
        if (yield from dice.save(roller, avoid.save, held, enemy)) is (not avoid.by_attacker):
            rebound = None
            if avoid.rebound is not None and (yield from dice.save(attacker, avoid.save, held, target)) is False:
                rebound = yield from wound(dice, attacker, avoid.rebound or damage, target)
            return Outcome((), healed=damage * avoid.heals, rebound=rebound)
    return None


def _inflict(dice: Dice, terms: Matchup, *, spared: bool) -> Asking[tuple[int, bool, tuple[Mark, ...]]]:
    """The damage that a hit adds, whether it stuns, and the marks that it leaves. A save cancels only the damage."""
    more, stunned, marks = 0, False, _left(terms)
    attacker, target = terms.effects
    for held in attacker.active(Inflict):
        each = held.effect
        if each.missing or (spared and not each.stuns and not each.lasting):
            continue
        if not each.save or (yield from dice.save(target, each.save, held, attacker)) is False:
            more, stunned = more + each.damage, stunned or each.stuns
            marks += marks_of(Held(each.lasting, *held[1:])) if each.lasting else ()
    return more, stunned, marks


def _left(terms: Matchup) -> tuple[Mark, ...]:
    """The marks that an attack leaves, whether or not it hits."""
    marks = exposure(terms.situation.support)
    for held in terms.effects[0].active(Inflict):
        marks += marks_of(Held(held.effect.lasting, *held[1:])) if held.effect.lasting and held.effect.missing else ()
    return marks


def _answer(dice: Dice, attacker: Effects, target: Effects, damage: int, *, stands: bool) -> Asking[dict[str, Any]]:
    """What the target does to whoever has hit it, as fields of the `Outcome`."""
    marks: tuple[Mark, ...] = ()
    retorts = []
    for blunt in target.active(Blunt):
        if (yield from dice.save(target, blunt.effect.save, blunt, attacker)):
            marks += marks_of(Held(blunt.effect.lasting, *blunt[1:]))
    for defence in defences(target, Retort, attacker) if stands else ():
        retort = yield from dice.bought(target, defence, damage)
        if retort and (not retort.effect.save or (yield from dice.save(target, retort.effect.save, retort, attacker))):
            retorts.append(retort)
    return {"attacker_marks": marks, "retorts": tuple(retorts)}


def decoy_sequence(decoy: Held[Decoy], attacker: Effects) -> Settling:
    """The save by which an attacker keeps its target."""
    dice = Dice()
    yield from dice.save(attacker, decoy.effect.save, decoy, None)
    return dice.outcome()


def settled(
    sequence: Settling,
    faces: Sequence[int | None],
    reroll: int | None = None,
    *,
    altered: int | None = None,
    paying: Collection[str] = (),
) -> Outcome:
    """The outcome when the dice show these faces, in order. Only the attack roll is rerolled, and nobody guards.

    The powers named in `paying` are paid for, as often as one turn allows.
    """
    dice, spent = iter(faces), 0
    answer: object = None
    try:
        while True:
            request = sequence.send(answer)
            if type(request) is Roll:
                answer = next(dice, None)
            elif type(request) is Reroll:
                answer = second_roll(request, reroll) if reroll and not request.roll.save else None
            elif type(request) is Pay:
                answer = request.power.name in paying and spent < request.by.base(Stat.SPENDS, 1)
                spent += bool(answer)
            else:
                answer = altered if type(request) is Interfere else None
    except StopIteration as end:
        outcome: Outcome = end.value
        return outcome


def second_roll(request: Reroll, face: int) -> Second | None:
    """A reroll by an effect, if there is one and the figure has no Force point to spend."""
    if request.free and not (request.paid and request.roll.by.figure.force):
        return Second(face, request.free[0])
    return Second(face) if request.paid else None
