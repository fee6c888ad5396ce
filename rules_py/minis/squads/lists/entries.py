"""One entry of a list, taken apart: a name, and the numbers that stand around it."""

from __future__ import annotations

import re
from typing import NamedTuple

from rules_py.lists.words import any_of
from rules_py.minis.cards.core import rebel_storm
from rules_py.minis.squads.lists.cards import Cards, Match

_SET = re.compile(
    r"\b(?:rs|rebel storm)(?:[ #:-]{0,3}(?:n[°ºor]\.? ?)?([0-9]{1,2})(?: ?/ ?60)?)?\b"
    r"|(?:#|\bn[°ºor]\.? ?)([0-9]{1,2})\b|\b([0-9]{1,2}) ?/ ?60\b",
    re.IGNORECASE,
)
_POINTS, _EACH, _PIECES = any_of("words.points"), any_of("words.each"), any_of("words.pieces")
_WHOLE = "[0-9]{1,9}"
#: Two numbers with a sign between them. Either may be the quantity.
_PRODUCT = re.compile(rf"\b({_WHOLE})( ?{_POINTS})?( ?)[x×*]( ?)(?={_WHOLE}{_POINTS}?\b)", re.IGNORECASE)
#: The ways to mark a quantity, the surest first.
_QUANTITIES = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\b({_WHOLE})[x×*](?![0-9])",
        rf"[x×*] ?({_WHOLE})\b",
        rf"\b({_WHOLE}) (?:x\b|[×*]|{_PIECES}\b)",
    )
)
_NUMBER = re.compile(rf"([-–—=(\[] ?)?\b({_WHOLE})( ?(?:{_POINTS}|p|{_EACH})(?: {_EACH})?\b)?(?!\w)", re.IGNORECASE)
_FACTION = re.compile(r"[-–(\[] ?(?:rebel|imperial|fringe)\W*$", re.IGNORECASE)
_NOT_WHOLE = re.compile(r"[0-9]\.[0-9]|\b[x×] ?[-−][0-9]", re.IGNORECASE)
_LETTER = re.compile(r"[^\W\d_]")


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


def read_entry(text: str, cards: Cards) -> Entry:
    """Take an entry apart.

    >>> entry = read_entry("2x 4-LOM (42)", Cards(rebel_storm().values()))
    >>> entry.match.cards[0].name, entry.quantity, [number.value for number in entry.numbers]
    ('4-LOM', 2, [42])
    """
    if text in cards.by_name:
        return Entry(text, text, cards.match(text))
    if _NOT_WHOLE.search(text):
        return Entry(text, text, Match())
    rest, collector, quantity = cards.shield(text), None, None
    if found := _SET.search(rest):
        collector = next((int(digits) for digits in found.groups() if digits), None)
        rest = _SET.sub(" ", rest)
    times = None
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
    match = cards.match(name)
    if not match.cards:
        match = cards.match(_FACTION.sub("", name))._replace(exact=False)
    return Entry(
        text, name, match if collector is None else _by_number(match, collector, bool(letter)), quantity, numbers
    )


def _by_number(match: Match, collector: int, named: bool) -> Match:
    """A collector number stands for a name, or picks among several. One that contradicts the name raises a doubt."""
    card = rebel_storm().get(collector)
    if card is None or (named and not match.cards):
        return match._replace(exact=False)
    if not named or card in match.cards:
        return Match((card,), match.exact, match.plural)
    return Match((*match.cards, card))
