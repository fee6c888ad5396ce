"""The unlimited moves on, off and between craft."""

from __future__ import annotations

from rules_py.ccg.actions.action import Transfer
from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.effects.kinds import Rule
from rules_py.ccg.effects.terms import Phase, Slot, word
from rules_py.ccg.moves import moving
from rules_py.ccg.moves.flight import may_fly_at
from rules_py.ccg.table.craft import why_stalled
from rules_py.ccg.table.tree import Piece, Place

DOCKING_COST = 1
WRECK_COST = 1


def embark(attempt: Attempt) -> None:
    """Board a craft that stands in the same spot."""
    _unlimited(attempt, "move")
    craft = attempt.target
    if isinstance(craft, Place):
        attempt.refuse("ccg.craft.capacity:not_craft", craft=craft)
        return
    for piece in attempt.pieces:
        get_on(attempt, piece, craft, attempt.action.slot)


def disembark(attempt: Attempt) -> None:
    """Step out of a craft, to wherever that craft stands."""
    _unlimited(attempt, "move")
    for piece in attempt.pieces:
        get_off(attempt, piece, attempt.target, attempt.action.slot)


def change_slot(attempt: Attempt) -> None:
    """Take another seat aboard the same craft."""
    _unlimited(attempt, "deploy", "move")
    slot = attempt.action.slot or "passenger"
    for piece in attempt.pieces:
        if moving.mobile(attempt, piece) and (craft := _carrier(attempt, piece)):
            attempt.require(piece.slot != slot, "ccg.move.slots:same", card=piece, slot=word(slot))
            attempt.seat(piece, craft, slot)
    attempt.note("ccg.move.slots:free")


def ship_dock(attempt: Attempt) -> None:
    """Two starships dock, and any number of cards cross between them at once."""
    table, ships = attempt.table, attempt.pieces
    _unlimited(attempt, "move")
    if not attempt.require(len(ships) == 2 and all(ship.card.has("starship") for ship in ships), "ccg.move.dock:two"):
        return
    first, second = (moving.departure(attempt, ship) for ship in ships)
    if first and second:
        attempt.require(first.id == second.id and not first.card.has("site"), "ccg.move.dock:apart")
    able = any(ship.card.has("capital") or ship.card.invokes(Rule.SHIP_DOCKING) for ship in ships)
    attempt.require(able, "ccg.move.dock:unable", cards=ships)
    for ship in ships:
        attempt.cite_rule(ship, Rule.SHIP_DOCKING)
    if all(why_stalled(table, ship) for ship in ships):
        attempt.refuse("ccg.move.dock:unpiloted", cards=ships)
    attempt.note("ccg.move.dock:cost", cost=DOCKING_COST)
    attempt.cost += max(moving.fare(attempt, ship, DOCKING_COST) for ship in ships)
    for transfer in attempt.action.transfer:
        attempt.put(table.cards[transfer.card], None)
    for transfer in attempt.action.transfer:
        _cross(attempt, transfer, ships)


def get_on(attempt: Attempt, piece: Piece, craft: Piece, slot: Slot | None = None) -> None:
    """One card boards, on whatever occasion."""
    place = moving.mobile(attempt, piece)
    if not place or not attempt.require(piece.on != craft.id, "ccg.move.embark:already", card=piece, craft=craft):
        return
    if attempt.table.location_of(craft) != place:
        attempt.refuse("ccg.move.embark:apart", card=piece, craft=craft)
    elif piece.on != craft.on:
        attempt.refuse("ccg.move.embark:not_beside", card=piece, craft=craft)
    elif piece.card.is_craft:
        _require_drivable(attempt, piece, place if piece.on == place.id else None)
    if not craft.card.has("capital") or not piece.card.has("starship"):
        moving.require_pilot(attempt, piece)
    _climb_through(attempt, piece, craft)
    attempt.seat(piece, craft, slot)


def get_off(attempt: Attempt, piece: Piece, to: Place | Piece, slot: Slot | None = None) -> None:
    """One card steps out, on whatever occasion."""
    craft = _carrier(attempt, piece) if moving.mobile(attempt, piece) else None
    if craft is None:
        return
    moving.require_pilot(attempt, piece)
    outside = attempt.table.find(craft.on or "")
    if not attempt.require(to.id == outside.id, "ccg.move.embark:elsewhere", craft=craft, place=outside):
        return
    _climb_through(attempt, piece, craft)
    attempt.note("ccg.move.embark:off", card=piece, craft=craft)
    if piece.card.is_craft:
        _require_drivable(attempt, piece, to if isinstance(to, Place) else None)
    if isinstance(to, Piece):
        attempt.seat(piece, to, slot)
        return
    if not piece.card.is_craft:
        attempt.require(to.card.has("site"), "ccg.move.embark:space", card=piece, place=to)
    moving.require_access(attempt, piece, to)
    moving.arrive(attempt, piece, to)


def _unlimited(attempt: Attempt, *phases: Phase) -> None:
    attempt.require_phase(*phases)
    attempt.require_own(*attempt.pieces)
    attempt.note("ccg.move.unlimited:any_number")


def _carrier(attempt: Attempt, piece: Piece) -> Piece | None:
    craft = attempt.table.cards.get(piece.on or "")
    attempt.require(craft, "ccg.move.embark:not_aboard", card=piece)
    return craft


def _require_drivable(attempt: Attempt, craft: Piece, place: Place | None) -> None:
    """A craft enters and leaves a hold where it can fly, or a vehicle at a site; never inside another hold."""
    aloft = place is not None and not place.card.has("site")
    if place and aloft and craft.card.has("starship"):
        attempt.require(may_fly_at(craft, place), "ccg.move.sector:barred", card=craft, place=place)
    elif craft.card.has("starship"):
        attempt.refuse("ccg.move.embark:starship", card=craft)
    else:
        attempt.require(place and (not aloft or may_fly_at(craft, place)), "ccg.move.embark:vehicle", card=craft)


def _climb_through(attempt: Attempt, piece: Piece, craft: Piece) -> None:
    if craft.crashed and craft.card.has("enclosed"):
        attempt.note("ccg.craft.piloted:wreck", card=piece, craft=craft, cost=WRECK_COST)
        attempt.cost += WRECK_COST


def _cross(attempt: Attempt, transfer: Transfer, ships: list[Piece]) -> None:
    piece = attempt.table.cards[transfer.card]
    attempt.require(not piece.card.is_gear, "ccg.weapon.deploy:immobile", card=piece)
    others = [ship for ship in ships if ship.id != piece.on]
    if not attempt.require(len(others) == 1, "ccg.move.dock:stranger", card=piece):
        return
    if attempt.require(transfer.to in (None, others[0].id), "ccg.move.dock:direction", card=piece, craft=others[0]):
        attempt.seat(piece, others[0], transfer.slot)
