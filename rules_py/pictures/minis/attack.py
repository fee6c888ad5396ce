"""One attack: the two figures on a strip of map and, below them, the sum that decided it."""

from __future__ import annotations

from textwrap import wrap

from rules_py.language import Language
from rules_py.markup import Content, Markup, tag
from rules_py.minis import D20, Attack
from rules_py.pictures.minis.miniature import d20, miniature, stroke
from rules_py.pictures.svg import (
    ACCENT,
    GOLD,
    GOLD_WASH,
    INK,
    LINE,
    MUTED,
    NO,
    NO_WASH,
    PANEL,
    PAPER,
    YES,
    YES_WASH,
    box,
    svg,
    text,
)

_WIDTH, _HEIGHT, _STAGE = 360, 268, 158
_COLUMNS, _SQUARE = 6, 55
#: The lines of the floor, from the back to the front. The figures stand between the last two.
_FAR, _BACK, _FRONT = 104, 120, 148
_FEET, _MUZZLE = 133, 89
_SUM, _CAPTION = 201, 248
_NAME_LETTERS = 21


def draw(shot: Attack, say: Language) -> Markup:
    """The picture of an attack."""
    terms = shot.matchup
    attacker = terms.attacker.name or say("drawing.attack.attacker")
    target = terms.target.name or say("drawing.attack.target")
    key = "drawing.attack.alternative.cover" if terms.situation.cover else "drawing.attack.alternative.open"
    return svg(
        _WIDTH,
        _HEIGHT,
        say(key, attacker=attacker, target=target, roll=shot.roll, verdict=shot.verdict),
        box(0, 0, _WIDTH, _STAGE, rx=12),
        _floor(),
        _figures(shot),
        _name(_WIDTH / 4, attacker),
        _name(_WIDTH * 3 / 4, target),
        _roll(shot, say),
        _defense(shot, say),
    )


def _across(column: float, y: float) -> float:
    """Where a column's line crosses a level of the floor, which is drawn in perspective."""
    return round(_WIDTH / 2 + (column - _COLUMNS / 2) * _SQUARE * (1 + (y - _FEET) / 360), 1)


def _patch(left: int, right: int, back: int) -> str:
    corners = ((left, back), (right, back), (right, _FRONT), (left, _FRONT))
    return "M" + " ".join(f"{_across(column, y)},{y}" for column, y in corners) + "z"


def _floor() -> Content:
    lines = [f"M{_across(each, _FAR)} {_FAR} {_across(each, _FRONT)} {_FRONT}" for each in range(1, _COLUMNS)]
    lines.append(f"M{_across(0, _BACK)} {_BACK}H{_across(_COLUMNS, _BACK)}")
    return [stroke(_patch(0, _COLUMNS, _FAR), LINE, 1.5, fill=PAPER), stroke("".join(lines), LINE, 1.5)]


def _figures(shot: Attack) -> Content:
    terms = shot.matchup
    left, right = (2, 3) if terms.situation.adjacent else (1, 4)
    attacker, target = _across(left + 0.5, _FEET), _across(right + 0.5, _FEET)
    return [
        stroke(_patch(right, right + 1, _BACK), YES, 2.5, fill=YES_WASH) if terms.situation.cover else None,
        miniature(terms.attacker, _stance(attacker, 1, fallen=shot.attacker_defeated)),
        miniature(terms.target, _stance(target, -1, fallen=bool(shot.defeated))),
        _crate(target - 25) if terms.situation.cover else None,
        _bolt(shot, attacker + 42, target) if shot.legal and not terms.situation.adjacent else None,
        _burst(shot, target) if shot.hit else None,
    ]


def _stance(x: float, facing: int, *, fallen: bool) -> str:
    """Upright, or knocked over backwards on the rim of its base."""
    return f"translate({x} {_FEET}) scale({facing} 1)" + (" rotate(-58 -16 -2)" if fallen else "")


def _crate(x: float) -> Content:
    return [
        box(x, _FEET - 21, 26, 31, rx=2, fill=YES_WASH, stroke=YES, stroke_width=2),
        stroke(f"M{x} {_FEET - 14}h26m-26 17h26m-22 0 18-17", YES, 1.5),
    ]


def _bolt(shot: Attack, muzzle: float, target: float) -> Content:
    """A hit flies straight. A miss passes overhead, or strikes the crate if cover alone made it one."""
    printed = shot.matchup.target.defense or 0
    if shot.hit:
        end = target - 28, _MUZZLE
    elif shot.roll > 1 and shot.total >= printed:
        end = target - 31, _FEET - 14
    else:
        end = target + 20, _MUZZLE - 40
    path = f"M{muzzle} {_MUZZLE} {end[0]} {end[1]}"
    colour = NO if shot.hit else MUTED
    glow = stroke(path, NO, 9, opacity=0.16) if shot.hit else None
    return [glow, stroke(path, colour, 3, stroke_dasharray="20 8" if shot.hit else "2 8")]


def _burst(shot: Attack, x: float) -> Content:
    star = "M0-25 6-15 18-20 17-8 29-4 19 4 24 16 11 15 5 25-3 16-15 22-16 10-28 6-19-3-24-15-10-14z"
    if shot.matchup.situation.adjacent:
        x += 104 if shot.defeated else 56
    return tag(
        "g",
        stroke(star, GOLD, 1.5, fill=GOLD_WASH),
        text(0, 5, f"−{shot.damage}" if shot.damage else 0, 15, font_weight=700),
        transform=f"translate({x - 16} {_MUZZLE - 14})",
    )


def _name(x: float, name: str) -> Content:
    lines = wrap(name, _NAME_LETTERS, max_lines=2, placeholder="…")
    return [text(x, 25 + 15 * row - 5 * (len(lines) - 1), line, 13, font_weight=600) for row, line in enumerate(lines)]


def _roll(shot: Attack, say: Language) -> Content:
    """Die + Attack = total. When the die decides by itself, it takes the verdict's colour instead of the total."""
    colour, wash = (YES, YES_WASH) if shot.hit else (NO, NO_WASH)
    natural, bonus = shot.roll in (1, D20), shot.matchup.bonus
    die = say("drawing.attack.natural", roll=shot.roll) if natural else say("drawing.attack.die")
    by_total = shot.legal and not natural
    return [
        d20(44, _SUM, shot.roll, colour if natural else ACCENT),
        text(44, _CAPTION, die, 12 if natural else 13, fill=MUTED),
        text(112, _SUM + 9, say.write(bonus, "+"), 26, font_weight=600),
        text(116, _CAPTION, say("drawing.card.attack"), fill=MUTED),
        text(154, _SUM + 8, "=", 22, fill=MUTED),
        box(171, _SUM - 25, 58, 50, rx=10, fill=wash if by_total else PANEL, stroke=colour if by_total else LINE),
        text(200, _SUM + 10, say.write(shot.total), 28, font_weight=700, fill=colour if by_total else MUTED),
        text(200, _CAPTION, say("drawing.attack.total"), fill=MUTED),
        text(254, _SUM + 10, "≥" if shot.total >= shot.defense else "<", 28, fill=colour if by_total else MUTED),
    ]


def _defense(shot: Attack, say: Language) -> Content:
    x, printed = 306, shot.matchup.target.defense or 0
    shield = f"M{x} {_SUM - 30}q12 7 26 7v22q0 21-26 32-26-11-26-32v-22q14 0 26-7z"
    cover = say("drawing.attack.cover", bonus=shot.defense - printed) if shot.matchup.situation.cover else None
    return [
        stroke(shield, YES if cover else INK, 2, fill=YES_WASH if cover else PANEL),
        text(x, _SUM + 8, say.write(shot.defense), 26, font_weight=700),
        text(x, _CAPTION, say("drawing.card.defense"), fill=MUTED),
        text(x, _CAPTION + 15, cover, fill=YES, font_weight=600) if cover else None,
    ]
