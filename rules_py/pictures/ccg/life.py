"""Both sides' Life Force through a game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from rules_py.ccg.effects.terms import SIDES, Side
from rules_py.language import Language
from rules_py.markup import Content, Markup, tag
from rules_py.pictures.svg import DARK_SIDE, GOLD, GOLD_WASH, LIGHT_SIDE, LINE, MUTED, svg, text

_WIDTH, _HEIGHT = 340, 220
_LEFT, _RIGHT, _TOP, _BOTTOM = 26, 326, 50, 182
_GRID = 10
_MOST_TICKS = 10
_PENS: dict[Side, dict[str, object]] = {
    "light": {"stroke": LIGHT_SIDE},
    "dark": {"stroke": DARK_SIDE, "stroke_dasharray": "6 3"},
}


def chart(
    life: Mapping[Side, Sequence[int]], names: Mapping[Side, str], marked: Sequence[int], say: Language
) -> Markup:
    """`life` has a number for the start and for each player's turn. The `marked` turns are numbered from 1."""
    last, highest = max(len(life[SIDES[0]]) - 1, 1), max(map(max, life.values())) or 1

    def x(turn: float) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * turn / last, 1)

    def y(amount: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * amount / highest, 1)

    parts: list[Content] = []
    for amount in range(0, highest + 1, _GRID):
        parts += [
            _line((_LEFT, y(amount)), (_RIGHT, y(amount)), stroke=LINE),
            text(12, y(amount) + 4, amount, fill=MUTED),
        ]
    rounds = last // len(SIDES)
    for number in range(1, rounds + 1, rounds // _MOST_TICKS + 1):
        parts.append(text(x(number * len(SIDES)), _BOTTOM + 16, number, fill=MUTED))
    parts.append(text((_LEFT + _RIGHT) / 2, _HEIGHT - 6, say("duel.chart.turn"), fill=MUTED))
    for turn in dict.fromkeys(marked):
        numbers = ",".join(str(number) for number, each in enumerate(marked, 1) if each == turn)
        parts += [
            _line((x(turn), _TOP - 8), (x(turn), _BOTTOM), stroke=GOLD),
            tag("circle", cx=x(turn), cy=_TOP - 14, r=10, fill=GOLD_WASH, stroke=GOLD),
            text(x(turn), _TOP - 10, numbers, 12, font_weight=700),
        ]
    for left, side in zip((_LEFT, _WIDTH / 2 + 6), SIDES, strict=True):
        points = ((x(turn), y(amount)) for turn, amount in enumerate(life[side]))
        parts += [
            _line(*points, stroke_width=2.5, **_PENS[side]),
            _line((left, 10), (left + 22, 10), stroke_width=2.5, **_PENS[side]),
            text(left + 28, 14, names[side], text_anchor="start"),
        ]
    series = (say("duel.chart.series", player=names[side], numbers=tuple(life[side])) for side in SIDES)
    return svg(_WIDTH, _HEIGHT, " ".join((f"{say('duel.chart.title')}.", *series)), parts)


def _line(*points: tuple[float, float], **attributes: object) -> Markup:
    listed = " ".join(f"{x:g},{y:g}" for x, y in points)
    return tag("polyline", points=listed, fill="none", stroke_linejoin="round", **attributes)
