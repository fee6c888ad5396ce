"""One square of each thing that a map shows, for legends and buttons."""

from __future__ import annotations

from functools import cache
from typing import Any

from rules_py.markup import Content, Markup, tag
from rules_py.minis import Board
from rules_py.minis.terrain.board import RUNS, TERRAINS
from rules_py.pictures import svg
from rules_py.pictures.battle import marks
from rules_py.pictures.battle.ground import CELL, area, border, features, path, shadow
from rules_py.pictures.battle.tokens import SHIELD, verdict_sign

#: The marks that answers put on a map, each with the key of its name.
MARKS = {
    "shadow": "map.mark.shadow",
    "near": "map.mark.near",
    "far": "map.mark.far",
    "legal": "map.mark.legal",
    "illegal": "map.mark.illegal",
    "cover": "map.mark.cover",
    "corner": "map.mark.corner",
    "obstacle": "map.mark.obstacle",
}
_SQUARE = {(0, 0)}


@cache
def sample(kind: str) -> Markup:
    """A small picture of one of `MARKS`, of a kind of terrain or run, or of the `eraser`."""
    floor = path(area(_SQUARE), fill=svg.PAPER, stroke=svg.LINE)
    box = f"-5 -5 {CELL + 10} {CELL + 10}"
    return tag("svg", floor, _drawing(kind), viewBox=box, fill="none", stroke_linecap="round", aria_hidden="true")


def _drawing(kind: str) -> Content:
    if kind in TERRAINS:
        parts: dict[str, Any] = {kind: _SQUARE}
        return features(Board(1, 1, **parts))
    if kind in RUNS:
        parts = {kind: [((0, 0), (1, 0))]}
        return tag("g", features(Board(1, 1, **parts)), transform=f"translate(0 {CELL // 2})")
    if kind == "eraser":
        return path("M7 26l17-18 11 10-14 15h-7zm7-7l11 10m-4 4h14", stroke=svg.INK, stroke_width=2.5)
    on_square = {
        "shadow": shadow(area(_SQUARE)),
        "near": marks.dots(_SQUARE),
        "far": marks.dots((), _SQUARE),
        "obstacle": marks.obstacles(border(_SQUARE)),
    }
    signs = {
        "legal": verdict_sign(True),
        "illegal": verdict_sign(False),
        "cover": SHIELD,
        "corner": marks.corner((0, 0)),
    }
    return on_square.get(kind) or tag("g", signs[kind], transform=f"translate({CELL // 2} {CELL // 2}) scale(2)")
