"""One attack, from the roll to the Hit Points left."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from rules_py.minis.cards.commanding import VADER
from rules_py.minis.cards.figures import Figure
from rules_py.minis.combat.matchups import CRITICAL_MULTIPLIER, Matchup, matchup
from rules_py.minis.dice import D20, SAVE, checked, succeeds
from rules_py.ruling import Phrase, Ruling, Step


@dataclass(frozen=True, kw_only=True)
class Attack(Ruling):
    """How an attack came out. `hp_left` and `defeated` are `None` if the target's Hit Points were not given."""

    total: int
    defense: int
    hit: bool
    critical: bool
    """A natural 20 against anything but a Droid, which is immune to critical hits."""
    damage: int
    hp_left: int | None
    defeated: bool | None
    roll: int
    """The roll that counts: the second, after a reroll."""
    legal: bool
    attacker_defeated: bool
    """Darth Vader's commander effect does not forgive a natural 1."""
    matchup: Matchup = field(repr=False)
    """The two figures, the situation and the bonuses."""

    picture = "attack"

    @property
    def succeeded(self) -> bool:
        return self.hit


def attack(
    attacker: Figure,
    target: Figure,
    *,
    roll: int,
    cover: bool = False,
    reroll: int | None = None,
    save: int | None = None,
    **situation: Any,
) -> Attack:
    """Settle one attack: it hits when d20 + Attack reaches the target's Defense.

    `reroll` is the second roll, if a Force point buys one; `save` is the roll of a target with Evade. The other
    keywords are the fields of `Situation`, such as `helpers` and `target_activated`.

    >>> from rules_py.minis import figure
    >>> shot = attack(figure("Rebel Trooper"), figure("Stormtrooper"), roll=12)
    >>> shot.total, shot.defense, shot.hit
    (17, 16, True)
    >>> print(attack(figure("Rebel Trooper"), figure("Stormtrooper"), roll=12, cover=True).verdict)
    Miss: 17 < 20.
    """
    terms = matchup(attacker, target, cover=cover, **situation)
    steps, told = list(terms.steps), []
    checked(roll)
    if reroll is not None:
        steps.append(Step("minis.force.reroll:stands", first=roll, second=checked(reroll, "reroll")))
        roll = reroll
    hit = terms.legal and roll >= terms.needed
    critical = hit and roll == D20 and not target.has("Droid")
    damage = (terms.critical_damage if critical else terms.damage) if hit else 0
    if terms.legal:
        steps += _roll_steps(terms, roll)
    if hit:
        steps += terms.damage_steps
        told = [("target", "Damage Reduction"), ("target", "Evade")] + [("target", "Droid")] * (roll == D20)
        damage, evasion = _evade(terms, damage, save)
        steps += [*evasion, _damage_step(target.hp, damage)]
    doomed = roll == 1 and terms.doomed_by_a_one
    if doomed:
        steps.append(Step("minis.commander.effects:doomed", commander=VADER))
    hp_left = None if target.hp is None else max(target.hp - damage, 0)
    return Attack(
        verdict=_verdict(terms, roll, critical),
        steps=(*steps, *terms.left_aside(told)),
        total=roll + terms.bonus,
        defense=terms.defense,
        hit=hit,
        critical=critical,
        damage=damage,
        hp_left=hp_left,
        defeated=None if hp_left is None else hp_left == 0,
        roll=roll,
        legal=terms.legal,
        attacker_defeated=doomed,
        matchup=terms,
    )


def _roll_steps(terms: Matchup, roll: int) -> list[Step]:
    total, printed = roll + terms.bonus, terms.attacker.attack or 0
    key = "minis.attack.roll:total" if terms.bonus == printed else "minis.attack.roll:total_bonuses"
    steps = [Step(key, roll=roll, attack=printed, bonuses=terms.bonus - printed, total=total)]
    if roll == 1:
        return [*steps, Step("minis.attack.natural:one")]
    if roll != D20:
        key = "minis.attack.roll:hit" if total >= terms.defense else "minis.attack.roll:miss"
        return [*steps, Step(key, total=total, defense=terms.defense)]
    steps.append(Step("minis.attack.natural:twenty"))
    if terms.target.has("Droid"):
        return [*steps, Step("minis.attack.critical:droid")]
    damage = terms.attacker.damage or 0
    return [*steps, Step("minis.attack.critical:doubled", damage=damage, doubled=damage * CRITICAL_MULTIPLIER)]


def _evade(terms: Matchup, damage: int, save: int | None) -> tuple[int, list[Step]]:
    """The damage that is left after Evade, and why."""
    if not terms.target.has("Evade"):
        return damage, []
    if not terms.evades:
        return damage, [Step("minis.ability.defense:evade_adjacent")]
    if save is None:
        return damage, [Step("minis.ability.defense:evade_unrolled", save=SAVE)]
    if succeeds(checked(save, "save"), SAVE):
        return 0, [Step("minis.ability.defense:evaded", roll=save, save=SAVE)]
    return damage, [Step("minis.ability.defense:evade_failed", roll=save, save=SAVE)]


def _damage_step(hp: int | None, damage: int) -> Step:
    if hp is None:
        return Step("minis.attack.damage:dealt", damage=damage)
    if damage >= hp:
        return Step("minis.attack.damage:defeated", damage=damage, hp=hp)
    return Step("minis.attack.damage:wounded", damage=damage, hp=hp, left=hp - damage)


def _verdict(terms: Matchup, roll: int, critical: bool) -> Phrase:
    total = roll + terms.bonus
    if not terms.legal:
        return Phrase("minis.attack.verdict.illegal")
    if critical:
        return Phrase("minis.attack.verdict.critical")
    if roll in (1, D20):
        return Phrase("minis.attack.verdict.one" if roll == 1 else "minis.attack.verdict.twenty")
    key = "minis.attack.verdict.hit" if total >= terms.defense else "minis.attack.verdict.miss"
    return Phrase(key, total=total, defense=terms.defense)
