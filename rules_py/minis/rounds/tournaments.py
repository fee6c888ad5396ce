"""What a tournament's victory points are made of, and what breaks a tie."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rules_py.minis.cards.figures import Figure
from rules_py.minis.rounds.gambit import from_centre
from rules_py.minis.squads.legality import SQUAD_LIMITS, Squad
from rules_py.minis.terrain.position import Position
from rules_py.ruling import Step

#: The usual length of a game.
MINUTES = 60
#: The match points for reaching the squad limit, or defeating every enemy.
FULL_WIN = 3
#: Those for leading when the game is stopped.
TIMED_WIN = 2


class Nearest(NamedTuple):
    """A side's figure that is nearest to the centre: its range from there, and its cost."""

    away: int
    cost: int


def lowest_limit(costs: Iterable[int]) -> int:
    """The lowest usual limit that squads of these costs fit; if none does, the cost of the dearest.

    >>> lowest_limit([43, 100]), lowest_limit([101, 99]), lowest_limit([230, 180])
    (100, 150, 230)
    """
    dearest = max(costs)
    return min((limit for limit in SQUAD_LIMITS if limit >= dearest), default=dearest)


def paid_costs(squad: Squad) -> dict[Figure, int]:
    """What one figure of each card cost its squad, which is what an enemy scores for defeating it."""
    return {member.card: member.cost for member in squad.figures}


def nearest_to_centre(position: Position, paid: Mapping[str, int]) -> dict[str, Nearest]:
    """Each side's figure nearest to the centre, and of several the costliest. `paid` has the costs, by id."""
    found = [(each.side, Nearest(from_centre(position.board, each.squares), paid[each.id])) for each in position.pieces]
    return dict(sorted(found, key=lambda pair: _rank(pair[1])))


def break_tie(nearest: Mapping[str, Nearest]) -> tuple[str | None, Step]:
    """Who wins on level scores, if anyone, and why.

    >>> break_tie({"A": Nearest(3, 5), "B": Nearest(3, 28)})[0], break_tie({"A": Nearest(2, 5), "B": Nearest(3, 28)})[0]
    ('B', 'A')
    """
    best = max(nearest.values(), key=_rank, default=None)
    leaders = [side for side, each in nearest.items() if each == best]
    if best is None or len(leaders) > 1:
        return None, Step("minis.tournament.ties:unbroken")
    if sum(each.away == best.away for each in nearest.values()) > 1:
        return leaders[0], Step("minis.tournament.ties:costlier", side=leaders[0], cost=best.cost)
    return leaders[0], Step("minis.tournament.ties:nearer", side=leaders[0], away=best.away)


def _rank(figure: Nearest) -> tuple[int, int]:
    return -figure.away, figure.cost
