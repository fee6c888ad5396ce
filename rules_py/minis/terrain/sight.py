"""Line of sight, exactly: is there a segment from one square to another that has no contact with any wall?

Contact blocks, so a clear line stays clear when nudged, and we may leave out the lines that pass through a grid corner.
Take the lines that leave a square towards growing x and y; the other three quadrants are its mirrors. Such a line
enters one square on each diagonal x + y = depth, crossing that square from corner to corner at a height
`start + slope * depth`, where both `start` and `slope` lie between 0 and 1.

A line is thus a point (slope, start), "it passes above this grid corner" is a half-plane, and all the lines that thread
the same gaps are a convex polygon: a *beam*. We push beams outwards a diagonal at a time, and cut them at each wall.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import gcd
from typing import TypeAlias

from rules_py.minis.terrain.board import Board, Square, Walls

Point: TypeAlias = tuple[Fraction, Fraction]
Line: TypeAlias = tuple[Point, Point]
Quadrant: TypeAlias = tuple[int, int]
Beam: TypeAlias = list[tuple[int, int, int]]
"""The vertices of a convex polygon of lines, each as the whole numbers (slope * scale, start * scale, scale)."""

_EVERY_LINE: Beam = [(0, 0, 1), (1, 0, 1), (1, 1, 1), (0, 1, 1)]
_QUADRANTS = ((1, 1), (1, -1), (-1, 1), (-1, -1))
_HALF = Fraction(1, 2)


def visible(board: Board, squares: Collection[Square]) -> frozenset[Square]:
    """All the squares that are in sight of any of these.

    >>> sorted(visible(Board(4, 1, wall_squares={(2, 0)}), [(0, 0)]))
    [(0, 0), (1, 0)]
    """
    first, *others = (_field(board.walls, square) for square in squares)
    return first.union(*others) if others else first


def sight_line(board: Board, origin: Collection[Square], target: Collection[Square]) -> Line | None:
    """A segment that proves sight between two spaces, if they have it: from centre to centre where that is clear.

    >>> line = sight_line(Board(5, 4, wall_squares={(2, 2)}), [(0, 1)], [(4, 2)])
    >>> [(str(x), str(y)) for x, y in line]
    [('3/4', '5/4'), ('19/4', '9/4')]
    """
    walls = board.walls
    pairs = [(a, b) for a, b in product(origin, target) if b in _field(walls, a)]
    if not pairs:
        return None
    a, b = min(pairs, key=lambda pair: (abs(pair[0][0] - pair[1][0]) + abs(pair[0][1] - pair[1][1]), pair))
    if a[0] == b[0] or a[1] == b[1]:
        return (a[0] + _HALF, a[1] + _HALF), (b[0] + _HALF, b[1] + _HALF)
    return _slanted_line(walls, a, b)


@lru_cache(maxsize=128)
def _field(walls: Walls, origin: Square) -> frozenset[Square]:
    x, y = origin
    seen: set[Square] = set()
    for east, south in _QUADRANTS:
        for depth, beams in enumerate(_sweep(walls, origin, (east, south), _EVERY_LINE)):
            rows = {row for _, first, last in beams for row in range(first, last + 1)}
            seen.update([(x + east * (depth - row), y + south * row) for row in rows])
    return frozenset(seen)


def _sweep(walls: Walls, origin: Square, quadrant: Quadrant, lines: Beam) -> Iterator[list[tuple[Beam, int, int]]]:
    """For each diagonal in turn, the beams that reach it, each with the first and last row that it lights there."""
    fences = _fences(walls, quadrant)
    diagonal, origin_row = quadrant[0] * origin[0] + quadrant[1] * origin[1], quadrant[1] * origin[1]
    beams, depth = [lines], 0
    while beams:
        lit = [(beam, *_rows(beam, depth)) for beam in beams]
        yield lit
        fence = fences.get(diagonal + depth, 0) >> 2 * (origin_row + walls.height)
        beams = [part for beam, first, last in lit for part in _through(beam, first, last, fence, depth)]
        depth += 1


def _rows(beam: Beam, depth: int) -> tuple[int, int]:
    first, last = depth, 0
    for slope, start, scale in beam:
        height = slope * depth + start
        if height < first * scale:
            first = height // scale
        if height > (last + 1) * scale:
            last = (height - 1) // scale
    return first, last


@lru_cache(maxsize=128)
def _fences(walls: Walls, quadrant: Quadrant) -> Mapping[int, int]:
    """For each diagonal, the zigzag of edges that leads on to the next, as bits that are set where it is blocked.

    The square in row r has two such edges: bit 2r leads along its row, and bit 2r + 1 into the next row. Mirrored rows
    are negative, so all are raised by the map's height.
    """
    east, south = quadrant
    fences: dict[int, int] = defaultdict(int)
    for x, y in walls.east:
        fences[east * (x + (east < 0)) + south * y] |= 1 << 2 * (south * y + walls.height)
    for x, y in walls.south:
        row = south * (y + (south < 0))
        fences[east * x + row] |= 2 << 2 * (row + walls.height)
    return fences


def _through(beam: Beam, first: int, last: int, fence: int, depth: int) -> list[Beam]:
    """What is left of a beam beyond a fence: a part for each gap."""
    low, high = 2 * first, 2 * last + 2
    blocked = fence >> low & (1 << high - low) - 1
    if not blocked:
        return [beam]
    parts = []
    gaps = blocked ^ (1 << high - low) - 1
    while gaps:
        lowest = gaps & -gaps
        beyond = (gaps + lowest) & ~gaps
        opens, closes = low + lowest.bit_length() - 1, low + beyond.bit_length() - 1
        part = beam if opens == low else _clip(beam, *_post(opens, depth), side=1)
        part = part if closes == high else _clip(part, *_post(closes, depth), side=-1)
        if part:
            parts.append(part)
        gaps &= -beyond
    return parts


def _post(edge: int, depth: int) -> tuple[int, int]:
    """The depth and height of the grid corner at which an edge of a fence begins."""
    return depth + edge % 2, (edge + 1) // 2


def _clip(beam: Beam, depth: int, height: int, side: int) -> Beam:
    """The lines of a beam that pass strictly above (side 1) or below (side -1) a grid corner."""
    margins = [side * (slope * depth + start - height * scale) for slope, start, scale in beam]
    if not beam or max(margins) <= 0:
        return []
    if min(margins) >= 0:
        return beam
    kept = []
    for index, margin in enumerate(margins):
        if margin * margins[index - 1] < 0:
            a, b = abs(margin), abs(margins[index - 1])
            (slope1, start1, scale1), (slope2, start2, scale2) = beam[index - 1], beam[index]
            slope, start, scale = a * slope1 + b * slope2, a * start1 + b * start2, a * scale1 + b * scale2
            common = gcd(slope, start, scale)
            kept.append((slope // common, start // common, scale // common))
        if margin >= 0:
            kept.append(beam[index])
    return kept


def _slanted_line(walls: Walls, a: Square, b: Square) -> Line:
    """A clear line between two squares that see each other, with ends as simple as can be found."""
    east, south = (1 if b[0] > a[0] else -1), (1 if b[1] > a[1] else -1)
    row = abs(b[1] - a[1])
    depth = abs(b[0] - a[0]) + row
    aimed = _clip(_clip(_EVERY_LINE, depth, row, side=1), depth, row + 1, side=-1)
    beams = next(lit for reached, lit in enumerate(_sweep(walls, a, (east, south), aimed)) if reached == depth)
    parts, start, end = min(_simplest(beam, depth) for beam, _, _ in beams)

    def point(square: Square, height: int) -> Point:
        off_centre = Fraction(height, parts) - _HALF
        return square[0] + _HALF - east * off_centre, square[1] + _HALF + south * off_centre

    return point(a, start), point(b, end - row * parts)


def _simplest(beam: Beam, depth: int) -> tuple[int, int, int]:
    """A line strictly inside a beam, as a power of two and the line's heights at both ends, counted in such parts."""
    ends = [(start, slope * depth + start, scale) for slope, start, scale in beam]
    middle = [sum(Fraction(end[axis], end[2]) for end in ends) / len(ends) for axis in (0, 1)]
    parts, near, far = 2, 1, 2 * int(middle[1]) + 1
    while not _inside(ends, near, far, parts):
        parts *= 2
        near, far = round(middle[0] * parts), round(middle[1] * parts)
    return parts, near, far


def _inside(polygon: list[tuple[int, int, int]], x: int, y: int, scale: int) -> bool:
    turns = [
        x * (y1 * w2 - w1 * y2) + y * (w1 * x2 - x1 * w2) + scale * (x1 * y2 - y1 * x2)
        for (x1, y1, w1), (x2, y2, w2) in zip(polygon, [*polygon[1:], polygon[0]], strict=True)
    ]
    return min(turns) > 0 or max(turns) < 0
