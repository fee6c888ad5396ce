"""A line of a deck list that names no card: destiny numbers, and how many cards carry each."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fractions import Fraction

from rules_py.lists.numbers import number_in, with_decimals
from rules_py.lists.words import any_of
from rules_py.names import quoted
from rules_py.ruling import InputError, Phrase, Value

DESTINY, CARDS = any_of("words.destiny"), any_of("words.cards")
_OF = any_of("words.of")

_NUMBER = r"[0-9]{1,6}(?:\.[0-9]{1,2})?(?:e\+?0[0-9]?)?"
_COUNT = r"[0-9]{1,6}"
_ENTRY = re.compile(
    rf"(?P<before>{_NUMBER})(?: x| ?: ?)(?P<after>{_COUNT})|(?:(?P<copies>{_COUNT}) ?x ?)?(?P<number>{_NUMBER})"
)
#: The same in words: “Destiny 1: 10 cards”, “10 cards of destiny 1”, “1: 10 cards”.
_IN_WORDS = tuple(
    re.compile(pattern)
    for pattern in (
        rf"(?<![0-9.:])\b(?P<copies>{_COUNT}) ?(?:x ?|{CARDS} (?:{_OF} )?){DESTINY} ?(?P<number>{_NUMBER})",
        rf"\b{DESTINY} ?(?P<number>{_NUMBER}) ?(?:[-–—:=(] ?x?|x) ?(?P<copies>{_COUNT})(?: ?x)?(?: {CARDS})?\)?",
        rf"^{DESTINY} ?(?P<number>{_NUMBER})(?: ?[,;] ?| )(?P<copies>{_COUNT})(?: {CARDS})?$",
        rf"\b(?P<number>{_NUMBER}) ?[-–—:=] ?(?P<copies>{_COUNT}) {CARDS}",
    )
)
_GAP = re.compile(r"[ ,;|]+|\.? *$")
_HALF_OR_TWO_CARDS = re.compile(r"(?<![0-9,.])[0-9],5(?![0-9x]|,[0-9])")
_STARTS_WITH_NUMBERS = re.compile(r"(?:[0-9][0-9x.]*[ ,;]+){2}")
_LONGEST_NAMED_LINE = 300


def read_number(text: str) -> Fraction:
    """One number, with its fraction written in any usual way.

    >>> [str(read_number(text)) for text in ("4½", "4,5", "4.5", "4 1/2", "1E+00")]
    ['9/2', '9/2', '9/2', '9/2', '1']
    """
    number = number_in(text)
    if number is None or number < 0 or (number * 100).denominator != 1:
        raise problem("destiny.read.number", text=quoted(text))
    return number


def read_numbers(text: str) -> list[tuple[Fraction, int]] | None:
    """Each destiny number of a line with its copies; `None` if the line may name a card. Raises `InputError`.

    >>> [(int(destiny), copies) for destiny, copies in read_numbers("0, 3x5, Destiny 1: 10")]
    [(0, 1), (5, 3), (1, 10)]
    """
    line = with_decimals(text.lower().replace("×", "x").replace("*", "x"))
    line = re.sub(r"[\s\"'\[\]]+", " ", line).strip(" ,;|")
    if len(line) <= _LONGEST_NAMED_LINE:
        for pattern in _IN_WORDS:
            line = pattern.sub(r"\g<copies>x\g<number>", re.sub(rf"({DESTINY} ?[0-9]),5(?= ?[-–—:=(x])", r"\1.5", line))
    if re.fullmatch(r"(?:[-0-9x .,;:|]|(?<=[0-9])e\+?(?=0))+", line):
        return list(_numbers(line))
    if len(line) > _LONGEST_NAMED_LINE or _STARTS_WITH_NUMBERS.match(line):
        raise problem("destiny.read.number", text=quoted(re.split("[ ,;]", line.lstrip("0123456789x .,;:|"))[0]))
    return None


def problem(key: str, /, **values: Value) -> InputError:
    """The error to raise about a deck."""
    return InputError("deck", Phrase(key, **values))


def _numbers(line: str) -> Iterator[tuple[Fraction, int]]:
    if unclear := _HALF_OR_TWO_CARDS.search(line):
        raise problem("destiny.read.comma", whole=unclear[0][0])
    place = 0
    while place < len(line):
        entry = _ENTRY.match(line, place)
        gap = entry and _GAP.match(line, entry.end())
        if not entry or not gap:
            raise problem("destiny.read.number", text=quoted(re.split("[ ,;|]", line[place:])[0]))
        yield Fraction(entry["before"] or entry["number"]), int(entry["after"] or entry["copies"] or 1)
        place = gap.end()
