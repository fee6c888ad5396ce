"""What a deck list holds, card by card, and the lines that only its reader can settle."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from rules_py.ccg.cards.listings import CATEGORIES, Listing
from rules_py.ccg.decks.deck import Deck
from rules_py.ruling import Phrase


class Held(NamedTuple):
    """The copies of one card. A list may give only their destiny, or a name that we do not know."""

    copies: int
    destiny: Fraction | None
    """`None` only for a card that is never drawn."""
    name: str = ""
    card: Listing | None = None
    category: str = ""
    side: str = ""
    starting: int = 0
    """How many of them the list marks as starting cards."""
    outside: bool = False
    """Whether they stay outside the deck, as Defensive Shields do."""
    id: str = ""
    """GEMP's id, even of a card that we lack."""

    @property
    def drawable(self) -> bool:
        """An Objective is one of the deck's cards, but never enters the Reserve Deck."""
        return not self.outside and self.category != "objective"


class Doubt(NamedTuple):
    """A name that the reader may settle: as a card, as a destiny number, or as no card."""

    line: int
    name: str
    copies: int
    cards: tuple[Listing, ...] = ()
    """Those that it may mean."""
    problem: Phrase | None = None
    """Why it cannot be counted; `None` if it was counted on a guess."""


@dataclass(frozen=True)
class Makeup:
    """A list's count, to be set against a deck's 60, and that of each category and side where they are known."""

    cards: int
    outside: int
    starting: int
    types: dict[str, int]
    sides: dict[str, int]


@dataclass(frozen=True)
class DeckList:
    """What a text holds. `title` is a first line that was passed over, and `notes` say all that was guessed."""

    deck: Deck
    title: str | None = None
    notes: tuple[Phrase, ...] = ()
    cards: tuple[Held, ...] = ()
    doubts: tuple[Doubt, ...] = ()

    @property
    def unsettled(self) -> tuple[Doubt, ...]:
        """The doubts without which there are no odds."""
        return tuple(doubt for doubt in self.doubts if doubt.problem)

    @property
    def starting(self) -> tuple[Held, ...]:
        """The cards that the list marks as starting, but for the Objective."""
        return tuple(held._replace(copies=held.starting) for held in self.cards if held.starting and held.drawable)

    @property
    def side(self) -> str:
        """The side of most of its cards, if any has one."""
        sides = self.makeup.sides
        return max(sides, key=sides.__getitem__, default="")

    @property
    def makeup(self) -> Makeup:
        """Its counts."""
        types: Counter[str] = Counter()
        sides: Counter[str] = Counter()
        inside = [held for held in self.cards if not held.outside]
        for held in inside:
            types[held.category] += held.copies
            sides[held.side] += held.copies
        return Makeup(
            cards=size_of(inside),
            outside=size_of(self.cards) - size_of(inside),
            starting=size_of(self.starting),
            types={category: types[category] for category in CATEGORIES if types[category]},
            sides={side: count for side, count in sorted(sides.items()) if side and count},
        )


def size_of(cards: Iterable[Held]) -> int:
    """How many cards these are."""
    return sum(held.copies for held in cards)


def deck_of(cards: Iterable[Held]) -> Deck:
    """The destiny numbers of those that can be drawn."""
    counts: Counter[int | Fraction] = Counter()
    for held in cards:
        if held.drawable and held.destiny is not None:
            counts[held.destiny] += held.copies
    return Deck.of(counts)


def unnamed(deck: Deck) -> DeckList:
    """A list of nothing but destiny numbers."""
    return DeckList(deck, cards=tuple(Held(copies, destiny) for destiny, copies in deck.copies))


def gathered(cards: Iterable[Held]) -> tuple[Held, ...]:
    """The same cards, with all the copies of each together."""
    found: dict[Held, Held] = {}
    for held in cards:
        key = held._replace(copies=0, starting=0)
        before = found.get(key, key)
        found[key] = held._replace(copies=before.copies + held.copies, starting=before.starting + held.starting)
    return tuple(held for held in found.values() if held.copies)
