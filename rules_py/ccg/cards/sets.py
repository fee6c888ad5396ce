"""The sets, by the number that begins the ids of their cards."""

from __future__ import annotations

#: From here on, the sets are the Players Committee's virtual ones.
FIRST_VIRTUAL = 200
_NAMES = {
    1: "Premiere", 2: "A New Hope", 3: "Hoth", 4: "Dagobah", 5: "Cloud City", 6: "Jabba's Palace",
    7: "Special Edition", 8: "Endor", 9: "Death Star II", 10: "Reflections II", 11: "Tatooine", 12: "Coruscant",
    13: "Reflections III", 14: "Theed Palace", 101: "Premiere Two-Player Game", 102: "Jedi Pack",
    103: "Rebel Leader Pack", 104: "The Empire Strikes Back Two-Player Game", 105: "First Anthology",
    106: "Official Tournament Sealed Deck", 107: "Second Anthology", 108: "Enhanced Premiere",
    109: "Enhanced Cloud City", 110: "Enhanced Jabba's Palace", 111: "Third Anthology",
    112: "Jabba's Palace Sealed Deck", 301: "Demo Deck",
}  # fmt: skip


def set_name(number: int) -> str:
    """A set's name, which is not translated.

    >>> set_name(3), set_name(204)
    ('Hoth', 'Virtual Set 4')
    """
    return _NAMES.get(number) or f"Virtual Set {number - FIRST_VIRTUAL}"
