"""The exact odds of having a card: in the opening hand, or by a later draw."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from rules_py.ccg.decks.contents import Held, size_of
from rules_py.ccg.decks.deck import OPENING_HAND
from rules_py.ruling import Phrase, Step


@dataclass(frozen=True)
class Wanted:
    """So many `copies` are among the unseen cards. The player takes a `hand`, then has `drawn` more."""

    copies: int
    hand: int = OPENING_HAND
    drawn: int = 0
    at_least: int = 1


@dataclass(frozen=True)
class Finding:
    """The chance of having enough copies: in the `opening_hand`, and once `taken` cards have come in all."""

    copies: int
    at_least: int
    hand: int
    taken: int
    opening_hand: Fraction
    chance: Fraction

    @property
    def verdict(self) -> Phrase:
        """The answer in a sentence."""
        if self.taken == self.hand:
            return Phrase("destiny.verdict.find.hand", chance=self.chance, count=self.at_least)
        return Phrase("destiny.verdict.find", chance=self.chance, count=self.at_least, taken=self.taken)


def chance_among(cards: int, copies: int, taken: int, at_least: int = 1) -> Fraction:
    """The chance that `taken` of so many shuffled `cards` hold `at_least` so many of the `copies`.

    >>> print(chance_among(60, 1, 8), chance_among(4, 2, 2, at_least=2))
    2/15 1/6
    """
    taken = min(taken, cards)
    hands = (comb(copies, had) * comb(cards - copies, taken - had) for had in range(at_least, min(copies, taken) + 1))
    return Fraction(sum(hands), comb(cards, taken))


def finding(wanted: Wanted, cards: int) -> Finding:
    """The odds, with so many unseen cards."""
    hand, taken = min(wanted.hand, cards), min(wanted.hand + wanted.drawn, cards)
    first, last = (chance_among(cards, wanted.copies, each, wanted.at_least) for each in (hand, taken))
    return Finding(wanted.copies, wanted.at_least, hand, taken, first, last)


def finding_steps(found: Finding, cards: int) -> Iterator[Step]:
    """Why."""
    yield Step("ccg.destiny.find:copies", count=found.copies, cards=cards)
    if found.hand:
        yield Step("ccg.destiny.find:hand", size=found.hand, exact=str(found.opening_hand), chance=found.opening_hand)
    if found.taken > found.hand:
        yield Step(
            "ccg.destiny.find:drawn", count=found.taken - found.hand, exact=str(found.chance), chance=found.chance
        )
    yield Step("ccg.destiny.find:searches")


def copies_left(wanted: Sequence[Held], deck: Sequence[Held], out: Sequence[Held]) -> int:
    """How many of the wanted cards of a deck are unseen.

    A card that is `out` by its number alone is taken for another card of that destiny, as long as there is one.
    """
    left = 0
    for destiny in {held.destiny for held in wanted}:
        sought, held, gone = ([each for each in cards if each.destiny == destiny] for cards in (wanted, deck, out))
        named = size_of(each for each in gone if any(same_card(each, one) for one in sought))
        left += max(min(size_of(sought) - named, size_of(held) - size_of(gone)), 0)
    return left


def same_card(one: Held, other: Held) -> bool:
    """Whether both are known, or at least named, as one card. A reprint is the card that it reprints."""
    if one.card and other.card:
        return (one.card.reprint_of or one.card.id) == (other.card.reprint_of or other.card.id)
    return bool(one.name) and one.name.casefold() == other.name.casefold()
