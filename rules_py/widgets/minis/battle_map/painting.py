"""Change a map: paint it, rub it out, resize it. Painting what is already there takes it away."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from rules_py.minis import Board
from rules_py.minis.terrain.board import RUNS, TERRAINS, Run, Square, edges, joined, sides


def painted(board: Board, kind: str, squares: Collection[Square]) -> Board:
    """The map with one kind of terrain on these squares, in place of any other."""
    parts: dict[str, Any] = {each: getattr(board, each).difference(squares) for each in TERRAINS}
    if not getattr(board, kind).issuperset(squares):
        parts[kind] = parts[kind].union(squares)
    return replace(board, **parts)


def drawn(board: Board, kind: str, runs: Collection[Run]) -> Board:
    """The map with a wall or a door along some runs, in place of any other. Doors that meet in a line become one."""
    new = {edge for run in runs for edge in edges(run)}
    parts: dict[str, Any] = {each: _cut(getattr(board, each), new) for each in RUNS}
    if not new <= {edge for old in getattr(board, kind) for edge in edges(old)}:
        parts[kind] = joined([*parts[kind], *runs])
    return replace(board, **parts)


def erased(board: Board, squares: Collection[Square]) -> Board:
    """The map with nothing on these squares, nor along their edges."""
    parts: dict[str, Any] = {each: getattr(board, each).difference(squares) for each in TERRAINS}
    for kind in RUNS:
        runs = getattr(board, kind)
        parts[kind] = _cut(runs, {edge for run in runs for edge in edges(run) if set(sides(edge)) & set(squares)})
    return replace(board, **parts)


def resized(board: Board, width: int, height: int) -> Board:
    """The map made larger or smaller at its right and bottom."""
    blank = Board(width, height)
    parts: dict[str, Any] = {kind: [each for each in getattr(board, kind) if each in blank] for kind in TERRAINS}
    for kind in RUNS:
        runs = getattr(board, kind)
        parts[kind] = _cut(
            runs, {(start, (x, y)) for run in runs for start, (x, y) in edges(run) if x > width or y > height}
        )
    return replace(blank, **parts)


def _cut(runs: Collection[Run], gone: set[Run]) -> list[Run]:
    return [part for run in runs for part in joined(set(edges(run)) - gone)]
