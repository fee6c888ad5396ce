"""The exact odds of a series of attacks.

Ways are counted in whole numbers and divided once, at the end.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import accumulate
from operator import mul
from typing import Unpack

from rules_py.minis.cards.figures import Figure
from rules_py.minis.cards.telling import accounts
from rules_py.minis.combat.accounts import multiplier
from rules_py.minis.combat.branches import defence_bought
from rules_py.minis.combat.matchups import CRITICAL_MULTIPLIER, Circumstances, Matchup, matchup
from rules_py.minis.combat.series import followed
from rules_py.minis.combat.tallies import damage_ways
from rules_py.minis.combat.wounds import may_answer
from rules_py.minis.dice import D20
from rules_py.minis.effects.blows import Again, Avoid, Inflict, Reduce, Splash, Survive
from rules_py.minis.effects.facts import AFTER_A_HIT
from rules_py.minis.effects.kinds import Paid
from rules_py.minis.effects.rows import Held
from rules_py.minis.effects.terms import Act, Stat
from rules_py.ruling import InputError, Phrase, Ruling, Step

MOST_ATTACKS = 100
#: The most Force points that the target of a series spends.
MOST_DEFENCES = 10


@dataclass(frozen=True, kw_only=True)
class Odds(Ruling):
    """Exact chances. `defeat` is `None` if the target's Hit Points were not given."""

    hit: Fraction
    """The chance that one roll hits."""
    defeat: Fraction | None
    mean_damage: Fraction
    damage: Mapping[int, Fraction]
    """The chance of each total that can happen, from the lowest. It is not capped at the target's Hit Points."""
    matchup: Matchup = field(repr=False)

    picture = "odds"

    @property
    def at_least(self) -> dict[int, Fraction]:
        """The chance of each total or more."""
        below = accumulate(self.damage.values(), initial=Fraction(0))
        return {amount: 1 - chance for amount, chance in zip(self.damage, below, strict=False)}


def odds(
    attacker: Figure,
    target: Figure,
    *,
    attacks: int = 1,
    rerolls: int = 0,
    defences: int = 0,
    **situation: Unpack[Circumstances],
) -> Odds:
    """The chances of so many attacks on one target. The other keywords are the fields of `Situation`.

    Rerolls are spent on misses, earliest first, and on each attack at most once. `defences` are the Force points that
    the target spends on a power such as Lightsaber Deflect, likewise.

    >>> from rules_py.minis import figure
    >>> shots = odds(figure("Rebel Trooper"), figure("Stormtrooper"), cover=True, attacks=2)
    >>> print(shots.hit, shots.defeat, shots.mean_damage)
    3/10 51/100 7
    """
    limits = ("attacks", attacks, 1, MOST_ATTACKS), ("rerolls", rerolls, 0, MOST_ATTACKS)
    for name, number, low, high in (*limits, ("defences", defences, 0, MOST_DEFENCES)):
        if not low <= number <= high:
            raise InputError(name, Phrase("input.range", value=number, low=low, high=high))
    plain = matchup(attacker, target, **situation)
    mine, theirs = plain.effects
    situation["after_hit"] = True
    second = matchup(attacker, target, **situation) if attacks > 1 and mine.about(AFTER_A_HIT) else plain
    rerolls = min(rerolls, attacks)
    power = defence_bought(plain) if defences else None
    ways, defeat = {0: 1}, None
    if plain.legal and (power or mine.about(Splash) or theirs.about(Survive) or (rerolls and _odd_rerolls(plain))):
        ways, defeat = followed(plain, second, attacks, rerolls, defences)
    elif plain.legal:
        ways = damage_ways(plain, second, attacks, rerolls)
    whole = sum(ways.values())
    mean = Fraction(sum(map(mul, ways, ways.values())), whole)
    if defeat is None and (hp := target.hp) is not None:
        defeat = Fraction(sum(count for amount, count in ways.items() if amount >= hp), whole)
    own, defence = _weighed(plain, power, rerolls=rerolls, defences=defences)
    steps = list(second.steps)
    if plain.legal:
        steps += _chance_steps(plain, own, defence) + _series_steps(plain, attacks, rerolls)
        steps += _defence_steps(plain, power, defences)
    told = {("attacker", name) for name in mine.names(*own, Act.ATTACK_TWICE, *theirs.asks(*defence, Reduce))}
    told |= {("target", name) for name in theirs.names(*defence, Reduce, Act.TAKE_CRITICAL, *mine.asks(*own))}
    plain = replace(plain, applied=plain.applied | told) if told else plain
    return Odds(
        verdict=_verdict(plain, attacks, defeat, mean),
        steps=(*steps, *plain.left_aside()),
        hit=plain.chance,
        defeat=defeat,
        mean_damage=mean,
        damage={amount: Fraction(ways[amount], whole) for amount in sorted(ways)},
        matchup=plain,
    )


def _odd_rerolls(terms: Matchup) -> bool:
    """Whether a reroll is unlike the first roll, or is not allowed."""
    return bool(terms.effects[0].about(Stat.REROLL, Again)) or not may_answer(*terms.effects)


def _weighed(
    terms: Matchup, power: Held[Paid] | None, *, rerolls: int, defences: int
) -> tuple[list[object], list[object]]:
    """The attacker's effects that the odds count besides those of the matchup, and the target's, for `accounts`."""
    mine, theirs = terms.effects
    own: list[object] = [Splash, *(each.effect for each in mine.every(Inflict) if each.effect.damage)]
    own += [Stat.REROLL, Again, Act.SPEND_FORCE] if rerolls else []
    own += [Act.SUFFER_FORCE] if defences else []
    defence: list[object] = [Avoid, *[Survive] * (terms.target.hp is not None), *[Act.SUFFER_FORCE] * (rerolls > 0)]
    defence += [power.effect] if power else []
    return [word for word in own if word in mine.held], [word for word in defence if word in theirs.held]


def _chance_steps(terms: Matchup, own: list[object], defence: list[object]) -> list[Step]:
    steps = []
    needed = terms.needed
    if needed > max(terms.defense - terms.bonus, 1):
        steps.append(Step("minis.attack.natural:one"))
    elif needed < terms.defense - terms.bonus and needed != 1:
        steps.append(
            Step("minis.attack.natural:twenty") if needed == D20 else Step("minis.attack.natural:threat", roll=needed)
        )
    steps.append(
        Step(
            "minis.attack.odds:needed",
            bonus=terms.bonus,
            defense=terms.defense,
            needed=needed,
            count=D20 + 1 - needed,
            chance=terms.chance,
        )
    )
    steps += terms.damage_steps
    target = terms.effects[1]
    if immunity := target.forbids(Act.TAKE_CRITICAL):
        steps.append(Step("minis.attack.critical:immune_odds", damage=terms.damage, ability=immunity.label))
    elif terms.threat == D20 and multiplier(terms) == CRITICAL_MULTIPLIER:
        steps.append(Step("minis.attack.critical:odds", damage=terms.damage, critical=terms.critical_damage))
    else:
        numbers = {"damage": terms.damage, "critical": terms.critical_damage, "roll": terms.threat}
        steps.append(Step("minis.attack.critical:odds_wide", **numbers))
    steps += accounts(terms.effects[0], "minis.ability.attack", *own) + accounts(
        target, "minis.ability.defense", *defence
    )
    if terms.evades:
        steps.append(Step("minis.ability.defense:saves_counted"))
    return steps


def _series_steps(terms: Matchup, attacks: int, rerolls: int) -> list[Step]:
    steps = [Step("minis.attack.odds:series", count=attacks)] if attacks > 1 else []
    if attacks > 1 and terms.situation.helpers:
        steps.append(Step("minis.attack.combined:each"))
    if twin := terms.effects[0].allows(Act.ATTACK_TWICE):
        steps.append(Step("minis.attack.odds:twin", ability=twin.label))
    if rerolls and (may_answer(*terms.effects) or terms.effects[0].active(Again)):
        steps.append(Step("minis.force.reroll:odds", count=rerolls))
    if rerolls > 1:
        steps.append(Step("minis.force.points:once"))
    for figure, matters in zip(terms.effects, (attacks > 1, terms.evades), strict=True):
        if matters and (doom := figure.forbids(Act.SURVIVE_A_ONE)):
            steps.append(Step("minis.commander.effects:doom_ignored", commander=doom.label))
    return steps


def _defence_steps(terms: Matchup, power: Held[Paid] | None, defences: int) -> list[Step]:
    steps = [Step("minis.force.powers:odds", count=defences, ability=power.name)] if power else []
    if defences and not power:
        steps.append(Step("minis.force.powers:useless"))
    spare = (each for each in terms.effects[1].active(Again) if each.effect.saves and each.commanded)
    return steps + [Step("minis.commander.effects:reroll_ignored", commander=each.label) for each in spare]


def _verdict(terms: Matchup, attacks: int, defeat: Fraction | None, mean: Fraction) -> Phrase:
    if not terms.legal:
        return Phrase("minis.attack.verdict.illegal")
    if defeat is None:
        return Phrase("minis.attack.verdict.odds", hit=terms.chance, mean=mean)
    return Phrase("minis.attack.verdict.defeat", hit=terms.chance, defeat=defeat, count=attacks)
