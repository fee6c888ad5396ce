"""The spellings under which a title is found."""

from __future__ import annotations

from functools import lru_cache

from rules_py.names import fold

#: How the title ends of a virtual card that takes the title of a printed one.
VIRTUAL = " (V)"


def spelling(name: str) -> str:
    """The form in which “C-3PO” and “c3po” are equal, and so are “&” and “and”."""
    return fold(name.replace("&", " and ")).replace(" ", "")


@lru_cache(maxsize=512)
def spellings(title: str) -> frozenset[str]:
    """A title with and without its planet and its ending in brackets."""
    names = title, title.partition(" (")[0]
    return frozenset(spelling(each) for name in names for each in (name, name.rpartition(": ")[2]))


def short_spellings(title: str) -> frozenset[str]:
    """The shorter names of a title. Those of a (V) card keep that mark.

    >>> sorted(short_spellings("Hoth: Ice Plains (5th Marker) (V)"))
    ['hothiceplainsv', 'iceplains5thmarkerv', 'iceplainsv']
    """
    mark = spelling(VIRTUAL) if title.endswith(VIRTUAL) else ""
    return frozenset(each + mark for each in spellings(title.removesuffix(VIRTUAL))) - {spelling(title)}
