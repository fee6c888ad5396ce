"""Regular moves from site to site: landspeed, a location's text, and docking bay transit."""

from __future__ import annotations

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.cards.lookup import spelling, spellings
from rules_py.ccg.effects.kinds import TextMove
from rules_py.ccg.effects.terms import FREE, Price, word
from rules_py.ccg.moves import moving
from rules_py.ccg.table.position import sites_between
from rules_py.ccg.table.text import changes
from rules_py.ccg.table.tree import Line, Piece, Place

WALKER_LANDSPEED = 1


def landspeed(attempt: Attempt, piece: Piece, start: Place, end: Place, base: Price = moving.MOVE_COST) -> None:
    """Along adjacent sites, as far as the card's landspeed."""
    card = piece.card
    if not attempt.require(not card.has("starship"), "ccg.move.landspeed:starship", card=piece):
        return
    moving.require_pilot(attempt, piece)
    path = sites_between(attempt.table, start, end)
    if path is None:
        attempt.refuse("ccg.move.landspeed:no_path", start=start, end=end)
        return
    bonus = attempt.add_up("ccg.turn.text:landspeed", changes(attempt.table, "landspeed", start, piece), card=piece)
    speed = max(0, card.landspeed + bonus)
    speed = min(speed, WALKER_LANDSPEED) if card.has("at_at") else speed
    attempt.require(len(path) <= speed, "ccg.move.landspeed:far", card=piece, end=end, count=len(path), speed=speed)
    for place in path:
        moving.require_access(attempt, piece, place)
    attempt.note("ccg.move.landspeed:trip", card=piece, count=len(path), speed=speed)
    if base != FREE:
        attempt.note("ccg.move.landspeed:cost", cost=base)
    welcome = changes(attempt.table, "walk_in", end, piece) if len(path) == 1 else []
    attempt.cost += attempt.price(piece, base, changes(attempt.table, "move", start, piece) + welcome)


def ways_between(start: Place, end: Place) -> list[Line[TextMove]]:
    """The text on either of two locations that leads from the first to the second."""
    return [
        Line(printed_on, way)
        for printed_on, other in ((start, end), (end, start))
        for way in printed_on.card.effects(TextMove)
        if spelling(way.other_site) in spellings(other.card.title) and (way.both_ways or other is end)
    ]


def location_text(attempt: Attempt) -> None:
    """As a location's text says, in the phase that it names."""
    moving.regular(attempt, _by_text, phase=None)


def _by_text(attempt: Attempt, piece: Piece, start: Place, end: Place) -> None:
    ways = ways_between(start, end)
    if not attempt.require(ways, "ccg.move.text:none", start=start, end=end):
        return
    line = next((line for line in ways if line.effect.side == piece.card.side), ways[0])
    way = line.effect
    attempt.require_phase(way.phase)
    attempt.require(piece.card.side == way.side, "ccg.move.text:side", place=line.source, side=word(way.side))
    attempt.require(not piece.card.has("starship"), "ccg.move.landspeed:starship", card=piece)
    moving.require_pilot(attempt, piece)
    moving.require_access(attempt, piece, end)
    attempt.note("ccg.move.text:says", text=line)
    attempt.cost += moving.fare(attempt, piece, way.cost)


def docking_bay_transit(attempt: Attempt) -> None:
    """A group goes from one docking bay to any other, for one payment: the highest that any member would make."""
    moving.regular(attempt, _by_transit)
    starts = {place.id: place for piece in attempt.pieces if (place := attempt.table.location_of(piece))}
    attempt.require(len(starts) <= 1, "ccg.move.transit:scattered")
    end = attempt.target
    if len(starts) == 1 and isinstance(end, Place):
        base = _transit_price(attempt, next(iter(starts.values())), end)
        attempt.cost += max(moving.fare(attempt, piece, base) for piece in attempt.pieces)


def _by_transit(attempt: Attempt, piece: Piece, start: Place, end: Place) -> None:
    attempt.require(piece.card.has("character") or piece.card.has("vehicle"), "ccg.move.transit:who", card=piece)
    for place in start, end:
        attempt.require(place.card.has("docking_bay"), "ccg.move.transit:not_bay", place=place)
    moving.require_unshielded(attempt, piece, start, end)
    if end.card.has("docking_bay"):
        moving.require_access(attempt, piece, end)


def _transit_price(attempt: Attempt, start: Place, end: Place) -> Price:
    leaving = changes(attempt.table, "transit_from", start, attempt.side)
    asked = leaving + changes(attempt.table, "transit_to", end, attempt.side)
    free = any(change.is_free for change in asked)
    for change in asked:
        waived = free and change.amount > 0
        attempt.note("ccg.turn.force:stays_free" if waived else "ccg.move.transit:text", text=change.line)
    if free:
        return FREE
    cost = max(0, sum(change.amount for change in asked))
    attempt.note("ccg.move.transit:cost", cost=cost)
    return cost
