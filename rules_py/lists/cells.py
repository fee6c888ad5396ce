"""Write CSV in which a text stays a text, whichever separator a spreadsheet splits it at."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable

_GUARDED_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")
#: A formula's sign where a cell might be made to start. In “C-3PO” and “Rend +20” there is none.
_SIGN = re.compile(r"(?<![^\W_])(?=[-=+@－＝＋＠])(?!(?<=\w )[-+][0-9]+(?:, |$))")
#: It cannot be seen, no formula starts with it, and `tables.lines_of` drops it again.
_ZERO_WIDTH_SPACE = "\u200b"


def written(rows: Iterable[Iterable[object]]) -> str:
    r"""Rows as CSV.

    Quotes alone do not do: a spreadsheet that splits at semicolons heeds them only around a line's first cell.

    >>> written([["Ewok", -1], ["=1+1", 2], ["a;=1+1", 3]]).splitlines()
    ['Ewok,-1', "'=1+1,2", '"a;\u200b=1+1",3']
    """
    stream = io.StringIO()
    plain, quoting = csv.writer(stream), csv.writer(stream, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        cells = [_guarded(cell) if isinstance(cell, str) else cell for cell in row]
        (quoting if any(re.search("[;|]", str(cell)) for cell in cells) else plain).writerow(cells)
    return stream.getvalue()


def unguarded(cell: str) -> str:
    """A cell without the apostrophe that `written` put before it."""
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_GUARDED_STARTS) else cell


def _guarded(text: str) -> str:
    """Tabs and line breaks become spaces, as they do when a cell is read."""
    text = " ".join(text.split())
    if text.startswith(_GUARDED_STARTS):
        return f"'{text[0]}{_SIGN.sub(_ZERO_WIDTH_SPACE, text[1:])}"
    return _SIGN.sub(_ZERO_WIDTH_SPACE, text)
