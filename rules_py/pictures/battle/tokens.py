"""Figures on the map. Sides differ in shape as well as in colour, and a side's cards in their shade of it."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache

from rules_py.markup import Markup, join, tag
from rules_py.minis import Aim, Piece, Position
from rules_py.names import fold
from rules_py.pictures import svg
from rules_py.pictures.battle.ground import CELL

_COLOURS = ((svg.LIGHT_SIDE, *svg.LIGHT_SHADES), (svg.DARK_SIDE, *svg.DARK_SHADES), (svg.GOLD,), (svg.ACCENT,))
#: How round the corners of each side's bases are, in eighths of their width.
_ROUNDNESS = (4, 1, 2.5, 0)
#: Sides that keep their look, whoever else is on the map.
_USUAL_LOOKS = {"a": 0, "light": 0, "rebel": 0, "rebels": 0, "b": 1, "dark": 1, "imperial": 1, "empire": 1}
_TICK, _CROSS = "M-3.6 .2l2.6 2.8 4.6-5.6", "M-3-3l6 6m0-6l-6 6"
SHIELD = tag("path", d="M0-8l7 2.5v5q0 6-7 9q-7-3-7-9v-5z", fill=svg.GOLD, stroke=svg.PAPER, stroke_width=1.5)


def tokens(
    position: Position, active: str | None = None, aims: Iterable[Aim] = (), mustered: Collection[Piece] = ()
) -> Markup:
    """Every figure. The `active` one is ringed, and those in its `aims` are marked as legal or not, and as in cover.

    Given all that were `mustered`, a figure keeps its shade when others fall.
    """
    looks = side_looks(position)
    seen = {aim.target.id: (aim.legal, bool(aim.cover)) for aim in aims if aim.sight}
    shades = card_shades(mustered or position.pieces)
    drawn = [
        token(piece, position.name(piece), looks[piece.side], piece.id == active, seen.get(piece.id), shades[piece.id])
        for piece in position.pieces
    ]
    return tag("g", drawn, text_anchor="middle", font_weight=700)


def side_looks(position: Position) -> Mapping[str, int]:
    """Which of the looks each side has."""
    sides = dict.fromkeys(piece.side for piece in position.pieces)
    usual = {_USUAL_LOOKS[fold(side)]: side for side in reversed(sides) if fold(side) in _USUAL_LOOKS}
    looks = {side: look for look, side in usual.items()}
    free = (look for look in range(len(sides) + 2) if look not in usual)
    return {side: (looks[side] if side in looks else next(free)) % len(_COLOURS) for side in sides}


def card_shades(pieces: Collection[Piece]) -> dict[str, int]:
    """For each piece, which of its side's different cards it has."""
    cards: dict[str, dict[str, int]] = {piece.side: {} for piece in pieces}
    return {each.id: cards[each.side].setdefault(each.figure.name, len(cards[each.side])) for each in pieces}


def badge(piece: Piece, look: int, shade: int) -> Markup:
    """A figure's base by itself, to stand beside its name."""
    size = piece.span * CELL
    drawn = _drawn(replace(piece, activated=False), look, shade)
    return tag("svg", drawn, viewBox=f"0 0 {size} {size}", text_anchor="middle", font_weight=700, aria_hidden="true")


@lru_cache(maxsize=512)
def token(
    piece: Piece, name: str, look: int, active: bool = False, status: tuple[bool, bool] | None = None, shade: int = 0
) -> Markup:
    """One figure. `status` says whether it is a legal target, and whether it has cover."""
    size = piece.span * CELL
    return tag(
        "g",
        tag("title", name),
        active and _base(size, -1, look, fill=svg.PAPER, stroke=svg.INK, stroke_width=3),
        _drawn(piece, look, shade),
        status and _badges(size, *status),
        transform=f"translate({piece.at[0] * CELL} {piece.at[1] * CELL})",
        data_piece=piece.id,
        data_at=f"{piece.at[0]} {piece.at[1]} {piece.span}",
    )


def _drawn(piece: Piece, look: int, shade: int) -> Markup:
    size, letters, colour = piece.span * CELL, _letters(piece), _COLOURS[look][shade % len(_COLOURS[look])]
    font = min(17, (50 if piece.mark else 44) // len(letters)) + 7 * (piece.span - 1)
    fill, ink = (svg.PAPER, colour) if piece.activated else (colour, svg.PAPER)
    return join(
        _base(size, 4, look, fill=fill, stroke=colour, stroke_width=2),
        tag("text", letters, x=size // 2, y=size // 2 + font * 9 // 25, font_size=font, fill=ink),
    )


def _base(size: int, inset: int, look: int, **attributes: object) -> Markup:
    side = size - 2 * inset
    return tag("rect", x=inset, y=inset, width=side, height=side, rx=f"{side * _ROUNDNESS[look] / 8:g}", **attributes)


def verdict_sign(legal: bool) -> Markup:
    """A tick or a cross on a disc."""
    disc = tag("circle", r=8, fill=svg.YES if legal else svg.INK, stroke=svg.PAPER, stroke_width=1.5)
    return join(disc, tag("path", d=_TICK if legal else _CROSS, stroke=svg.PAPER, stroke_width=2.2))


def _badges(size: int, legal: bool, cover: bool) -> Markup:
    shield = tag("g", SHIELD, transform="translate(4 4)") if cover else None
    return join(tag("g", verdict_sign(legal), transform=f"translate({size - 4} 4)"), shield)


def _letters(piece: Piece) -> str:
    """What is written on a base: a short id, else the initials of its name and the number that ends its id."""
    if piece.marked:
        return piece.mark or piece.id
    words: list[str] = re.findall(r"[^\W\d_]+", (piece.figure.name or piece.id).partition(",")[0]) or ["?"]
    initials = words[0][:2].title() if len(words) == 1 else (words[0][0] + words[-1][0]).upper()
    return initials + piece.id[len(piece.id.rstrip("0123456789")) :][-2:]
