"""Everything about an attack that is known before the die is thrown: its bonuses, the Defense, the damage."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from rules_py.minis.cards.commanding import VADER, attack_bonus, obeys
from rules_py.minis.cards.figures import Figure, unapplied
from rules_py.minis.dice import D20, lowest_success
from rules_py.ruling import InputError, Phrase, Step

COVER_BONUS = 4
ADVANTAGEOUS_COVER_BONUS = 8
#: The Attack that each helper adds.
COMBINED_FIRE_BONUS = 4
CRITICAL_MULTIPLIER = 2
#: The Attack of Cunning Attack and of Momentum.
ABILITY_ATTACK_BONUS = 4
#: The Damage of Cunning Attack, of Momentum and of Mighty Swing.
ABILITY_DAMAGE_BONUS = 10


@dataclass(frozen=True, kw_only=True)
class Situation:
    """What the two cards cannot tell about an attack. `attack`, `odds` and `matchup` take these as keywords."""

    cover: bool = False
    helpers: int = 0
    """The allies who combine fire."""
    target_activated: bool = True
    adjacent: bool = False
    """Whether the target is next to the attacker. With Melee Attack it always is."""
    own_turn: bool = True
    """False for an attack of opportunity, or any other made in someone else's turn."""
    swarm: int = 0
    """For Swarm: the attacker's allies of its own kind that are adjacent to the target."""
    after_hit: bool = False
    """For Rend: whether the attacker's first attack of this turn hit the same target."""
    commanders: Sequence[Figure] = ()
    """The attacker's commanders that are within reach."""
    fallen: int = 0
    """The allies that Darth Vader's commander effect has defeated so far."""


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
    critical_damage: int
    evades: bool
    """Whether a save can cancel the damage."""
    steps: tuple[Step, ...]
    """Why the roll's bonus and the Defense are what they are."""
    damage_steps: tuple[Step, ...]
    applied: frozenset[tuple[str, str]]
    """The abilities that the steps account for, as (`attacker` or `target`, name)."""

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
        """Whether a natural 1 would defeat the attacker, under Darth Vader's commander effect."""
        return self.legal and any(
            each.name == VADER and obeys(self.attacker, each) for each in self.situation.commanders
        )

    def left_aside(self, told: Sequence[tuple[str, str]] = ()) -> tuple[Step, ...]:
        """The steps that name both figures' other abilities. `told` adds to `applied`."""
        sides = (
            ("attacker", self.attacker, Phrase("minis.attack.attacker")),
            ("target", self.target, Phrase("minis.attack.target")),
        )
        return tuple(
            step
            for role, figure, unnamed in sides
            for step in unapplied(
                figure, {name for owner, name in (*self.applied, *told) if owner == role}, figure.name or unnamed
            )
        )


@dataclass
class _Reckoning:
    """A matchup in the making."""

    attacker: Figure
    target: Figure
    steps: list[Step] = field(default_factory=list)
    damage_steps: list[Step] = field(default_factory=list)
    applied: set[tuple[str, str]] = field(default_factory=set)

    def attacker_has(self, name: str) -> bool:
        """Whether the attacker has an ability, which the caller then accounts for."""
        self.applied.add(("attacker", name))
        return self.attacker.has(name)

    def target_has(self, name: str) -> bool:
        """The same for the target."""
        self.applied.add(("target", name))
        return self.target.has(name)


def matchup(attacker: Figure, target: Figure, **situation: Any) -> Matchup:
    """Weigh an attack without rolling it. The keywords are the fields of `Situation`.

    >>> from rules_py.minis import figure
    >>> shot = matchup(figure("Rebel Trooper"), figure("Stormtrooper"), cover=True)
    >>> shot.bonus, shot.defense, shot.needed, shot.chance
    (5, 20, 15, Fraction(3, 10))
    """
    printed_attack, printed_damage = (
        _needed(attacker.attack, "attacker.attack"),
        _needed(attacker.damage, "attacker.damage"),
    )
    printed_defense = _needed(target.defense, "target.defense")
    asked = Situation(**situation)
    if attacker.moved and not asked.own_turn:
        attacker = replace(attacker, moved=False)
    reckoning = _Reckoning(attacker, target)
    legal = _may_attack(reckoning)
    allowed = _allowed(reckoning, asked)
    ability_attack, ability_damage = _ability_bonuses(reckoning, allowed)
    led, orders = attack_bonus(attacker, allowed.commanders, allowed.fallen)
    reckoning.steps += orders
    bonus = printed_attack + ability_attack + led + _combined_fire(reckoning, allowed)
    defense = printed_defense + _cover(reckoning, allowed, printed_defense)
    extra = ability_damage - _reduction(reckoning, allowed)
    multiplier = 1 if target.has("Droid") else CRITICAL_MULTIPLIER
    return Matchup(
        attacker,
        target,
        allowed,
        legal,
        bonus,
        defense,
        damage=max(printed_damage + extra, 0),
        critical_damage=max(printed_damage * multiplier + extra, 0),
        evades=target.has("Evade") and not allowed.adjacent,
        steps=tuple(reckoning.steps),
        damage_steps=tuple(reckoning.damage_steps),
        applied=frozenset(reckoning.applied),
    )


def _needed(number: int | None, field: str) -> int:
    if number is None:
        raise InputError(field, Phrase("input.missing", name=field.partition(".")[2]))
    return number


def _may_attack(reckoning: _Reckoning) -> bool:
    moved = reckoning.attacker.moved
    if not reckoning.attacker_has("Heavy Weapon"):
        return True
    reckoning.steps.append(Step("minis.ability.attack:heavy_moved" if moved else "minis.ability.attack:heavy_still"))
    return not moved


def _allowed(reckoning: _Reckoning, asked: Situation) -> Situation:
    """The situation less what the rules forbid in it."""
    steps, allowed = reckoning.steps, asked
    melee = reckoning.attacker_has("Melee Attack")
    if melee:
        steps.append(Step("minis.attack.melee:adjacent"))
        allowed = replace(allowed, adjacent=True)
    if allowed.cover and allowed.adjacent:
        steps.append(Step("minis.cover.adjacent:no_bonus"))
        allowed = replace(allowed, cover=False)
    if allowed.helpers and (melee or not allowed.own_turn):
        steps.append(Step("minis.attack.combined:melee" if melee else "minis.attack.combined:out_of_turn"))
        allowed = replace(allowed, helpers=0)
    return allowed


def _ability_bonuses(reckoning: _Reckoning, now: Situation) -> tuple[int, int]:
    """The Attack and the Damage that the attacker's abilities add."""
    attacker, target = reckoning.attacker, reckoning.target
    amount, still = attacker.amount, now.own_turn and not attacker.moved
    both = (ABILITY_ATTACK_BONUS, ABILITY_DAMAGE_BONUS)
    bonuses = (
        ("Bounty Hunter", "minis.ability.when.unique", target.has("Unique"), (amount("Bounty Hunter"), 0)),
        ("Careful Shot", "minis.ability.when.still", still, (amount("Careful Shot"), 0)),
        ("Cunning Attack", "minis.ability.when.unactivated", not now.target_activated, both),
        ("Ion Gun", "minis.ability.when.droid", target.has("Droid"), (0, amount("Ion Gun"))),
        ("Mighty Swing", "minis.ability.when.still_adjacent", still and now.adjacent, (0, ABILITY_DAMAGE_BONUS)),
        ("Momentum", "minis.ability.when.moved_adjacent", attacker.moved and now.adjacent, both),
        ("Rend", "minis.ability.when.second_hit", now.after_hit and now.adjacent, (0, amount("Rend"))),
        ("Swarm", "minis.ability.when.swarm", now.swarm > 0, (amount("Swarm") * now.swarm, 0)),
    )
    total_attack = total_damage = 0
    for name, condition, holds, (attack, damage) in bonuses:
        if not reckoning.attacker_has(name):
            continue
        if not holds:
            reckoning.steps.append(Step("minis.ability.attack:idle", ability=name, when=Phrase(condition)))
            continue
        gains: tuple[Phrase, ...] = (Phrase("minis.ability.gain.attack", bonus=attack),) if attack else ()
        gains += (Phrase("minis.ability.gain.damage", bonus=damage),) if damage or not attack else ()
        reckoning.steps.append(Step("minis.ability.attack:applies", ability=name, gains=gains, when=Phrase(condition)))
        total_attack, total_damage = total_attack + attack, total_damage + damage
    for name, bonus in (("Unique", "Bounty Hunter"), ("Droid", "Ion Gun")):
        if attacker.has(bonus):
            reckoning.applied.add(("target", name))
    return total_attack, total_damage


def _combined_fire(reckoning: _Reckoning, now: Situation) -> int:
    bonus = COMBINED_FIRE_BONUS * now.helpers
    if bonus:
        reckoning.steps.append(Step("minis.attack.combined:added", count=now.helpers, bonus=bonus))
    return bonus


def _cover(reckoning: _Reckoning, now: Situation, defense: int) -> int:
    if not now.cover:
        return 0
    advantageous = reckoning.target_has("Advantageous Cover")
    bonus = ADVANTAGEOUS_COVER_BONUS if advantageous else COVER_BONUS
    key = "minis.ability.defense:advantageous" if advantageous else "minis.cover.bonus:added"
    reckoning.steps.append(Step(key, bonus=bonus, printed=defense, defense=defense + bonus))
    return bonus


def _reduction(reckoning: _Reckoning, now: Situation) -> int:
    if not reckoning.target.has("Damage Reduction"):
        return 0
    attacker, amount = reckoning.attacker, reckoning.target.amount("Damage Reduction")
    if now.adjacent and (attacker.has("Lightsaber") or attacker.has("Lightsaber Sweep")):
        reckoning.damage_steps.append(Step("minis.ability.defense:lightsaber"))
        return 0
    reckoning.damage_steps.append(Step("minis.ability.defense:reduction", amount=amount))
    return amount
