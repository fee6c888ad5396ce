"""Turn the stock sentences of game text into effects.

A sentence is read whole or not at all, and one that could mean two things is not read: a missed effect is named in
the answers, while a wrong one would give a wrong number.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from rules_py.ccg.cards.printed import Capacity, Card, Location
from rules_py.ccg.effects.kinds import Text
from rules_py.pool.sources.ccg_printed import Record
from rules_py.pool.sources.ccg_text import craft, predicates, sides, statements
from rules_py.pool.sources.ccg_text.grammar import Voice
from rules_py.pool.sources.ccg_text.names import Names
from rules_py.pool.sources.ccg_text.readings import GAP, Gap, Number, Reading
from rules_py.pool.sources.ccg_text.sentences import sentences
from rules_py.pool.sources.ccg_text.weapons import with_firing_joined

#: Importing them is what gives the grammar its rules.
_GRAMMAR = craft, predicates, sides, statements
#: No rule has these words, and looking for one takes time.
_NEVER_STOCK = re.compile(
    r"\b(once|deck|pile|hand|retrieve|cancel\w*|download|upload|just|loses?|use \d|turn|game text)\b"
)
_READ = ("character", "starship", "vehicle")


class Reader:
    """Reads the text of one pool's cards."""

    def __init__(self, cards: Sequence[Card | Location], species: Iterable[str] = ()) -> None:
        self._names = Names(cards, species)

    def read(self, card: Card | Location, record: Record) -> Card | Location:
        """The card with what its text says."""
        readings = [reading for _, reading in self.readings(card, record)]
        parts = [part for reading in readings for part in reading]
        effects = dict.fromkeys(part for part in parts if not isinstance(part, Number | Gap))
        numbers: dict[str, Any] = {}
        for part in parts:
            if isinstance(part, Number):
                numbers[part.name] = numbers.get(part.name, 0) + part.amount
        unapplied = sum(GAP in reading for reading in readings)
        if isinstance(card, Card):
            capacity = Capacity(*(numbers.pop(name, 0) for name in Capacity._fields))
            card = replace(card, capacity=capacity, starred=card.starred.difference(numbers), **numbers)
            unapplied = max(unapplied, bool(card.starred))
        return replace(card, text=Text(*effects, unapplied=int(unapplied)))

    def readings(self, card: Card | Location, record: Record) -> Iterator[tuple[str, Reading]]:
        """Each sentence, and what it is read as."""
        halves = ("light", "locationLightSideGameText"), ("dark", "locationDarkSideGameText")
        for side, key in halves if isinstance(card, Location) else ((card.side, "gameText"),):
            voice = Voice(card, "light" if side == "light" else "dark", self._names)
            for words in with_firing_joined(sentences(record.get(key, ""))):
                found = (voice.read(kind, words) for kind in _kinds(card, words))
                yield words, next((each for each in found if each is not None), (GAP,))


def _kinds(card: Card | Location, words: str) -> tuple[str, ...]:
    """The kinds of phrase that a sentence of this card may be."""
    if any(card.has(f"{bearer}_weapon") for bearer in _READ):
        return ("weapon",)
    if not isinstance(card, Location) and not any(map(card.has, _READ)):
        return ()
    return ("last_resort",) if _NEVER_STOCK.search(words) else ("sentence", "last_resort")
