"""The names of some cards, arranged for a quick search. Those of the printed cards are arranged once."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from typing import TypeAlias

from rules_py.minis.cards.figures import Figure
from rules_py.minis.cards.first_set import LISTINGS
from rules_py.minis.cards.listings import Listing
from rules_py.minis.squads.lists.spelling import letters, stems
from rules_py.minis.squads.people import people, untitled
from rules_py.names import fold

Card: TypeAlias = Listing | Figure
_SMALL_WORDS = ("of", "the", "on", "in", "with")
_LEAST_INITIALS = 3
#: A name with no title, hyphen or digit.
_PLAIN = re.compile("(?:[A-Z][a-z]+(?: |$))+")


class Index:
    """Each table is made when it is first needed, so a list of exact names pays for only one."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self.cards = cards

    @cached_property
    def by_letters(self) -> dict[str, list[Card]]:
        """The cards of each exact name."""
        return _grouped((_folded(card).replace(" ", ""), card) for card in self.cards)

    @cached_property
    def by_stem(self) -> dict[str, list[Card]]:
        """The same for the name in the singular or the plural."""
        return _grouped(("".join(stems(_folded(card))), card) for card in self.cards)

    @cached_property
    def by_id(self) -> dict[str, Listing]:
        """The card of each printing."""
        return {each: card for card in self.cards if isinstance(card, Listing) for each in card.ids}

    @cached_property
    def by_word(self) -> dict[str, list[Card]]:
        """The cards that a word may help to name."""
        return _grouped((word, card) for card in self.cards for word in usable_words(card))

    @cached_property
    def by_initials(self) -> dict[str, list[Card]]:
        """The cards that the initials of a whole name may stand for, as “GOWK” does."""
        pairs = ((each, card) for card in self.cards for each in _initials(card.name))
        return _grouped(pair for pair in pairs if len(pair[0]) >= _LEAST_INITIALS)

    @cached_property
    def numbered(self) -> re.Pattern[str] | None:
        """The words in names whose digits could be taken for a number, however they are punctuated."""
        found = {word for card in self.cards if re.search("[0-9]", card.name) for word in _numbered(card)}
        spellings = (r"[\W_]?".join(word) for word in sorted(found, key=lambda word: (-len(word), word)))
        return re.compile(rf"(?<![0-9])(?:{'|'.join(spellings)})(?![0-9])", re.IGNORECASE) if found else None

    def with_words(self, wanted: set[str]) -> list[Card]:
        """The cards of which these words are a short name. A title alone is none."""
        fewest = min((self.by_word.get(word, []) for word in wanted), key=len)
        return [card for card in fewest if wanted <= usable_words(card) and wanted & _own_words(card)]

    def with_more_words(self, wanted: set[str]) -> list[Card]:
        """The fullest names among these words, if the others are from that person's other cards."""
        near = {card.id: card for word in wanted for card in self.by_word.get(word, ())}.values()
        fitting = [
            card
            for card in near
            if words_of(card) <= wanted
            and wanted <= {word for each in near if people(each.name) == people(card.name) for word in words_of(each)}
        ]
        return [card for card in fitting if len(words_of(card)) == max(len(words_of(each)) for each in fitting)]


@cache
def first_set() -> Index:
    """Rebel Storm, which is at hand without the pool."""
    return Index(LISTINGS)


def all_sets() -> Index:
    """Every printed card that this copy has."""
    from rules_py.minis.cards import pool  # a list of Rebel Storm's exact names does not wait for it

    cards = pool.listings()
    if not _all_sets or _all_sets[0].cards is not cards:
        _all_sets[:] = [Index(cards)]
    return _all_sets[0]


_all_sets: list[Index] = []


def figure_of(card: Card) -> Figure:
    """A card, for the rules."""
    return card.figure if isinstance(card, Listing) else card


def words_of(card: Card) -> set[str]:
    """The stems of a card's name."""
    return set(stems(_folded(card)))


def usable_words(card: Card) -> frozenset[str]:
    """Those, with its hyphenated words run together, and the initials of its title, as in “Boba BH”."""
    return _printed_words(card.name, card.folded) if isinstance(card, Listing) else _words(card.name, _folded(card))


def _words(name: str, folded: str) -> frozenset[str]:
    if _PLAIN.fullmatch(name):
        return frozenset(stems(folded))
    joined = [letters(word) for word in name.split() if "-" in word or "." in word] + _numbered_words(name)
    title = re.split(r",| (?=of |on |in |with )", name, maxsplit=1)[1:]
    initials = [each for part in title for each in _initials(part) if len(each) > 1]
    return frozenset(stems(" ".join((folded, *joined, *initials))))


_printed_words = cache(_words)


def _own_words(card: Card) -> set[str]:
    bare = untitled(card.name)
    return set(stems(" ".join((fold(bare), *map(letters, bare.split()), *_numbered(card)))))


def _initials(name: str) -> set[str]:
    parts = name.lower().replace("-", " ").replace(",", " ").split()
    return {"".join(part[0] for part in parts if part not in skipped) for skipped in ((), _SMALL_WORDS)}


def _numbered(card: Card) -> list[str]:
    """A reader's own name is kept whole."""
    whole = letters(card.name)
    return _numbered_words(card.name) if isinstance(card, Listing) else [whole] * (not whole.isdigit())


def _numbered_words(name: str) -> list[str]:
    """The 1 of Blizzard Scout 1 and the X-1 of X-1 Viper Droid are numbers, unless the words beside them are there."""
    if not re.search(r"\b[0-9]+\b|[0-9]-|-[0-9]", name):
        return []
    parts = list(map(letters, name.split()))
    return [
        "".join(parts[: at + 2]) if re.fullmatch("x?[0-9]+", part) else part
        for at, part in enumerate(parts)
        if re.search("[0-9]", part)
    ]


def _folded(card: Card) -> str:
    return card.folded if isinstance(card, Listing) else fold(card.name.replace("&", " and "))


def _grouped(pairs: Iterable[tuple[str, Card]]) -> dict[str, list[Card]]:
    groups: dict[str, list[Card]] = {}
    for key, card in pairs:
        groups.setdefault(key, []).append(card)
    return groups
