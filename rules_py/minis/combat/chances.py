"""The exact odds of a series of attacks.

Ways are counted in whole numbers and divided once, at the end. Which attacks hit does not depend on how hard they
hit, so the hits are counted first, and their damage is worked out afterwards.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import accumulate, product
from math import comb, prod
from operator import mul
from typing import TypeAlias, Unpack

from rules_py.minis.cards.figures import Figure
from rules_py.minis.cards.telling import accounts
from rules_py.minis.combat.matchups import Circumstances, Matchup, matchup
from rules_py.minis.combat.sequence import attack_sequence, settled
from rules_py.minis.dice import D20, lowest_success
from rules_py.minis.effects.blows import Avoid, Reduce
from rules_py.minis.effects.facts import AFTER_A_HIT
from rules_py.minis.effects.terms import Act
from rules_py.ruling import InputError, Phrase, Ruling, Step

MOST_ATTACKS = 100

#: The number of ways to deal each amount of damage.
_Ways: TypeAlias = dict[int, int]
#: By the number of plain hits and of hits with Rend, the number of ways for the other dice to fall.
_Tallies: TypeAlias = dict[tuple[int, int], int]
#: The same part-way through, and by whether the next hit would rend.
_Series: TypeAlias = dict[tuple[int, int, bool], int]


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
    attacker: Figure, target: Figure, *, attacks: int = 1, rerolls: int = 0, **situation: Unpack[Circumstances]
) -> Odds:
    """The chances of so many attacks on one target. The other keywords are the fields of `Situation`.

    Rerolls are spent on misses, earliest first, and on each attack at most once.

    >>> from rules_py.minis import figure
    >>> shots = odds(figure("Rebel Trooper"), figure("Stormtrooper"), cover=True, attacks=2)
    >>> print(shots.hit, shots.defeat, shots.mean_damage)
    3/10 51/100 7
    """
    for name, number, low in (("attacks", attacks, 1), ("rerolls", rerolls, 0)):
        if not low <= number <= MOST_ATTACKS:
            raise InputError(name, Phrase("input.range", value=number, low=low, high=MOST_ATTACKS))
    plain = matchup(attacker, target, **situation)
    mine, theirs = plain.effects
    situation["after_hit"] = True
    second = matchup(attacker, target, **situation) if attacks > 1 and mine.about(AFTER_A_HIT) else plain
    rerolls = min(rerolls, attacks)
    ways = _damage_ways(plain, second, attacks, rerolls) if plain.legal else {0: 1}
    whole = sum(ways.values())
    mean = Fraction(sum(map(mul, ways, ways.values())), whole)
    hp = target.hp
    defeat = None if hp is None else Fraction(sum(count for amount, count in ways.items() if amount >= hp), whole)
    steps = [*second.steps, *(_chance_steps(plain) + _series_steps(plain, attacks, rerolls) if plain.legal else ())]
    if weighed := {("target", name) for name in theirs.names(Avoid, Reduce, Act.TAKE_CRITICAL)}:
        plain = replace(plain, applied=plain.applied | weighed)
    return Odds(
        verdict=_verdict(plain, attacks, defeat, mean),
        steps=(*steps, *plain.left_aside()),
        hit=plain.chance,
        defeat=defeat,
        mean_damage=mean,
        damage={amount: Fraction(ways[amount], whole) for amount in sorted(ways)},
        matchup=plain,
    )


def _damage_ways(plain: Matchup, second: Matchup, attacks: int, rerolls: int) -> _Ways:
    misses, hit = _one_attack(plain)
    rending_hit = hit if second is plain else _one_attack(second)[1]
    faces = misses + sum(hit.values())
    if hit == rending_hit:
        return _repeated(hit, _tally(attacks, rerolls, misses, faces))
    tallies = _tally_in_pairs(attacks, rerolls, misses, faces)
    repeated = list(accumulate([hit] * attacks, _both, initial={0: 1}))
    by_rends: dict[int, _Ways] = defaultdict(lambda: defaultdict(int))
    for (hits, rends), weight in tallies.items():
        for amount, ways in repeated[hits].items():
            by_rends[rends][amount] += weight * ways
    total: _Ways = {}
    for rends in range(max(by_rends), -1, -1):
        total = _both(total, rending_hit)
        for amount, ways in by_rends[rends].items():
            total[amount] = total.get(amount, 0) + ways
    return total


def _one_attack(terms: Matchup) -> tuple[int, _Ways]:
    """The ways for an attack's dice to miss, and to hit for each amount: its sequence, with each kind of roll."""
    needed = terms.needed
    failures = [lowest_success(each.effect.save) - 1 for each in terms.effects[1].active(Avoid)]
    saves = [[(1, count), (D20, D20 - count)] for count in failures]
    hits: _Ways = defaultdict(int)
    for dice in product([(needed, D20 - needed), (D20, 1)], *saves):
        faces, counts = zip(*dice, strict=True)
        if ways := prod(counts):
            hits[settled(attack_sequence(terms), faces).damage] += ways
    return (needed - 1) * D20 ** len(saves), hits


def _both(first: _Ways, second: _Ways) -> _Ways:
    """The sum of two independent amounts of damage."""
    (added, factor), *others = second.items()
    ways = {amount + added: count * factor for amount, count in first.items()}
    for added, factor in others:
        for amount, count in first.items():
            amount += added
            ways[amount] = ways[amount] + count * factor if amount in ways else count * factor
    return ways


def _repeated(hit: _Ways, tally: list[int]) -> _Ways:
    """The damage of all the hits. Working down from the most hits adds each one in only once."""
    total: _Ways = {}
    for ways in reversed(tally):
        total = _both(total, hit)
        total[0] = total.get(0, 0) + ways
    return total


def _tally(attacks: int, rerolls: int, misses: int, faces: int) -> list[int]:
    """By the number of hits, the ways for the other dice to fall.

    Choose the first rolls that miss, then the rerolls that miss too. A reroll left unused may show any face.
    """
    tally = [0] * (attacks + 1)
    for missed in range(attacks + 1):
        used = min(missed, rerolls)
        ways = comb(attacks, missed) * misses**missed * faces ** (rerolls - used)
        for again in range(used + 1):
            tally[attacks - missed + used - again] += ways * comb(used, again)
            ways *= misses
    return tally


def _tally_in_pairs(attacks: int, rerolls: int, misses: int, faces: int) -> _Tallies:
    """The same for Rend, where the order matters: the attacks are followed one by one, two to a turn.

    While rerolls remain, only the patterns of hits and misses are counted: the ways to roll a pattern depend on
    nothing but its totals. At the attack that takes the last reroll, the patterns join the series that have none.
    """

    def rolled(hits: int, missed: int, used: int) -> int:
        """The ways to roll a pattern with so many rerolls: one for each miss, the rest for hits."""
        return comb(hits, used - missed) * int(misses ** (used + missed)) if used >= missed else 0

    start: _Series = defaultdict(int, {(0, 0, False): 1})
    patterns, spent = (start, defaultdict(int)) if rerolls else (defaultdict(int), start)
    for done in range(attacks):
        last_reroll = [rolled(hits, done - hits, rerolls - 1) * misses for hits in range(done + 1)]
        for (hits, rends, primed), ways in patterns.items():
            if weight := last_reroll[hits + rends]:
                spent[hits, rends, primed] += ways * weight
        patterns, spent = _one_more(patterns, done, 1), _one_more(spent, done, misses)
    some_left = [
        sum(rolled(hits, attacks - hits, used) * faces ** (rerolls - used) for used in range(rerolls))
        for hits in range(attacks + 1)
    ]
    tallies: _Tallies = defaultdict(int)
    for (hits, rends, _), ways in spent.items():
        tallies[hits, rends] += ways
    for (hits, rends, _), ways in patterns.items():
        tallies[hits, rends] += ways * some_left[hits + rends]
    return {key: ways for key, ways in tallies.items() if ways}


def _one_more(series: _Series, done: int, misses: int) -> _Series:
    following: _Series = defaultdict(int)
    for (hits, rends, primed), ways in series.items():
        following[hits + (not primed), rends + primed, done % 2 == 0] += ways
        following[hits, rends, False] += ways * misses
    return following


def _chance_steps(terms: Matchup) -> list[Step]:
    steps = []
    needed = terms.needed
    if needed != terms.defense - terms.bonus:
        steps.append(Step("minis.attack.natural:twenty" if needed == D20 else "minis.attack.natural:one"))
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
    else:
        steps.append(Step("minis.attack.critical:odds", damage=terms.damage, critical=terms.critical_damage))
    steps += accounts(target, "minis.ability.defense", Avoid)
    if terms.evades:
        steps.append(Step("minis.ability.defense:saves_counted"))
    return steps


def _series_steps(terms: Matchup, attacks: int, rerolls: int) -> list[Step]:
    steps = [Step("minis.attack.odds:series", count=attacks)] if attacks > 1 else []
    if attacks > 1 and terms.situation.helpers:
        steps.append(Step("minis.attack.combined:each"))
    if rerolls:
        steps.append(Step("minis.force.reroll:odds", count=rerolls))
    if rerolls > 1:
        steps.append(Step("minis.force.points:once"))
    for figure, matters in zip(terms.effects, (attacks > 1, terms.evades), strict=True):
        if matters and (doom := figure.forbids(Act.SURVIVE_A_ONE)):
            steps.append(Step("minis.commander.effects:doom_ignored", commander=doom.label))
    return steps


def _verdict(terms: Matchup, attacks: int, defeat: Fraction | None, mean: Fraction) -> Phrase:
    if not terms.legal:
        return Phrase("minis.attack.verdict.illegal")
    if defeat is None:
        return Phrase("minis.attack.verdict.odds", hit=terms.chance, mean=mean)
    return Phrase("minis.attack.verdict.defeat", hit=terms.chance, defeat=defeat, count=attacks)
