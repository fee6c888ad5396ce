"""The chances of each total of damage, as a bar chart."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction

from rules_py.language import Language
from rules_py.markup import Markup, join, tag
from rules_py.minis import Odds
from rules_py.pictures.svg import ACCENT, ACCENT_WASH, INK, LINE, MUTED, PAPER, box, svg, text

_WIDTH, _HEIGHT = 360, 232
_LEFT, _RIGHT, _TOP, _BASE = 46, 354, 40, 188
_LABELLED_BARS = 7
_HALO = {"stroke": PAPER, "stroke_width": 4, "paint_order": "stroke"}
#: The ends of a chart are left off where their bars would be less than this share of the tallest.
_VISIBLE = Fraction(1, 2000)


def draw(ruling: Odds, say: Language) -> Markup:
    return chart(ruling, say, at_least=False)


def chart(ruling: Odds, say: Language, *, at_least: bool) -> Markup:
    """The chance of exactly, or of at least, each total. The totals that defeat the target have solid bars."""
    chances = ruling.at_least if at_least else ruling.damage
    shown = {amount: chances[amount] for amount in _worth_drawing(ruling.damage)}
    ceiling = Fraction(-(-max(shown.values()) * 10 // 1), 10)
    hp = ruling.matchup.target.hp
    slot, every = (_RIGHT - _LEFT) / len(shown), -(-len(shown) // _LABELLED_BARS)
    bars = []
    for index, (amount, chance) in enumerate(shown.items()):
        middle, height = _LEFT + slot * (index + 0.5), max(float(chance / ceiling) * (_BASE - _TOP), 1)
        bars.append(_bar(middle, min(slot * 0.8, 56), height, solid=hp is None or amount >= hp))
        if index % every == 0:
            bars.append(text(round(middle, 1), _BASE + 17, amount))
        if every == 1:
            bars.append(text(round(middle, 1), round(_BASE - height - 5, 1), say.write(chance, "%"), 12, **_HALO))
    likeliest = max(ruling.damage, key=ruling.damage.__getitem__)
    alternative = say(
        "odds.chart.at_least" if at_least else "odds.chart.exactly",
        likeliest=likeliest,
        chance=ruling.damage[likeliest],
        mean=ruling.mean_damage,
    )
    caption = text((_LEFT + _RIGHT) / 2, _HEIGHT - 6, say("odds.chart.axis"), fill=MUTED)
    return svg(_WIDTH, _HEIGHT, alternative, _grid(ceiling, say), bars, caption, hp is not None and _legend(say))


def _worth_drawing(chances: Mapping[int, Fraction]) -> list[int]:
    if len(chances) <= _LABELLED_BARS:
        return list(chances)
    least = max(chances.values()) * _VISIBLE
    visible = [amount for amount, chance in chances.items() if chance >= least]
    return [amount for amount in chances if visible[0] <= amount <= visible[-1]]


def _bar(middle: float, width: float, height: float, *, solid: bool) -> Markup:
    frame = (round(each, 2) for each in (middle - width / 2, _BASE - height, width, height))
    return box(
        *frame, rx=1, fill=ACCENT if solid else ACCENT_WASH, stroke=ACCENT, stroke_width=f"{min(width / 4, 1):.2g}"
    )


def _grid(ceiling: Fraction, say: Language) -> Markup:
    levels = {_BASE: Fraction(0), (_BASE + _TOP) // 2: ceiling / 2, _TOP: ceiling}
    return join(
        (
            tag("path", d=f"M{_LEFT} {y}H{_RIGHT}", stroke=LINE if chance else INK),
            text(_LEFT - 5, y + 4, say.write(chance, "%"), 12, text_anchor="end", fill=MUTED),
        )
        for y, chance in levels.items()
    )


def _legend(say: Language) -> Markup:
    entries = ((_LEFT, ACCENT_WASH, "odds.chart.survives"), (_LEFT + 150, ACCENT, "odds.chart.defeated"))
    return join(
        (box(x, 3, 12, 12, rx=1, fill=fill, stroke=ACCENT), text(x + 18, 14, say(key), text_anchor="start"))
        for x, fill, key in entries
    )
