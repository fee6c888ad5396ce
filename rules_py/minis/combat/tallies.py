"""The damage of a series in which every miss deals none, and a reroll is like the first roll.

Which attacks hit then does not depend on how hard they hit, so the hits are counted first, and their damage is worked
out afterwards.
"""

from __future__ import annotations

from collections import defaultdict
from itertools import accumulate
from math import comb
from typing import TypeAlias

from rules_py.minis.combat.branches import branches
from rules_py.minis.combat.matchups import Matchup
from rules_py.minis.combat.series import Ways, followed

#: By the number of plain hits and of hits with Rend, the number of ways for the other dice to fall.
_Tallies: TypeAlias = dict[tuple[int, int], int]
#: The same part-way through, and by whether the next hit would rend.
_Series: TypeAlias = dict[tuple[int, int, bool], int]


def damage_ways(plain: Matchup, second: Matchup, attacks: int, rerolls: int) -> Ways:
    misses, hit = _one_attack(plain)
    rending_hit = hit if second is plain else _one_attack(second)[1]
    if sum(rending_hit.values()) != sum(hit.values()):  # more saves are rolled against the one than the other
        return followed(plain, second, attacks, rerolls)[0]
    faces = misses + sum(hit.values())
    if hit == rending_hit:
        return _repeated(hit, _tally(attacks, rerolls, misses, faces))
    tallies = _tally_in_pairs(attacks, rerolls, misses, faces)
    repeated = list(accumulate([hit] * attacks, _both, initial={0: 1}))
    by_rends: dict[int, Ways] = defaultdict(lambda: defaultdict(int))
    for (hits, rends), weight in tallies.items():
        for amount, ways in repeated[hits].items():
            by_rends[rends][amount] += weight * ways
    total: Ways = {}
    for rends in range(max(by_rends), -1, -1):
        total = _both(total, rending_hit)
        for amount, ways in by_rends[rends].items():
            total[amount] = total.get(amount, 0) + ways
    return total


def _one_attack(terms: Matchup) -> tuple[int, Ways]:
    """The ways for an attack's dice to miss, and to hit for each amount."""
    found = branches(terms)
    hits = {branch.damage: ways for branch, ways in found.items() if branch.hit}
    return sum(found.values()) - sum(hits.values()), hits


def _both(first: Ways, second: Ways) -> Ways:
    """The sum of two independent amounts of damage."""
    (added, factor), *others = second.items()
    ways = {amount + added: count * factor for amount, count in first.items()}
    for added, factor in others:
        for amount, count in first.items():
            amount += added
            ways[amount] = ways[amount] + count * factor if amount in ways else count * factor
    return ways


def _repeated(hit: Ways, tally: list[int]) -> Ways:
    """The damage of all the hits. Working down from the most hits adds each one in only once."""
    total: Ways = {}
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
