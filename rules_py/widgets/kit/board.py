"""A battle map that can be zoomed, panned, tapped and dragged on. Its widget lists the gesture `board`.

The gesture sends these events, by mouse, touch or keyboard alike:

- `tap`, `[x, y]`: a square was picked, in the mode `figures`;
- `drop`, `{id, at}`: a figure was dragged to another square, in that mode;
- `stroke`, `[[x, y], …]`: squares were brushed, in the mode `squares`;
- `run`, `[[x1, y1], [x2, y2], …]`: a line was drawn along the grid, turning at these corners, in the mode `edges`;
- `look`, `[x, y]`: the keyboard's cursor rests on a square, or in the mode `edges` on a corner. Announce what is there.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from types import MappingProxyType
from typing import Literal

from rules_py.language import Language
from rules_py.markup import Content, Markup, tag
from rules_py.minis import Board, Position
from rules_py.minis.terrain.board import RUNS, TERRAINS, Square, edges, named
from rules_py.pictures import battle
from rules_py.widgets.kit.screen import Screen

Mode = Literal["figures", "squares", "edges"]

FEATURE_NAMES = {
    "wall_edges": "map.feature.wall_edges",
    "wall_squares": "map.feature.wall_squares",
    "closed_doors": "map.feature.closed_doors",
    "open_doors": "map.feature.open_doors",
    "low_objects": "map.feature.low_objects",
    "difficult": "map.feature.difficult",
    "pits": "map.feature.pits",
}
_KEYS = {"figures": "map.keys.figures", "squares": "map.keys.squares", "edges": "map.keys.edges"}
_ZOOMS = (
    ("out", "M3 8h10", "map.zoom.out"),
    ("in", "M3 8h10M8 3v10", "map.zoom.in"),
    ("fit", "M2 6V2h4m4 0h4v4m0 4v4h-4m-4 0H2v-4", "map.zoom.fit"),
)


def viewport(
    screen: Screen,
    board: Board,
    alternative: str,
    *layers: Content,
    lit: Collection[Square] | None = None,
    mode: Mode = "figures",
    reveal: Square | None = None,
    focus: bool = False,
    drawing: Mapping[str, object] = MappingProxyType({}),
) -> Markup:
    """A map with its layers, as `pictures.battle.frame` takes them. Whenever `reveal` changes, it is scrolled to.

    `drawing` has more attributes for the picture.
    """
    overlay = tag("g", id=f"{screen.id}-overlay", data_keep=True)
    shape = f"--h-shape:{board.width + 0.8:g}/{board.height + 0.8:g}"
    attributes = {**drawing, "style": f"{shape};{drawing.get('style', '')}".rstrip(";")}
    window = tag(
        "div",
        battle.frame(board, alternative, *layers, overlay, lit=lit, **attributes),
        id=f"{screen.id}-board",
        class_="h-board",
        tabindex=0,
        role="application",
        aria_label=screen.say("map.board"),
        aria_describedby=f"{screen.id}-keys",
        data_focus=focus,
        data_mode=mode,
        data_size=f"{board.width} {board.height} {battle.CELL}",
        data_reveal=reveal and f"{reveal[0]} {reveal[1]}",
    )
    keys = tag("p", screen.say(_KEYS[mode]), id=f"{screen.id}-keys", class_="h-hint h-board__keys")
    return tag("div", window, keys, class_="h-board__frame")


def zoom_buttons(screen: Screen) -> Markup:
    """The buttons that zoom the map. They need no Python."""
    buttons = [
        tag("button", _icon(sign), type="button", class_="h-button", data_zoom=zoom, aria_label=screen.say(label))
        for zoom, sign, label in _ZOOMS
    ]
    return tag("div", buttons, class_="h-board__zoom h-no-print")


def _icon(drawn: str) -> Markup:
    line = tag("path", d=drawn, fill="none", stroke="currentColor", stroke_width=1.6, stroke_linecap="round")
    return tag("svg", line, viewBox="0 0 16 16", aria_hidden="true")


def square_in_words(position: Position, square: Square, say: Language) -> str:
    """What is on a square and along its edges, for the `look` event."""
    board, (x, y) = position.board, square
    things = [position.name(position.occupants[square])] if square in position.occupants else []
    things += [say(FEATURE_NAMES[kind]) for kind in TERRAINS if square in getattr(board, kind)]
    rim = {
        "map.look.top": ((x, y), (x + 1, y)),
        "map.look.right": ((x + 1, y), (x + 1, y + 1)),
        "map.look.bottom": ((x, y + 1), (x + 1, y + 1)),
        "map.look.left": ((x, y), (x, y + 1)),
    }
    for kind in RUNS:
        drawn = {edge for run in getattr(board, kind) for edge in edges(run)}
        things += [say(key, feature=say(FEATURE_NAMES[kind])) for key, edge in rim.items() if edge in drawn]
    return say("map.look.square" if things else "map.look.empty", square=named(square), things=tuple(things))
