"""Every card that this copy has: the core, and the whole pool where there is one.

The whole pool is read for the first name that the core lacks, or when all are asked for. That may raise `PoolError`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache

from rules_py import pool
from rules_py.minis.cards import first_set, later_sets
from rules_py.minis.cards.figures import Figure
from rules_py.minis.cards.listings import Listing, from_line
from rules_py.minis.cards.sets import SETS
from rules_py.names import OWN, fold, unknown_card, which_card
from rules_py.ruling import InputError, Phrase

_GAME = "minis"
_NAME_AND_ID = re.compile(rf"(?P<name>.*)\((?P<id>(?:{'|'.join(SETS)})-[0-9]+)\)", re.DOTALL)


class _Index:
    """Cards by their ids and their exact names. Namesakes are also found with their faction after the name."""

    def __init__(self, cards: Iterable[Listing]) -> None:
        order = list(SETS)
        self.cards = tuple(sorted(cards, key=lambda card: (order.index(card.set), int(card.id.partition("-")[2]))))
        self.by_id = {printing: card for card in self.cards for printing in card.ids}
        self.by_letters: dict[str, tuple[Listing, ...]] = {}
        for card in self.cards:
            letters = card.folded.replace(" ", "")
            self.by_letters[letters] = (*self.by_letters.get(letters, ()), card)
        namesakes = [card for cards in self.by_letters.values() if len(cards) > 1 for card in cards]
        self.labels = {card.id: f"{card.name} ({card.faction})" for card in namesakes}
        self.by_letters |= {_letters(self.labels[card.id]): (card,) for card in namesakes}

    def exactly(self, name: str) -> tuple[Listing, ...]:
        stored = _NAME_AND_ID.fullmatch(name := name.strip().lower())
        if card := self.by_id.get(stored["id"] if stored else name):
            return (card,)
        return self.by_letters.get(_letters(name), ())

    def containing(self, name: str) -> tuple[Listing, ...]:
        words = set(fold(name).split())
        return tuple(card for card in self.cards if words and words.issubset(card.folded.split()))


class WhichCard(InputError):
    """A name that fits several cards."""

    def __init__(self, name: str, cards: tuple[Listing, ...]) -> None:
        super().__init__("card", with_extent(which_card(name, [label(card) for card in cards])))
        self.candidates = tuple(card.figure for card in cards)


def is_whole() -> bool:
    """Whether this copy has the whole pool. Asking does not read it."""
    return bool(pool.origin(_GAME))


def listings() -> tuple[Listing, ...]:
    """Every card, in the order of first printing."""
    return _all().cards


def core_listings() -> tuple[Listing, ...]:
    """The cards that the package holds, which never wait for the whole pool."""
    return _core().cards


def all_figures() -> tuple[Figure, ...]:
    """Every card, built. `listings` is cheaper.

    >>> all_figures()[0].name, len(all_figures()) > 150
    ('Bothan Spy', True)
    """
    return tuple(card.figure for card in listings())


def candidates(name: str) -> tuple[Figure, ...]:
    """The cards that a name may mean: those whose id or exact name it is, or else those whose names have its words.

    >>> [card.name for card in candidates("vader sith lord")]
    ['Darth Vader, Sith Lord']
    """
    return tuple(card.figure for card in _exactly(name) or _all().containing(name))


def find(name: str) -> Listing:
    """The one card of this id or exact name. In `Zam Wesell (cs-60)`, as links have it, the id decides."""
    cards = _exactly(name)
    if len(cards) == 1:
        return cards[0]
    if len(cards := cards or _all().containing(name)) > 1:
        raise WhichCard(name, cards)
    raise InputError("card", with_extent(unknown_card(name, map(label, listings()))))


def with_extent(problem: Phrase) -> Phrase:
    """A problem with a card's name, followed by the remark that this copy has only the core, if that is so."""
    return problem if is_whole() else Phrase("input.card.core", problem=problem)


def label(card: Figure | Listing) -> str:
    """A card's name, with its faction if another card has the same name. `figure` reads it."""
    return card.name if _is_at_hand(card) else _all().labels.get(card.id, card.name)


def other_factions(card: Figure) -> tuple[str, ...]:
    """The factions besides its own whose squads a card is known to be allowed in."""
    listing = (_core() if _is_at_hand(card) else _all()).by_id.get(card.id)
    return listing.other_factions if listing else ()


def _is_at_hand(card: Figure | Listing) -> bool:
    return not card.id or card.id.startswith(OWN) or card.id in _core().by_id


def _exactly(name: str) -> tuple[Listing, ...]:
    """A database that is named but unusable is reported even for a card of the core."""
    whole = is_whole()
    return _core().exactly(name) or ((_as_stored(name) or _all().exactly(name)) if whole else ())


def _as_stored(name: str) -> tuple[Listing, ...]:
    """A card as a link names it. Only its own line is read, so that the link does not wait for all the others."""
    stored = _NAME_AND_ID.fullmatch(name.strip().lower())
    line = stored and _lines(pool.origin(_GAME)).get(stored["id"])
    return (from_line(line),) if line else ()


@cache
def _lines(source: str) -> dict[str, str]:
    """The lines of the whole pool, by the id of their cards."""
    return {line.partition("\t")[0].partition(",")[0]: line for line in pool.lines(_GAME, source)}


def _letters(name: str) -> str:
    return fold(name.replace("&", " and ")).replace(" ", "")


def _all() -> _Index:
    source = pool.origin(_GAME)
    return _whole(source) if source else _core()


@cache
def _core() -> _Index:
    return _Index((*first_set.LISTINGS, *later_sets.LISTINGS))


@cache
def _whole(source: str) -> _Index:
    """The core's cards stay as the package has them, and gain the ids of their reprints."""
    cards, core = map(from_line, _lines(source).values()), _core().by_id
    return _Index(core[card.id]._replace(ids=card.ids) if card.id in core else card for card in cards)
