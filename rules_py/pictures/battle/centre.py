"""The gambit squares, as a layer of a map's picture."""

from __future__ import annotations

from functools import lru_cache

from rules_py.markup import Markup, tag
from rules_py.minis import Board, gambit_squares
from rules_py.pictures import svg
from rules_py.pictures.battle.ground import CELL, area, border, path, stamped

#: A small flag in a square's top left corner, where no base hides it.
_FLAG = "m4 14v-10l7 3-7 3"


@lru_cache(maxsize=8)
def centre(board: Board) -> Markup:
    """A gold tint and rim, with a flag on each square, so that the mark does not rely on colour.

    Pits are left bare, since nobody can stand there.
    """
    squares = gambit_squares(board).difference(board.pits)
    return tag(
        "g",
        path(area(squares), fill=svg.GOLD, opacity=0.13),
        path(stamped(sorted(squares), _FLAG), fill=svg.GOLD, stroke=svg.GOLD, stroke_width=1.2),
        path(border(squares), stroke=svg.GOLD, stroke_width=3),
        class_="h-map__gambit",
    )


def sample() -> Markup:
    """One such square, for a legend."""
    return tag("svg", centre(Board(1, 1)), viewBox=f"-5 -5 {CELL + 10} {CELL + 10}", fill="none", aria_hidden="true")
