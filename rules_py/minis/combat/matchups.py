"""Everything about an attack that is known before the die is thrown: its bonuses, the Defense, the damage."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import TypedDict, Unpack

from rules_py.minis.cards.commanding import order, orders
from rules_py.minis.cards.figures import Figure, unapplied
from rules_py.minis.cards.in_force import Effects, commander_row, effects_of
from rules_py.minis.cards.telling import accounts
from rules_py.minis.dice import D20, lowest_success
from rules_py.minis.effects.conditions import Moment
from rules_py.minis.effects.kinds import Avoid, Reduce
from rules_py.minis.effects.terms import Act, Stat
from rules_py.ruling import InputError, Phrase, Step

COVER_BONUS = 4
#: The Attack that each helper adds.
COMBINED_FIRE_BONUS = 4
CRITICAL_MULTIPLIER = 2
_OFFENCE = (Act.MAKE_ATTACK, Stat.ATTACK, Stat.DAMAGE)


@dataclass(frozen=True, kw_only=True)
class Situation(Moment):
    """What the two cards cannot tell about an attack. `attack`, `odds` and `matchup` take these as keywords."""

    helpers: int = 0
    """The allies who combine fire."""
    opportunity: bool = False
    """Whether it is an attack of opportunity, which is made on an adjacent enemy in that enemy's turn."""
    commanders: Sequence[Figure] = ()
    """The attacker's commanders that are within reach."""
    target_commanders: Sequence[Figure] = ()
    """The target's."""


class Circumstances(TypedDict, total=False):
    """The fields of a `Situation`, as keywords."""

    cover: bool
    adjacent: bool
    range: int | None
    target_activated: bool
    own_turn: bool
    then_move: bool
    swarm: int
    after_hit: bool
    fallen: int
    helpers: int
    opportunity: bool
    commanders: Sequence[Figure]
    target_commanders: Sequence[Figure]


@dataclass(frozen=True)
class Matchup:
    """The numbers of one attack, short of the roll."""

    attacker: Figure
    target: Figure
    situation: Situation
    """As the rules leave it: no cover for an adjacent target, no helpers for Melee Attack."""
    legal: bool
    bonus: int
    """All that is added to the roll."""
    defense: int
    damage: int
    """What a hit deals to the target, after any reduction."""
    critical_damage: int
    evades: bool
    """Whether a save can cancel the damage."""
    steps: tuple[Step, ...]
    """Why the roll's bonus and the Defense are what they are."""
    damage_steps: tuple[Step, ...]
    applied: frozenset[tuple[str, str]]
    """The abilities that the steps account for, as (`attacker` or `target`, name)."""
    unreduced: tuple[int, int] = field(default=(0, 0), kw_only=True, repr=False)
    """The damage of a hit and of a critical hit, before the reduction of whoever takes it."""

    @property
    def needed(self) -> int:
        """The lowest roll that hits."""
        return lowest_success(self.defense - self.bonus)

    @property
    def chance(self) -> Fraction:
        """The chance that one roll hits."""
        return Fraction(D20 + 1 - self.needed if self.legal else 0, D20)

    @property
    def doomed_by_a_one(self) -> bool:
        """Whether a natural 1 would defeat the attacker, as under Darth Vader's commander effect."""
        return self.legal and bool(self.effects[0].forbids(Act.SURVIVE_A_ONE))

    @cached_property
    def effects(self) -> tuple[Effects, Effects]:
        """The effects in force on the attacker and on the target."""
        return _facing(self.attacker, self.target, self.situation)

    def left_aside(self, told: Sequence[tuple[str, str]] = ()) -> tuple[Step, ...]:
        """The steps that name both figures' other abilities. `told` adds to `applied`."""
        steps: tuple[Step, ...] = ()
        for role, figure in (("attacker", self.attacker), ("target", self.target)):
            applied = {name for owner, name in (*self.applied, *told) if owner == role}
            steps += unapplied(figure, applied, figure.name or Phrase(f"minis.attack.{role}"))
        return steps


def matchup(attacker: Figure, target: Figure, **situation: Unpack[Circumstances]) -> Matchup:
    """Weigh an attack without rolling it. The keywords are the fields of `Situation`.

    >>> from rules_py.minis import figure
    >>> shot = matchup(figure("Rebel Trooper"), figure("Stormtrooper"), cover=True)
    >>> shot.bonus, shot.defense, shot.needed, shot.chance
    (5, 20, 15, Fraction(3, 10))
    """
    attack, damage = _needed(attacker.attack, "attacker.attack"), _needed(attacker.damage, "attacker.damage")
    defense = _needed(target.defense, "target.defense")
    now, steps = _allowed(attacker, target, Situation(**situation))
    if attacker.moved and not now.own_turn:
        attacker = replace(attacker, moved=False)
    mine, theirs = _facing(attacker, target, now)

    help = COMBINED_FIRE_BONUS * now.helpers
    defense = theirs.total(Stat.DEFENSE, defense)
    cover = theirs.total(Stat.COVER, COVER_BONUS) if now.cover else 0
    damage, extra = mine.base(Stat.DAMAGE, damage), mine.bonus(Stat.DAMAGE)
    multiplier = 1 if theirs.forbids(Act.TAKE_CRITICAL) else CRITICAL_MULTIPLIER
    hit, critical = max(damage + extra, 0), max(damage * multiplier + extra, 0)

    defence = (Stat.DEFENSE, Stat.COVER) if now.cover else (Stat.DEFENSE,)
    steps += accounts(mine, "minis.ability.attack", *_OFFENCE) + orders(mine, now.commanders)
    if help:
        steps.append(Step("minis.attack.combined:added", count=now.helpers, bonus=help))
    steps += accounts(theirs, "minis.ability.defense", *defence)
    steps += [order(each) for each in now.target_commanders if not commander_row(each)]
    if now.cover:
        steps.append(Step("minis.cover.bonus:added", bonus=cover, printed=defense, defense=defense + cover))
    applied = [("attacker", name) for name in mine.names(*_OFFENCE, Act.SHOOT, Act.COMBINE_FIRE)]
    applied += [("attacker", name) for name in mine.names(Act.OBEY)] if now.commanders else []
    applied += [("target", name) for name in theirs.names(*defence, *mine.asks(*_OFFENCE))]
    terms = Matchup(
        attacker,
        target,
        now,
        legal=not mine.forbids(Act.MAKE_ATTACK),
        bonus=mine.total(Stat.ATTACK, attack) + help,
        defense=defense + cover,
        damage=reduced(hit, theirs),
        critical_damage=reduced(critical, theirs),
        evades=bool(theirs.active(Avoid)),
        steps=tuple(dict.fromkeys(steps) if now.commanders else steps),
        damage_steps=tuple(accounts(theirs, "minis.ability.defense", Reduce)),
        applied=frozenset(applied),
        unreduced=(hit, critical),
    )
    vars(terms)["effects"] = mine, theirs  # the property need not work them out again
    return terms


def reduced(damage: int, victim: Effects) -> int:
    """What is left of some damage after the victim's reductions."""
    for each in victim.active(Reduce):
        damage -= each.effect.by
    return max(damage, 0)


def _needed(number: int | None, field: str) -> int:
    if number is None:
        raise InputError(field, Phrase("input.missing", name=field.partition(".")[2]))
    return number


def _facing(attacker: Figure, target: Figure, now: Situation) -> tuple[Effects, Effects]:
    return (
        effects_of(attacker, now.commanders, other=target, now=now),
        effects_of(target, now.target_commanders, other=attacker, now=now),
    )


def _allowed(attacker: Figure, target: Figure, now: Situation) -> tuple[Situation, list[Step]]:
    """The situation less what the rules forbid in it, and why."""
    steps, mine = [], effects_of(attacker, now.commanders, other=target, now=now)
    if now.opportunity:
        now = replace(now, adjacent=True, own_turn=False)
    if melee := mine.forbids(Act.SHOOT):
        steps.append(Step("minis.attack.melee:adjacent", ability=melee.label))
        now = now if now.adjacent else replace(now, adjacent=True)
    if now.cover and now.adjacent:
        steps.append(Step("minis.cover.adjacent:no_bonus"))
        now = replace(now, cover=False)
    if now.helpers and (alone := mine.forbids(Act.COMBINE_FIRE)):
        steps.append(Step("minis.attack.combined:melee", ability=alone.label))
        now = replace(now, helpers=0)
    if now.helpers and not now.own_turn:
        steps.append(Step("minis.attack.combined:out_of_turn"))
        now = replace(now, helpers=0)
    return now, steps
