"""Keep what a command prints short, whatever it was given."""

from __future__ import annotations

import re
from collections.abc import Sequence

MOST_LINES = 40
LONGEST_LINE = 500
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def shortened(text: str, longest: int = LONGEST_LINE) -> str:
    r"""A text on one line, less its middle if it is too long, and with nothing that could drive a terminal.

    >>> shortened("a" * 50 + "z", 9), shortened("two\nlines\x1b[2J")
    ('aaaa…aaaz', 'two lines�[2J')
    """
    if len(text) > longest:
        half = (longest - 1) // 2
        text = f"{text[:half]}…{text[-half:]}"
    return _CONTROL.sub("�", re.sub(r"[\t\r\n]", " ", text))


def listed(remarks: Sequence[object], label: str = "", *, every: bool = False) -> list[str]:
    """A line for each of the first remarks, or for `every` one, and one that counts the rest.

    >>> listed(range(45), "error: ")[-2:]
    ['error: 39', 'error: … and 5 more. Add --all to list them.']
    """
    shown = remarks if every else remarks[:MOST_LINES]
    return [label + line for line in (*(shortened(str(each)) for each in shown), *more(len(remarks) - len(shown)))]


def more(count: int) -> list[str]:
    """The line that ends a list which has left something out."""
    return [f"… and {count} more. Add --all to list them."] if count else []


def many(count: int, noun: str) -> str:
    """A number of things."""
    return f"{count} {noun}{'s' * (count != 1)}"
