"""The destiny numbers of the cards that we know, from the same source as `cards`."""

from __future__ import annotations

from rules_py.ccg.cards import lookup
from rules_py.ccg.cards.printed import Location

#: R2-D2 is left out: he has no single number.
_CARDS = {
    1: "Chewbacca, Corellian Corvette, Darth Vader, General Veers, Grand Moff Tarkin, Han Solo, Bossk, Leia Organa, "
    "Imperial-Class Star Destroyer, Luke Skywalker, Obi-Wan Kenobi, Rebel Trooper, Snowspeeder, Stormtrooper, "
    "TIE Fighter",
    2: "Bespin Motors Void Spider THX 1138, Black 2, Chief Bast, DS-61-2, Imperial Walker, Millennium Falcon, "
    "Probe Droid, Red 5, Rogue 1, Skiff, Ubrikkian 9000 Z001, X-wing",
    3: "Arcona, Bantha, C-3PO, CZ-3, Infantry Battle Droid, Luke's X-34 Landspeeder, Medium Transport, Rebel Guard, "
    "Rebel Pilot, Rebel Snowspeeder, Wampa, Y-wing",
    4: "Blizzard Scout 1, Elis Helrot, Garindan, Nabrun Leids, Tauntaun",
    6: "Lift Tube",
}
_BY_NAME = {name: number for number, names in _CARDS.items() for name in names.split(", ")}


def printed_destiny(title: str) -> int | None:
    """The destiny number of the card with this title, if we know it. Every location has 0.

    >>> printed_destiny("tauntaun"), printed_destiny("Hoth: Ice Plains"), printed_destiny("Sense")
    (4, 0, None)
    """
    for card in lookup.versions(title):
        return 0 if isinstance(card, Location) else _BY_NAME.get(card.name)
    return None
