"""Gambit: in a tournament, a side scores for holding the centre of the map as a round ends."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from rules_py.minis.terrain.board import Board, Square
from rules_py.minis.terrain.position import Piece, Position
from rules_py.ruling import Phrase, Ruling, Step

#: What a side scores for ending a round with a figure near the centre of the map.
GAMBIT_POINTS = 5
#: How near that is, in squares.
GAMBIT_RANGE = 4
#: The least that a figure must have cost to score it.
GAMBIT_COST = 5


def from_centre(board: Board, space: Collection[Square]) -> int:
    """The range from the map's centre to the nearest square of a space. Walls do not lengthen it.

    A centre on a grid line is 1 from the squares on either side, so one on a corner is 2 from the four around it.

    >>> [from_centre(Board(*size), [(2, 2)]) for size in ((5, 5), (6, 5), (6, 6))]
    [0, 1, 2]
    """
    return min((abs(2 * x + 1 - board.width) + 1) // 2 + (abs(2 * y + 1 - board.height) + 1) // 2 for x, y in space)


@lru_cache(maxsize=8)
def gambit_squares(board: Board) -> frozenset[Square]:
    """The squares that are near enough to the centre, less those that a wall fills.

    >>> len(gambit_squares(Board(34, 22)))
    24
    """
    squares = ((x, y) for x in range(board.width) for y in range(board.height))
    return frozenset(at for at in squares if from_centre(board, [at]) <= GAMBIT_RANGE) - frozenset(board.wall_squares)


@dataclass(frozen=True, kw_only=True)
class Gambit(Ruling):
    """The `points` that each side scores for the centre."""

    points: Mapping[str, int]
    position: Position = field(repr=False)

    picture = "gambit"


def gambit(position: Position, paid: Mapping[str, int] | None = None) -> Gambit:
    """Score the centre at the end of a round. `paid` has, by id, what a piece cost if that is not what its card says.

    A reinforcement cost nothing.

    >>> from rules_py.minis import figure
    >>> pieces = [Piece("a", "A", (4, 4), figure("Han Solo")), Piece("b", "B", (5, 5), figure("Ewok"))]
    >>> gambit(Position(Board(10, 10), pieces)).points
    {'A': 5, 'B': 0}
    """
    points, steps = {}, []
    for side in dict.fromkeys(piece.side for piece in position.pieces):
        nearest = min(
            (piece for piece in position.pieces if piece.side == side),
            key=lambda piece: (not _holds(position, piece, paid), from_centre(position.board, piece.squares)),
        )
        name, away = position.name(nearest), from_centre(position.board, nearest.squares)
        points[side] = GAMBIT_POINTS * _holds(position, nearest, paid)
        if points[side]:
            steps.append(Step("minis.tournament.gambit:held", side=side, name=name, away=away, points=GAMBIT_POINTS))
        elif away <= GAMBIT_RANGE:
            steps.append(Step("minis.tournament.gambit:cheap", side=side, name=name, least=GAMBIT_COST))
        else:
            steps.append(Step("minis.tournament.gambit:far", side=side, name=name, away=away, most=GAMBIT_RANGE))
    if holders := tuple(side for side, scored in points.items() if scored):
        verdict = Phrase("minis.tournament.verdict.gambit", sides=holders, count=len(holders), points=GAMBIT_POINTS)
    else:
        verdict = Phrase("minis.tournament.verdict.no_gambit")
    return Gambit(verdict=verdict, steps=tuple(steps), points=points, position=position)


def _holds(position: Position, piece: Piece, paid: Mapping[str, int] | None) -> bool:
    cost = (paid or {}).get(piece.id, piece.figure.cost)
    return cost >= GAMBIT_COST and from_centre(position.board, piece.squares) <= GAMBIT_RANGE
