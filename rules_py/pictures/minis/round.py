"""A round, a phase and a turn, each named on the picture of a small round."""

from __future__ import annotations

from rules_py.language import Language
from rules_py.markup import Content, Markup, tag
from rules_py.minis import phases
from rules_py.pictures.minis.miniature import stroke
from rules_py.pictures.minis.turns import GAP, PADDING, TOKEN, WIDTH, boxed, width_of
from rules_py.pictures.svg import ACCENT, MUTED, svg, text


def diagram(say: Language) -> Markup:
    """The round of two squads of four."""
    played = phases({"A": 4, "B": 4})
    drawn, _ = boxed(played.phases, say)
    last = WIDTH - width_of(played.phases[-1])
    return svg(
        WIDTH,
        184,
        say("drawing.round.alternative", count=len(played.phases), order=played.verdict),
        _label(WIDTH / 2, 16, say("drawing.round.round"), say("drawing.round.round.meaning"), "middle"),
        stroke(f"M1 54v-8H{WIDTH - 1}v8M{WIDTH / 2} 46v-5", ACCENT, 2),
        tag("g", drawn, transform="translate(0 54)"),
        stroke(f"M{PADDING} 126v8h{TOKEN}v-8m{-TOKEN / 2} 8v7", ACCENT, 2),
        _label(PADDING, 158, say("drawing.round.turn"), say("drawing.round.turn.meaning"), "start"),
        stroke(f"M{last} 126v8H{WIDTH - 1}v-8M{(last + WIDTH) / 2} 134v7", ACCENT, 2),
        _label(WIDTH - 2 * GAP, 158, say("drawing.round.phase"), say("drawing.round.phase.meaning"), "end"),
    )


def _label(x: float, y: float, term: str, meaning: str, anchor: str) -> Content:
    return [
        text(x, y, term, 16, fill=ACCENT, font_weight=700, text_anchor=anchor),
        text(x, y + 18, meaning, fill=MUTED, text_anchor=anchor),
    ]
