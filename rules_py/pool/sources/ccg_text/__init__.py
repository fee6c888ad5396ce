"""Turn the stock sentences of game text into effects."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rules_py.ccg.cards.printed import Capacity, Card, Location
from rules_py.ccg.effects.kinds import Text
from rules_py.pool.sources.ccg_printed import Record


class Reader:
    """Reads the text of a pool's cards."""

    def __init__(self, cards: Sequence[Card | Location]) -> None:
        self.cards = cards

    def read(self, card: Card | Location, record: Record) -> Card | Location:
        """The card with what its text says."""
        card = replace(card, text=Text(unapplied=1))
        if isinstance(card, Location):
            return card
        seats = {f"{name}s": min(99, record.get(f"{name}Capacity", 0)) for name in ("pilot", "passenger", "vehicle")}
        return replace(card, capacity=Capacity(**seats))
