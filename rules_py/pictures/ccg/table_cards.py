"""The cards of a CCG table as tiles: each is drawn inside the craft that carries it, and rows wrap like words."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from rules_py.ccg.effects.terms import Side, word
from rules_py.ccg.table.state import Table
from rules_py.ccg.table.tree import Piece
from rules_py.language import Language
from rules_py.markup import Content, Markup, join, tag
from rules_py.pictures import svg

GAP = 8
COLOURS = {"light": (svg.LIGHT_SIDE, svg.LIGHT_WASH), "dark": (svg.DARK_SIDE, svg.DARK_WASH)}
_PAD, _MARK, _LINE = 8, 15, 15
_DEEPEST = 4


class Tile(NamedTuple):
    """Something drawn at the origin, and the room that it takes."""

    width: float
    height: float
    drawing: Markup

    def at(self, x: float, y: float) -> Markup:
        """The drawing, moved."""
        return tag("g", self.drawing, transform=f"translate({x:g} {y:g})")


def text_width(words: str, size: float = 13, *, bold: bool = False) -> float:
    """A generous guess, since the reader's font is not known."""
    ems = sum(
        0.35 if c in "iljtfrI .,:·'’-łí" else 0.94 if c in "mwMW" else 0.7 if c.isupper() else 0.61 for c in words
    )
    return round(ems * size * (1.15 if bold else 1))


def label(
    x: float, y: float, words: str, room: float, size: float = 13, *, bold: bool = False, fill: str = svg.INK
) -> Markup:
    """Text that starts at `x` and stays within `room`: a little too long is squeezed, far too long is cut."""
    if (width := text_width(words, size, bold=bold)) > room * 1.35:
        words = words[: max(int(len(words) * room * 1.2 / width) - 1, 1)] + "…"
    squeezed = {"textLength": f"{room:g}", "lengthAdjust": "spacingAndGlyphs"} if width > room * 1.05 else {}
    return svg.text(x, y, words, size, text_anchor="start", font_weight=600 if bold else None, fill=fill, **squeezed)


def side_mark(x: float, y: float, side: Side) -> Markup:
    """A disc for Light and a diamond for Dark, so that the sides differ by more than colour."""
    if side == "light":
        return tag("circle", cx=f"{x:g}", cy=f"{y:g}", r=4.5, fill=svg.LIGHT_SIDE)
    return tag("path", d=f"M{x:g} {y - 5.5:g}l5.5 5.5-5.5 5.5-5.5-5.5z", fill=svg.DARK_SIDE)


def flow(tiles: Iterable[Tile], room: float) -> Tile:
    """Tiles from left to right, starting a new row when one is full."""
    drawn = []
    x = top = bottom = right = 0.0
    for tile in tiles:
        if x and x + tile.width > room:
            x, top = 0, bottom + GAP
        drawn.append(tile.at(x, top))
        right, bottom = max(right, x + tile.width), max(bottom, top + tile.height)
        x += tile.width + GAP
    return Tile(right, bottom, join(drawn))


def is_hit(table: Table, piece: Piece) -> bool:
    """Whether a weapon has hit it, and it has yet to be forfeited."""
    in_battle = table.battle is not None and piece.id in table.battle.hit
    return bool(piece.on) and (in_battle or any(piece.id in owed.hit for owed in table.losses.values()))


def facts(table: Table, piece: Piece, say: Language) -> list[str]:
    """What a card's tile says under its name. Power and deploy cost show only in the phase that needs them."""
    card, phase = piece.card, table.phase
    found = [say(word(piece.slot))] if piece.slot else []
    if card.is_gear:
        found.append(say("tableau.weapon" if card.has("weapon") else "tableau.device"))
    if card.is_craft:
        found.append(say("tableau.enclosed" if card.has("enclosed") else "tableau.open"))
    if card.permanent_pilots:
        found.append(say("tableau.permanent"))
    if card.ability:
        found.append(say("tableau.ability", ability=card.ability))
    elif card.has("character"):
        found.append(say("tableau.icon" if card.has("presence_icon") else "tableau.no_ability"))
    if phase == "battle" and piece.on and card.fights:
        found.append(say("tableau.power", power=card.power))
    if phase == "deploy" and not piece.on and not card.has("interrupt") and not card.is_gear:
        found.append(say("tableau.cost", cost=card.deploy))
    states = {"tableau.crashed": piece.crashed, "tableau.undercover": piece.undercover}
    states |= {
        "tableau.fired": bool(table.battle and piece.id in table.battle.fired),
        "tableau.hit": is_hit(table, piece),
    }
    return found + [say(key) for key, holds in states.items() if holds]


@dataclass(frozen=True)
class Tiler:
    """Draws the cards of one table. Those in `focus` are ringed."""

    table: Table
    caption: Callable[[Piece], list[str]]
    focus: Collection[str] = ()

    def tiles(self, pieces: Iterable[Piece], room: float, depth: int = 0) -> Tile:
        """Light's cards, then Dark's. Copies that nothing tells apart share a tile."""
        alike: dict[object, list[Piece]] = {}
        for piece in sorted(pieces, key=lambda each: each.card.side == "dark"):
            apart = piece.id in self.focus or self.table.on(piece.id) or is_hit(self.table, piece)
            alike.setdefault(piece.id if apart else piece._replace(id=""), []).append(piece)
        return flow((self._tile(copies[0], len(copies), room, depth) for copies in alike.values()), room)

    def _tile(self, piece: Piece, copies: int, room: float, depth: int) -> Tile:
        name = self.table.name(piece.id) if copies == 1 else f"{piece.card.name} ×{copies}"
        inner = room - 2 * _PAD
        lines = _wrapped(self.caption(piece), inner)
        crew = self.tiles(self._aboard(piece, depth), inner, depth + 1)
        widest = max(_MARK + text_width(name, bold=True), crew.width, *(text_width(line, 12) for line in lines))
        width, head = min(widest, inner) + 2 * _PAD, 26 + _LINE * len(lines)
        height = head + (crew.height + _PAD if crew.height else 0)
        drawing = join(
            self._frame(piece, width, height),
            side_mark(_PAD + 5, 13.5, piece.card.side),
            label(_PAD + _MARK, 18, name, inner - _MARK, bold=True),
            [label(_PAD, 33 + _LINE * row, line, inner, 12, fill=svg.MUTED) for row, line in enumerate(lines)],
            crew.at(_PAD, head) if crew.height else None,
        )
        return Tile(width, height, drawing)

    def _aboard(self, piece: Piece, depth: int) -> list[Piece]:
        """Past a depth that no real cards reach, all that is inside is drawn side by side."""
        if depth < _DEEPEST:
            return self.table.on(piece.id)
        return self.table.within(piece.id) if depth == _DEEPEST else []

    def _frame(self, piece: Piece, width: float, height: float) -> Content:
        """A thick wall for an enclosed craft, a broken one for an open vehicle. A hit card has a corner torn."""
        colour, wash = COLOURS[piece.card.side]
        look: dict[str, object] = {"fill": svg.PAPER}
        if piece.card.has("enclosed"):
            look = {"fill": wash, "stroke_width": 2.5, "rx": 10}
        elif piece.card.is_craft:
            look = {"fill": wash, "stroke_width": 1.5, "stroke_dasharray": "5 4", "rx": 10}
        elif piece.card.is_gear:
            look = {"fill": wash, "rx": 0}
        torn = is_hit(self.table, piece) and tag("path", d=f"M{width - 14:g} 0h14v14z", fill=svg.NO)
        ring = svg.box(-4, -4, width + 8, height + 8, rx=12, fill=svg.GOLD_WASH, stroke=svg.GOLD, stroke_width=1.5)
        return [ring if piece.id in self.focus else None, svg.box(0, 0, width, height, stroke=colour, **look), torn]


def _wrapped(parts: list[str], room: float) -> list[str]:
    lines: list[str] = []
    for part in parts:
        if lines and text_width(joined := f"{lines[-1]} · {part}", 12) <= room:
            lines[-1] = joined
        else:
            lines.append(part)
    return lines
