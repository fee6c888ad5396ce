"""Read a map and its figures from a question, and write them back in the same form."""

from __future__ import annotations

from typing import Any

from rules_py.calculators.field import Field
from rules_py.calculators.minis.reading.figures import MOST_FIGURES, read_figure
from rules_py.minis import Board, Piece, Position
from rules_py.minis.cards.figures import NAME_LENGTH
from rules_py.minis.terrain.board import LONGEST_SIDE, RUNS, TERRAINS, Run, Square
from rules_py.ruling import InputError, Json, plain

#: Coordinates off the map are read up to here, so that the message about them can speak of the map.
_FARTHEST = 9999
_MOST_SQUARES = LONGEST_SIDE**2
_MOST_RUNS = 2 * LONGEST_SIDE * (LONGEST_SIDE + 1)


def read_position(question: Field) -> Position:
    """The `map` and the `figures` of a question."""
    return Position(read_board(question["map"]), list(map(read_piece, question["figures"].entries(MOST_FIGURES))))


def read_board(given: Field) -> Board:
    """A map."""
    given.only("width", "height", *TERRAINS, *RUNS)
    parts: dict[str, Any] = {side: given[side].integer(1, LONGEST_SIDE) for side in ("width", "height")}
    parts |= {kind: list(map(read_square, given.get(kind, []).entries(_MOST_SQUARES))) for kind in TERRAINS}
    parts |= {kind: list(map(_read_run, given.get(kind, []).entries(_MOST_RUNS))) for kind in RUNS}
    try:
        return Board(**parts)
    except InputError as error:
        raise InputError(given.get(error.field).path, error.problem) from None


def read_piece(given: Field) -> Piece:
    """A placed figure."""
    id, side = (given[key].text(NAME_LENGTH) for key in ("id", "side"))
    figure = read_figure(given, "id", "side", "at", "activated")
    return Piece(id, side, read_square(given["at"]), figure, given.get("activated", False).boolean())


def read_id(given: Field, position: Position) -> str:
    """The id of one of a position's figures."""
    with given.blamed():
        return position.piece(given.text(NAME_LENGTH)).id


def read_square(given: Field) -> Square:
    """A square or a grid corner: `[x, y]`."""
    x, y = (each.integer(-_FARTHEST, _FARTHEST) for each in _pair(given, "map.input.square"))
    return x, y


def _read_run(given: Field) -> Run:
    ends = _pair(given, "map.input.run")
    if not all(isinstance(end.value, list | tuple) for end in ends):
        raise given.error("map.input.run", value=given.shown)
    return read_square(ends[0]), read_square(ends[1])


def _pair(given: Field, problem: str) -> list[Field]:
    if not isinstance(given.value, list | tuple) or len(given.value) != 2:
        raise given.error(problem, value=given.shown)
    return given.entries(2)


def written_board(board: Board) -> dict[str, Json]:
    """A map as a question has it.

    >>> written_board(Board(3, 2, pits={(1, 1)}))
    {'width': 3, 'height': 2, 'pits': [[1, 1]]}
    """
    return {key: value for key, value in plain(board).items() if value}
