"""The order in which an attack or a blast is settled: roll, reroll, avoid, redirect, reduce, wound.

A sequence is a generator. It yields what it needs to know, is sent the answer, and returns the `Outcome`. `attack`
answers with the rolls that it was given, `odds` with every kind of roll in turn, and a skirmish with its dice and its
players' choices. No words are made here.
"""

from __future__ import annotations

from collections.abc import Generator, Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from rules_py.minis.cards.in_force import Effects
from rules_py.minis.combat.matchups import Matchup, reduced
from rules_py.minis.dice import D20, succeeds
from rules_py.minis.effects.kinds import Avoid, Blast
from rules_py.minis.effects.rows import Held
from rules_py.minis.effects.terms import Act


class Roll(NamedTuple):
    """Throw a die. The answer is its face; for a save, `None` leaves it open."""

    by: Effects
    needed: int
    save: Held[Any] | None = None
    """What allows the save. `None` for the attack roll."""


class Reroll(NamedTuple):
    """A Force point may buy another die. The answer is its face, or `None`."""

    roll: Roll
    face: int


class Throw(NamedTuple):
    """A roll as it stands. It is yielded to be told, and needs no answer."""

    roll: Roll
    first: int
    second: int | None

    @property
    def face(self) -> int:
        """The face that counts: the second, even if it is worse."""
        return self.second or self.first

    @property
    def succeeded(self) -> bool:
        return succeeds(self.face, self.roll.needed)

    @property
    def doom(self) -> Held[Any] | None:
        """The effect by which this natural 1 defeats the figure that rolled it."""
        return self.roll.by.forbids(Act.SURVIVE_A_ONE) if self.face == 1 else None


class Guard(NamedTuple):
    """An ally may take this damage in the target's place. The answer is its effects, or `None`."""

    damage: int


class Outcome(NamedTuple):
    """How it came out. Whoever is the `victim` takes the `damage`; there is none after a miss or a save."""

    throws: tuple[Throw, ...]
    victim: Effects | None = None
    damage: int = 0
    critical: bool = False


Request: TypeAlias = Roll | Reroll | Throw | Guard
Settling: TypeAlias = Generator[Request, Any, Outcome]


def attack_sequence(terms: Matchup) -> Settling:
    """One attack, once it has been weighed."""
    attacker, target = terms.effects
    throws = yield from _throw(Roll(attacker, terms.needed))
    if not (terms.legal and throws[0].succeeded):
        return Outcome(throws)
    critical = throws[0].face == D20 and not target.forbids(Act.TAKE_CRITICAL)
    for avoidance in target.active(Avoid):
        save = yield from _throw(Roll(target, avoidance.effect.save, avoidance))
        throws += save
        if save and save[0].succeeded:
            return Outcome(throws, critical=critical)
    damage = terms.unreduced[critical]
    victim = (yield Guard(damage)) or target
    return Outcome(throws, victim, reduced(damage, victim), critical)


def blast_sequence(blast: Held[Blast], victim: Effects) -> Settling:
    """A blast on one of its victims. It is no attack, so it has no attack roll and nobody can take it instead."""
    save = (yield from _throw(Roll(victim, blast.effect.save, blast))) if blast.effect.save else ()
    if save and save[0].succeeded:
        return Outcome(save)
    return Outcome(save, victim, reduced(blast.effect.damage, victim))


def _throw(roll: Roll) -> Generator[Request, Any, tuple[Throw, ...]]:
    first = yield roll
    if first is None:
        return ()
    throw = Throw(roll, first, (yield Reroll(roll, first)))
    yield throw
    return (throw,)


def advance(sequence: Settling, answers: Iterable[object]) -> Request | Outcome:
    """What a sequence asks next, after these answers."""
    try:
        request = next(sequence)
        for answer in answers:
            request = sequence.send(answer)
    except StopIteration as end:
        outcome: Outcome = end.value
        return outcome
    return request


def settled(sequence: Settling, faces: Sequence[int | None], reroll: int | None = None) -> Outcome:
    """The outcome when the dice show these faces, in order. Only the attack roll is rerolled, and nobody guards."""
    dice, answer = iter(faces), None
    try:
        while True:
            request = sequence.send(answer)
            if type(request) is Roll:
                answer = next(dice, None)
            else:
                answer = reroll if type(request) is Reroll and not request.roll.save else None
    except StopIteration as end:
        outcome: Outcome = end.value
        return outcome
