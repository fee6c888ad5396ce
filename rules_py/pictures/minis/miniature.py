"""Our own drawings of a miniature on its base, and of the d20."""

from __future__ import annotations

from rules_py.markup import Markup, tag
from rules_py.minis import Figure
from rules_py.minis.cards.in_force import effects_of
from rules_py.pictures.svg import (
    ACCENT,
    DARK_SIDE,
    DARK_WASH,
    GOLD,
    GOLD_WASH,
    INK,
    LIGHT_SIDE,
    LIGHT_WASH,
    PAPER,
    text,
)

_PAINT = {"Rebel": (LIGHT_SIDE, LIGHT_WASH), "Imperial": (DARK_SIDE, DARK_WASH)}


def stroke(path: str, colour: str, width: float, **attributes: object) -> Markup:
    """An unfilled path with rounded ends and joints."""
    rounded = {"fill": "none", "stroke_linecap": "round", "stroke_linejoin": "round"}
    return tag("path", d=path, stroke=colour, stroke_width=f"{width:g}", **rounded | attributes)


def miniature(figure: Figure, transform: str) -> Markup:
    """A figure in its faction's colour, 70 units tall, standing on the origin and facing right."""
    colour, wash = _PAINT.get(figure.faction, (GOLD, GOLD_WASH))
    return tag(
        "g",
        tag("ellipse", cy=2, rx=21, ry=7, fill=colour),
        tag("ellipse", cy=-1, rx=21, ry=7, fill=wash, stroke=colour, stroke_width=1.5),
        stroke("M-3-28-7-15-11-4M1-28 8-17 8-3h3", colour, 7.5),
        stroke("M-11-44l-1 8", colour, 7, opacity=0.6),
        stroke("M-1-30 1-43", colour, 15),
        stroke("M-8-29 6-28", wash, 2),
        tag("circle", cx=3, cy=-60, r=8.5, fill=colour),
        stroke("M4-61h5.5", wash, 4),
        _weapon(figure),
        stroke("M0-45 7-36 18-40", colour, 8),
        stroke("M0-45 7-36 18-40", wash, 4.5),
        transform=transform,
    )


def _weapon(figure: Figure) -> list[Markup]:
    if not effects_of(figure).shoots:
        return [stroke("M20-43 38-68", ACCENT, 3.5), stroke("M15-36 21-44", INK, 4.5)]
    return [stroke("M6-44H35M14-50h8", INK, 3), stroke("M8-43H24", INK, 6)]


def d20(x: float, y: float, face: int, colour: str = ACCENT) -> Markup:
    """The die, 60 units across, showing one face."""
    return tag(
        "g",
        stroke("M0-31 27-15.5v31L0 31-27 15.5v-31z", colour, 3, fill=colour),
        stroke("M0-31v9M-27-15.5 0-22l27 6.5-7 28 7 3M20 12.5 0 31-20 12.5l-7 3m7-3-7-28", PAPER, 1, opacity=0.55),
        stroke("M0-22 20 12.5h-40z", PAPER, 1.5, fill=PAPER),
        text(0, 9, face, 17, font_weight=700),
        transform=f"translate({x:g} {y:g})",
    )
