"""Between a planet's surface and a starship at its system, with or without a shuttle vehicle."""

from __future__ import annotations

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.moves import moving
from rules_py.ccg.moves.flight import clouds_over
from rules_py.ccg.table.tree import Piece, Place

SHUTTLE_COST = 1
CLOUD_SURCHARGE = 1


def shuttle(attempt: Attempt) -> None:
    """One character or vehicle, up to a capital starship or down from one."""
    moving.use_regular_move(attempt, attempt.pieces)
    attempt.require(len(attempt.pieces) == 1, "ccg.move.shuttle:one")
    for piece in attempt.pieces:
        attempt.require(piece.card.has("character") or piece.card.has("vehicle"), "ccg.move.shuttle:who", card=piece)
        if isinstance(target := attempt.target, Piece):
            _up(attempt, piece, target)
        else:
            _down(attempt, piece, target)


def shuttle_by_vehicle(attempt: Attempt) -> None:
    """A shuttle vehicle takes its passengers up to any starship, or fetches characters from one."""
    table, travellers, target = attempt.table, attempt.pieces, attempt.target
    vehicle = table.piece(attempt.action.vehicle or "")
    moving.use_regular_move(attempt, [vehicle, *travellers])
    attempt.require(vehicle.card.matches("shuttle vehicle"), "ccg.move.shuttle_vehicle:not_shuttle", card=vehicle)
    moving.require_pilot(attempt, vehicle)
    site = moving.departure(attempt, vehicle)
    fetching = target.id in (vehicle.id, vehicle.on)
    ships = [table.ids.get(piece.on or "") for piece in travellers] if fetching else [target]
    attempt.require(len({ship.id for ship in ships if ship}) <= 1, "ccg.move.shuttle_vehicle:one_ship")
    if site and ships[0]:
        _require_link(attempt, vehicle, site, ships[0])
    for piece in travellers:
        moving.mobile(attempt, piece)
        if fetching:
            attempt.require(attempt.action.slot in (None, "passenger"), "ccg.move.shuttle_vehicle:slot")
            attempt.seat(piece, vehicle, "passenger")
            continue
        riding = (piece.on, piece.slot) == (vehicle.id, "passenger")
        attempt.require(riding, "ccg.move.shuttle_vehicle:not_passenger", card=piece, craft=vehicle)
        if isinstance(target, Piece):
            attempt.seat(piece, target, attempt.action.slot)
    attempt.note("ccg.move.shuttle_vehicle:trip", craft=vehicle)


def _up(attempt: Attempt, piece: Piece, ship: Piece) -> None:
    site = moving.departure(attempt, piece)
    if site:
        _by_capital(attempt, piece, site, ship)
    attempt.seat(piece, ship, attempt.action.slot)


def _down(attempt: Attempt, piece: Piece, site: Place) -> None:
    start = moving.mobile(attempt, piece)
    carriers = list(attempt.table.carriers(piece))
    if not attempt.require(site.card.has("site") and (carriers or not start), "ccg.move.shuttle:ends") or not start:
        return
    attempt.require(len(carriers) == 1, "ccg.move.embark:first", card=piece, craft=carriers[0])
    _by_capital(attempt, piece, site, carriers[-1])
    if site.card.has("exterior"):
        moving.require_access(attempt, piece, site)
    moving.arrive(attempt, piece, site)


def _by_capital(attempt: Attempt, piece: Piece, site: Place, ship: Piece) -> None:
    if ship.card.has("starship"):
        attempt.require(ship.card.has("capital"), "ccg.move.shuttle:not_capital", craft=ship)
    _require_link(attempt, piece, site, ship)
    attempt.note("ccg.move.shuttle:trip", site=site, craft=ship, cost=SHUTTLE_COST)
    clouds = len(clouds_over(attempt.table, site))
    if clouds:
        attempt.note("ccg.move.shuttle:clouds", count=clouds, cost=clouds * CLOUD_SURCHARGE)
    attempt.cost += moving.fare(attempt, piece, SHUTTLE_COST + clouds * CLOUD_SURCHARGE)


def _require_link(attempt: Attempt, mover: Piece, site: Place, ship: Place | Piece) -> None:
    """Both kinds of shuttling join an exterior site to a starship at the related system."""
    attempt.require(site.card.matches("exterior site"), "ccg.move.shuttle:not_exterior", place=site)
    moving.require_unshielded(attempt, mover, site)
    if isinstance(ship, Place) or not ship.card.has("starship"):
        attempt.refuse("ccg.move.shuttle:ends")
        return
    system = attempt.table.places.get(ship.on or "")
    overhead = system and system.card.has("system") and system.planet == site.planet
    attempt.require(overhead, "ccg.move.shuttle:not_overhead", craft=ship, place=site)
