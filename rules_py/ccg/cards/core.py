"""The cards that we know, by the numbers and the game text that the rules here use.

The numbers were read in the Star Wars CCG Players Committee's card database (swccg-card-json, with its errata), and
were not checked against the printed cards.
"""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from rules_py.ccg.cards.printed import Capacity, Card, Modifier
from rules_py.ccg.effects.terms import FREE, Side


def _card(title: str, traits: str, *numbers: Any, **more: Any) -> Card:
    """The numbers are deploy cost, forfeit value, power and ability, then a vehicle's landspeed."""
    side: Side = "light" if traits.startswith("light") else "dark"
    unique: dict[str, Any] = {"copies": 1} if "unique" in traits.split() else {}
    return Card(title, side, frozenset(traits.split()), *numbers, **unique | more)


def _character(title: str, traits: str, *numbers: int, text: tuple[Modifier, ...] = (), **more: Any) -> Card:
    return _card(title, f"{traits} character", *numbers, landspeed=1, modifiers=text, **more)


def _craft(title: str, traits: str, *numbers: int, **more: Any) -> Card:
    """A craft with ability has a permanent pilot."""
    slots = Capacity(**{name: more.pop(name) for name in Capacity._fields if name in more})
    return _card(title, traits, *numbers, capacity=slots, permanent_pilots=1 if numbers[3] else 0, **more)


def _vehicle(title: str, traits: str, *numbers: int, **more: Any) -> Card:
    return _craft(title, f"{traits} vehicle", *numbers, **more)


def _starship(title: str, traits: str, *numbers: int, jump: int | None = None, **more: Any) -> Card:
    """All of these that have a hyperdrive have a nav computer too."""
    computer = "nav_computer" if jump else ""
    return _craft(title, f"{traits} starship enclosed {computer}", *numbers, hyperspeed=jump, **more)


def _flying(bonus: int, only: str = "") -> Modifier:
    return Modifier("power", bonus, "piloted", only)


def _led_by(leader: str) -> Modifier:
    return Modifier("deploy", FREE, at="site", beside=leader, beside_ability=3)


_BESIDE_HAN = Modifier("power", 1, beside="han")
_ARTOO = tuple(
    Modifier(figure, bonus, "carrier", craft)
    for figure in ("power", "hyperspeed")
    for bonus, craft in ((2, "starfighter"), (1, "red_5"))
)
_VEERS = (_flying(3, "combat"), Modifier("power", 1, "here", "imperial", at="hoth site"))
_GARINDAN = (
    Modifier("deploy", -1, "here", "imperial", beside="rebel", beside_ability=3),
    Modifier("walk_in", FREE, "here", "imperial", beside="rebel", beside_ability=3),
)
_VADER = (_flying(3), Modifier("destiny", 1))
_ON_GUARD = (Modifier("power", 4, defending=True),)
_LUKE_ABOARD = (Modifier("move", FREE, carrying="luke"),)
_SNOW_LEGS = (Modifier("power", 1, at="hoth site"),)
_ESCORT = (Modifier("deploy", -1, at="system", beside="dark capital"),)

# fmt: off
CARDS: tuple[Card, ...] = (
    _character("Arcona", "light alien reacts_away", 2, 2, 1, 1, copies=3),
    _character("C-3PO (See-Threepio)", "light unique droid drives", 3, 4, 1, pair_bonus=("droid", "rebel", 2)),
    _character("Chewbacca", "light unique alien rebel pilot", 4, 6, 6, 2, text=(_flying(2), _BESIDE_HAN)),
    _character("CZ-3 (Seezee-Three)", "light droid calls_reacts", 1, 4, 1),
    _character("Han Solo", "light unique rebel pilot han", 3, 6, 3, 3, text=(_flying(2),)),
    _character("Leia Organa", "light unique rebel spy", 3, 6, 3, 3),
    _character("Luke Skywalker", "light unique rebel pilot luke", 3, 7, 3, 4, text=(_flying(3),), immune_below=3),
    _character("Obi-Wan Kenobi", "light unique rebel sends_away", 5, 9, 5, 6, immune_below=5),
    _character("R2-D2 (Artoo-Detoo)", "light unique droid astromech nav_computer spy", 3, 4, 1, text=_ARTOO),
    _character("Rebel Guard", "light rebel cannot_move", 2, 1, 0, 1, text=_ON_GUARD),
    _character("Rebel Pilot", "light rebel pilot", 2, 2, 0, 2, text=(_flying(2),)),
    _character("Rebel Trooper", "light rebel", 1, 2, 1, 1, text=(_led_by("light rebel"),)),

    _character("Bossk", "dark unique alien pilot", 4, 3, 4, 2, text=(_flying(2),)),
    _character("Chief Bast", "dark unique imperial pilot evacuates", 2, 3, 2, 2, text=(_flying(2),)),
    _character("Darth Vader", "dark unique imperial pilot", 6, 8, 6, 6, text=_VADER, immune_below=5),
    _character("DS-61-2", "dark unique imperial pilot", 2, 4, 2, 2, text=(_flying(3),)),
    _character("Garindan", "dark unique alien spy", 2, 3, 1, 1, text=_GARINDAN),
    _character("General Veers", "dark unique imperial pilot", 3, 5, 3, 3, text=_VEERS),
    _character("Grand Moff Tarkin", "dark unique imperial pilot", 4, 6, 4, 3, text=(_flying(2),)),
    _character("Infantry Battle Droid", "dark droid drives presence_icon", 3, 3, 2),
    _character("Probe Droid", "dark droid spy may_drain may_battle", 2, 5, 2, needs_on_table="star_destroyer"),
    _character("Stormtrooper", "dark imperial", 1, 2, 1, 1, text=(_led_by("dark imperial"),)),

    _vehicle("Luke's X-34 Landspeeder", "light unique transport reacts", 2, 4, 1, 0, 4, drivers=1, passengers=2,
             modifiers=_LUKE_ABOARD),
    _vehicle("Rebel Snowspeeder", "light combat enclosed", 1, 2, 2, 1, 4, pilots_or_passengers=1),
    _vehicle("Rogue 1", "light unique combat enclosed reacts", 2, 6, 3, 0, 4, pilots_or_passengers=2,
             reacts_to="hoth site"),
    _vehicle("Snowspeeder", "light combat enclosed reacts", 2, 4, 3, 1, 4, pilots_or_passengers=1,
             reacts_to="hoth site"),
    _card("Tauntaun", "light vehicle mount reacts_away", 1, 3, 1, Fraction(1, 4), 2, capacity=Capacity(passengers=1),
          deploys_at="hoth site"),

    _card("Bantha", "dark vehicle mount reacts", 1, 3, 1, Fraction(1, 2), 1, capacity=Capacity(passengers=2)),
    _vehicle("Bespin Motors Void Spider THX 1138", "dark shuttle enclosed reacts", 2, 4, 1, 1, 3, passengers=3),
    _vehicle("Blizzard Scout 1", "dark unique combat enclosed reacts", 3, 5, 3, 1, 3, pilots_or_passengers=1,
             modifiers=_SNOW_LEGS),
    _vehicle("Imperial Walker", "dark combat enclosed at_at", 4, 4, 4, 1, 1, pilots=1, passengers=8),
    _vehicle("Lift Tube", "dark transport enclosed reacts driverless", 1, 1, 0, 0, 3, passengers=4,
             stays_at="interior mobile site"),
    _vehicle("Skiff", "dark transport reacts", 3, 3, 3, 0, 3, drivers=1, passengers=5),
    _vehicle("Ubrikkian 9000 Z001", "dark transport enclosed reacts", 2, 4, 2, 0, 3, drivers=1, passengers=2),

    _starship("Corellian Corvette", "light capital", 4, 8, 5, 1, jump=3, pilots=3, passengers=4, vehicles=1),
    _starship("Medium Transport", "light capital like_starfighter", 2, 4, 1, 1, jump=4, pilots=1, passengers=4,
              vehicles=1),
    _starship("Millennium Falcon", "light unique starfighter ship_docking", 3, 7, 3, 0, jump=6, pilots=2, passengers=2),
    _starship("Red 5", "light unique starfighter red_5", 3, 6, 3, 0, jump=5, pilots=1, astromechs=1),
    _starship("X-wing", "light starfighter", 2, 4, 3, 1, jump=5),
    _starship("Y-wing", "light starfighter", 1, 2, 2, 1, jump=4, pilots_or_passengers=1),

    _starship("Black 2", "dark unique starfighter tie", 1, 3, 1, 0, pilots=1),
    _starship("Imperial-Class Star Destroyer", "dark capital star_destroyer", 8, 9, 8, 1, jump=3, pilots=6,
              passengers=8, vehicles=2, ties=4),
    _starship("TIE Fighter", "dark starfighter tie", 1, 2, 1, 1, modifiers=_ESCORT),

    _card("Wampa", "dark creature", 4, landspeed=1, stays_at="hoth site"),
    _card("Elis Helrot", "dark interrupt relocates"),
    _card("Nabrun Leids", "light interrupt relocates"),
)
# fmt: on
