"""The destiny numbers of the cards that we know."""

from __future__ import annotations

from rules_py.ccg.cards import lookup
from rules_py.ccg.cards.printed import Location


def printed_destiny(title: str) -> int | None:
    """The destiny number of the card with this title, if we know it. Every location has 0.

    >>> printed_destiny("tauntaun"), printed_destiny("Hoth: Ice Plains"), printed_destiny("Sense")
    (4, 0, None)
    """
    for card in lookup.versions(title):
        return 0 if isinstance(card, Location) else card.destiny
    return None
