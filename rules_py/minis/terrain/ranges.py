"""Range and adjacency.

A diagonal counts 2, as two straight steps do, so range is counted in straight steps, and only walls are counted around.
The count spreads in rings, and a ring is one whole number with a bit for each square of the map.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType

from rules_py.minis.terrain.board import Board, Square, Walls


def distance(board: Board, origin: Collection[Square], target: Collection[Square]) -> int | None:
    """The range between the nearest squares of two spaces; `None` if they are walled off from each other.

    >>> distance(Board(3, 3, wall_edges={((1, 0), (1, 2))}), [(0, 0)], [(1, 0)])
    5
    """
    return distances(board, origin, [target])[0]


def distances(board: Board, origin: Collection[Square], targets: Sequence[Collection[Square]]) -> list[int | None]:
    """The range from one space to each of several."""
    walls = board.walls
    wanted = {index: _bits(walls, target) for index, target in enumerate(targets)}
    sought = _bits(walls, [square for target in targets for square in target])
    found: list[int | None] = [None] * len(targets)
    for count, ring in enumerate(_rings(walls, origin)):
        if ring & sought:
            for index in [index for index, target in wanted.items() if ring & target]:
                found[index] = count
                del wanted[index]
        if not wanted:
            break
    return found


def ranges(board: Board, origin: Collection[Square]) -> Mapping[Square, int]:
    """The range from a space to every square that is not walled off from it."""
    return _ranges(board.walls, frozenset(origin))


def beside(board: Board, space: Collection[Square]) -> frozenset[Square]:
    """The squares adjacent to a space: those around it, diagonals included, that no wall cuts off.

    >>> sorted(beside(Board(3, 2, wall_edges={((2, 0), (2, 2))}), [(1, 0)]))
    [(0, 0), (0, 1), (1, 1)]
    """
    return _beside(board.walls, frozenset(space))


def _rings(walls: Walls, origin: Collection[Square]) -> Iterator[int]:
    (east, south), row = _openings(walls), walls.width
    ring = reached = _bits(walls, origin)
    while ring:
        yield ring
        ring = ((ring & east) << 1 | ring >> 1 & east | (ring & south) << row | ring >> row & south) & ~reached
        reached |= ring


@lru_cache(maxsize=32)
def _openings(walls: Walls) -> tuple[int, int]:
    """The squares that are open to the next one in x, and those open to the next one in y."""
    everywhere = (1 << walls.width * walls.height) - 1
    east, south = (
        _bits(walls, [(x, y) for x, y in side if 0 <= x < walls.width and y >= 0]) for side in (walls.east, walls.south)
    )
    return everywhere & ~east, everywhere & ~south


def _bits(walls: Walls, squares: Collection[Square]) -> int:
    bits = 0
    for x, y in squares:
        bits |= 1 << y * walls.width + x
    return bits


@lru_cache(maxsize=64)
def _ranges(walls: Walls, origin: frozenset[Square]) -> Mapping[Square, int]:
    counts = {}
    for count, ring in enumerate(_rings(walls, origin)):
        while ring:
            y, x = divmod(index := ring.bit_length() - 1, walls.width)
            counts[x, y] = count
            ring ^= 1 << index
    return MappingProxyType(counts)


@lru_cache(maxsize=2048)
def _beside(walls: Walls, space: frozenset[Square]) -> frozenset[Square]:
    """A diagonal neighbour is in sight exactly when one of the two ways round their shared corner is open."""
    found = set()
    for x, y in space:
        for side in walls.around((x, y)):
            found.add(side)
            found.update(far for far in walls.around(side) if far[0] != x and far[1] != y)
    return frozenset(found) - space
