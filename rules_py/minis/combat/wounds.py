"""The parts that every sequence shares: a roll with its reroll, a power that is paid for, and taking damage."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from typing import Any, TypeAlias, TypeVar

from rules_py.minis.cards.in_force import Effects
from rules_py.minis.cards.telling import result
from rules_py.minis.combat.requests import Outcome, Pay, Request, Reroll, Roll, Settling, Throw
from rules_py.minis.effects.blows import Reduce, Survive
from rules_py.minis.effects.kinds import Effect, Paid
from rules_py.minis.effects.rows import Held
from rules_py.minis.effects.terms import Act, Stat

E = TypeVar("E", bound=Effect)
T = TypeVar("T")
Asking: TypeAlias = Generator[Request, Any, T]


class Dice:
    """The rolls of one sequence, and what was paid for."""

    def __init__(self) -> None:
        self.throws: list[Throw] = []
        self.unrolled: list[Held[Any]] = []
        self.paid: list[str] = []

    def throw(self, roll: Roll, against: Effects | None = None) -> Asking[Throw | None]:
        """A roll and its reroll; `None` if it is left open. No Force point serves `against` a figure that is immune."""
        first = yield roll
        if first is None:
            self.unrolled += [roll.save] if roll.save else []
            return None
        second = yield Reroll(roll, first, may_answer(roll.by, against) and not roll.by.forbids(Act.SPEND_PLAINLY))
        throw = Throw(roll, first, *second) if second else Throw(roll, first, None)
        yield throw
        self.throws.append(throw)
        return throw

    def save(self, by: Effects, needed: int, cause: Held[Any], against: Effects | None) -> Asking[bool | None]:
        """Whether a figure makes a save; `None` if that is left open."""
        throw = yield from self.throw(Roll(by, needed, cause), against)
        return throw.succeeded if throw else None

    def bought(self, figure: Effects, defence: Held[E] | Held[Paid], damage: int) -> Asking[Held[E] | None]:
        """One of `defences`, unless it has a price that is not paid."""
        held: Held[Any] = defence
        if not isinstance(held.effect, Paid):
            return held
        if not (yield Pay(figure, held, damage)):
            return None
        self.paid.append(held.name)
        return result(held)

    def outcome(self, so_far: Outcome | None = None, **more: Any) -> Outcome:
        """An outcome with all these rolls."""
        more |= {"throws": tuple(self.throws), "unrolled": tuple(self.unrolled), "paid": tuple(self.paid)}
        return so_far._replace(**more) if so_far else Outcome(**more)


def may_answer(figure: Effects, enemy: Effects | None) -> bool:
    """Whether a figure may spend Force points against an enemy."""
    return not (figure.forbids(Act.SPEND_FORCE) or (enemy and enemy.forbids(Act.SUFFER_FORCE)))


def defences(figure: Effects, kind: type[E], enemy: Effects | None) -> Iterator[Held[E] | Held[Paid]]:
    """Its effects of one kind against an enemy: those that it has for nothing, then those that it may pay for."""
    yield from figure.active(kind)
    if Paid in figure.held and may_answer(figure, enemy):
        yield from figure.paid(kind)


def reduction(reduce: Reduce, striker: Effects | None) -> int:
    """What a reduction takes off the damage that this attacker deals."""
    if not (striker and reduce.pierced):
        return reduce.by
    return 0 if striker.allows(Act.DEMOLISH) else max(reduce.by - striker.bonus(Stat.PENETRATION), 0)


def reduced(damage: int, victim: Effects, striker: Effects | None = None) -> int:
    """What is left of some damage after the victim's reductions that need no save and no payment."""
    if not (striker and striker.allows(Act.OVERWHELM)):
        for each in victim.active(Reduce):
            damage -= 0 if each.effect.save else reduction(each.effect, striker)
    return max(damage, 0)


def wound(dice: Dice, victim: Effects, damage: int, enemy: Effects | None = None, *, attack: bool = False) -> Settling:
    """A figure takes damage from an enemy's attack or ability: it reduces that, and may then survive its defeat."""
    damage = reduced(damage, victim, enemy if attack else None)
    for defence in () if attack and enemy and enemy.allows(Act.OVERWHELM) else defences(victim, Reduce, enemy):
        counted = isinstance(defence.effect, Reduce) and not defence.effect.save
        if damage > 0 and not counted and (armour := (yield from dice.bought(victim, defence, damage))):
            for _ in range(armour.effect.times):
                needed = armour.effect.save
                if damage > 0 and (not needed or (yield from dice.save(victim, needed, armour, enemy))):
                    damage = max(damage - armour.effect.by, 0)
    fatal = victim.figure.hp is not None and 0 < victim.figure.hp <= damage
    survives = (yield from survival(dice, victim, damage, enemy)) if fatal else None
    return dice.outcome(victim=victim, damage=damage, survives=survives)


def survival(dice: Dice, victim: Effects, damage: int, enemy: Effects | None) -> Asking[int | None]:
    """The Hit Points with which a figure that would be defeated stays, if it does."""
    for defence in defences(victim, Survive, enemy):
        if chance := (yield from dice.bought(victim, defence, damage)):
            for _ in range(chance.effect.times):
                if not (yield from dice.save(victim, chance.effect.save, chance, enemy)):
                    break
            else:
                return chance.effect.hp or victim.figure.starting_hp
    return None
