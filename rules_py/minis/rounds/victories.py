"""Who wins: the last side standing, or in a tournament the better score."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from rules_py.minis.squads.legality import SQUAD_LIMIT
from rules_py.ruling import Phrase, Ruling, Step

#: What a side scores for ending a round with a figure near the centre of the map.
GAMBIT_POINTS = 5
#: How near that is, in squares.
GAMBIT_RANGE = 4


@dataclass(frozen=True, kw_only=True)
class Victory(Ruling):
    """Whether the skirmish is over. `winner` is `None` while it goes on, and in a draw."""

    over: bool
    winner: str | None
    scores: Mapping[str, int]


def victory(
    standing: Mapping[str, int],
    *,
    tournament: bool = False,
    defeated: Mapping[str, int] | None = None,
    gambits: Mapping[str, int] | None = None,
    limit: int = SQUAD_LIMIT,
    time_up: bool = False,
) -> Victory:
    """Judge a skirmish in which each side has so many figures `standing`.

    In a tournament, `defeated` gives the cost of the enemies that each side has defeated, and `gambits` the rounds
    that it ended with a figure near the centre.

    >>> victory({"A": 2, "B": 0}).winner
    'A'
    >>> victory({"A": 2, "B": 1}, tournament=True, defeated={"A": 60, "B": 90}, gambits={"B": 2}).winner
    'B'
    """
    scores, steps = {}, []
    for side in standing if tournament else ():
        cost, gambit = (defeated or {}).get(side, 0), GAMBIT_POINTS * (gambits or {}).get(side, 0)
        scores[side] = cost + gambit
        steps.append(Step("minis.round.victory:score", side=side, cost=cost, gambit=gambit, score=scores[side]))
    leaders = [side for side, count in standing.items() if count]
    best = max(scores.values(), default=0)
    if over := len(leaders) < 2:
        steps.append(Step("minis.round.victory:last" if leaders else "minis.round.victory:nobody"))
    elif over := tournament and (best >= limit or time_up):
        leaders = [side for side, score in scores.items() if score == best]
        steps.append(Step("minis.round.victory:limit" if best >= limit else "minis.round.victory:time", limit=limit))
    else:
        steps.append(Step("minis.round.victory:below" if tournament else "minis.round.victory:standing", limit=limit))
    winner = leaders[0] if over and len(leaders) == 1 else None
    undecided = Phrase("minis.round.verdict.draw" if over else "minis.round.verdict.goes_on")
    verdict = undecided if winner is None else Phrase("minis.round.verdict.wins", side=winner)
    return Victory(verdict=verdict, steps=tuple(steps), over=over, winner=winner, scores=scores)
