"""Who is caught when a blast goes off on a map."""

from __future__ import annotations

from itertools import combinations

from rules_py.minis.effects.deeds import Blast
from rules_py.minis.terrain.position import Piece, Position
from rules_py.minis.terrain.ranges import beside


def neighbours(position: Position, piece: Piece) -> list[Piece]:
    """The other pieces that are adjacent to one, of any side."""
    around = beside(position.board, piece.squares)
    return [other for other in position.pieces if other.id != piece.id and not around.isdisjoint(other.squares)]


def caught(position: Position, blast: Blast, centre: Piece) -> list[tuple[Piece, ...]]:
    """Each group of victims that the user of a blast may choose. `centre` is its target, or else its user.

    >>> from rules_py.minis import Board
    >>> row = Position(Board(4, 1), [Piece(id, "b", (x, 0)) for x, id in enumerate("wxyz")])
    >>> [[each.id for each in group] for group in caught(row, Blast(10), row.piece("x"))]
    [['x', 'w', 'y']]
    """
    around = neighbours(position, centre)
    if not blast.aimed:
        return [tuple(around)]
    most = blast.victims
    others = len(around) if most is None else min(most - 1, len(around))
    return [(centre, *group) for group in combinations(around, others)]
