"""A stat card with its parts named. The design is ours; cost, numbers and abilities are where cards have them."""

from __future__ import annotations

from rules_py.language import Language
from rules_py.markup import Content, Markup, tag
from rules_py.minis import Figure, figure
from rules_py.pictures.minis import scenes
from rules_py.pictures.minis.miniature import miniature, stroke
from rules_py.pictures.svg import ACCENT, LIGHT_SIDE, LIGHT_WASH, LINE, MUTED, PAPER, box, svg, text

_LEFT, _RIGHT, _TOP, _BOTTOM = 112, 356, 36, 262
_ROW_HEIGHT = 44


def diagram(say: Language) -> Markup:
    """One figure's card. What the card itself prints stays in English, and the notes around it are translated."""
    card = figure(scenes.STAT_CARD)
    numbers = {"cost": card.cost, "hp": card.hp, "defense": card.defense, "attack": card.attack, "damage": card.damage}
    alternative = say("drawing.card.alternative", name=card.name, **{key: each or 0 for key, each in numbers.items()})
    return svg(
        360,
        296,
        alternative,
        box(_LEFT, _TOP, _RIGHT - _LEFT, _BOTTOM - _TOP, rx=12, fill=LIGHT_WASH, stroke=LIGHT_SIDE, stroke_width=2),
        _heading(card, say),
        _statistics(card, say),
        _abilities(card, say),
    )


def _note(x: float, y: float, words: str, anchor: str = "middle", size: int = 14) -> Markup:
    return text(x, y, words, size, fill=ACCENT, font_weight=600, text_anchor=anchor)


def _pointer(start: tuple[float, float], end: tuple[float, float]) -> Content:
    return [
        stroke(f"M{start[0]} {start[1]} {end[0]} {end[1]}", ACCENT, 1.5),
        tag("circle", cx=end[0], cy=end[1], r=3, fill=ACCENT),
    ]


def _heading(card: Figure, say: Language) -> Content:
    return [
        box(_LEFT + 8, _TOP + 11, 56, 24, rx=12, fill=PAPER, stroke=LIGHT_SIDE),
        text(_LEFT + 36, _TOP + 28, card.faction, fill=LIGHT_SIDE, font_weight=600),
        text(_LEFT + 132, _TOP + 29, card.name, 18, font_weight=700),
        tag("circle", cx=_RIGHT - 25, cy=_TOP + 23, r=17, fill=LIGHT_SIDE),
        text(_RIGHT - 25, _TOP + 29, card.cost, 17, fill=PAPER, font_weight=700),
        _note(_LEFT + 36, 15, say("drawing.card.faction")),
        _pointer((_LEFT + 36, 21), (_LEFT + 36, _TOP + 11)),
        _note(_RIGHT, 15, say("drawing.card.cost"), "end"),
        _pointer((_RIGHT - 25, 21), (_RIGHT - 25, _TOP + 6)),
    ]


def _statistics(card: Figure, say: Language) -> Content:
    rows = (
        ("Hit Points", str(card.hp), say("drawing.card.hp"), say("drawing.card.hp.use")),
        ("Defense", str(card.defense), say("drawing.card.defense"), say("drawing.card.defense.use")),
        ("Attack", f"{card.attack:+}", say("drawing.card.attack"), say("drawing.card.attack.use")),
        ("Damage", str(card.damage), say("drawing.card.damage"), say("drawing.card.damage.use")),
    )
    drawn: list[Content] = []
    for row, (printed, value, term, use) in enumerate(rows):
        y = _TOP + 46 + row * _ROW_HEIGHT
        drawn += [
            box(_LEFT + 8, y, 78, _ROW_HEIGHT - 4, fill=LIGHT_SIDE),
            text(_LEFT + 47, y + 15, printed, fill=PAPER, lang="en"),
            text(_LEFT + 47, y + 34, value, 18, fill=PAPER, font_weight=700),
            _note(_LEFT - 10, y + 18, term, "end", size=13),
            text(_LEFT - 10, y + 33, use, 12, fill=MUTED, text_anchor="end"),
            _pointer((_LEFT - 6, y + 20), (_LEFT + 6, y + 20)),
        ]
    return drawn


def _abilities(card: Figure, say: Language) -> Content:
    x, y = _LEFT + 92, _TOP + 46
    lines = [*card.abilities, f"Force {card.force}"]
    return [
        box(x, y, _RIGHT - 8 - x, 4 * _ROW_HEIGHT - 4, fill=PAPER, stroke=LINE),
        text(x + 8, y + 20, "Special Abilities", text_anchor="start", font_weight=700),
        [text(x + 8, y + 40 + 18 * row, line, text_anchor="start", fill=MUTED) for row, line in enumerate(lines)],
        miniature(card, f"translate({_RIGHT - 38} {_BOTTOM - 22}) scale(-.85 .85)"),
        _note(x + 40, _BOTTOM + 28, say("drawing.card.abilities")),
        _pointer((x + 40, _BOTTOM + 13), (x + 40, _BOTTOM - 30)),
    ]
