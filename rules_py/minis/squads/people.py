"""Whom a Unique card stands for. Our source omits this, so it is our reading of the names."""

from __future__ import annotations

import re
from functools import lru_cache

from rules_py.names import fold

#: Those whose cards do not all begin with the same name, and the words that show them in one.
_PEOPLE = {
    "Aayla Secura": ("Aayla Secura",),
    "Ahsoka Tano": ("Ahsoka",),
    "Anakin Skywalker": ("Anakin Skywalker", "General Skywalker"),
    "C-3PO": ("C-3PO",),
    "Chewbacca": ("Chewbacca",),
    "Commander Cody": ("Commander Cody",),
    "Commander Gree": ("Commander Gree",),
    "Count Dooku": ("Dooku",),
    "Darth Sidious": ("Sidious",),
    "Darth Vader": ("Darth Vader", "Lord Vader"),
    "Emperor Palpatine": ("Palpatine",),
    "General Grievous": ("Grievous",),
    "General Veers": ("Veers",),
    "Grand Moff Tarkin": ("Tarkin",),
    "Han Solo": ("Han Solo", "General Solo"),
    "Jabba the Hutt": ("Jabba",),
    "K'Kruhk": ("K'Kruhk",),
    "Kit Fisto": ("Kit Fisto",),
    "Lando Calrissian": ("Lando Calrissian", "Tamtel Skreej"),
    "Luke Skywalker": ("Luke Skywalker", "Luke's Landspeeder", "Luke's Snowspeeder"),
    "Mace Windu": ("Windu",),
    "Mara Jade": ("Mara Jade", "Arica"),
    "Obi-Wan Kenobi": ("Kenobi",),
    "Padmé Amidala": ("Amidala",),
    "Princess Leia": ("Leia",),
    "R2-D2": ("R2-D2",),
    "Thrawn": ("Thrawn",),
    "Wedge Antilles": ("Wedge Antilles",),
    "Xizor": ("Xizor",),
    "Yoda": ("Yoda",),
}
_SIGNS = {f" {fold(sign)} ": person for person, signs in _PEOPLE.items() for sign in signs}


def untitled(name: str) -> str:
    """A card's name, less its title or its mount."""
    return re.split(r",| \(| on | in ", name, maxsplit=1)[0]


@lru_cache(maxsize=1024)
def people(name: str) -> tuple[str, ...]:
    """Who the Unique card of this name is. A figure of two people counts as both.

    >>> people("General Solo"), people("Dengar, Hired Killer"), people("Chewbacca with C-3PO")
    (('Han Solo',), ('Dengar',), ('C-3PO', 'Chewbacca'))
    """
    words = f" {fold(untitled(name))} "
    return tuple(dict.fromkeys(person for sign, person in _SIGNS.items() if sign in words)) or (untitled(name),)
