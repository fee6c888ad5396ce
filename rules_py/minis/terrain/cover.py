"""Cover: from the attacker's best corner, does even one line to the target's space pass through something?

The lines from a corner fill a cone. Only its inside counts, since a line that merely grazes a thing gives no cover.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from operator import neg

from rules_py.minis.effects.terms import Act
from rules_py.minis.terrain.board import Corner, Run, Square, block, sides
from rules_py.minis.terrain.position import Piece, Position
from rules_py.minis.terrain.ranges import beside


@dataclass(frozen=True)
class Cone:
    """All the lines from one of the attacker's corners to the target's space, and what they pass through."""

    corner: Corner
    wall_squares: frozenset[Square]
    wall_edges: frozenset[Run]
    """Edges of thin walls and closed doors, each one square long."""
    pieces: tuple[Piece, ...]
    low_objects: frozenset[Square]
    ignored: frozenset[Square]
    """Low objects in the cone that do not count, being in the attacker's space or adjacent to it."""

    @property
    def obstacles(self) -> int:
        """How many things give cover against this corner."""
        return len(self.wall_squares) + len(self.wall_edges) + len(self.pieces) + len(self.low_objects)


def has_cover(position: Position, attacker: Piece, target: Piece) -> bool:
    """Whether something is in the way from every corner. The target must be in sight, and not adjacent."""
    return all(_cone(position, attacker, target, corner).obstacles for corner in _corners(attacker, target))


def best_cone(position: Position, attacker: Piece, target: Piece) -> Cone:
    """The cone of a clear corner if there is one, else of the corner with the least in its way."""
    cones = (_cone(position, attacker, target, corner) for corner in _corners(attacker, target))
    return min(cones, key=lambda cone: cone.obstacles)


def _corners(attacker: Piece, target: Piece) -> list[Corner]:
    """The corners of the attacker's squares, those nearest to the target first."""
    x, y = (2 * each + target.span for each in target.at)
    corners = block(attacker.at, attacker.span + 1)
    return sorted(corners, key=lambda corner: ((2 * corner[0] - x) ** 2 + (2 * corner[1] - y) ** 2, corner))


def _cone(position: Position, attacker: Piece, target: Piece, corner: Corner) -> Cone:
    board, (x, y) = position.board, corner
    rows = _rows(target.at[0] - x, target.at[1] - y, target.span)
    squares = frozenset([(column, y + row) for row, left, right in rows for column in range(x + left, x + right)])
    solid = squares & board.walls.solid
    # A convex shape that enters the squares on both sides of an edge crosses that edge.
    crossed = [*board.walls.within(squares - solid), *_walls_at(position, attacker, corner, squares - solid)]
    occupied = position.occupants.keys() & squares
    met = {position.occupants[square].id: position.occupants[square] for square in sorted(occupied)}
    pieces = tuple(piece for piece in met.values() if piece.id not in (attacker.id, target.id))
    if pieces and position.effects(attacker).allows(Act.SHOOT_PAST_FIGURES):
        pieces = ()
    low = squares.intersection(board.low_objects)
    ignored = low and low & (attacker.squares | beside(board, attacker.squares))
    return Cone(corner, solid, frozenset(crossed), pieces, low - ignored, ignored)


def _walls_at(position: Position, attacker: Piece, corner: Corner, cone: frozenset[Square]) -> Iterator[Run]:
    """Where a corner lies on a wall and its lines would start on the far side: the edges that cut them off."""
    walls, (x, y) = position.board.walls, corner
    if corner not in walls.corners:
        return
    around = block((x - 1, y - 1), 2)
    own_side = walls.connected(around & attacker.squares, around)
    if around & cone - own_side:
        for edge in walls.within(around):
            if not own_side.isdisjoint(sides(edge)) and all(side in position.board for side in sides(edge)):
                yield edge


@lru_cache(maxsize=4096)
def _rows(x: int, y: int, span: int) -> tuple[tuple[int, int, int], ...]:
    """The rows that a cone from (0, 0) to a base at (x, y) enters, each with its first x and one past its last."""
    levels = range(min(0, y), max(0, y + span) + 1)
    left, right = _left_edge(x, y, span, levels), _left_edge(-x - span, y, span, levels)
    return tuple(zip(levels, map(min, pairwise(left)), map(neg, map(min, pairwise(right))), strict=False))


def _left_edge(x: int, y: int, span: int, levels: range) -> list[int]:
    """The least x of that cone on each of these grid lines, rounded down."""
    reaches = [x if y <= level <= y + span else max(x, 0) for level in levels]
    for end in filter(None, (y, y + span)):
        for level in range(min(0, end), max(0, end) + 1):
            reaches[level - levels.start] = min(reaches[level - levels.start], x * level // end)
    return reaches
