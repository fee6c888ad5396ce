"""What players call some cards and sets, where no shortening of the printed name leads there."""

from __future__ import annotations

import re

#: Each is a pattern, and the printed words for it.
_NICKNAMES = {
    "(?:old )?ben kenobi|old ben": "Obi-Wan Kenobi",
    "chew(?:ie|y)": "Chewbacca",
    "artoo": "R2-D2",
    "threepio|z-?6po": "C-3PO",
    "palp(?:s|y)": "Palpatine",
    "dark vador": "Darth Vader",
    "vador": "Vader",
    "stormies|szturmowc(?:y|[oó]w)": "Stormtroopers",
    "storm(?:ie|y)|szturmowiec": "Stormtrooper",
    "ugg?(?:ie|o)s": "Ugnaught Demolitionists",
    "ugg?(?:ie|o)": "Ugnaught Demolitionist",
    "droidekas": "Destroyer Droids",
    "droideka": "Destroyer Droid",
    "sbds": "Super Battle Droids",
    "sbd": "Super Battle Droid",
    r"obi.?wan(?: kenobi)?\W+force spirit": "Obi-Wan Kenobi, Jedi Spirit",
    "general han solo": "General Solo",
    "phase 1": "Phase I",
    "phase 2": "Phase II",
    "phase 3": "Phase III",
    "cmdr": "Commander",
    "cpt": "Captain",
    "sgt": "Sergeant",
    "armour": "Armor",
}
_NICKNAME = re.compile(rf"\b(?:{'|'.join(f'({each})' for each in _NICKNAMES)})\b", re.IGNORECASE)
_PRINTED = tuple(_NICKNAMES.values())
#: Other codes for a set than the one in its cards' ids.
SET_CODES = {"a&e": "ae", "tfu": "fu", "uni": "uh", "univ": "uh", "ros": "rots", "tcw": "cw"}


def as_printed(text: str) -> str:
    """A text with the printed words for its nicknames.

    >>> as_printed("Ben Kenobi and 2 stormies")
    'Obi-Wan Kenobi and 2 Stormtroopers'
    """
    return _NICKNAME.sub(lambda found: _PRINTED[(found.lastindex or 1) - 1], text)
