"""Every card that this copy has: the core, and the whole pool where there is one.

The whole pool is read for the first name that is neither released nor an id of the core, or when all cards are asked
for. That may raise `PoolError`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache, cached_property

from rules_py import pool
from rules_py.ccg.cards.listings import CORE, Listing, from_line, listing_of
from rules_py.ccg.cards.released import RELEASED
from rules_py.ccg.cards.titles import spelling
from rules_py.ccg.effects.terms import Side, word
from rules_py.names import fold, quoted, unknown_card
from rules_py.ruling import InputError, Phrase

_GAME = "ccg"
#: An id, alone or in brackets after a title. GEMP marks a foil with `*`, and another picture with `^`.
_ID = re.compile(r"(?:.*\()?(?P<id>[0-9]{1,3}_[0-9]{1,3})[*^]{0,2}\)?", re.DOTALL)
_MOST_OFFERED = 5


class _Index:
    def __init__(self, cards: Iterable[Listing]) -> None:
        self.cards = tuple(cards)
        self.by_id = {card.id: card for card in self.cards}

    @cached_property
    def by_title(self) -> dict[str, list[Listing]]:
        """A two-sided card is also found by its back, and by both sides' titles."""
        index: dict[str, list[Listing]] = {}
        for card in self.cards:
            index.setdefault(card.spelt, []).append(card)
            if card.back and card.back != card.title:
                for title in card.back, f"{card.title} {card.back}", f"{card.title.partition(' (')[0]} {card.back}":
                    found = index.setdefault(spelling(title), [])
                    found += [] if card in found else [card]
        return index

    @cached_property
    def by_short_name(self) -> dict[str, list[Listing]]:
        index: dict[str, list[Listing]] = {}
        for card in self.cards:
            for name in card.short.split():
                index.setdefault(name, []).append(card)
        return index

    def titled(self, name: str) -> tuple[Listing, ...]:
        spelt = spelling(name)
        return tuple(self.by_title.get(spelt) or self.by_short_name.get(spelt, ()))


class WhichCard(InputError):
    """A name that fits several cards."""

    def __init__(self, name: str, cards: Sequence[Listing]) -> None:
        shown = tuple(map(describe, cards[:_MOST_OFFERED]))
        key = "ccg.card.which.many" if len(cards) > len(shown) else "ccg.card.which"
        super().__init__("card", with_extent(Phrase(key, name=quoted(name, 30), cards=shown, count=len(cards))))
        self.candidates = tuple(cards)


def is_whole() -> bool:
    """Whether this copy has the whole pool. Asking does not read it."""
    return bool(pool.origin(_GAME))


def listings() -> tuple[Listing, ...]:
    """Every card, reprints too, by set and number."""
    return _all().cards


def core_listings() -> tuple[Listing, ...]:
    """The cards that the package holds, which never wait for the whole pool."""
    return _core().cards


def by_id(id: str) -> Listing | None:
    """The card of this GEMP id, which may stand in brackets after a title, as in `Sense (1_109)`."""
    found = _ID.fullmatch(id.strip())
    if not found:
        return None
    is_whole()  # a database that is named but unusable is reported even for a card of the core
    return _core().by_id.get(found["id"]) or _of_pool(found["id"])


def printings(name: str) -> tuple[Listing, ...]:
    """Every card that has this id, or else this title, or else this shorter name. “(V)” is part of a title."""
    return (card,) if (card := by_id(name)) else _all().titled(name)


def candidates(name: str, side: Side | None = None) -> tuple[Listing, ...]:
    """The different cards that a name may mean: `printings` without reprints, and only that side's if it has any.

    >>> [card.id for card in candidates("blaster rifle")], [card.id for card in candidates("Blaster Rifle", "dark")]
    (['1_153', '1_312'], ['1_312'])
    """
    cards = printings(name)
    ids = {card.id for card in cards}
    cards = tuple(card for card in cards if card.reprint_of not in ids)
    return tuple(card for card in cards if card.side == side) or cards


def released(name: str) -> tuple[Listing, ...]:
    """The cards that the first release knew by this name, Light's first. The name keeps that reading."""
    return _released().titled(name)


def meanings(name: str, side: Side | None = None) -> tuple[Listing, ...]:
    """What a name is read as: a released name's one card, unless the other side's is wanted, or else `candidates`."""
    is_whole()
    kept = tuple(card for card in released(name) if side in (None, card.side))
    return kept[:1] or candidates(name, side)


def containing(name: str) -> tuple[Listing, ...]:
    """The different cards whose titles have all the words of a name."""
    words = set(fold(name).split())
    return tuple(card for card in listings() if words and not card.reprint_of and words.issubset(card.folded.split()))


def find(name: str, side: Side | None = None) -> Listing:
    """The one card that an id or a name means. `side` settles a title that both sides have."""
    cards = meanings(name, side)
    if len(cards) == 1:
        return cards[0]
    if len(cards := cards or containing(name)) > 1:
        raise WhichCard(name, cards)
    raise unknown(name, (card.title for card in listings()))


def unknown(name: str, known: Iterable[str]) -> InputError:
    """The error for a name that no card has."""
    return InputError("card", with_extent(unknown_card(name, known)))


def with_extent(problem: Phrase) -> Phrase:
    """A problem with a card's name, followed by the remark that this copy has only the core, if that is so."""
    return problem if is_whole() else Phrase("input.card.core", problem=problem)


def describe(card: Listing) -> Phrase:
    """What tells a card from its namesakes.

    >>> print(describe(find("1_312")))
    1_312 (Blaster Rifle, Dark, Premiere)
    """
    return Phrase(
        "ccg.card.described", id=card.id, title=quoted(card.title, 40), side=word(card.side), set=card.set_name
    )


def _all() -> _Index:
    source = pool.origin(_GAME)
    return _whole(source) if source else _core()


@cache
def _core() -> _Index:
    return _Index(sorted(map(listing_of, CORE.values()), key=lambda card: [*map(int, card.id.split("_"))]))


@cache
def _released() -> _Index:
    return _Index(_core().by_id[id] for id in RELEASED)


@cache
def _whole(source: str) -> _Index:
    return _Index(map(from_line, _lines(source).values()))


def _of_pool(id: str) -> Listing | None:
    """A link names its few cards by id, and need not wait for all the others to be listed."""
    source = pool.origin(_GAME)
    line = _lines(source).get(id) if source else None
    return from_line(line) if line else None


@cache
def _lines(source: str) -> dict[str, str]:
    return {line.partition("\t")[0]: line for line in pool.lines(_GAME, source)}
