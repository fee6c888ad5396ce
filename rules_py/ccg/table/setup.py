"""Lay out a table's locations."""

from __future__ import annotations

from dataclasses import replace

from rules_py.ccg.cards import lookup
from rules_py.ccg.cards.printed import Location
from rules_py.ccg.effects.filters import trait_of
from rules_py.ccg.table.state import Table
from rules_py.ccg.table.tree import Place, unused_id
from rules_py.ruling import InputError, Phrase


def lay_out(*locations: str | Location, orbit: str | None = None) -> Table:
    """An empty table with these locations, in order. Each new planet starts a row; a Death Star may `orbit` a system.

    >>> scene = lay_out("North Ridge", "Ice Plains", "Hoth", "Tatooine").put("Tauntaun", at="Ice Plains")
    >>> [[place.id for place in row] for row in scene.rows]
    [['Hoth: North Ridge', 'Hoth: Ice Plains', 'Hoth'], ['Tatooine']]
    """
    rows: list[list[tuple[str, Location]]] = []
    taken: set[str] = set()
    planet = None
    for each in locations:
        printed = lookup.location(each) if isinstance(each, str) else each
        if not rows or (planet and printed.planet not in (None, planet)):
            rows.append([])
        planet = printed.planet or planet
        rows[-1].append((unused_id(printed.name, taken), printed))
        taken.add(rows[-1][-1][0])
    table = Table(tuple(map(row_of, rows)))
    return orbiting(table, station_of(table), table.place(orbit)) if orbit else table


def row_of(locations: list[tuple[str, Location]]) -> tuple[Place, ...]:
    """A row, from its ids and locations. One that names no planet belongs to the planet in whose row it lies."""
    planet = next((printed.planet for _, printed in locations if printed.planet), locations[0][0])
    return tuple(
        Place(id, _on_planet(printed, planet), printed.planet or planet, printed.parsec) for id, printed in locations
    )


def with_place(table: Table, place: Place) -> Table:
    """The table with one location changed."""
    return replace(table, rows=tuple(tuple(place if old.id == place.id else old for old in row) for row in table.rows))


def station_of(table: Table) -> Place:
    """The first mobile system on the table."""
    for place in table.places.values():
        if place.card.is_station:
            return place
    raise InputError("orbit", Phrase("ccg.setup.no_station"))


def orbiting(table: Table, station: Place, system: Place) -> Table:
    """The table with a mobile system in orbit around another system, and so at its parsec."""
    if not station.card.is_station or not system.card.is_planet:
        raise InputError("orbit", Phrase("ccg.setup.orbit", card=station.card.name, system=system.card.name))
    return with_place(table, station._replace(parsec=system.parsec, orbits=system.id))


def _on_planet(printed: Location, planet: str) -> Location:
    if printed.planet or not printed.has("site"):
        return printed
    return replace(printed, traits=printed.traits | {trait_of(planet)})
