"""What all movement has in common: who may move, where a card may be, and what the trip costs."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.effects.kinds import Habitat, Rule
from rules_py.ccg.effects.terms import Phase, Price
from rules_py.ccg.table.craft import why_stalled
from rules_py.ccg.table.position import shield_against
from rules_py.ccg.table.text import changes, forbidding
from rules_py.ccg.table.tree import Line, Piece, Place

MOVE_COST = 1

Route: TypeAlias = Callable[[Attempt, Piece, Place, Place], None]
"""One way for a card to go from one location to another. It judges the trip and prices it, whatever its occasion."""


def regular(attempt: Attempt, route: Route, phase: Phase | None = "move") -> None:
    """Each card named makes its regular move along a route to the action's location. It must be aboard nothing."""
    use_regular_move(attempt, attempt.pieces, phase)
    for piece in attempt.pieces:
        start, end = departure(attempt, piece), destination(attempt)
        if start and end and require_elsewhere(attempt, piece, start, end):
            route(attempt, piece, start, end)
            arrive(attempt, piece, end)


def use_regular_move(attempt: Attempt, pieces: list[Piece], phase: Phase | None = "move") -> None:
    """Spend each card's one regular move, in its owner's turn; an undercover spy's, in the opponent's."""
    if phase:
        attempt.require_phase(phase)
    for piece in pieces:
        if piece.undercover:
            attempt.require(piece.card.side != attempt.turn, "ccg.deploy.spy:moving", card=piece)
            attempt.side = piece.card.side
        else:
            attempt.require_own(piece)
    spend_move(attempt, *pieces)
    attempt.require(len({piece.card.side for piece in pieces}) == 1, "ccg.move.regular:sides")
    attempt.note("ccg.move.regular:uses", cards=pieces)


def spend_move(attempt: Attempt, *movers: Place | Piece) -> None:
    """Each card has one regular move a turn."""
    for mover in movers:
        attempt.require(not attempt.table.has("moved", mover.id), "ccg.move.regular:used", card=mover)
    attempt.record("moved", movers)


def mobile(attempt: Attempt, piece: Piece) -> Place | None:
    """The location of a card that is to move, which it must be on the table and able to do."""
    place = attempt.table.location_of(piece)
    for line in forbidding(attempt.table, "move", piece, place):
        attempt.refuse("ccg.move.carried:cannot_move", card=piece, text=line)
    attempt.require(not attempt.table.has("detained", piece.id), "ccg.game.interrupts:detained", card=piece)
    attempt.require(place, "ccg.move.regular:off_table", card=piece)
    attempt.require(not piece.card.is_gear, "ccg.weapon.deploy:immobile", card=piece)
    return place


def departure(attempt: Attempt, piece: Piece) -> Place | None:
    """Like `mobile`, for a move that does not include getting off a craft."""
    place = mobile(attempt, piece)
    if place and piece.on != place.id and not piece.card.is_gear:
        attempt.refuse("ccg.move.embark:first", card=piece, craft=attempt.table.find(piece.on or ""))
    return place


def destination(attempt: Attempt) -> Place | None:
    """The action's target, for a move that does not include boarding a craft."""
    target = attempt.target
    attempt.require(isinstance(target, Place), "ccg.move.embark:separate", craft=target)
    return attempt.table.location_of(target)


def require_elsewhere(attempt: Attempt, piece: Piece, start: Place, end: Place) -> bool:
    """Refuse a trip that leads nowhere, and say whether it leads somewhere."""
    return attempt.require(start.id != end.id, "ccg.move.regular:there", card=piece, place=end)


def require_pilot(attempt: Attempt, piece: Piece) -> None:
    """A craft does not move itself without someone at the controls."""
    if piece.card.is_craft:
        attempt.faults += why_stalled(attempt.table, piece)
        attempt.cite_rule(piece, Rule.DRIVERLESS)


def require_access(attempt: Attempt, piece: Piece, place: Place) -> None:
    """Refuse a location where this card may not be."""
    require_open(attempt, place)
    if piece.card.effects(Habitat):
        attempt.keep(piece, place)
    elif piece.card.has("vehicle") and place.card.has("site"):
        attempt.require(place.card.has("exterior"), "ccg.move.landspeed:interior", card=piece, place=place)


def require_open(attempt: Attempt, place: Place) -> None:
    """Refuse a site that only an Attack Run enters."""
    if place.card.invokes(Rule.ATTACK_RUNS):
        attempt.refuse("ccg.move.attack_run:closed", place=place, text=Line(place, Rule.ATTACK_RUNS))


def require_unshielded(attempt: Attempt, piece: Piece, *places: Place) -> None:
    """Refuse what the Hoth energy shield stops."""
    for place in places:
        if shield := shield_against(attempt.table, piece.card.side, place):
            attempt.refuse("ccg.place.shield:stops", place=place, text=shield)


def fare(attempt: Attempt, piece: Piece, base: Price) -> int:
    """What a move costs this card, after game text."""
    place = attempt.table.location_of(piece)
    return attempt.price(piece, base, changes(attempt.table, "move", place, piece) if place else [])


def arrive(attempt: Attempt, piece: Piece, place: Place) -> None:
    """Put a card at a location, with all that it carries."""
    attempt.put(piece, place)
    if carried := [each for each in attempt.table.within(piece.id) if not each.card.is_gear]:
        attempt.note("ccg.move.carried:along", craft=piece, cards=carried)
