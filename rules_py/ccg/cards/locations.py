"""The locations that we know, from the same source as `cards`. Each planet's are in table order."""

from __future__ import annotations

from typing import Any

from rules_py.ccg.cards.printed import Location, Modifier, TextMove, Transit
from rules_py.ccg.effects.terms import FREE, Price, Side
from rules_py.names import fold


def planet_trait(planet: str) -> str:
    """The trait that a planet's locations share."""
    return fold(planet).replace(" ", "_")


def _location(title: str, traits: str, light: int, dark: int, *modifiers: Modifier, **more: Any) -> Location:
    """The first trait says whose version it is; the numbers are each side's Force icons."""
    side: Side = "light" if traits.startswith("light") else "dark"
    planet = None if "sector" in traits else title.partition(":")[0]
    words = frozenset([*traits.split()[1:], *([planet_trait(planet)] if planet else [])])
    return Location(title, side, words, planet, light, dark, modifiers=modifiers, **more)


def _bay(title: str, traits: str, dark: int, *, leaving: tuple[Price, Price], dark_arriving: int = 0) -> Location:
    transit = {"light": Transit(leaving[0]), "dark": Transit(leaving[1], dark_arriving)}
    return _location(title, f"{traits} site interior exterior docking_bay", 1, dark, transit=transit)


def _drain(side: Side, by: int, on_table: str = "") -> Modifier:
    return Modifier("drain", by, "here", side, on_table=on_table)


_OPEN = "site exterior"
_TO_MOUNTAINS = TextMove("dark", "move", FREE, "Hoth: Mountains (6th Marker)")
_TO_CANTINA = TextMove("light", "control", FREE, "Tatooine: Cantina")
_STAGING = (Modifier("deploy", -1, "here", "dark imperial"), Modifier("deploy", -1, "here", "dark combat"))

# fmt: off
LOCATIONS: tuple[Location, ...] = (
    _location("Hoth: Echo Corridor", "light site interior shielded", 1, 0),
    _bay("Hoth: Echo Docking Bay", "light shielded", 0, leaving=(1, 3), dark_arriving=4),
    _bay("Hoth: Echo Docking Bay", "dark shielded", 1, leaving=(1, 2)),
    _location("Hoth: Main Power Generators (1st Marker)", f"light {_OPEN} shielded generators", 1, 0),
    _location("Hoth: Snow Trench (2nd Marker)", f"light {_OPEN} shielded", 1, 1),
    _location("Hoth: Defensive Perimeter (3rd Marker)", f"light {_OPEN} shielded", 1, 1, _drain("light", 1),
              _drain("dark", 1)),
    _location("Hoth: Defensive Perimeter (3rd Marker)", f"dark {_OPEN} shielded", 1, 2, _drain("dark", 1)),
    _location("Hoth: North Ridge (4th Marker)", f"light {_OPEN}", 1, 1),
    _location("Hoth: Ice Plains (5th Marker)", f"dark {_OPEN}", 0, 2, _drain("light", -1, "generators"),
              text_move=_TO_MOUNTAINS),
    _location("Hoth: Mountains (6th Marker)", f"dark {_OPEN}", 0, 1, _drain("light", 1), *_STAGING),
    _location("Hoth: Wampa Cave (7th Marker)", "dark site interior", 0, 2),

    _location("Tatooine: Cantina", "light site interior", 2, 2),
    _bay("Tatooine: Docking Bay 94", "light", 1, leaving=(1, 2)),
    _location("Tatooine: Mos Eisley", f"light {_OPEN}", 2, 1, text_move=_TO_CANTINA),
    _location("Tatooine: Lars' Moisture Farm", f"light {_OPEN}", 2, 1),

    _bay("Yavin 4: Docking Bay", "light", 1, leaving=(FREE, 2)),

    _bay("Death Star: Docking Bay 327", "dark mobile", 1, leaving=(2, FREE)),
    _location("Death Star: Trench", f"light {_OPEN} mobile trench", 0, 1),

    _location("Clouds", "light sector cloud", 1, 1, _drain("dark", 1), Modifier("power", -2, "here", "starship")),

    _location("Death Star", "dark system mobile", 0, 3, parsec=0, hyperspeed=1),
    _location("Hoth", "light system", 2, 1, parsec=5, fleet_bonus=1),
    _location("Kessel", "light system", 1, 2, _drain("light", 1), parsec=8),
    _location("Tatooine", "light system", 2, 1, parsec=7, fleet_bonus=1),
    _location("Yavin 4", "light system", 2, 1, parsec=4, fleet_bonus=1),
)
# fmt: on
