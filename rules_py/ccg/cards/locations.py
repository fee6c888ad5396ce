"""The core's locations, from the same source as the other cards. Each planet's are in table order."""

from __future__ import annotations

from rules_py.ccg.cards.printed import DIAMOND, DOT, Location
from rules_py.ccg.effects.filters import trait_of
from rules_py.ccg.effects.kinds import NO_TEXT
from rules_py.ccg.effects.terms import Side
from rules_py.ccg.texts import TEXTS
from rules_py.names import fold

_GENERATORS_MARKER, _SHIELDED_MARKERS = 1, 3


def shield_traits(title: str, marker: int | None) -> set[str]:
    """Whether a site of this title and marker number lies under the energy shield, and whether it raises it."""
    shielded = (marker is not None and marker <= _SHIELDED_MARKERS) or fold(title).startswith("hoth echo ")
    return {trait for trait, holds in (("shielded", shielded), ("generators", marker == _GENERATORS_MARKER)) if holds}


def _location(id: str, title: str, traits: str, light: int, dark: int, *, parsec: int | None = None,
              hyperspeed: int | None = None) -> Location:  # fmt: skip
    """The first trait says whose version it is; the numbers are each side's Force icons."""
    side: Side = "light" if traits.startswith("light") else "dark"
    planet = None if "sector" in traits else title.partition(":")[0]
    words = frozenset([*traits.split()[1:], *([trait_of(planet)] if planet else [])])
    text, marks = TEXTS.get(id, NO_TEXT), DOT if planet else DIAMOND * 3
    return Location(title, side, words, planet, light, dark, parsec, hyperspeed, id=id, text=text, uniqueness=marks)


_OPEN, _BAY = "site exterior", "site interior exterior docking_bay"

LOCATIONS: tuple[Location, ...] = (
    _location("3_58", "Hoth: Echo Corridor", "light site interior shielded", 1, 0),
    _location("3_59", "Hoth: Echo Docking Bay", f"light {_BAY} shielded", 1, 0),
    _location("3_147", "Hoth: Echo Docking Bay", f"dark {_BAY} shielded", 1, 1),
    _location("3_61", "Hoth: Main Power Generators (1st Marker)", f"light {_OPEN} shielded marker", 1, 0),
    _location("3_63", "Hoth: Snow Trench (2nd Marker)", f"light {_OPEN} shielded marker", 1, 1),
    _location("3_56", "Hoth: Defensive Perimeter (3rd Marker)", f"light {_OPEN} shielded marker", 1, 1),
    _location("3_144", "Hoth: Defensive Perimeter (3rd Marker)", f"dark {_OPEN} shielded marker", 1, 2),
    _location("3_62", "Hoth: North Ridge (4th Marker)", f"light {_OPEN} marker", 1, 1),
    _location("3_148", "Hoth: Ice Plains (5th Marker)", f"dark {_OPEN} marker", 0, 2),
    _location("104_4", "Hoth: Mountains (6th Marker)", f"dark {_OPEN} marker", 0, 1),
    _location("3_150", "Hoth: Wampa Cave (7th Marker)", "dark site interior marker", 0, 2),
    _location("1_128", "Tatooine: Cantina", "light site interior", 2, 2),
    _location("1_129", "Tatooine: Docking Bay 94", f"light {_BAY}", 1, 1),
    _location("1_133", "Tatooine: Mos Eisley", f"light {_OPEN}", 2, 1),
    _location("1_132", "Tatooine: Lars' Moisture Farm", f"light {_OPEN} farm", 2, 1),
    _location("1_295", "Tatooine: Mos Eisley", f"dark {_OPEN}", 1, 2),
    _location("1_131", "Tatooine: Jawa Camp", f"light {_OPEN}", 1, 1),
    _location("106_8", "Tatooine: Jundland Wastes", f"light {_OPEN}", 1, 1),
    _location("106_18", "Tatooine: Tusken Canyon", f"dark {_OPEN} canyon", 1, 1),
    _location("6_170", "Tatooine: Great Pit Of Carkoon", f"dark {_OPEN} pit", 1, 1),
    _location("1_136", "Yavin 4: Docking Bay", f"light {_BAY}", 1, 1),
    _location("1_285", "Death Star: Docking Bay 327", f"dark {_BAY} mobile", 1, 1),
    _location("2_62", "Death Star: Trench", f"light {_OPEN} mobile", 0, 1),
    _location("5_85", "Clouds", "light sector cloud", 1, 1),
    _location("2_143", "Death Star", "dark system mobile", 0, 3, parsec=0, hyperspeed=1),
    _location("3_55", "Hoth", "light system", 2, 1, parsec=5),
    _location("1_126", "Kessel", "light system", 1, 2, parsec=8),
    _location("1_127", "Tatooine", "light system", 2, 1, parsec=7),
    _location("1_135", "Yavin 4", "light system", 2, 1, parsec=4),
)
