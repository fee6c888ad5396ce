"""Set-up: each squad starts in its own zone of the map."""

from __future__ import annotations

from collections.abc import Collection

from rules_py.minis.effects.terms import Act
from rules_py.minis.movement.mover import Mover
from rules_py.minis.terrain.board import Board, Square, block
from rules_py.minis.terrain.position import Piece, Position


def starting_squares(position: Position, piece: Piece, zone: Collection[Square]) -> list[Square]:
    """Where a piece may be set up: its whole base must be in the zone, on squares where it could end a move.

    An ability can widen the zone to that half of the map.

    >>> from rules_py.minis import Board
    >>> position = Position(Board(4, 2, pits={(0, 1)}), [Piece("ally", "a", (1, 0))])
    >>> starting_squares(position, Piece("me", "a", (0, 0)), block((0, 0), 2))
    [(0, 0), (1, 1)]
    """
    mover = Mover(position, piece)
    if mover.effects.allows(Act.DEPLOY_FORWARD):
        zone = {*zone, *_half(position.board, zone)}
    free = frozenset(zone) - mover.no_stopping
    return [at for at in sorted(zone) if block(at, piece.span) <= free and mover.footing.fits(at, piece.span)]


def _half(board: Board, zone: Collection[Square]) -> list[Square]:
    """The half of the map, left or right, in which a zone lies."""
    half = board.width // 2
    columns = range(half) if min(zone)[0] < half else range(board.width - half, board.width)
    return [(x, y) for x in columns for y in range(board.height)]
