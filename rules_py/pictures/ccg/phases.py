"""The diagram of the six phases of a CCG turn, in the order that the rules give them."""

from __future__ import annotations

from rules_py.ccg.effects.terms import PHASES, word
from rules_py.language import Language
from rules_py.markup import Markup, join, tag
from rules_py.pictures import svg

_ROW = 48
_PURPOSES = {
    "activate": "primer.phase.activate.does",
    "control": "primer.phase.control.does",
    "deploy": "primer.phase.deploy.does",
    "battle": "primer.phase.battle.does",
    "move": "primer.phase.move.does",
    "draw": "primer.phase.draw.does",
}


def diagram(say: Language) -> Markup:
    phases = [(say(word(phase)), say(_PURPOSES[phase])) for phase in PHASES]
    spoken = tuple(say("primer.phases.one", name=name, does=does) for name, does in phases)
    return svg.svg(
        360,
        _ROW * len(phases),
        say("primer.phases.alt", phases=spoken),
        tag("path", d=f"M18 24V{_ROW * len(phases) - 24}", stroke=svg.ACCENT, stroke_width=3),
        [_phase(number, name, does) for number, (name, does) in enumerate(phases)],
    )


def _phase(number: int, name: str, does: str) -> Markup:
    top = number * _ROW
    return join(
        svg.box(42, top + 3, 316, _ROW - 6, rx=8, stroke=svg.LINE),
        tag("circle", cx=18, cy=top + 24, r=15, fill=svg.ACCENT),
        svg.text(18, top + 29.5, number + 1, 15, fill=svg.PAPER, font_weight=700),
        svg.text(52, top + 21, name, 14, text_anchor="start", font_weight=700),
        svg.text(52, top + 38, does, text_anchor="start", fill=svg.MUTED),
    )
