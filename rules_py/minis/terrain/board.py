"""The battle map: its squares, terrain, walls and doors.

Square `(x, y)` covers x..x+1 and y..y+1, so grid corners are whole-numbered points. Pictures put y = 0 at the top.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, fields
from functools import cached_property, lru_cache
from typing import TypeAlias

from rules_py.ruling import InputError, Phrase

Square: TypeAlias = tuple[int, int]
Corner: TypeAlias = tuple[int, int]
Run: TypeAlias = tuple[Corner, Corner]
"""A straight stretch of square edges, from one grid corner to another."""

LONGEST_SIDE = 100
TERRAINS = ("wall_squares", "low_objects", "difficult", "pits")
RUNS = ("wall_edges", "closed_doors", "open_doors")


@dataclass(frozen=True)
class Board:
    """A map. Terrain is given as squares; thin walls and doors as runs between grid corners.

    >>> board = Board(8, 5, low_objects={(4, 1)}, wall_edges={((2, 0), (2, 2))})
    >>> (7, 4) in board, (8, 4) in board, board.walls.between((1, 1), (2, 1))
    (True, False, True)
    """

    width: int
    height: int
    wall_squares: Collection[Square] = frozenset()
    low_objects: Collection[Square] = frozenset()
    difficult: Collection[Square] = frozenset()
    pits: Collection[Square] = frozenset()
    wall_edges: Collection[Run] = frozenset()
    closed_doors: Collection[Run] = frozenset()
    open_doors: Collection[Run] = frozenset()

    def __post_init__(self) -> None:
        for each in fields(self):
            value = getattr(self, each.name)
            if each.name in TERRAINS:
                self.__dict__[each.name] = frozenset(self._checked_square(each.name, *square) for square in value)
            elif each.name in RUNS:
                self.__dict__[each.name] = frozenset(self._checked_run(each.name, *run) for run in value)
            elif not 1 <= value <= LONGEST_SIDE:
                raise InputError(each.name, Phrase("input.range", value=value, low=1, high=LONGEST_SIDE))

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    @cached_property
    def walls(self) -> Walls:
        """All that stops sight and movement. Boards that differ only in terrain share it, and what is cached on it."""
        runs = frozenset(self.wall_edges) | frozenset(self.closed_doors)
        return _walls(self.width, self.height, frozenset(self.wall_squares), runs)

    @cached_property
    def rough(self) -> frozenset[Square]:
        """The squares that cost double to enter."""
        return frozenset(self.low_objects) | frozenset(self.difficult)

    @cached_property
    def door_edges(self) -> frozenset[Run]:
        """The edges, each one square long, on which a closed door stands."""
        return frozenset(edge for door in self.closed_doors for edge in edges(door))

    def _checked_square(self, field: str, x: int, y: int) -> Square:
        if (x, y) not in self:
            raise InputError(field, Phrase("map.square.outside", square=named((x, y)), **self.extent))
        return x, y

    def _checked_run(self, field: str, start: Corner, end: Corner) -> Run:
        (x1, y1), (x2, y2) = sorted([start, end])
        if (x1 == x2) == (y1 == y2):
            key = "map.run.empty" if x1 == x2 else "map.run.slanted"
        elif min(x1, y1) < 0 or x2 > self.width or y2 > self.height:
            key = "map.run.outside"
        else:
            return (x1, y1), (x2, y2)
        raise InputError(field, Phrase(key, start=named(start), end=named(end), **self.extent))

    @property
    def extent(self) -> dict[str, int]:
        """The width and the height, by name."""
        return {"width": self.width, "height": self.height}


@dataclass(frozen=True, eq=False)
class Walls:
    """Every square edge that cannot be crossed: thin walls, closed doors, the sides of wall squares, the map's rim."""

    width: int
    height: int
    solid: frozenset[Square]
    east: frozenset[Square]
    """The squares that are cut off from the next one in x."""
    south: frozenset[Square]
    """The squares that are cut off from the next one in y."""

    def between(self, a: Square, b: Square) -> bool:
        """Whether the edge that two squares share is blocked."""
        return min(a, b) in (self.east if a[1] == b[1] else self.south)

    @cached_property
    def corners(self) -> frozenset[Corner]:
        """The grid corners that a wall reaches."""
        upright = {(x + 1, y + end) for x, y in self.east for end in (0, 1)}
        return frozenset(upright | {(x + end, y + 1) for x, y in self.south for end in (0, 1)})

    def around(self, square: Square) -> Iterator[Square]:
        """The squares that share an open edge with this one."""
        x, y = square
        if square not in self.east:
            yield x + 1, y
        if square not in self.south:
            yield x, y + 1
        if (x - 1, y) not in self.east:
            yield x - 1, y
        if (x, y - 1) not in self.south:
            yield x, y - 1

    def within(self, squares: frozenset[Square]) -> list[Run]:
        """The blocked edges that have one of these squares on both sides."""
        upright = [((x + 1, y), (x + 1, y + 1)) for x, y in squares & self.east if (x + 1, y) in squares]
        return upright + [((x, y + 1), (x + 1, y + 1)) for x, y in squares & self.south if (x, y + 1) in squares]

    def connected(self, start: Collection[Square], area: Collection[Square]) -> frozenset[Square]:
        """The squares of an area that can be reached from `start` without leaving it or crossing a wall."""
        reached = list(start)
        for square in reached:
            reached += [each for each in self.around(square) if each in area and each not in reached]
        return frozenset(reached)


@lru_cache(maxsize=32)
def _walls(width: int, height: int, solid: frozenset[Square], runs: frozenset[Run]) -> Walls:
    east = {(x, y) for x in (-1, width - 1) for y in range(height)} | solid | {(x - 1, y) for x, y in solid}
    south = {(x, y) for y in (-1, height - 1) for x in range(width)} | solid | {(x, y - 1) for x, y in solid}
    for run in runs:
        for edge in edges(run):
            before, after = sides(edge)
            (east if before[1] == after[1] else south).add(before)
    return Walls(width, height, solid, frozenset(east), frozenset(south))


def edges(run: Run) -> list[Run]:
    """A run cut into edges one square long."""
    (x1, y1), (x2, y2) = run
    return [((x, y1), (x + 1, y1)) for x in range(x1, x2)] + [((x1, y), (x1, y + 1)) for y in range(y1, y2)]


def joined(pieces: Collection[Run]) -> list[Run]:
    """The fewest runs that cover the same edges.

    >>> joined([((0, 0), (1, 0)), ((1, 0), (3, 0)), ((3, 0), (3, 1))])
    [((0, 0), (3, 0)), ((3, 0), (3, 1))]
    """
    starts: dict[tuple[bool, Corner], Corner] = {}
    for start, end in sorted({edge for run in pieces for edge in edges(run)}):
        upright = start[0] == end[0]
        starts[upright, end] = starts.pop((upright, start), start)
    return sorted((start, end) for (_, end), start in starts.items())


def sides(edge: Run) -> tuple[Square, Square]:
    """The two squares that an edge one square long separates, the lower one first."""
    (x, y), (end_x, _) = edge
    return ((x - 1, y) if x == end_x else (x, y - 1)), (x, y)


@lru_cache(maxsize=4096)
def block(at: Square, span: int) -> frozenset[Square]:
    """The squares under a base `span` squares wide, whose lowest x and y are `at`."""
    return frozenset((at[0] + x, at[1] + y) for x in range(span) for y in range(span))


def named(point: Square | Corner) -> str:
    """A square or a corner as answers write it."""
    return f"({point[0]},\N{NO-BREAK SPACE}{point[1]})"
