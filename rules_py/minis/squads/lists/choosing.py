"""Settle which card an entry means, by what else it says or by the reader's answer, or else ask."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rules_py.minis.cards.figures import Figure
from rules_py.minis.squads.lists.cards import Cards, Match
from rules_py.minis.squads.lists.entries import Entry
from rules_py.minis.squads.lists.index import first_set
from rules_py.minis.squads.people import people
from rules_py.ruling import InputError, Phrase


class Doubt(NamedTuple):
    """An entry that the reader must settle, and the cards that it may mean."""

    line: int
    text: str
    cards: tuple[Figure, ...]


class UnreadableList(InputError):
    """A list with problems. The answers to its `doubts` go to `read_squad` as `chosen`, by their texts."""

    def __init__(self, message: Phrase, doubts: Sequence[Doubt], *, only_doubts: bool) -> None:
        super().__init__("text", message)
        self.doubts, self.only_doubts = tuple(doubts), only_doubts


def by_cost(entry: Entry, cards: Cards) -> Match:
    """A cost picks among the cards that a short name fits. An exact name is never read as another card."""
    match = entry.match
    if not entry.numbers or not match.cards or _priced(entry, match.cards) == match.cards:
        return match
    if match.card and (not match.card.unique or (match.exact and _is_released(match.card))):
        return match
    fitting = _priced(entry, cards.versions(entry.name) if match.card else match.cards)
    if match.card and match.exact:
        same = tuple(card for card in fitting if people(card.name) == people(match.cards[0].name))
        return Match((match.card, *same)) if same else match
    return match._replace(cards=fitting) if fitting else match


def in_a_sentence(entry: Entry, cards: Cards) -> Entry:
    """In “Darth Vader and seven troopers” the name is the man's, though a later card has no other."""
    card = entry.match.card
    if card is None or not card.unique or _is_released(card) or card.name in cards.own:
        return entry
    versions = cards.versions(card.name)
    return entry._replace(match=Match(versions)) if sum(map(_is_released, versions)) > 1 else entry


def _priced(entry: Entry, cards: Sequence[Figure]) -> tuple[Figure, ...]:
    """A lone number may be a quantity, so it picks only among people, or among cards of one name."""
    numbers = entry.numbers
    counts = [entry.quantity] if entry.quantity else [each.value for each in numbers if len(numbers) > 1]
    costs = [each for each in numbers if each.in_points or entry.quantity or (counts and not each.leading)]

    def fits(card: Figure) -> bool:
        prices = {card.cost, *(card.cost * count for count in counts)}
        return any(each.value in prices for each in (numbers if card.unique or entry.match.exact else costs))

    return tuple(filter(fits, cards))


def _is_released(card: Figure) -> bool:
    return card.id in first_set().by_id
