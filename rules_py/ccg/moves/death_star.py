"""The Death Star's own move, and the Attack Run."""

from __future__ import annotations

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.effects.kinds import Rule
from rules_py.ccg.moves import flight, moving
from rules_py.ccg.table.capacity import size
from rules_py.ccg.table.setup import with_place
from rules_py.ccg.table.state import Table
from rules_py.ccg.table.tree import Piece, Place
from rules_py.ruling import InputError, Phrase

ATTACK_RUN_SHIPS = 3


def move_death_star(attempt: Attempt) -> None:
    """By its own hyperspeed, into orbit around a system or to deep space at a parsec."""
    action, table = attempt.action, attempt.table
    station = table.place(action.location or "")
    if (action.to is None) == (action.parsec is None):
        raise InputError("to", Phrase("ccg.setup.orbit_or_parsec"))
    attempt.require_phase("move")
    if station.parsec is None or not station.card.is_station:
        attempt.refuse("ccg.move.death_star:fixed", place=station)
        return
    attempt.require_own(station)
    moving.spend_move(attempt, station)
    parsec = _parsec_to_orbit(attempt, station) if action.parsec is None else action.parsec
    if parsec is None:
        return
    moved = station._replace(parsec=parsec, orbits=action.to)
    attempt.require(moved != station, "ccg.move.death_star:still", card=station)
    flight.jump(attempt, station, station.parsec, parsec, station.card.hyperspeed or 0)
    attempt.note("ccg.move.death_star:carries", card=station)
    attempt.cost += moving.MOVE_COST
    attempt.change(rows=with_place(table, moved).rows)


def _parsec_to_orbit(attempt: Attempt, station: Place) -> int | None:
    system = attempt.target
    if isinstance(system, Place) and system.card.is_planet:
        return system.parsec
    attempt.refuse("ccg.move.death_star:not_planet", card=station, place=system)
    return None


def attack_run(attempt: Attempt) -> None:
    """Starfighters fly the Trench, TIEs may follow, and all come back to the system."""
    action, table, ships = attempt.action, attempt.table, attempt.pieces
    pursuers = [table.cards[id] for id in action.pursuers]
    moving.use_regular_move(attempt, ships)
    trench = trench_of(table)
    attempt.require(trench, "ccg.move.attack_run:no_trench")
    attempt.require(action.attack_run_card, "ccg.move.attack_run:no_card")
    attempt.require(action.proton_torpedoes, "ccg.move.attack_run:no_torpedoes", card=ships[0])
    most = max(sum(size(ship.card) for ship in group) for group in (ships, pursuers))
    attempt.require(most <= ATTACK_RUN_SHIPS, "ccg.move.attack_run:many", most=ATTACK_RUN_SHIPS)
    for ship in ships:
        attempt.require(ship.card.matches("light starfighter"), "ccg.move.attack_run:who", card=ship)
    for ship in pursuers:
        attempt.require(ship.card.matches("dark tie"), "ccg.move.attack_run:not_tie", card=ship)
    for ship in ships + pursuers:
        _require_ready(attempt, ship, trench)
    attempt.note("ccg.move.attack_run:enters", cards=ships)
    if pursuers:
        attempt.note("ccg.move.attack_run:pursuit", cards=pursuers)
    attempt.note("ccg.move.attack_run:returns")


def trench_of(table: Table) -> Place | None:
    """The site where Attack Runs are flown."""
    return next((place for place in table.places.values() if place.card.invokes(Rule.ATTACK_RUNS)), None)


def _require_ready(attempt: Attempt, ship: Piece, trench: Place | None) -> None:
    start = moving.departure(attempt, ship)
    moving.require_pilot(attempt, ship)
    if start and trench:
        at_station = start.card.has("system") and start.planet == trench.planet
        attempt.require(at_station, "ccg.move.attack_run:elsewhere", card=ship)
