"""The two teaching decks, and the ids of a game's cards."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Final, TypeAlias

from rules_py.ccg.cards.core import CARDS
from rules_py.ccg.cards.locations import LOCATIONS
from rules_py.ccg.cards.printed import Card, Location
from rules_py.ccg.effects.terms import SIDES, Side, word
from rules_py.names import quoted
from rules_py.ruling import InputError, Phrase

Decks: TypeAlias = tuple[tuple[str, ...], tuple[str, ...]]
"""Light's deck and Dark's, with GEMP's id for each copy."""

# A record names cards by their places in these lists, so a change to them starts a new edition.
_LIGHT = {
    "1_132": 1,  # Lars' Moisture Farm
    "106_8": 1,  # Jundland Wastes
    "1_131": 1,  # Jawa Camp
    "1_21": 1,  # Obi-Wan Kenobi
    "1_19": 1,  # Luke Skywalker
    "1_17": 1,  # Leia Organa
    "1_28": 6,  # Rebel Trooper
    "3_16": 3,  # Rebel Scout
    "1_26": 2,  # Rebel Guard
    "1_152": 2,  # Blaster
    "1_153": 1,  # Blaster Rifle
    "1_157": 1,  # Obi-Wan's Lightsaber
    "1_105": 2,  # Rebel Barrier
    "1_119": 2,  # Warrior's Courage
    "1_116": 2,  # The Force Is Strong With This One
    "1_106": 2,  # Rebel Reinforcements
    "2_50": 1,  # Houjix
}
_DARK = {
    "1_295": 1,  # Mos Eisley
    "106_18": 1,  # Tusken Canyon
    "6_170": 1,  # Great Pit Of Carkoon
    "1_168": 1,  # Darth Vader
    "1_178": 1,  # General Tagge
    "3_87": 1,  # General Veers
    "1_194": 6,  # Stormtrooper
    "7_201": 3,  # Sandtrooper
    "1_181": 2,  # Imperial Trooper Guard
    "1_317": 2,  # Imperial Blaster
    "1_312": 1,  # Blaster Rifle
    "1_324": 1,  # Vader's Lightsaber
    "1_249": 2,  # Imperial Barrier
    "1_258": 2,  # Lone Warrior
    "1_248": 2,  # I Have You Now
    "1_251": 2,  # Imperial Reinforcements
    "2_132": 1,  # Ghhhk
}
#: The sites that lie at an end of their row.
AT_AN_END: Final = frozenset({"1_295"})  # Mos Eisley
#: A deck has a starting site, an opening hand and some Life Force, and no more cards than a real one.
FEWEST_CARDS, MOST_CARDS = 10, 60


def _listed(copies: Mapping[str, int]) -> tuple[str, ...]:
    return tuple(id for id, count in copies.items() for _ in range(count))


TEACHING_DECKS: Final[Decks] = _listed(_LIGHT), _listed(_DARK)
_CORE: tuple[Card | Location, ...] = (*CARDS, *LOCATIONS)
_PLAYABLE = {card.id: card for card in _CORE if card.id in _LIGHT or card.id in _DARK}


@lru_cache(maxsize=8)
def cards_of(decks: Decks) -> Mapping[str, Card | Location]:
    """A game's cards, by their side's initial and their place in its list. It takes only the teaching decks' cards.

    >>> cards_of(TEACHING_DECKS)["D4"].title
    'Darth Vader'
    """
    cards = {}
    for side, deck in zip(SIDES, decks, strict=True):
        for number, id in enumerate(deck, 1):
            if id not in _PLAYABLE or _PLAYABLE[id].side != side:
                raise InputError("decks", Phrase("ccg.game.refused.card", card=quoted(id), side=word(side)))
            cards[f"{side[0].upper()}{number}"] = _PLAYABLE[id]
        if not FEWEST_CARDS <= len(deck) <= MOST_CARDS or not any(_PLAYABLE[id].has("site") for id in deck):
            raise InputError("decks", Phrase("ccg.game.refused.deck", low=FEWEST_CARDS, high=MOST_CARDS))
    return cards


def owner(card: str) -> Side:
    """The side whose deck has the card of this id."""
    return "light" if card.startswith("L") else "dark"
