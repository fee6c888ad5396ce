"""Numbers as people and spreadsheets write them."""

from __future__ import annotations

import re
import unicodedata
from fractions import Fraction

from rules_py.lists.words import any_of

_PARTS = {"¼": ".25", "½": ".5", "¾": ".75"}
_NUMBER = r"[+-]?(?:[0-9]{1,9}(?:\.[0-9]{1,15})?|\.[0-9]{1,2})(?:e[+-]?[0-9]{1,2})?"
_BARE = re.compile(rf"({_NUMBER})")
_WITH_UNIT = re.compile(rf"[x×]? ?({_NUMBER}) ?(?:[x×]|{any_of('words.points', 'words.pieces')})?\.?")
_LONGEST = 40


def number_in(cell: str) -> Fraction | None:
    """The number that a cell holds, if it holds nothing else.

    >>> [str(number_in(cell)) for cell in ("4½", "4,5", "4 1/2", "1E+00", "'3", "3 or 4")]
    ['9/2', '9/2', '9/2', '1', '3', 'None']
    """
    return _number(_BARE, cell)


def whole_in(cell: str) -> int | None:
    """The same for a quantity or a cost, which is whole and may have its unit.

    >>> [whole_in(cell) for cell in ("x2", "2,0", "5 pts", "2.5")]
    [2, 2, 5, None]
    """
    number = _number(_WITH_UNIT, cell)
    return int(number) if number is not None and number.denominator == 1 else None


def is_numeric(cell: str) -> bool:
    """Whether either of them finds a number."""
    return _number(_WITH_UNIT, cell) is not None


def with_decimals(text: str) -> str:
    """A text with its halves and quarters written as decimals."""
    text = re.sub(r"(?<=[0-9]) 1/2\b", "½", text)
    return re.sub(r"(?:([0-9]) ?)?([¼½¾])", lambda found: (found[1] or "0") + _PARTS[found[2]], text)


def _number(pattern: re.Pattern[str], cell: str) -> Fraction | None:
    if len(cell := cell.strip()) > _LONGEST:
        return None
    typed = unicodedata.normalize("NFKC", with_decimals(cell)).casefold().strip("'\"=")
    typed = re.sub(r"(?<=[0-9]) (?=[0-9]{3}\b)", "", typed)
    found = pattern.fullmatch(typed.replace("−", "-").replace(",", "."))
    return Fraction(found[1]) if found else None
