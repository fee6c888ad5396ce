"""The two dice of an initiative roll."""

from __future__ import annotations

from rules_py.language import Language
from rules_py.markup import Markup
from rules_py.minis import Initiative
from rules_py.pictures.minis.miniature import d20
from rules_py.pictures.svg import DARK_SIDE, LIGHT_SIDE, box, svg, text


def draw(ruling: Initiative, say: Language) -> Markup:
    """The picture of an initiative roll."""
    first, second = ruling.rolls
    sign = "=" if first == second else ">" if first > second else "<"
    return svg(
        280,
        90,
        say("drawing.initiative.alternative", first=first, second=second, verdict=ruling.verdict),
        box(0, 0, 280, 90, rx=12),
        d20(75, 45, first, LIGHT_SIDE),
        text(140, 56, sign, 32),
        d20(205, 45, second, DARK_SIDE),
    )
