"""Doors open and close by themselves."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rules_py.minis.effects.terms import Act
from rules_py.minis.terrain.board import Run, edges, named, sides
from rules_py.minis.terrain.position import Piece, Position
from rules_py.ruling import Phrase, Ruling, Step


@dataclass(frozen=True, kw_only=True)
class DoorCheck(Ruling):
    """The doors that a check opened and closed, and the `position` that it leaves."""

    opened: tuple[Run, ...]
    closed: tuple[Run, ...]
    position: Position = field(repr=False)

    picture = "doors"


def check_doors(
    position: Position, overridden: Mapping[Run, bool] | None = None, *, holder: str | None = None
) -> DoorCheck:
    """Check the doors, as is done after set-up and at the end of every turn: those with a figure beside them are open.

    `overridden` says, for each door that Override holds, whether it is held open. If the id of their `holder` is
    given, they are held only if that piece can do so.

    >>> from rules_py.minis import Board
    >>> board = Board(4, 3, closed_doors={((2, 1), (2, 2))})
    >>> check_doors(Position(board, [Piece("me", "a", (1, 1))])).opened
    (((2, 1), (2, 2)),)
    """
    board, held = position.board, overridden or {}
    now_open, steps = set(), []
    if holder and not position.effects(position.piece(holder)).allows(Act.HOLD_DOOR):
        held = {}
        steps.append(Step("minis.move.doors:no_hold", name=position.name(position.piece(holder))))
    doors = {*board.closed_doors, *board.open_doors}
    for door in sorted(doors):
        start, end = map(named, door)
        keeper = _keeper(position, door)
        if held.get(door, keeper is not None):
            now_open.add(door)
        if door in held:
            key = "minis.move.doors:held_open" if held[door] else "minis.move.doors:held_shut"
            steps.append(Step(key, start=start, end=end))
        elif keeper:
            steps.append(Step("minis.move.doors:open", name=position.name(keeper), start=start, end=end))
        else:
            steps.append(Step("minis.move.doors:closed", start=start, end=end))
    opened = tuple(sorted(now_open.intersection(board.closed_doors)))
    closed = tuple(sorted(set(board.open_doors) - now_open))
    if opened or closed:
        position = Position(replace(board, open_doors=now_open, closed_doors=doors - now_open), position.pieces)
    verdict = Phrase("map.doors.verdict", count=len(now_open), doors=len(doors))
    return DoorCheck(verdict=verdict, steps=tuple(steps), opened=opened, closed=closed, position=position)


def _keeper(position: Position, door: Run) -> Piece | None:
    """A piece on a square that shares an edge with the door."""
    squares = (square for edge in edges(door) for square in sides(edge))
    return next((position.occupants[square] for square in squares if square in position.occupants), None)
