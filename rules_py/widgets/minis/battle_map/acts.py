"""What each event does. An act changes the state in place, or returns a new one."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise

from rules_py.calculators.field import Field, read_json
from rules_py.calculators.minis.reading.figures import MOST_FIGURES
from rules_py.calculators.minis.reading.positions import read_id, read_square, written_board
from rules_py.formats.battle_map import saved_question
from rules_py.minis import Board, Position, check_doors
from rules_py.minis.terrain.board import LONGEST_SIDE, RUNS, TERRAINS
from rules_py.widgets.kit import Event, State
from rules_py.widgets.minis.battle_map import figures, painting, scenes, table

TOOLS = ("figures", *RUNS, *TERRAINS, "eraser")


def _tap(state: State, event: Event) -> None:
    """A figure is selected, an enemy of the selected one targeted, and an empty square made the goal of a move."""
    position, square = table.position_of(state), read_square(Field(event.value))
    piece, selected = position.occupants.get(square), state["selected"]
    if piece is None:
        again = state["goal"] == list(square) or square not in position.board
        tentative = state["tentative"]
        table.pick(state, selected)
        state.update(goal=None if again else list(square), tentative=tentative)
    elif state["tentative"]:
        table.pick(state, piece.id)
    elif piece.id == selected:
        table.pick(state, selected if state["target"] or state["goal"] else None)
    elif selected and piece.id != state["target"] and piece.side != position.piece(selected).side:
        table.pick(state, selected, piece.id)
    else:
        table.pick(state, piece.id)


def _drop(state: State, event: Event) -> None:
    """Move a figure. The shot being looked at stays, so that the reader sees what the move does to it."""
    dropped = Field(event.value)
    id, at = read_id(dropped["id"], table.position_of(state)), read_square(dropped["at"])
    table.entry(state, id)["at"] = list(at)
    figures.check_standing(table.position_of(state), id)
    if not state["selected"]:
        state.update(selected=id, tentative=True)
    state.update(goal=None, note=["placed", id])


def _select(state: State, event: Event) -> None:
    chosen = event.fields["selected"]
    table.pick(state, read_id(chosen, table.position_of(state)) if chosen.value else None)


def _aim(state: State, event: Event) -> None:
    position = table.position_of(state)
    enemies = position.enemies(position.piece(state["selected"])) if state["selected"] else []
    wanted = event.value != state["target"] and any(enemy.id == event.value for enemy in enemies)
    table.pick(state, state["selected"], event.value if wanted else None)


def _helpers(state: State, event: Event) -> None:
    state["helpers"] = event.fields["helpers"].integer(0, MOST_FIGURES)


def _tool(state: State, event: Event) -> None:
    state.update(tool=Field(event.value).choice(TOOLS), goal=None)


def _stroke(state: State, event: Event) -> None:
    board, tool = table.board_of(state), state["tool"]
    squares = set(map(read_square, Field(event.value).entries(LONGEST_SIDE**2, least=1)))
    if tool in TERRAINS:
        _replace_board(state, painting.painted(board, tool, squares))
    elif tool == "eraser":
        _replace_board(state, painting.erased(board, squares))
    state["note"] = ["look", event.value[-1]]


def _run(state: State, event: Event) -> None:
    corners = map(read_square, Field(event.value).entries(LONGEST_SIDE**2, least=2))
    runs = [(min(ends), max(ends)) for ends in pairwise(corners)]
    if state["tool"] in RUNS:
        _replace_board(state, painting.drawn(table.board_of(state), state["tool"], runs))
    state["note"] = ["look", event.value[-1]]


def _resize(state: State, event: Event) -> None:
    width, height = (event.fields[side].integer(1, LONGEST_SIDE) for side in ("width", "height"))
    with event.fields["width"].blamed():
        _replace_board(state, painting.resized(table.board_of(state), width, height))
    state["goal"] = None


def _replace_board(state: State, board: Board) -> None:
    """Change the map, unless that would leave a figure where it cannot stand."""
    before = table.position_of(state)
    after = Position(board, before.pieces)
    for square in after.occupants.keys() & set(board.pits).difference(before.board.pits):
        figures.check_standing(after, after.occupants[square].id)
    state["map"] = written_board(board)


def _doors(state: State, event: Event) -> None:
    state.update(map=written_board(check_doors(table.position_of(state)).position.board), note=["doors"])


def _look(state: State, event: Event) -> None:
    state["note"] = ["look", list(read_square(Field(event.value)))]


def _clear(state: State, event: Event) -> None:
    state["figures"] = []
    table.pick(state, None)


def _scene(state: State, event: Event) -> State:
    return table.opened(Field(scenes.scene(Field(event.value).choice(scenes.SCENES)))) | {"note": ["opened"]}


def _file(state: State, event: Event) -> State:
    with Field(None, "file").blamed():
        return table.opened(Field(saved_question(read_json(event.file)))) | {"note": ["opened"]}


def _trace(state: State, event: Event) -> State:
    """Lay a picture under a new map, or under this one, which takes its size."""
    given = Field(event.value, "picture")
    width, height = (given[side].integer(1, LONGEST_SIDE) for side in ("width", "height"))
    if given["anew"].boolean():
        state = table.opened(Field(scenes.scene("empty")))
    with given.blamed():
        _replace_board(state, painting.resized(table.board_of(state), width, height))
    picture = given["id"].text(table.PICTURE_ID_LENGTH)
    return state | {"picture": picture, "veiled": False, "tool": "wall_edges", "goal": None}


def _veil(state: State, event: Event) -> None:
    state["veiled"] = not state["veiled"]


def _untrace(state: State, event: Event) -> None:
    state["picture"] = None


ACTS: dict[str, Callable[[State, Event], State | None]] = {
    "tap": _tap,
    "drop": _drop,
    "stroke": _stroke,
    "run": _run,
    "look": _look,
    "select": _select,
    "aim": _aim,
    "helpers": _helpers,
    "tool": _tool,
    "resize": _resize,
    "doors": _doors,
    "clear": _clear,
    "scene": _scene,
    "file": _file,
    "trace": _trace,
    "veil": _veil,
    "untrace": _untrace,
    "ability": figures.give,
    "edit": figures.edit,
    "remove": figures.remove,
}
#: Those that also need the reader's shelf.
SHELF_ACTS = {"card": figures.offer, "add": figures.add, "detail": figures.fill_in}
