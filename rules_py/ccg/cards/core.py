"""The cards that we know, by their ids and the numbers that the rules here use. Their game text is in `texts`.

The numbers were read in the Star Wars CCG Players Committee's card database (swccg-card-json, with its errata), and
were not checked against the printed cards.
"""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from rules_py.ccg.cards.printed import Capacity, Card
from rules_py.ccg.effects.kinds import NO_TEXT
from rules_py.ccg.effects.terms import Side
from rules_py.ccg.texts import TEXTS


def _card(id: str, title: str, traits: str, destiny: int | None, *numbers: Any, **more: Any) -> Card:
    """After destiny, the numbers are deploy cost, forfeit value, power and ability, then a vehicle's landspeed."""
    side: Side = "light" if traits.startswith("light") else "dark"
    more |= {"copies": 1} if "unique" in traits.split() else {}
    text = TEXTS.get(id, NO_TEXT)
    return Card(title, side, frozenset(traits.split()), *numbers, id=id, text=text, destiny=destiny, **more)


def _character(id: str, title: str, traits: str, destiny: int | None, *numbers: int, **more: Any) -> Card:
    return _card(id, title, f"{traits} character", destiny, *numbers, landspeed=1, **more)


def _craft(id: str, title: str, traits: str, destiny: int, *numbers: int, **more: Any) -> Card:
    """A craft with ability has a permanent pilot."""
    slots = Capacity(**{name: more.pop(name) for name in Capacity._fields if name in more})
    return _card(id, title, traits, destiny, *numbers, capacity=slots, permanent_pilots=1 if numbers[3] else 0, **more)


def _vehicle(id: str, title: str, traits: str, *numbers: int, **more: Any) -> Card:
    return _craft(id, title, f"{traits} vehicle", *numbers, **more)


def _starship(id: str, title: str, traits: str, *numbers: int, jump: int | None = None, **more: Any) -> Card:
    """All of these that have a hyperdrive have a nav computer too."""
    computer = "nav_computer" if jump else ""
    return _craft(id, title, f"{traits} starship enclosed {computer}", *numbers, hyperspeed=jump, **more)


# fmt: off
CARDS: tuple[Card, ...] = (
    _character("2_1", "Arcona", "light alien", 3, 2, 2, 1, 1, copies=3),
    _character("1_5", "C-3PO (See-Threepio)", "light unique droid drives", 3, 3, 4, 1),
    _character("2_3", "Chewbacca", "light unique alien rebel pilot", 1, 4, 6, 6, 2),
    _character("1_6", "CZ-3 (Seezee-Three)", "light droid", 3, 1, 4, 1),
    _character("1_11", "Han Solo", "light unique rebel pilot han", 1, 3, 6, 3, 3),
    _character("1_17", "Leia Organa", "light unique rebel spy", 1, 3, 6, 3, 3),
    _character("1_19", "Luke Skywalker", "light unique rebel pilot luke", 1, 3, 7, 3, 4),
    _character("1_21", "Obi-Wan Kenobi", "light unique rebel", 1, 5, 9, 5, 6),
    _character("2_14", "R2-D2 (Artoo-Detoo)", "light unique droid astromech nav_computer spy", None, 3, 4, 1),
    _character("1_26", "Rebel Guard", "light rebel", 3, 2, 1, 0, 1),
    _character("1_27", "Rebel Pilot", "light rebel pilot", 3, 2, 2, 0, 2),
    _character("1_28", "Rebel Trooper", "light rebel", 1, 1, 2, 1, 1),

    _character("4_92", "Bossk", "dark unique alien pilot", 1, 4, 3, 4, 2),
    _character("1_165", "Chief Bast", "dark unique imperial pilot", 2, 2, 3, 2, 2),
    _character("1_168", "Darth Vader", "dark unique imperial pilot", 1, 6, 8, 6, 6),
    _character("1_173", "DS-61-2", "dark unique imperial pilot", 2, 2, 4, 2, 2),
    _character("1_177", "Garindan", "dark unique alien spy", 4, 2, 3, 1, 1),
    _character("3_87", "General Veers", "dark unique imperial pilot", 1, 3, 5, 3, 3),
    _character("1_179", "Grand Moff Tarkin", "dark unique imperial pilot", 1, 4, 6, 4, 3),
    _character("14_80", "Infantry Battle Droid", "dark droid drives presence_icon", 3, 3, 3, 2),
    _character("3_90", "Probe Droid", "dark droid spy", 2, 2, 5, 2),
    _character("1_194", "Stormtrooper", "dark imperial", 1, 1, 2, 1, 1),

    _vehicle("1_149", "Luke's X-34 Landspeeder", "light unique transport", 3, 2, 4, 1, 0, 4, drivers=1, passengers=2),
    _vehicle("104_3", "Rebel Snowspeeder", "light combat enclosed", 3, 1, 2, 2, 1, 4, pilots_or_passengers=1),
    _vehicle("3_66", "Rogue 1", "light unique combat enclosed", 2, 2, 6, 3, 0, 4, pilots_or_passengers=2),
    _vehicle("3_69", "Snowspeeder", "light combat enclosed", 1, 2, 4, 3, 1, 4, pilots_or_passengers=1),
    _card("3_70", "Tauntaun", "light vehicle mount", 4, 1, 3, 1, Fraction(1, 4), 2, capacity=Capacity(passengers=1)),

    _card("1_307", "Bantha", "dark vehicle mount", 3, 1, 3, 1, Fraction(1, 2), 1, capacity=Capacity(passengers=2)),
    _vehicle("2_156", "Bespin Motors Void Spider THX 1138", "dark shuttle enclosed", 2, 2, 4, 1, 1, 3, passengers=3),
    _vehicle("3_156", "Blizzard Scout 1", "dark unique combat enclosed", 4, 3, 5, 3, 1, 3, pilots_or_passengers=1),
    _vehicle("104_5", "Imperial Walker", "dark combat enclosed at_at", 2, 4, 4, 4, 1, 1, pilots=1, passengers=8),
    _vehicle("1_308", "Lift Tube", "dark transport enclosed", 6, 1, 1, 0, 0, 3, passengers=4),
    _vehicle("6_173", "Skiff", "dark transport", 2, 3, 3, 3, 0, 3, drivers=1, passengers=5),
    _vehicle("1_310", "Ubrikkian 9000 Z001", "dark transport enclosed", 2, 2, 4, 2, 0, 3, drivers=1, passengers=2),

    _starship("1_140", "Corellian Corvette", "light capital", 1, 4, 8, 5, 1, jump=3, pilots=3, passengers=4,
              vehicles=1),
    _starship("3_65", "Medium Transport", "light capital", 3, 2, 4, 1, 1, jump=4, pilots=1, passengers=4, vehicles=1),
    _starship("1_143", "Millennium Falcon", "light unique starfighter", 2, 3, 7, 3, 0, jump=6, pilots=2, passengers=2),
    _starship("2_71", "Red 5", "light unique starfighter red_5", 2, 3, 6, 3, 0, jump=5, pilots=1, astromechs=1),
    _starship("1_146", "X-wing", "light starfighter", 2, 2, 4, 3, 1, jump=5),
    _starship("1_147", "Y-wing", "light starfighter", 3, 1, 2, 2, 1, jump=4, pilots_or_passengers=1),

    _starship("1_299", "Black 2", "dark unique starfighter tie", 2, 1, 3, 1, 0, pilots=1),
    _starship("1_302", "Imperial-Class Star Destroyer", "dark capital star_destroyer", 1, 8, 9, 8, 1, jump=3, pilots=6,
              passengers=8, vehicles=2, ties=4),
    _starship("1_304", "TIE Fighter", "dark starfighter tie", 1, 1, 2, 1, 1),

    _card("3_93", "Wampa", "dark creature", 3, 4, landspeed=1),
    _card("1_243", "Elis Helrot", "dark interrupt", 4),
    _card("1_97", "Nabrun Leids", "light interrupt", 4),
)
# fmt: on
