"""Battle maps of our own. Each looks the same after a half turn, so that neither start zone is the better one."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

from rules_py.minis.terrain.board import Board, Run, Square

_SIGNS = {"wall_squares": "#", "low_objects": "o", "difficult": "~", "pits": "X"}


@dataclass(frozen=True)
class ReadyMap:
    """A map, and the squares on which each of two squads may start."""

    board: Board
    zones: tuple[frozenset[Square], frozenset[Square]]


@dataclass(frozen=True)
class _Half:
    """The top half of a map, in `_SIGNS`. Runs are written x1, y1, x2, y2."""

    rows: str
    walls: tuple[tuple[int, int, int, int], ...]
    doors: tuple[tuple[int, int, int, int], ...]
    zone_depth: int


_HALVES = {
    "outpost": _Half(
        """
        .......#....
        ...o........
        ...o.....~~.
        ......o.....
        """,
        walls=((5, 0, 5, 1), (5, 2, 5, 3)),
        doors=((5, 1, 5, 2),),
        zone_depth=2,
    ),
    "cantina": _Half(
        """
        ...#............#...
        ...#..o..o..o...#...
        ....................
        ...........~~..o....
        .....oo.............
        .........oo...##....
        ........o.....##....
        """,
        walls=((4, 2, 4, 3), (8, 0, 8, 3), (8, 3, 10, 3), (11, 3, 14, 3), (16, 4, 16, 5)),
        doors=((4, 3, 4, 5), (10, 3, 11, 3), (16, 2, 16, 4)),
        zone_depth=3,
    ),
    "canyon": _Half(
        """
        .....####...XX...###......
        ......##....XX....#.......
        ....~.......XX........o...
        ....~~..o...........~.o...
        ........o..........~~.....
        ..o........~XX..##........
        ......##...~XX..###.......
        ......##..o......#...o....
        """,
        walls=(),
        doors=(),
        zone_depth=3,
    ),
    "hangar": _Half(
        """
        ..........##......o.....##........
        ......oo..##......o.....##...oo...
        ..................................
        ..............~~..................
        ..............~~....##............
        ....................##.....o......
        ...........................o......
        ......o....##.....................
        ......o....##..oo.......~~........
        ..o.....................~~..##....
        ........oo......XX..........##....
        """,
        walls=(
            *((4, 0, 4, 2), (4, 4, 4, 5), (4, 5, 7, 5), (8, 5, 11, 5), (11, 4, 11, 5)),
            *((14, 6, 17, 6), (19, 6, 20, 6), (20, 8, 20, 11), (20, 8, 22, 8)),
            *((25, 4, 25, 5), (25, 4, 28, 4), (30, 4, 32, 4), (0, 7, 3, 7)),
        ),
        doors=((4, 2, 4, 4), (7, 5, 8, 5), (11, 2, 11, 4), (17, 6, 19, 6), (25, 2, 25, 4), (28, 4, 30, 4)),
        zone_depth=4,
    ),
}
READY_MAPS = tuple(_HALVES)
#: The map of a first game. A wall stands in front of each squad, so that nobody can shoot without moving.
FIRST_MAP = "depot"
_HALVES[FIRST_MAP] = _Half(
    """
    ......o.....
    ............
    ....o.......
    .......o....
    """,
    walls=((2, 2, 2, 4), (10, 1, 10, 4)),
    doors=(),
    zone_depth=2,
)
SKIRMISH_MAPS = (FIRST_MAP, *READY_MAPS)


@cache
def ready_map(name: str) -> ReadyMap:
    """One of `READY_MAPS`, or the `"depot"` of a first game.

    >>> hangar = ready_map("hangar")
    >>> hangar.board.width, hangar.board.height, (3, 0) in hangar.zones[0], (30, 21) in hangar.zones[1]
    (34, 22, True, True)
    """
    half = _HALVES[name]
    rows = half.rows.split()
    rows += [row[::-1] for row in reversed(rows)]
    width, height = len(rows[0]), len(rows)
    signs = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    terrain = {kind: {square for square in signs if signs[square] == sign} for kind, sign in _SIGNS.items()}

    def doubled(runs: Iterable[tuple[int, int, int, int]]) -> list[Run]:
        drawn = [((x1, y1), (x2, y2)) for x1, y1, x2, y2 in runs]
        return drawn + [((width - x1, height - y1), (width - x2, height - y2)) for (x1, y1), (x2, y2) in drawn]

    parts: dict[str, Any] = {**terrain, "wall_edges": doubled(half.walls), "closed_doors": doubled(half.doors)}
    west = frozenset((x, y) for (x, y), sign in signs.items() if x < half.zone_depth and sign not in "#X")
    return ReadyMap(Board(width, height, **parts), (west, frozenset((width - 1 - x, height - 1 - y) for x, y in west)))
