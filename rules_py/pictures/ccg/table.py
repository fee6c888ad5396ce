"""A CCG table: each planet's locations one under another, their cards, who has presence, and the move asked about."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from rules_py.ccg.actions.action import Outcome
from rules_py.ccg.effects.terms import SIDES, Side, word
from rules_py.ccg.moves.death_star import trench_of
from rules_py.ccg.table.control import has_control, has_presence
from rules_py.ccg.table.state import Table, TableRuling
from rules_py.ccg.table.tree import Piece, Place
from rules_py.language import Language
from rules_py.markup import Markup, join, tag
from rules_py.pictures import svg
from rules_py.pictures.ccg.table_cards import COLOURS, GAP, Tile, Tiler, facts, flow, label, side_mark, text_width

WIDTH = 330
_EDGE, _PAD, _GUTTER = 2, 10, 30
_LINK, _BETWEEN_PLANETS = 8, 18
_PILES = {"hand": "tableau.pile.hand", "used": "tableau.pile.used", "lost": "tableau.pile.lost"}

#: Where a card is drawn: `("location", its id)` or `("pile", its name)`.
Band: TypeAlias = tuple[str, str]


class Trip(NamedTuple):
    """A move between two locations or piles, made or refused."""

    start: Band
    end: Band
    made: bool


def draw(ruling: TableRuling, say: Language) -> Markup:
    table = ruling.table
    return picture(Tiler(table, lambda piece: facts(table, piece, say), ruling.focus), say, trip_of(ruling.latest))


def picture(tiler: Tiler, say: Language, trip: Trip | None = None, *, standings: bool = True) -> Markup:
    """The whole table. `standings` adds who has presence at each location."""
    table = tiler.table
    left = _GUTTER if trip else _EDGE
    width = WIDTH - left - _EDGE
    turn = flow(
        [Tile(text_width(line, 12), 14, label(0, 11, line, width, 12, fill=svg.MUTED)) for line in _turn(table, say)], 0
    )
    drawn, anchors = [turn.at(left, _EDGE)], {}
    y = _EDGE + (turn.height + GAP if turn.height else 0)
    for row in _rows(tiler, say, width, trip, standings):
        for number, (id, band) in enumerate(row.items()):
            if number:
                drawn.append(svg.box(left + width / 2 - 14, y - _LINK, 28, _LINK, rx=0, fill=svg.LINE))
            drawn.append(band.at(left, y))
            anchors[id] = y + 18
            y += band.height + _LINK
        y += _BETWEEN_PLANETS - _LINK
    if trip:
        drawn.append(_arrow(anchors[trip.start], anchors[trip.end], trip.made))
    height = max(y - _BETWEEN_PLANETS, 0) + _EDGE
    return svg.svg(WIDTH, height, " ".join(_described(tiler, say, trip)), drawn)


def trip_of(ruling: TableRuling) -> Trip | None:
    """The journey of an action's first card."""
    if not isinstance(ruling, Outcome) or not ruling.action.cards:
        return None
    action, before = ruling.action, ruling.before
    start = _band(before, before.cards[action.cards[0]])
    trench = trench_of(before) if action.do == "attack_run" else None
    if goal := action.to or (trench and trench.id):
        return Trip(start, _band(before, before.ids[goal]), ruling.legal)
    end = _band(ruling.table, ruling.table.cards[action.cards[0]])
    return Trip(start, end, ruling.legal)


def _band(table: Table, thing: Place | Piece) -> Band:
    place = table.location_of(thing)
    return ("pile", thing.pile) if place is None and isinstance(thing, Piece) else ("location", (place or thing).id)


def _turn(table: Table, say: Language) -> Iterator[str]:
    if table.turn and table.phase:
        yield say("tableau.turn", side=word(table.turn), phase=word(table.phase))
    if table.force:
        piles = tuple(say("tableau.force.pile", side=word(side), size=size) for side, size in table.force.items())
        yield say("tableau.force", piles=piles)


def _rows(tiler: Tiler, say: Language, width: float, trip: Trip | None, standings: bool) -> Iterator[dict[Band, Tile]]:
    for row in tiler.table.rows:
        yield {("location", place.id): _location(tiler, place, say, width, standings) for place in row}
    for pile, pieces in _piles(tiler.table, trip).items():
        cards = tiler.tiles(pieces, width - 2 * _PAD)
        frame = svg.box(0, 0, width, cards.height + 38, rx=10, fill="none", stroke=svg.MUTED, stroke_dasharray="2 4")
        title = label(_PAD, 20, say(_PILES[pile]), width - 2 * _PAD, bold=True, fill=svg.MUTED)
        yield {("pile", pile): Tile(width, cards.height + 38, join(frame, title, cards.at(_PAD, 28)))}


def _piles(table: Table, trip: Trip | None = None) -> dict[str, list[Piece]]:
    """Those that hold a card, or that the trip has just emptied."""
    piles = {pile: [each for each in table.pieces if each.on is None and each.pile == pile] for pile in _PILES}
    return {pile: pieces for pile, pieces in piles.items() if pieces or (trip and ("pile", pile) in trip)}


def _location(tiler: Tiler, place: Place, say: Language, width: float, standings: bool) -> Tile:
    table, room = tiler.table, width - 2 * _PAD
    badges = [_badge(words, side) for words, side in _standings(table, place, say)] if standings else []
    parts, height = [], 47.0
    for block in (tiler.tiles(table.on(place.id), room), flow(badges, room)):
        if block.height:
            parts.append(block.at(_PAD, height))
            height += block.height + 8
    ringed = place.id in tiler.focus
    edge = {"stroke": svg.GOLD if ringed else svg.LINE, "stroke_width": 2 if ringed else 1}
    head = (
        emblem(place),
        label(38, 19, table.name(place.id), width - 84, bold=True),
        label(38, 35, kind_of(table, place, say), width - 84, 12, fill=svg.MUTED),
        [_icons(width - 30, 15 + 16 * row, side, place.card.icons(side)) for row, side in enumerate(SIDES)],
    )
    return Tile(width, height, join(svg.box(0, 0, width, height, rx=10, **edge), head, parts))


def emblem(place: Place) -> Markup:
    """A ringed planet, a cloud, a roof or hills."""
    if place.card.has("system"):
        path = "M14 22a7 7 0 1 0 14 0a7 7 0 1 0-14 0M14 22c-9 8 1 7 8 3s14-10 5-7"
    elif place.card.has("sector"):
        path = "M14 28a4.5 4.5 0 0 1 0-9a6.5 6.5 0 0 1 12-1a5 5 0 0 1 1 10z"
    elif place.card.has("interior"):
        path = "M11 29v-5a10 10 0 0 1 20 0v5zM18 29v-6h6v6"
    else:
        path = "M10 29l8-14 5 9 3-4 6 9z"
    return tag("path", d=path, fill="none", stroke=svg.ACCENT, stroke_width=1.6, stroke_linejoin="round")


def kind_of(table: Table, place: Place, say: Language) -> str:
    """What sort of location it is, in a few words."""
    card = place.card
    if card.has("system"):
        if place.orbits:
            return say("tableau.kind.orbiting", system=table.name(place.orbits))
        return say("tableau.kind.system", parsec=place.parsec or 0)
    kinds = {"sector": "tableau.kind.sector", "docking_bay": "tableau.kind.bay", "exterior": "tableau.kind.exterior"}
    return say(next((key for trait, key in kinds.items() if card.has(trait)), "tableau.kind.interior"))


def _icons(x: float, y: float, side: Side, icons: int) -> Markup:
    return join(side_mark(x, y, side), svg.text(x + 14, y + 4.5, icons, fill=COLOURS[side][0], font_weight=600))


def _standings(table: Table, place: Place, say: Language) -> Iterator[tuple[str, Side | None]]:
    for side in SIDES:
        if has_control(table, side, place):
            yield say("tableau.controls", side=word(side)), side
        elif has_presence(table, side, place):
            yield say("tableau.presence", side=word(side)), side
        elif any(piece.card.side == side for piece in table.within(place.id)):
            yield say("tableau.no_presence", side=word(side)), None
    if table.drain and table.drain.location == place.id:
        yield say("tableau.drain", amount=table.drain.amount), table.turn
    if table.battle and table.battle.location == place.id:
        yield say("tableau.battle"), table.turn


def _badge(words: str, side: Side | None) -> Tile:
    width = text_width(words, 12) + 14
    fill, ink = (COLOURS[side][0], svg.PAPER) if side else ("none", svg.MUTED)
    pill = svg.box(0, 0, width, 20, rx=10, fill=fill, stroke=None if side else svg.MUTED)
    return Tile(width, 20, join(pill, svg.text(width / 2, 14, words, 12, fill=ink)))


def _arrow(start: float, end: float, made: bool) -> Markup:
    """Down the left margin, from one location to another, or in a loop back to the same one."""
    if start == end:
        start, end = start - 8, end + 36
    turn, middle = (8 if end > start else -8), (start + end) / 2
    colour = svg.YES if made else svg.NO
    stroke = {"fill": "none", "stroke_width": 2.5, "stroke_linecap": "round", "stroke_linejoin": "round"}
    way = f"M{_GUTTER - 1} {start:g}H19q-8 0-8 {turn}V{end - turn:g}q0 {turn} 8 {turn}H{_GUTTER - 4}"
    sign = f"M7 {middle:g}l3 3 5-6" if made else f"M7.5 {middle - 3.5:g}l7 7m0-7l-7 7"
    return join(
        tag("path", d=way, stroke=colour, stroke_dasharray=None if made else "3 5", **stroke),
        tag("path", d=f"M{_GUTTER} {end:g}l-9-6v12z", fill=colour),
        tag("circle", cx=11, cy=f"{middle:g}", r=9.5, fill=colour),
        tag("path", d=sign, stroke=svg.PAPER, **stroke | {"stroke_width": 2}),
    )


def _described(tiler: Tiler, say: Language, trip: Trip | None) -> Iterator[str]:
    """All that the picture shows, in sentences."""
    table = tiler.table
    yield say("tableau.alt")
    yield from (say("tableau.alt.sentence", words=line) for line in _turn(table, say))
    for place in table.places.values():
        icons = {side: place.card.icons(side) for side in SIDES}
        yield say("tableau.alt.location", name=table.name(place.id), kind=kind_of(table, place, say), **icons)
        for piece in table.within(place.id):
            key = "tableau.alt.at" if piece.on == place.id else "tableau.alt.aboard"
            about = (say(word(piece.card.side)), *tiler.caption(piece))
            yield say(key, card=table.name(piece.id), holder=table.name(piece.on or ""), facts=about)
        yield from (say("tableau.alt.sentence", words=words) for words, _ in _standings(table, place, say))
    for pile, pieces in _piles(table).items():
        yield say("tableau.alt.pile", pile=say(_PILES[pile]), cards=tuple(table.name(piece.id) for piece in pieces))
    if trip:
        start, end = (say(_PILES[id]) if kind == "pile" else table.name(id) for kind, id in (trip.start, trip.end))
        yield say("tableau.alt.made" if trip.made else "tableau.alt.refused", start=start, end=end)
