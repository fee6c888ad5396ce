"""A record of GEMP's database as a card with no text: its title, numbers and traits."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from typing import Any, TypeAlias

from rules_py.ccg.cards.locations import shield_traits
from rules_py.ccg.cards.printed import DIAMOND, DOT, Card, Location
from rules_py.ccg.cards.titles import VIRTUAL
from rules_py.ccg.effects.filters import trait_of
from rules_py.ccg.effects.terms import Side
from rules_py.pool.sources import ccg_corrections as right

Record: TypeAlias = dict[str, Any]

_ICONS = {
    **{name: name for name in ("warrior", "nav_computer", "permanent_weapon", "independent", "mobile")},
    **{name: name for name in ("episode_i", "episode_vii", "clone_army", "separatist", "trade_federation")},
    **{name: name for name in ("republic", "resistance", "first_order", "starship_site", "vehicle_site")},
    "presence": "presence_icon",
    "interior_site": "interior",
    "exterior_site": "exterior",
}
_OTHER_FLEETS = ("independent", "republic", "trade_federation", "separatist", "clone_army", "resistance", "first_order")
_KEYWORDS = {"cloud_sector": "cloud"}
#: Keywords that only repeat the text or a number.
_NEEDLESS = ("deploys_on", "ship_docking", "no_hyperdrive", "marker_", "can_release", "_that_", "force_drain")
_NUMBERS = {
    "deploy": "deployCost", "forfeit": "forfeit", "power": "power", "ability": "ability", "landspeed": "landspeed",
    "hyperspeed": "hyperspeed", "armor": "armor", "maneuver": "maneuver", "defense_value": "defenseValue",
}  # fmt: skip
#: The numbers that each category prints. A record lacks one that is a star.
_PRINTS = {
    "character": ("deploy", "forfeit", "power"),
    "starship": ("deploy", "forfeit", "power"),
    "vehicle": ("deploy", "forfeit", "power", "landspeed"),
    "creature": ("deploy",),
}


def title_of(record: Record) -> str:
    """The title, with “(V)” where the card has it."""
    return str(record["title"].removesuffix(VIRTUAL) + VIRTUAL * record.get("hasVirtualSuffix", False))


def icons_of(record: Record) -> Counter[str]:
    """How many of each icon it has."""
    return Counter({each["icon"].lower(): each["count"] for each in record["icons"]})


def printed(record: Record) -> Card | Location:
    """The card, but for what its text says."""
    side: Side = "light" if record["side"] == "LIGHT" else "dark"
    kind, _, count = record.get("uniqueness", "").partition("_")
    marks = {"UNIQUE": DOT, "RESTRICTED": DOT, "DIAMOND": DIAMOND}.get(kind, "") * int(count or 1)
    personas = frozenset(each.lower().strip("_") for each in record.get("personas", ()))
    shared: dict[str, Any] = {"id": record["cardId"], "uniqueness": marks, "personas": personas}
    category = record["cardCategory"].lower()
    if category == "location":
        return _location(record, side, shared)
    numbers = {name: _number(record[key]) for name, key in _NUMBERS.items() if key in record}
    if category in ("starship", "vehicle"):
        numbers["permanent_pilots"] = icons_of(record)["pilot"]
    has_destiny = "destiny" in record and record["cardId"] not in right.TWO_DESTINIES
    return Card(
        title_of(record),
        side,
        frozenset({side, category, *_traits(record), *(["unique"] if marks == DOT else [])}),
        copies=marks.count(DOT) or None,
        destiny=_number(record["destiny"]) if has_destiny else None,
        starred=frozenset(_PRINTS.get(category, ())).difference(numbers),
        **numbers | shared,
    )


def _location(record: Record, side: Side, shared: dict[str, Any]) -> Location:
    title, icons, traits = title_of(record), icons_of(record), _traits(record)
    place, colon, _ = record["title"].partition(":")
    planet = right.PLANETS.get(place, place) if colon or "system" in traits else None
    markers = (int(each[-1]) for each in record.get("keywords", ()) if each.startswith("MARKER_"))
    traits |= shield_traits(title, marker := next(markers, None)) - {"generators"}
    traits |= {"marker"} if marker else set()
    if planet and traits.isdisjoint(("starship_site", "vehicle_site")):
        traits |= {trait_of(planet), trait_of(place)}
    parsec = right.PARSECS.get(title, right.PARSECS.get(place)) if "system" in traits else None
    forces = icons["light_force"], icons["dark_force"]
    return Location(title, side, frozenset(traits), planet, *forces, parsec, record.get("hyperspeed"), **shared)


def _traits(record: Record) -> set[str]:
    category, subtype = record["cardCategory"].lower(), record.get("cardSubtype", "").lower()
    icons, keywords = icons_of(record), (each.lower() for each in record.get("keywords", ()))
    traits = {_KEYWORDS.get(each, each) for each in keywords if not any(part in each for part in _NEEDLESS)}
    traits |= {trait for icon, trait in _ICONS.items() if icons[icon]}
    models = [each.lower() for each in record.get("modelTypes", ())]
    if category == "character":
        traits |= {each.lower() for each in (*record["cardTypes"], record.get("species", "")) if each}
        traits |= {f"{each}_droid" for each in models} | ({"pilot"} if icons["pilot"] else set())
    elif category in ("starship", "vehicle"):
        traits |= {"mount" if subtype == "creature" else subtype, *(each for each in models if each != "transport")}
        traits |= {"enclosed"} if category == "starship" else set()
        traits |= {"freighter" for each in models if each.endswith("freighter")}
        if category == "starship" and not any(icons[each] for each in _OTHER_FLEETS):
            traits.add("rebel_starship" if record["side"] == "LIGHT" else "imperial_starship")
        traits |= {"tie" for each in models if each.startswith("tie_")}
        traits |= {"star_destroyer" for each in models if each.endswith("star_destroyer")}
    elif subtype:
        traits.add(subtype if category == "location" else f"{subtype}_{category}")
    return traits.union(*(right.BROADER.get(each, "").split() for each in traits))


def _number(value: float) -> Any:
    return int(value) if value == int(value) else Fraction(str(value))
