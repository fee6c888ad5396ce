"""Cut hand-typed game text into sentences of one spelling."""

from __future__ import annotations

import re

_TIDYING = (
    (r"[’‘`\"“”]", "'"),
    (r"\(•\) ?|•|(?<!\w)'|'(?!\w)", ""),
    (r"[–−]", "-"),
    (r" ?([<>=]) ?", r" \1 "),
    (r"\( ", "("),
    (r"\](?=\d)", "] "),
    (r"\b(dr|lt|cmdr|mk|sgt)\.", r"\1"),
    (r"\s+", " "),
    (r"(?<= [+-]) (?=\d)", ""),
    (r"\bany kind of ", ""),
    (r", of any kind,", ""),
    (r"\bthe power of\b", "power of"),
    (r"\bon the table\b", "on table"),
    (r"\bif also\b", "if"),
    (r"\bnot able to\b", "unable to"),
    # Slips of the typist
    (r"\bon on\b", "on"),
    (r"^\[power\]", "[pilot]"),
    (r"^may (?=\d pilot)", "may add "),
)
#: A full stop that is not inside brackets, or a sentence that is in brackets as a whole.
_END = re.compile(r"\.+(?![^(]*\))(?: |$)|(?<=\.\)) ")


def sentences(text: str) -> list[str]:
    """The sentences in lower case, without their full stops, quotation marks and dots.

    >>> sentences("Dr. Rook may 'hum' (softly. Twice).  Armor+ is <3..")
    ['dr rook may hum (softly. twice)', 'armor+ is < 3']
    """
    text = text.lower()
    for pattern, tidy in _TIDYING:
        text = re.sub(pattern, tidy, text)
    return [each.strip() for each in _END.split(text.strip()) if each.strip()]
