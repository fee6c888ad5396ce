"""One entry of a list, taken apart: a name, and the numbers that stand around it."""

from __future__ import annotations

import re
from typing import NamedTuple

from rules_py.lists.words import any_of, words
from rules_py.minis.cards.figures import FACTIONS
from rules_py.minis.squads.lists.cards import ID, Cards, Match
from rules_py.minis.squads.lists.nicknames import as_printed
from rules_py.minis.squads.lists.printings import FIRST_SET, narrowed, printing_in
from rules_py.names import fold

_POINTS, _EACH, _PIECES = any_of("words.points"), any_of("words.each"), any_of("words.pieces")
_WHOLE = "[0-9]{1,9}"
#: Two numbers with a sign between them. Either may be the quantity.
_PRODUCT = re.compile(rf"\b({_WHOLE})( ?{_POINTS})?( ?)[x×*]( ?)(?={_WHOLE}{_POINTS}?\b)", re.IGNORECASE)
#: The ways to mark a quantity, the surest first. The x of “Captain Rex 33” is none.
_QUANTITIES = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\b({_WHOLE})[x×*](?![0-9])",
        rf"(?:[x×*]|(?<![^\W\d])x |[×*] )({_WHOLE})\b",
        rf"\b({_WHOLE}) (?:x\b|[×*]|{_PIECES}\b)",
    )
)
_NUMBER = re.compile(rf"([-–—=(\[/@] ?)?\b({_WHOLE})( ?(?:{_POINTS}|p|{_EACH})(?: {_EACH})?\b)?(?!\w)", re.IGNORECASE)
_FACTION = re.compile(rf"[-–,(\[] ?({'|'.join(FACTIONS)})\W*$", re.IGNORECASE)
_NOT_WHOLE = re.compile(r"[0-9]\.[0-9]|\b[x×] ?[-−][0-9]", re.IGNORECASE)
_LETTER = re.compile(r"[^\W\d_]")
_WITH = re.compile(r"\bw/ ?", re.IGNORECASE)
#: The catalogues give each as “2 two”.
NUMBER_WORDS = {fold(word): int(number) for number, word in (each.split(" ", 1) for each in words("words.numbers"))}
_LONGEST_NUMBER = max(len(each.split()) for each in NUMBER_WORDS)


class Number(NamedTuple):
    """A number that is not marked as a quantity."""

    value: int
    leading: bool
    set_off: bool
    """After a dash, or in brackets, as costs are."""
    in_points: bool
    times: bool = False
    """Of two numbers with a sign between them, it is the one that the sign touches, or else the later."""


class Entry(NamedTuple):
    """`text` is as it was typed, and `name` is what is left of it without the numbers."""

    text: str
    name: str
    match: Match
    quantity: int | None = None
    numbers: tuple[Number, ...] = ()
    in_words: bool = False
    """Whether its quantity is spelt out, as in a sentence."""


def read_entry(text: str, cards: Cards) -> Entry:
    """Take an entry apart.

    >>> entry = read_entry("2x 4-LOM (42)", Cards())
    >>> entry.match.cards[0].name, entry.quantity, [number.value for number in entry.numbers]
    ('4-LOM', 2, [42])
    >>> read_entry("deux Ewoks", Cards()).quantity
    2
    """
    if text in cards.own:
        return Entry(text, text, cards.match(text))
    if _NOT_WHOLE.search(text) and _NOT_WHOLE.search(cards.shield(text)):
        return Entry(text, text, Match())
    return (_in_words(text, cards) or _named(text, cards))._replace(text=text)


def _in_words(text: str, cards: Cards) -> Entry | None:
    """An entry that starts with a number in words. “A New Hope” is none, since no card follows."""
    for length in range(_LONGEST_NUMBER, 0, -1):
        *start, rest = text.split(" ", length)
        count = NUMBER_WORDS.get(fold(" ".join(start)))
        if count and len(start) == length and fold(text) not in map(fold, cards.own):
            entry = _named(rest, cards)
            if entry.match.cards and entry.quantity is None:
                return entry._replace(quantity=count, in_words=True)
    return None


def _named(text: str, cards: Cards) -> Entry:
    if (entry := _parted(cards.at_hand.shield(text), cards.at_hand)).match.exact and not printing_in(text):
        return entry
    if (entry := _with_printing(_WITH.sub("with ", text), cards)).match.exact or (printed := as_printed(text)) == text:
        return entry
    meant = _with_printing(_WITH.sub("with ", printed), cards)
    return meant._replace(match=meant.match._replace(exact=False)) if meant.match.cards else entry


def _with_printing(text: str, cards: Cards) -> Entry:
    """What looks like a set may be a title, as in “Boba BH”, and a number after it may be a cost."""
    text = cards.shield(text)
    plain, printing = _parted(text, cards), printing_in(text)
    if printing is None:
        return plain
    if ID.search(text) and not (plain.match.exact or _parted(printing.rest, cards).match.exact):
        return plain._replace(match=Match())  # the id of a card that this copy lacks
    is_title = plain.match.card and not plain.match.misspelt and printing.code != FIRST_SET
    if (plain.match.exact or is_title) and not printing.marked:
        return plain
    entry = _parted(printing.rest, cards)
    match = narrowed(entry.name, entry.match, printing, cards)
    if printing.number and not printing.marked and not match.card and (bare := printing_in(text, with_number=False)):
        entry = _parted(bare.rest, cards)
        match = narrowed(entry.name, entry.match, bare, cards)
    return entry._replace(match=match) if match.cards or not plain.match.cards else plain


def _parted(rest: str, cards: Cards) -> Entry:
    text, times, quantity = rest, None, None
    if product := _PRODUCT.search(rest):
        touches_first = product[4] and not product[3] and not product[2]
        times = product.start() if touches_first else product.end()
        rest = rest[: product.end(3)] + " " + rest[product.start(4) :]
    for pattern in () if product else _QUANTITIES:
        if found := pattern.search(rest):
            quantity, rest = int(found[1]), pattern.sub(" ", rest, count=1)
            break
    name = _NUMBER.sub(lambda number: " " * len(number[0]), rest)
    letter = _LETTER.search(name)
    start = letter.start() if letter else 0
    numbers = tuple(
        Number(int(found[2]), found.start() < start, bool(found[1]), bool(found[3]), found.start(2) == times)
        for found in _NUMBER.finditer(rest)
    )
    name = " ".join(name.split())
    return Entry(text, name, _with_faction(name, cards), quantity, numbers)


def _with_faction(name: str, cards: Cards) -> Match:
    """A faction after a name picks among several cards, unless it is the card's title."""
    match, faction = cards.match(name), _FACTION.search(name)
    if match.exact or not faction:
        return match
    bare = cards.match(name[: faction.start()])
    fitting = tuple(card for card in bare.cards if card.faction.lower() == faction[1].lower())
    if bare.exact and len(bare.cards) > len(fitting) == 1:
        return bare._replace(cards=fitting)
    if match.cards and not (bare.exact and (fitting or (bare.card and bare.card.id.startswith(f"{FIRST_SET}-")))):
        return match
    return bare._replace(cards=fitting or bare.cards, exact=False)
