"""The reader's own cards, from all the squads on their shelf, for the finder of another page to offer."""

from __future__ import annotations

from functools import lru_cache

from rules_py.minis import Figure
from rules_py.widgets.kit import Store
from rules_py.widgets.minis.stat_cards import read_own_cards
from rules_py.widgets.shelf.entries import Shelf

STORE = "minis.squads"


def shelved(store: Store) -> list[Figure]:
    """Of two with one name, the one that was changed last."""
    entries = reversed(Shelf(store, STORE).entries())
    return list({card.name: card for entry in entries for card in _cards(entry.text)}.values())


@lru_cache(maxsize=256)
def _cards(text: str) -> list[Figure]:
    """If the text is damaged, that is for the squad builder to say."""
    return Store({STORE: text}).load(STORE, lambda saved: read_own_cards(saved.get("cards", []))) or []
