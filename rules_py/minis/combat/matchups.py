"""Everything about an attack that is known before the die is thrown: its bonuses, the Defense, the damage."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import TypedDict, Unpack

from rules_py.minis.cards.commanding import order, orders
from rules_py.minis.cards.figures import Figure, unapplied
from rules_py.minis.cards.in_force import Effects, commander_row, effects_of
from rules_py.minis.cards.telling import accounts
from rules_py.minis.combat.support import assumed, exposure, fire_bonus
from rules_py.minis.combat.wounds import reduced
from rules_py.minis.dice import D20, lowest_success
from rules_py.minis.effects.blows import Avoid, Reduce, Slay
from rules_py.minis.effects.facts import CUTS, UNDERDOG, presumed_armed
from rules_py.minis.effects.scene import Company, Moment
from rules_py.minis.effects.terms import Act, Stat
from rules_py.ruling import InputError, Phrase, Step

COVER_BONUS = 4
CRITICAL_MULTIPLIER = 2
_CRITICAL = (Stat.THREAT, Stat.MULTIPLIER, Stat.CRITICAL_DAMAGE, Act.ROLL_TWENTY, Slay)
_OFFENCE = (Act.MAKE_ATTACK, Stat.ATTACK, Stat.DAMAGE, Act.OVERWHELM, *_CRITICAL)
_SHOOTING = (Act.SHOOT, Act.COMBINE_FIRE)


@dataclass(frozen=True, kw_only=True)
class Situation(Moment):
    """What the two cards cannot tell about an attack. `attack`, `odds` and `matchup` take these as keywords."""

    support: Sequence[Figure] = ()
    """Who the helpers are. Those who are not given are taken to be like the attacker."""
    commanders: Sequence[Figure] = ()
    """The attacker's commanders that are within reach."""
    target_commanders: Sequence[Figure] = ()
    """The target's."""
    company: Company | None = None
    """Who is around the attacker, if its figure does not say."""
    target_company: Company | None = None
    using: Sequence[str] = ()
    """The Force powers that the attacker has paid for, such as Sith Rage."""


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
    thrown: bool
    support: Sequence[Figure]
    company: Company
    target_company: Company
    using: Sequence[str]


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
    threat: int = field(default=D20, kw_only=True, repr=False)
    """The lowest face that is a critical hit."""

    @property
    def needed(self) -> int:
        """The lowest roll that hits."""
        sure = self.effects[0].allows(Act.ROLL_TWENTY)
        return 1 if sure else min(lowest_success(self.defense - self.bonus), self.threat)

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
    given = Situation(**situation)
    if given.company or given.target_company:
        attacker = replace(attacker, company=given.company or attacker.company)
        target = replace(target, company=given.target_company or target.company)
    now, steps = _allowed(attacker, target, given)
    if attacker.moved and not now.own_turn:
        attacker = replace(attacker, moved=False)
    if exposed := exposure(given.support[: now.helpers]):
        target = replace(target, marks=tuple(dict.fromkeys((*target.marks, *exposed))))
    mine, theirs = _facing(attacker, target, now)

    help = fire_bonus(mine, now.support, now.commanders, known=len(given.support))
    defense = theirs.total(Stat.DEFENSE, defense)
    cover = theirs.total(Stat.COVER, COVER_BONUS) if now.cover else 0
    damage, extra = mine.base(Stat.DAMAGE, damage), mine.bonus(Stat.DAMAGE) + help.damage
    hit = critical = max(damage + extra, 0)
    if not theirs.forbids(Act.TAKE_CRITICAL):
        multiplied = damage * mine.base(Stat.MULTIPLIER, CRITICAL_MULTIPLIER)
        critical = max(multiplied + extra + mine.bonus(Stat.CRITICAL_DAMAGE), 0)

    defence = (Stat.DEFENSE, Stat.COVER) if now.cover else (Stat.DEFENSE,)
    steps += accounts(mine, "minis.ability.attack", *_OFFENCE) + orders(mine, now.commanders)
    steps += help.steps
    steps += accounts(theirs, "minis.ability.defense", *defence)
    steps += [order(each) for each in now.target_commanders if not commander_row(each)]
    piercing = (Stat.PENETRATION, Act.DEMOLISH) if any(each.effect.pierced for each in theirs.every(Reduce)) else ()
    if now.cover:
        steps.append(Step("minis.cover.bonus:added", bonus=cover, printed=defense, defense=defense + cover))
    applied = [("attacker", name) for name in mine.names(*_OFFENCE, *_SHOOTING, *piercing, *theirs.asks(*defence))]
    applied += [("attacker", name) for name in mine.names(Stat.HELPED)] if now.helpers else []
    applied += [("attacker", name) for name in mine.names(Act.OBEY)] if any(map(commander_row, now.commanders)) else []
    applied += [("target", name) for name in theirs.names(*defence, *mine.asks(*_OFFENCE))]
    terms = Matchup(
        attacker,
        target,
        now,
        legal=not mine.forbids(Act.MAKE_ATTACK),
        bonus=mine.total(Stat.ATTACK, attack) + help.attack,
        defense=defense + cover,
        damage=reduced(hit, theirs, mine),
        critical_damage=reduced(critical, theirs, mine),
        evades=bool(theirs.active(Avoid)),
        steps=tuple(dict.fromkeys(steps) if now.commanders else steps),
        damage_steps=tuple(_reduction_steps(mine, theirs, piercing)) if Reduce in theirs.held else (),
        applied=frozenset(applied),
        unreduced=(hit, critical),
        threat=D20 + 1 - mine.base(Stat.THREAT, 1),
    )
    vars(terms)["effects"] = mine, theirs  # the property need not work them out again
    return terms


def _reduction_steps(mine: Effects, theirs: Effects, piercing: Sequence[object]) -> Iterator[Step]:
    yield from accounts(theirs, "minis.ability.defense", Reduce)
    if presumed_armed(mine.figure) and mine.holds(CUTS) and theirs.about(CUTS):
        yield Step("minis.ability.defense:presumed")
    yield from accounts(mine, "minis.ability.attack", *piercing)


def _needed(number: int | None, field: str) -> int:
    if number is None:
        raise InputError(field, Phrase("input.missing", name=field.partition(".")[2]))
    return number


def _facing(attacker: Figure, target: Figure, now: Situation) -> tuple[Effects, Effects]:
    return (
        effects_of(attacker, now.commanders, other=target, now=now, using=now.using),
        effects_of(target, now.target_commanders, other=attacker, now=now),
    )


def _allowed(attacker: Figure, target: Figure, now: Situation) -> tuple[Situation, list[Step]]:
    """The situation less what the rules forbid in it, and why."""
    steps, mine = [], effects_of(attacker, now.commanders, other=target, now=now)
    if now.opportunity:
        now = replace(now, adjacent=True, own_turn=False)
    if mine.about(UNDERDOG):
        now = replace(now, target_cost=target.cost)
    if len(now.support) > now.helpers:
        now = replace(now, helpers=len(now.support))
    if not now.adjacent and now.range and now.range <= mine.base(Stat.REACH, 0):
        now = replace(now, adjacent=True)
    if not now.thrown and (melee := mine.forbids(Act.SHOOT)):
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
    if now.helpers != len(now.support):
        now = replace(now, support=(*now.support, *[assumed(attacker)] * now.helpers)[: now.helpers])
    return now, steps
