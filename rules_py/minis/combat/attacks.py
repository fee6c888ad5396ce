"""One attack, from the roll to the Hit Points left."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Unpack

from rules_py.minis.cards.figures import Figure
from rules_py.minis.cards.telling import accounts
from rules_py.minis.combat.matchups import CRITICAL_MULTIPLIER, Circumstances, Matchup, matchup
from rules_py.minis.combat.sequence import Throw, attack_sequence, settled
from rules_py.minis.dice import D20, checked
from rules_py.minis.effects.kinds import Avoid, Reduce
from rules_py.minis.effects.terms import Act, Stat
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
    reroll: int | None = None,
    save: int | None = None,
    **situation: Unpack[Circumstances],
) -> Attack:
    """Settle one attack: it hits when d20 + Attack reaches the target's Defense.

    `reroll` is the second roll, if a Force point buys one; `save` is the roll of a target with Evade. The other
    keywords are the fields of `Situation`, such as `cover`, `helpers` and `target_activated`.

    >>> from rules_py.minis import figure
    >>> shot = attack(figure("Rebel Trooper"), figure("Stormtrooper"), roll=12)
    >>> shot.total, shot.defense, shot.hit
    (17, 16, True)
    >>> print(attack(figure("Rebel Trooper"), figure("Stormtrooper"), roll=12, cover=True).verdict)
    Miss: 17 < 20.
    """
    terms = matchup(attacker, target, **situation)
    faces = checked(roll), save
    outcome = settled(attack_sequence(terms), faces, None if reroll is None else checked(reroll, "reroll"))
    throw, *saves = outcome.throws
    if saves:
        checked(saves[0].face, "save")
    hit, defences = terms.legal and throw.succeeded, terms.effects[1]
    steps, told = [*terms.steps, *roll_steps(terms, throw)], set()
    if hit:
        steps += [*accounts(defences, "minis.ability.defense", Avoid), *save_steps(saves)]
        if outcome.victim and len(saves) < len(defences.active(Avoid)):
            steps.append(Step("minis.ability.defense:unrolled"))
        steps += [*terms.damage_steps, _damage_step(target.hp, outcome.damage)]
        told = defences.names(Avoid, Reduce, *[Act.TAKE_CRITICAL] * (throw.face == D20))
    dooms = [each.doom if terms.legal else None for each in outcome.throws]
    steps += [Step("minis.commander.effects:doomed", commander=each.label) for each in dooms if each]
    lost = (target.hp or 0) if any(dooms[1:]) else outcome.damage
    hp_left = None if target.hp is None else max(target.hp - lost, 0)
    return Attack(
        verdict=verdict(terms, throw),
        steps=(*steps, *terms.left_aside([("target", name) for name in told])),
        total=throw.face + terms.bonus,
        defense=terms.defense,
        hit=hit,
        critical=outcome.critical,
        damage=outcome.damage,
        hp_left=hp_left,
        defeated=None if hp_left is None else hp_left == 0,
        roll=throw.face,
        legal=terms.legal,
        attacker_defeated=bool(dooms[0]),
        matchup=terms,
    )


def roll_steps(terms: Matchup, throw: Throw) -> Iterator[Step]:
    """What the attack roll comes to."""
    if throw.second:
        yield Step("minis.force.reroll:stands", first=throw.first, second=throw.second)
    if not terms.legal:
        return
    roll, (attacker, target) = throw.face, terms.effects
    total, printed = roll + terms.bonus, attacker.base(Stat.ATTACK, terms.attacker.attack or 0)
    key = "minis.attack.roll:total" if terms.bonus == printed else "minis.attack.roll:total_bonuses"
    yield Step(key, roll=roll, attack=printed, bonuses=terms.bonus - printed, total=total)
    if roll == 1:
        yield Step("minis.attack.natural:one")
    elif roll != D20:
        key = "minis.attack.roll:hit" if throw.succeeded else "minis.attack.roll:miss"
        yield Step(key, total=total, defense=terms.defense)
    elif immunity := target.forbids(Act.TAKE_CRITICAL):
        yield from (Step("minis.attack.natural:twenty"), Step("minis.attack.critical:immune", ability=immunity.label))
    else:
        damage = attacker.base(Stat.DAMAGE, terms.attacker.damage or 0)
        yield Step("minis.attack.natural:twenty")
        yield Step("minis.attack.critical:doubled", damage=damage, doubled=damage * CRITICAL_MULTIPLIER)


def save_steps(saves: Sequence[Throw]) -> Iterator[Step]:
    """What became of each save."""
    for save in saves:
        key = "minis.force.save:spared" if save.succeeded else "minis.force.save:caught"
        yield Step(key, name=save.roll.by.figure.label, roll=save.face, needed=save.roll.needed)


def _damage_step(hp: int | None, damage: int) -> Step:
    if hp is None:
        return Step("minis.attack.damage:dealt", damage=damage)
    if damage >= hp:
        return Step("minis.attack.damage:defeated", damage=damage, hp=hp)
    return Step("minis.attack.damage:wounded", damage=damage, hp=hp, left=hp - damage)


def verdict(terms: Matchup, throw: Throw) -> Phrase:
    """A hit or a miss, in a few words."""
    if not terms.legal:
        return Phrase("minis.attack.verdict.illegal")
    if throw.face == 1:
        return Phrase("minis.attack.verdict.one")
    if throw.face == D20:
        immune = terms.effects[1].forbids(Act.TAKE_CRITICAL)
        return Phrase("minis.attack.verdict.twenty" if immune else "minis.attack.verdict.critical")
    key = "minis.attack.verdict.hit" if throw.succeeded else "minis.attack.verdict.miss"
    return Phrase(key, total=throw.face + terms.bonus, defense=terms.defense)
