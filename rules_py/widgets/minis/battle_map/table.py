"""The battle map's state: a map and figures as a question has them, and what the reader has picked.

`selected` and `target` are ids. `goal` is a square that the selected figure might move to. `tool` is `figures`,
`eraser` or a kind of terrain. `offered` is the figure that the buttons for adding would add. `note` is something to
report about the last event only. `tentative` says that the selected figure was added or moved, and not picked as the
attacker. `picture` is the id of the reader's picture under the map, which may be `veiled`.
"""

from __future__ import annotations

import json
from functools import lru_cache

from rules_py.calculators.field import Field
from rules_py.calculators.minis.reading.figures import MOST_FIGURES
from rules_py.calculators.minis.reading.positions import read_board, read_id, read_piece, read_position, written_board
from rules_py.formats.cards import stored_card, stored_name
from rules_py.minis import Board, Piece, Position
from rules_py.ruling import Json
from rules_py.widgets.kit import State
from rules_py.widgets.minis.battle_map.scenes import FIRST_OFFERED

PICTURE_ID_LENGTH = 40


def opened(asked: Field) -> State:
    """The state for a question about a shot, from a link, a file or the browser's storage."""
    asked.only("calculator", "map", "figures", "attacker", "target", "helpers")
    position = read_position(asked)
    selected, target = (read_id(asked[key], position) if key in asked else None for key in ("attacker", "target"))
    if target and (not selected or position.piece(selected).side == position.piece(target).side):
        target = None
    return {
        "map": written_board(position.board),
        "figures": [
            given | {"id": piece.id, "at": list(piece.at)} | _card(Field(given))
            for given, piece in zip(asked["figures"].value, position.pieces, strict=True)
        ],
        "selected": selected,
        "target": target,
        "helpers": asked.get("helpers", 0).integer(0, MOST_FIGURES),
        "goal": None,
        "tool": "figures",
        "offered": {"card": FIRST_OFFERED},
        "note": None,
        "tentative": False,
        "picture": None,
        "veiled": False,
    }


def stored(state: State) -> dict[str, Json]:
    """The question, and what only this browser may know."""
    return question(state) | ({"picture": state["picture"]} if state["picture"] else {})


def restored(saved: Field) -> State:
    """The state that was `stored`."""
    if "picture" not in saved:
        return opened(saved)
    asked = Field({key: part for key, part in saved.value.items() if key != "picture"}, saved.path)
    return opened(asked) | {"picture": saved["picture"].text(PICTURE_ID_LENGTH)}


def question(state: State) -> dict[str, Json]:
    """The state as a question for the calculator `minis.shot`."""
    picked = {"attacker": state["selected"], "target": state["target"], "helpers": state["target"] and state["helpers"]}
    asked = {"calculator": "minis.shot", "map": state["map"], "figures": state["figures"]}
    return asked | {key: value for key, value in picked.items() if value}


def position_of(state: State) -> Position:
    """The position in a state. Only what the last event changed is read again."""
    return _position(board_of(state), json.dumps(state["figures"]))


def board_of(state: State) -> Board:
    """The map in a state."""
    return _board(json.dumps(state["map"]))


def entry(state: State, id: str) -> dict[str, Json]:
    """A figure's own part of the state, to be changed in place."""
    found: dict[str, Json] = next(each for each in state["figures"] if each["id"] == id)
    return found


def pick(state: State, selected: str | None, target: str | None = None) -> None:
    """Pick a figure and its target, and forget what went with the last ones."""
    state.update(selected=selected, target=target, goal=None, helpers=0, tentative=False)


def _card(entry: Field) -> dict[str, str]:
    return {"card": stored_name(stored_card(entry["card"]))} if "card" in entry else {}


@lru_cache(maxsize=8)
def _board(text: str) -> Board:
    return read_board(Field(json.loads(text), "map"))


@lru_cache(maxsize=4)
def _position(board: Board, figures: str) -> Position:
    return Position(board, [_piece(json.dumps(each)) for each in json.loads(figures)])


@lru_cache(maxsize=2 * MOST_FIGURES)
def _piece(text: str) -> Piece:
    return read_piece(Field(json.loads(text)))
