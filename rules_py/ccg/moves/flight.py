"""Regular moves in flight: hyperspeed, sectors, landing and taking off."""

from __future__ import annotations

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.effects.kinds import Rule
from rules_py.ccg.effects.terms import FREE
from rules_py.ccg.moves import moving
from rules_py.ccg.table.position import stretch
from rules_py.ccg.table.state import Table
from rules_py.ccg.table.text import changes
from rules_py.ccg.table.tree import Piece, Place

STARFIGHTER_SECTORS = 2


def hyperspeed(attempt: Attempt, piece: Piece, start: Place, end: Place) -> None:
    """From system to system, as many parsecs as the ship's hyperspeed."""
    if not attempt.require(piece.card.has("starship"), "ccg.move.hyperspeed:not_starship", card=piece):
        return
    moving.require_pilot(attempt, piece)
    for place in start, end:
        attempt.require(place.parsec is not None, "ccg.move.hyperspeed:not_system", place=place)
    if piece.card.hyperspeed is None:
        attempt.refuse("ccg.move.hyperspeed:no_hyperdrive", card=piece)
        return
    aboard = (piece, *attempt.table.within(piece.id))
    navigates = piece.card.has("nav_computer") or any(_navigates(each) for each in aboard)
    attempt.require(navigates, "ccg.move.hyperspeed:no_computer", card=piece)
    bonus = attempt.add_up("ccg.turn.text:hyperspeed", changes(attempt.table, "hyperspeed", start, piece), card=piece)
    if start.parsec is not None and end.parsec is not None:
        jump(attempt, piece, start.parsec, end.parsec, piece.card.hyperspeed + bonus)
    attempt.cost += moving.fare(attempt, piece, moving.MOVE_COST)


def jump(attempt: Attempt, mover: Place | Piece, start: int, end: int, speed: int) -> None:
    """Judge the distance between two parsecs."""
    distance = abs(end - start)
    if attempt.require(speed > 0, "ccg.move.hyperspeed:zero", card=mover):
        attempt.require(distance <= speed, "ccg.move.hyperspeed:far", card=mover, count=distance, speed=speed)
    cost = moving.MOVE_COST
    attempt.note("ccg.move.hyperspeed:jump", card=mover, start=start, end=end, speed=speed, cost=cost)


def orbit_move(attempt: Attempt, piece: Piece, start: Place, end: Place) -> None:
    """Between a Death Star and the system that it orbits, with no hyperdrive."""
    attempt.require(piece.card.has("starship"), "ccg.move.death_star:not_starship", card=piece)
    moving.require_pilot(attempt, piece)
    attempt.require(in_orbit(start, end), "ccg.move.death_star:no_orbit", start=start, end=end)
    attempt.note("ccg.move.death_star:hop", card=piece, cost=moving.MOVE_COST)
    attempt.cost += moving.fare(attempt, piece, moving.MOVE_COST)


def in_orbit(first: Place, second: Place) -> bool:
    """Whether either orbits the other."""
    return first.orbits == second.id or second.orbits == first.id


def sector_move(attempt: Attempt, piece: Piece, start: Place, end: Place) -> None:
    """Between a system and its nearest sector, or from sector to sector."""
    card = piece.card
    if not attempt.require(card.has("starship") or card.flies_in_clouds, "ccg.move.sector:grounded", card=piece):
        return
    moving.require_pilot(attempt, piece)
    _require_landspeed(attempt, piece, start)
    path = stretch(attempt.table, start, end)
    if not path or any(place.card.has("site") for place in (start, *path)):
        attempt.refuse("ccg.move.sector:no_path", start=start, end=end)
        return
    for place in path:
        attempt.require(may_fly_at(piece, place), "ccg.move.sector:barred", card=piece, place=place)
    attempt.cite_rule(piece, Rule.LIKE_STARFIGHTER)
    among_sectors = all(place.card.has("sector") for place in (start, *path))
    reach = STARFIGHTER_SECTORS if among_sectors and card.is_nimble else 1
    attempt.require(len(path) <= reach, "ccg.move.sector:far", card=piece, place=path[:reach][-1])
    attempt.note("ccg.move.sector:flight", card=piece, place=end, cost=moving.MOVE_COST)
    attempt.cost += moving.fare(attempt, piece, moving.MOVE_COST)


def may_fly_at(piece: Piece, place: Place) -> bool:
    """Whether a card may be at this sector or system by itself."""
    return piece.card.flies_in_clouds if place.card.has("cloud") else piece.card.has("starship")


def land(attempt: Attempt, piece: Piece, start: Place, end: Place) -> None:
    """Down to an exterior site."""
    if _between_sky_and_ground(attempt, piece, sky=start, ground=end):
        moving.require_open(attempt, end)
        attempt.require(end.card.has("docking_bay") or not piece.card.has("tie"), "ccg.move.landing:tie", card=piece)


def take_off(attempt: Attempt, piece: Piece, start: Place, end: Place) -> None:
    """Up from an exterior site."""
    _between_sky_and_ground(attempt, piece, sky=end, ground=start)


def clouds_over(table: Table, site: Place) -> list[Place]:
    """The cloud sectors of a site's planet, the lowest first."""
    places = [place for place in table.places.values() if place.planet == site.planet]
    clouds = [place for place in places if place.card.has("cloud")]
    return sorted(clouds, key=lambda cloud: abs(places.index(cloud) - places.index(site)))


def _between_sky_and_ground(attempt: Attempt, piece: Piece, *, sky: Place, ground: Place) -> bool:
    attempt.require(piece.card.flies_in_clouds, "ccg.move.landing:who", card=piece)
    attempt.cite_rule(piece, Rule.LIKE_STARFIGHTER)
    moving.require_pilot(attempt, piece)
    if piece.card.flies_in_clouds:
        _require_landspeed(attempt, piece, attempt.table.location_of(piece) or sky)
    fitting = ground.card.has("site") and not sky.card.has("site")
    if not attempt.require(fitting, "ccg.move.landing:ends"):
        return False
    attempt.require(ground.card.has("exterior"), "ccg.move.landing:interior", place=ground)
    moving.require_unshielded(attempt, piece, ground)
    if attempt.require(sky.planet == ground.planet, "ccg.move.landing:unrelated", site=ground, place=sky):
        _require_lowest(attempt, piece, sky, ground)
    if ground.card.has("docking_bay"):
        attempt.note("ccg.move.landing:bay", place=ground)
    else:
        attempt.note("ccg.move.landing:cost", place=ground, cost=moving.MOVE_COST)
    attempt.cost += moving.fare(attempt, piece, FREE if ground.card.has("docking_bay") else moving.MOVE_COST)
    return True


def _require_lowest(attempt: Attempt, piece: Piece, sky: Place, ground: Place) -> None:
    if clouds := clouds_over(attempt.table, ground):
        attempt.require(sky.id == clouds[0].id, "ccg.move.landing:clouds", place=clouds[0])
    elif attempt.require(sky.card.has("system"), "ccg.move.landing:ends") and piece.card.flies_in_clouds:
        attempt.require(may_fly_at(piece, sky), "ccg.move.sector:barred", card=piece, place=sky)


def _require_landspeed(attempt: Attempt, piece: Piece, start: Place) -> None:
    """A vehicle flies among clouds only with a landspeed above 0."""
    if piece.card.has("vehicle") and "landspeed" not in piece.card.starred:
        speed = piece.card.landspeed + sum(each.amount for each in changes(attempt.table, "landspeed", start, piece))
        attempt.require(speed > 0, "ccg.move.sector:no_landspeed", card=piece)


def _navigates(piece: Piece) -> bool:
    return piece.card.has("astromech") or piece.card.matches("character nav_computer")
