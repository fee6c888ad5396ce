"""The damage of any series of attacks, followed one by one. It is slower than `tallies`, and assumes less."""

from __future__ import annotations

from collections import defaultdict
from fractions import Fraction
from functools import cache
from math import lcm
from typing import NamedTuple, TypeAlias

from rules_py.minis.combat.branches import Branch, branches, defence_bought
from rules_py.minis.combat.matchups import Matchup
from rules_py.minis.dice import D20, lowest_success
from rules_py.minis.effects.blows import Survive

#: The number of ways to deal each amount of damage.
Ways: TypeAlias = dict[int, int]


class _Stocks(NamedTuple):
    """What the next attack begins with."""

    rerolls: int
    points: int
    """The target's Force points."""
    primed: bool = False
    """Whether it is the second of a turn, and the first has hit."""


def followed(
    plain: Matchup, second: Matchup, attacks: int, rerolls: int, points: int = 0
) -> tuple[Ways, Fraction | None]:
    """The ways to each total, and the chance of defeat for a target that can survive its defeat.

    `second` is the attack after a hit in the same turn, and `points` are those that the target spends in its defence.
    """
    power = defence_bought(plain)
    cost = power.effect.force if power else points + 1

    @cache
    def one(primed: bool, reroll: bool, pays: bool) -> dict[Branch, int]:
        return branches(second if primed else plain, reroll=reroll, power=power if pays else None)

    stay = next(iter(plain.effects[1].active(Survive)), None) if plain.target.hp else None
    totals = {_Stocks(rerolls, points): {0: 1}}
    standing = {_Stocks(rerolls, points): {plain.target.hp or 0: Fraction(1)}} if stay else {}
    for done in range(attacks):
        tables = {each: one(each.primed, each.rerolls > 0, each.points >= cost) for each in totals}
        whole = lcm(*(sum(table.values()) for table in tables.values()))
        next_totals: dict[_Stocks, Ways] = defaultdict(lambda: defaultdict(int))
        next_standing: dict[_Stocks, dict[int, Fraction]] = defaultdict(lambda: defaultdict(Fraction))
        for stocks, table in tables.items():
            scale = whole // sum(table.values())
            for branch, ways in table.items():
                usable = min(stocks.rerolls - branch.rerolled, attacks - done - 1)
                primed = second is not plain and branch.hit and done % 2 == 0
                after = _Stocks(usable, stocks.points - branch.spent, primed)
                sums, weight = next_totals[after], ways * scale
                for amount, count in totals[stocks].items():
                    sums[amount + branch.damage] += count * weight
                for hp, chance in standing.get(stocks, {}).items():
                    assert stay
                    left, share = (hp - branch.damage, 1) if hp > branch.damage else _staying(stay.effect, plain)
                    next_standing[after][left] += chance * share * Fraction(weight, whole)
        totals, standing = next_totals, next_standing
    merged: Ways = defaultdict(int)
    for amount, count in (each for sums in totals.values() for each in sums.items()):
        merged[amount] += count
    return merged, Fraction(1) - sum(sum(each.values()) for each in standing.values()) if stay else None


def _staying(survive: Survive, terms: Matchup) -> tuple[int, Fraction]:
    """The Hit Points with which a target stays when it would be defeated, and the chance that it does."""
    chance = Fraction(D20 + 1 - lowest_success(survive.save), D20) ** survive.times
    return survive.hp or terms.target.starting_hp, chance
