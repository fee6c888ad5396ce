"""A round as a row of turns, boxed by phase. As on the map, the two sides differ in shape as well as in colour."""

from __future__ import annotations

from collections.abc import Sequence

from rules_py.language import Language
from rules_py.markup import Markup, tag
from rules_py.minis import Phases
from rules_py.minis.rounds.order import Phase
from rules_py.pictures.svg import DARK_SIDE, DARK_WASH, LIGHT_SIDE, LIGHT_WASH, MUTED, PAPER, box, svg, text

WIDTH = 360
#: The side of a turn's token, the room around it, and the room between two phases.
TOKEN, PADDING, GAP = 34, 5, 8
_ROW = 76


def draw(ruling: Phases, say: Language) -> Markup:
    """The picture of a round."""
    drawn, rows = boxed(ruling.phases, say)
    return svg(WIDTH, rows * _ROW, say(ruling.verdict), drawn)


def boxed(phases: Sequence[Phase], say: Language) -> tuple[list[Markup], int]:
    """The phases from left to right, each under its number, and how many rows they take."""
    drawn, x, row = [], 0, 0
    for number, phase in enumerate(phases, 1):
        if x + width_of(phase) > WIDTH:
            x, row = 0, row + 1
        caption = text(width_of(phase) / 2, 15, say("drawing.round.numbered", number=number), 12, fill=MUTED)
        turns = _turns(phase, first=phase.side == phases[0].side)
        drawn.append(tag("g", caption, turns, transform=f"translate({x} {row * _ROW})"))
        x += width_of(phase) + GAP
    return drawn, row + 1


def width_of(phase: Phase) -> int:
    """The width of a phase's box."""
    return phase.turns * (TOKEN + PADDING) + PADDING


def _turns(phase: Phase, *, first: bool) -> list[Markup]:
    colour, wash, roundness = (LIGHT_SIDE, LIGHT_WASH, TOKEN // 2) if first else (DARK_SIDE, DARK_WASH, 4)
    drawn = [box(0, 22, width_of(phase), TOKEN + 2 * PADDING, rx=9, fill=wash)]
    for turn in range(phase.turns):
        x = PADDING + turn * (TOKEN + PADDING)
        drawn.append(box(x, 22 + PADDING, TOKEN, TOKEN, rx=roundness, fill=colour))
        drawn.append(text(x + TOKEN / 2, 50, phase.side, 17, fill=PAPER, font_weight=700))
    return drawn
