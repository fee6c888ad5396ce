"""Destiny odds as a chart: a bar for each total, and for a battle a strip of its three endings."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from rules_py.ccg.decks.destiny import BattleChances, DestinyOdds
from rules_py.language import Language
from rules_py.markup import Markup, join, tag
from rules_py.pictures import svg

_WIDTH, _MARGIN = 360, 10
_TOP, _FLOOR, _CHART_HEIGHT = 46, 160, 186
_BATTLE_HEIGHT = 78
_MOST_BARS = 45
_ROOM_FOR_A_NUMBER = 21


def draw(odds: DestinyOdds, say: Language) -> Markup:
    bars = _bars(odds)
    listed = tuple(say("destiny.chart.bar", total=total, chance=chance) for total, chance in bars.items() if chance)
    words = say("destiny.chart.alt", bars=listed) if bars else say("destiny.verdict.none")
    top = _BATTLE_HEIGHT if odds.battle else 0
    chart = _chart(odds, bars, say) if bars else svg.text(_WIDTH / 2, 24, say("destiny.chart.none"), fill=svg.MUTED)
    return svg.svg(
        _WIDTH,
        top + (_CHART_HEIGHT if bars else 40),
        f"{say(odds.verdict)} {words}" if odds.battle else words,
        _endings(odds.battle, say) if odds.battle else None,
        tag("g", chart, transform=f"translate(0 {top})"),
    )


def _bars(odds: DestinyOdds) -> dict[Fraction, Fraction]:
    """Every whole total in the range has a place. Where fractions would crowd the chart, they are rounded down."""
    if not odds.totals:
        return {}
    bars: dict[Fraction, Fraction] = defaultdict(Fraction)
    whole = range(int(min(odds.totals)), int(max(odds.totals)) + 1)
    crowded = len({*odds.totals, *whole}) > _MOST_BARS
    for total, chance in odds.totals.items():
        bars[Fraction(int(total)) if crowded else total] += chance
    return {total: bars[total] for total in sorted({*bars, *map(Fraction, whole)})}


def _chart(odds: DestinyOdds, bars: dict[Fraction, Fraction], say: Language) -> Iterator[Markup]:
    pitch = min((_WIDTH - 2 * _MARGIN) / len(bars), 56)
    left, tallest = (_WIDTH - pitch * len(bars)) / 2, max(bars.values())
    every = -int(-_ROOM_FOR_A_NUMBER // pitch)
    yield svg.text(_MARGIN, 16, say("destiny.chart.title", count=odds.draws), text_anchor="start", font_weight=600)
    for place, (total, chance) in enumerate(bars.items()):
        x, height = left + place * pitch, float(chance / tallest) * (_FLOOR - _TOP)
        enough = odds.enough is None or total >= odds.enough
        if chance:
            look = {"rx": 2, "fill": svg.ACCENT if enough else svg.ACCENT_WASH, "stroke": svg.ACCENT}
            yield svg.box(x + pitch * 0.12, _FLOOR - height, pitch * 0.76, height, **look)
        if chance and (every == 1 or total == max(bars, key=bars.__getitem__)):
            percent = round(chance * 100) or "<1"
            yield svg.text(x + pitch / 2, _FLOOR - height - 5, percent, 12, fill=svg.MUTED)
        if place % every == 0:
            yield svg.text(x + pitch / 2, _FLOOR + 17, _number(total, say), font_weight=600 if enough else None)
    yield tag("path", d=f"M{_MARGIN} {_FLOOR}H{_WIDTH - _MARGIN}", stroke=svg.MUTED)
    if odds.enough is not None and min(bars) < odds.enough <= max(bars):
        x = left + pitch * sum(total < odds.enough for total in bars)
        yield tag(
            "path", d=f"M{x:g} {_TOP - 20}V{_FLOOR + 20}", stroke=svg.GOLD, stroke_width=2, stroke_dasharray="4 3"
        )


def _number(total: Fraction, say: Language) -> str:
    return say.write(total, "" if total.denominator <= 4 else ".")


def _endings(battle: BattleChances, say: Language) -> Markup:
    """The labels keep their places, left to right as the parts of the strip, however thin a part is."""
    endings = (
        (say("destiny.chart.win"), battle.win, svg.YES, _MARGIN, "start"),
        (say("destiny.chart.tie"), battle.tie, svg.MUTED, _WIDTH / 2, "middle"),
        (say("destiny.chart.lose"), battle.lose, svg.NO, _WIDTH - _MARGIN, "end"),
    )
    drawn, x = [], float(_MARGIN)
    for name, chance, colour, anchor_x, anchor in endings:
        width = float(chance) * (_WIDTH - 2 * _MARGIN)
        if chance:
            drawn.append(svg.box(x, 44, width, 18, rx=3, fill=colour, stroke=svg.PAPER, stroke_width=2))
        drawn.append(svg.text(anchor_x, 15, name, text_anchor=anchor, fill=colour))
        drawn.append(svg.text(anchor_x, 36, say.write(chance, "%"), 18, text_anchor=anchor, font_weight=700))
        x += width
    return join(drawn)
