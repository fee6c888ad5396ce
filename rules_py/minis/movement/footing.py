"""Where a base fits, and which steps the map lets it take, before other figures are considered.

A big base squeezes as if it were one square narrower. While it does, a path still names the squares of the whole base,
and we keep track of where that narrower *core* can be inside it.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from rules_py.minis.terrain.board import Board, Square, Walls, block, edges

STRAIGHT_COST = 1
DIAGONAL_COST = 2
ROUGH_FACTOR = 2

_DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))


@dataclass(frozen=True, eq=False, slots=True)
class Stance:
    """A base on its way. A `Footing` makes each only once, so they are compared, and hashed, by identity."""

    at: Square
    cores: frozenset[Square]
    """Where its core can be, if it is squeezing."""
    held: frozenset[Square]
    """The squares that it really takes up."""


class Footing:
    """The map as one kind of mover finds it. It remembers what it has worked out, so get one from `footing`."""

    def __init__(self, walls: Walls, pits: frozenset[Square], span: int, squeezes: bool) -> None:
        self.walls, self.pits, self.span, self.squeezes = walls, pits, span, squeezes and span > 1
        self._stances: dict[tuple[Square, frozenset[Square]], Stance] = {}
        self._exits: dict[Stance, list[tuple[Stance, int]]] = {}
        self._fitting: dict[tuple[Square, int], bool] = {}

    def exits(self, stance: Stance) -> list[tuple[Stance, int]]:
        """Each stance that is one step away, with that step's cost on open ground."""
        if stance not in self._exits:
            x, y = stance.at
            steps = [(self.step(stance, (x + dx, y + dy)), step_cost(dx, dy)) for dx, dy in _DIRECTIONS]
            self._exits[stance] = [(after, cost) for after, cost in steps if after]
        return self._exits[stance]

    def step(self, stance: Stance, to: Square) -> Stance | None:
        """The stance after a step to a neighbouring square, or `None` if the map forbids it."""
        at = stance.at
        if not stance.cores and self.fits(to, self.span):
            return None if self.barred(at, to, self.span) else self.stance(to)
        if not self.squeezes or (at[0] != to[0] and at[1] != to[1]) or not self.on_map(to, self.span):
            return None
        cores = self._pushed(stance, to)
        if self.fits(to, self.span):
            return self.stance(to) if cores else None
        cores = [core for core in cores if self._hemmed_in(core, at, to)]
        return self.stance(to, self._slid(cores, to)) if cores else None

    def stance(self, at: Square, cores: frozenset[Square] = frozenset()) -> Stance:
        """The base at a square: whole, or squeezing with these cores."""
        if (at, cores) not in self._stances:
            held = block(at, self.span)
            if cores:
                under_cores = {square for core in cores for square in block(core, self.span - 1)}
                held = self.walls.connected(under_cores, held - self.pits)
            self._stances[at, cores] = Stance(at, cores, held)
        return self._stances[at, cores]

    def on_map(self, at: Square, span: int) -> bool:
        """Whether a whole base lies on the map."""
        return 0 <= at[0] <= self.walls.width - span and 0 <= at[1] <= self.walls.height - span

    def fits(self, at: Square, span: int) -> bool:
        """Whether a base is on the map, clear of walls and of pits."""
        if (at, span) not in self._fitting:
            base = block(at, span)
            clear = base.isdisjoint(self.walls.solid) and base.isdisjoint(self.pits) and not self.walls.within(base)
            self._fitting[at, span] = clear and self.on_map(at, span)
        return self._fitting[at, span]

    def barred(self, at: Square, to: Square, span: int) -> bool:
        """Whether a step crosses a wall, or cuts a corner that a wall touches."""
        (x, y), dx, dy = at, to[0] - at[0], to[1] - at[1]
        if dx and dy:
            return not self.walls.corners.isdisjoint(block((x + (dx > 0), y + (dy > 0)), span))
        return any(map(self.walls.between, sorted(block(at, span)), sorted(block(to, span))))

    def _pushed(self, stance: Stance, to: Square) -> list[Square]:
        """Where the cores get to in a straight step. A squeeze begins at the front of the base."""
        dx, dy = to[0] - stance.at[0], to[1] - stance.at[1]
        cores = stance.cores or block(stance.at, 2) & block(to, 2)
        return [(x + dx, y + dy) for x, y in cores if self._core_steps((x, y), (x + dx, y + dy))]

    def _hemmed_in(self, core: Square, at: Square, to: Square) -> bool:
        """Whether this is a real gap: the whole base would not fit a square to the side, either."""
        x, y = to
        aside = (x, y + (1 if core[1] > y else -1)) if at[1] == y else (x + (1 if core[0] > x else -1), y)
        return not self.fits(aside, self.span)

    def _slid(self, cores: Iterable[Square], at: Square) -> frozenset[Square]:
        """These cores, and all the places inside the base that they can slide to."""
        found = list(cores)
        for (x, y), other in product(found, block(at, 2)):
            if abs(other[0] - x) + abs(other[1] - y) == 1 and other not in found and self._core_steps((x, y), other):
                return self._slid([*found, other], at)
        return frozenset(found)

    def _core_steps(self, core: Square, to: Square) -> bool:
        return self.fits(to, self.span - 1) and not self.barred(core, to, self.span - 1)


@lru_cache(maxsize=16)
def footing(walls: Walls, pits: frozenset[Square], span: int, squeezes: bool) -> Footing:
    """The footing of a base `span` squares wide, for which `pits` are the pits that matter."""
    return Footing(walls, pits, span, squeezes)


@lru_cache(maxsize=8)
def handholds(board: Board) -> frozenset[Square]:
    """The squares that touch a wall, if only at a corner. Doors and the map's rim are no walls.

    >>> sorted(handholds(Board(4, 1, wall_edges={((1, 0), (1, 1))})))
    [(0, 0), (1, 0)]
    """
    corners = {corner for run in board.wall_edges for edge in edges(run) for corner in edge}
    corners.update(corner for square in board.wall_squares for corner in block(square, 2))
    return frozenset(square for x, y in corners for square in block((x - 1, y - 1), 2) if square in board)


def step_cost(dx: int, dy: int) -> int:
    """The cost on open ground of a step in this direction."""
    return DIAGONAL_COST if dx and dy else STRAIGHT_COST
