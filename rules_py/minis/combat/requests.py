"""What the sequence of an attack or a blast asks of its caller, and what it comes to."""

from __future__ import annotations

from collections.abc import Generator, Iterable
from typing import Any, NamedTuple, TypeAlias

from rules_py.minis.cards.in_force import Effects
from rules_py.minis.dice import D20, lowest_success
from rules_py.minis.effects.blows import Again, Retort
from rules_py.minis.effects.kinds import Paid
from rules_py.minis.effects.rows import Held, Mark
from rules_py.minis.effects.terms import Act, Stat


class Roll(NamedTuple):
    """Throw a die. The answer is its face; for a save, `None` leaves it open."""

    by: Effects
    needed: int
    save: Held[Any] | None = None
    """What allows the save. `None` for the attack roll."""
    sure: int = D20
    """The lowest face that succeeds whatever is needed."""

    def lowest(self, bonus: int = 0) -> int:
        """The lowest face that succeeds."""
        return min(lowest_success(self.needed - bonus), self.sure)


class Reroll(NamedTuple):
    """A Force point, or an effect, may give another die. The answer is a `Second`, or `None`."""

    roll: Roll
    face: int
    paid: bool
    """Whether a Force point may."""

    @property
    def free(self) -> list[Held[Again]]:
        """The effects that may."""
        return [each for each in self.roll.by.active(Again) if each.effect.saves is bool(self.roll.save)]


class Second(NamedTuple):
    """The face of a reroll, and the effect that gave it if no Force point did."""

    face: int
    free: Held[Again] | None = None


class Throw(NamedTuple):
    """A roll as it stands. It is yielded to be told, and needs no answer."""

    roll: Roll
    first: int
    second: int | None
    free: Held[Again] | None = None
    altered: Throw | None = None
    """The roll that it replaces, if an enemy forced it."""

    @property
    def face(self) -> int:
        """The face that counts: the second, even if it is worse."""
        return self.second or self.first

    @property
    def bonus(self) -> int:
        """What a reroll adds to it."""
        return (self.free.effect.attack if self.free else self.roll.by.bonus(Stat.REROLL)) if self.second else 0

    @property
    def succeeded(self) -> bool:
        return self.face >= self.roll.lowest(self.bonus)

    @property
    def doom(self) -> Held[Any] | None:
        """The effect by which this roll defeats the figure that made it."""
        if self.free and self.free.effect.fatal and not self.succeeded:
            return self.free
        return self.roll.by.forbids(Act.SURVIVE_A_ONE) if self.face == 1 else None


class Interfere(NamedTuple):
    """An enemy may have this attack, which hits, rolled again. The answer is the new face, or `None`."""

    throw: Throw


class Pay(NamedTuple):
    """A figure may pay for a power, against so much damage. The answer is whether it does."""

    by: Effects
    power: Held[Paid]
    damage: int


class Guard(NamedTuple):
    """An ally may take this damage in the target's place. The answer is its effects, or `None`."""

    damage: int


class Outcome(NamedTuple):
    """How it came out. Whoever is the `victim` takes the `damage`; there is none after a miss or a save."""

    throws: tuple[Throw, ...]
    victim: Effects | None = None
    damage: int = 0
    critical: bool = False
    survives: int | None = None
    """The Hit Points that the victim is left with, if that damage would have defeated it."""
    healed: int = 0
    stunned: bool = False
    """Whether the target counts as activated."""
    marks: tuple[Mark, ...] = ()
    """What is left on the target."""
    attacker_marks: tuple[Mark, ...] = ()
    rebound: Outcome | None = None
    """The damage that comes back on the attacker."""
    retorts: tuple[Held[Retort], ...] = ()
    """The attacks that the target earns in answer."""
    unrolled: tuple[Held[Any], ...] = ()
    """The effects whose saves were left open."""
    paid: tuple[str, ...] = ()
    """The powers that were paid for."""

    def hp_left(self, hp: int) -> int:
        """The victim's Hit Points afterwards."""
        return self.survives or max(hp - self.damage, 0)


Request: TypeAlias = Roll | Reroll | Throw | Interfere | Pay | Guard
Settling: TypeAlias = Generator[Request, Any, Outcome]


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
