"""The diagram of a CCG player's piles, and the ways that cards go between them."""

from __future__ import annotations

from rules_py.language import Language
from rules_py.markup import Markup, join, tag
from rules_py.pictures import svg

_LEFT, _MIDDLE, _RIGHT = 62, 180, 298
_CARD_WIDTH, _CARD_HEIGHT = 34, 46


def diagram(say: Language) -> Markup:
    return svg.svg(
        360,
        356,
        say("primer.piles.alt"),
        svg.box(2, 2, 356, 216, rx=14, fill=svg.ACCENT_WASH, stroke=svg.ACCENT),
        svg.text(14, 207, say("primer.piles.life"), 14, text_anchor="start", font_weight=700, fill=svg.ACCENT),
        _pile(_LEFT, 34, 24, say("primer.piles.reserve"), svg.ACCENT, cards=4),
        _pile(_RIGHT, 34, 24, say("primer.piles.force"), svg.ACCENT, cards=2),
        _pile(_MIDDLE, 136, 200, say("primer.piles.used"), svg.ACCENT, cards=2),
        _pile(_MIDDLE - 60, 282, 346, say("primer.piles.lost"), svg.PAPER, cards=2),
        _pile(_RIGHT, 282, 346, say("primer.piles.hand"), svg.GOLD_WASH, cards=3),
        _way("M94 58H268", 270, 58, 0, say("primer.piles.activate"), 180, 50),
        _way("M286 92Q280 158 212 158", 208, 158, 180, say("primer.piles.use"), 236, 120),
        _way("M154 158Q62 158 62 100", 62, 96, 270, say("primer.piles.return"), 132, 120),
        _way("M306 92V272", 306, 276, 90, say("primer.piles.draw"), 262, 248),
        _way("M120 218V272", 120, 276, 90, say("primer.piles.lose"), 72, 248),
        _way("M272 306H152", 148, 306, 180, say("primer.piles.lose"), 210, 298),
    )


def _pile(x: float, top: float, name_y: float, name: str, face: str, *, cards: int) -> Markup:
    edge = svg.PAPER if face == svg.ACCENT else svg.MUTED
    stack = [
        svg.box(x - _CARD_WIDTH / 2 + 2 * card, top + 2 * card, _CARD_WIDTH, _CARD_HEIGHT, rx=4, fill=face, stroke=edge)
        for card in reversed(range(cards))
    ]
    anchor, name_x = ("start", 14) if x == _LEFT else ("middle", x)
    return join(stack, svg.text(name_x, name_y, name, font_weight=600, text_anchor=anchor))


def _way(path: str, tip_x: float, tip_y: float, angle: int, name: str, name_x: float, name_y: float) -> Markup:
    return join(
        tag("path", d=path, fill="none", stroke=svg.INK, stroke_width=2),
        tag("path", d="M2 0l-10-6v12z", fill=svg.INK, transform=f"translate({tip_x} {tip_y}) rotate({angle})"),
        svg.text(name_x, name_y, name, font_style="italic"),
    )
