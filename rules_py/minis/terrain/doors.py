"""Doors open and close by themselves."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from rules_py.minis.cards.in_force import Effects
from rules_py.minis.effects.terms import Act
from rules_py.minis.terrain.board import Board, Run, Square, edges, named, sides
from rules_py.minis.terrain.position import Piece, Position
from rules_py.minis.terrain.sight import visible
from rules_py.ruling import Phrase, Ruling, Step


@dataclass(frozen=True, kw_only=True)
class DoorCheck(Ruling):
    """The doors that a check opened and closed, and the `position` that it leaves."""

    opened: tuple[Run, ...]
    closed: tuple[Run, ...]
    position: Position = field(repr=False)

    picture = "doors"


def check_doors(
    position: Position,
    overridden: Mapping[Run, bool] | None = None,
    *,
    holder: str | None = None,
    ends: bool = True,
    breached: Collection[Run] = (),
) -> DoorCheck:
    """Check the doors, as is done after set-up and at the end of every turn: those with a figure beside them are open.

    `overridden` says, for each door that Override holds, whether it is held open. If the id of their `holder` is
    given, they are held only if that piece can do so. With `ends`, which is our reading, a figure is also beside
    a door if it touches only one end of it. The doors that are `breached` stay open whatever happens.

    >>> from rules_py.minis import Board
    >>> board = Board(4, 3, closed_doors={((2, 1), (2, 2))})
    >>> check_doors(Position(board, [Piece("me", "a", (1, 1))])).opened
    (((2, 1), (2, 2)),)
    """
    board, held = position.board, overridden or {}
    now_open, steps = set(), []
    if holder:
        piece = position.piece(holder)
        ways = holds(position.effects(piece))
        if not ways or not ways.issuperset(held.values()):
            steps.append(
                Step("minis.move.doors:only_open" if ways else "minis.move.doors:no_hold", name=position.name(piece))
            )
        held = {door: way for door, way in held.items() if way in ways}
    held = {door: way for door, way in held.items() if way or not astride(position, door)}
    doors = {*board.closed_doors, *board.open_doors}
    for door in sorted(doors):
        start, end = map(named, door)
        keeper = _keeper(position, door, ends)
        if door in breached or held.get(door, keeper is not None):
            now_open.add(door)
        if door in breached:
            steps.append(Step("minis.move.doors:breached", start=start, end=end))
        elif door in held:
            key = "minis.move.doors:held_open" if held[door] else "minis.move.doors:held_shut"
            steps.append(Step(key, start=start, end=end))
        elif keeper:
            key = "minis.move.doors:open" if _keeper(position, door, False) else "minis.move.doors:end"
            steps.append(Step(key, name=position.name(keeper), start=start, end=end))
        else:
            steps.append(Step("minis.move.doors:closed", start=start, end=end))
    opened = tuple(sorted(now_open.intersection(board.closed_doors)))
    closed = tuple(sorted(set(board.open_doors) - now_open))
    if opened or closed:
        position = Position(replace(board, open_doors=now_open, closed_doors=doors - now_open), position.pieces)
    verdict = Phrase("map.doors.verdict", count=len(now_open), doors=len(doors))
    return DoorCheck(verdict=verdict, steps=tuple(steps), opened=opened, closed=closed, position=position)


def holds(figure: Effects) -> set[bool]:
    """The ways in which a figure can hold a door: `True` is open, and `False` is shut."""
    return {True, False} if figure.allows(Act.HOLD_DOOR) else {True} if figure.allows(Act.HOLD_DOOR_OPEN) else set()


def doors_at_hand(position: Position, piece: Piece, *, afar: bool) -> list[Run]:
    """The doors that a piece is beside or, from `afar`, those of which it sees a square on either side."""
    board = position.board
    near = visible(board, piece.squares) | piece.squares if afar else piece.squares
    return [
        door
        for door in sorted({*board.closed_doors, *board.open_doors})
        if not near.isdisjoint([*_flanks(door), *(() if afar else _at_the_ends(board, door))])
    ]


def astride(position: Position, door: Run) -> bool:
    """Whether a big base stands in a doorway, which then cannot be shut."""
    across = ([position.occupants.get(square) for square in sides(edge)] for edge in edges(door))
    return any(one and one is other for one, other in across)


def _flanks(door: Run) -> list[Square]:
    return [square for edge in edges(door) for square in sides(edge)]


def _keeper(position: Position, door: Run, ends: bool) -> Piece | None:
    """A piece that is beside the door."""
    squares = _flanks(door)
    squares += _at_the_ends(position.board, door) if ends else ()
    return next((position.occupants[square] for square in squares if square in position.occupants), None)


@lru_cache(maxsize=256)
def _at_the_ends(board: Board, door: Run) -> tuple[Square, ...]:
    """The squares that touch only an end of the door, unless a wall parts them from the square in front of it."""
    along, walls = edges(door), replace(board, closed_doors=()).walls
    dx, dy = (0, 1) if door[0][0] == door[1][0] else (1, 0)
    pairs = [((x, y), (x + way * dx, y + way * dy)) for way, end in ((-1, 0), (1, -1)) for x, y in sides(along[end])]
    return tuple(beyond for front, beyond in pairs if not walls.between(front, beyond))
