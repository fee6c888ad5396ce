"""The lists of a `ccg.destiny` question, and what the reader has settled about their names."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from rules_py.calculators.field import Field
from rules_py.ccg.cards import pool
from rules_py.ccg.cards.listings import Listing
from rules_py.ccg.decks.contents import DeckList, deck_of, unnamed
from rules_py.ccg.decks.deck import Deck
from rules_py.ccg.decks.deck_list import (
    MOST_CARDS,
    MOST_NUMBERS,
    checked_deck,
    checked_destiny,
    examine,
    read_number,
    without_doubts,
)
from rules_py.ccg.decks.naming import destiny_of
from rules_py.ccg.decks.settling import Settled

LONGEST_LIST = 64_000
MOST_SETTLED = 4 * MOST_CARDS
_HIGHEST_TOTAL = 999


def read_settled(field: Field) -> Settled:
    """For each name, a card, a destiny number, or nothing."""
    return {name: _meaning(meaning) for name, meaning in field.items(MOST_SETTLED)}


def examined(field: Field, settled: Settled, within: DeckList | None = None) -> DeckList:
    """A list with its doubts. One of cards that are out of a deck is read `within` that deck."""
    counts: Counter[int | Fraction] = Counter()
    if isinstance(field.value, dict):
        for number, copies in field.items(MOST_NUMBERS):
            counts[_destiny(Field(number, copies.path))] += copies.integer(0, MOST_CARDS)
    elif isinstance(field.value, list | tuple):
        counts.update(map(_destiny, field.entries(MOST_CARDS)))
    else:
        among = frozenset(held.card.id for held in within.cards if held.card) if within else frozenset()
        with field.blamed():
            return _examined(field.text(LONGEST_LIST, blank=True), tuple(settled.items()), among, pool.is_whole())
    with field.blamed():
        return unnamed(checked_deck(Deck.of(counts)))


def deck_in(field: Field, settled: Settled, within: DeckList | None = None) -> DeckList:
    """A list that leaves no doubt."""
    listed = examined(field, settled, within)
    with field.blamed():
        return without_doubts(listed)


def cards_out(field: Field, listed: DeckList, left: Deck, settled: Settled) -> DeckList:
    """Cards of a deck, among those `left`. A card has the number that the deck's list gave it, and 3.14 is π."""
    out = deck_in(field, settled, listed)
    exact = {round(number, 2): number for number, _ in left.copies}
    cards = []
    for held in out.cards:
        own = [each.destiny for each in listed.cards if held.card and each.card == held.card]
        if own and held.destiny not in own and held.card and held.destiny == destiny_of(held.card):
            cards.append(held._replace(destiny=own[0]))
        else:
            cards.append(held if held.destiny is None else held._replace(destiny=exact.get(held.destiny, held.destiny)))
    with field.blamed():
        left.without(deck_of(cards))
    return replace(out, deck=deck_of(cards), cards=tuple(cards))


def amount(field: Field) -> Fraction:
    """A power, a total or a destiny, which may have a fraction."""
    if field.value == "":
        raise field.error("input.empty.text")
    with field.blamed():
        number = read_number(field.shown)
    if number > _HIGHEST_TOTAL:
        raise field.error("input.range", value=field.shown, low=0, high=_HIGHEST_TOTAL)
    return number


@lru_cache(maxsize=8)
def _examined(
    text: str, settled: tuple[tuple[str, Listing | Fraction | None], ...], among: frozenset[str], whole: bool
) -> DeckList:
    """A page asks about the same deck at every tap. The answer depends on the pool, so the cache needs `whole`."""
    return examine(text, dict(settled), among)


def _meaning(field: Field) -> Listing | Fraction | None:
    if field.value in ("", None):
        return None
    if isinstance(field.value, str) and (card := pool.by_id(field.text())):
        return card
    if isinstance(field.value, str) and any(letter.isalpha() or letter == "_" for letter in field.value):
        with field.blamed():
            return pool.find(field.value)
    return _destiny(field)


def _destiny(field: Field) -> Fraction:
    with field.blamed():
        return checked_destiny(amount(field))
