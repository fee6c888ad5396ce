"""Whether a translation keeps its English's numbers and terms. The browser's preview runs this module too."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable

_NUMBER = re.compile(r"\d+(?:[,\xa0\u202f ]\d{3}\b)*(?:[.,]\d+)?")
_DECADE = re.compile(r"\b(?:19|20)(\d0)s\b")


def numbers(english: str, translated: str, earlier: str = "") -> tuple[list[str], list[str]]:
    """The numbers that a translation has lost, and those that it has gained.

    With the `earlier` translation, only what the correction did: which also shows one 4 of two becoming a 2.

    >>> numbers("Defense 16, in the 1990s", "Obrona 61, w latach 90.")
    (['16'], ['61'])
    >>> numbers("4, 4 and 2", "4, 2 et 2", earlier="4, 4 et 2")
    (['4'], ['2'])
    """
    for decade in _DECADE.finditer(english):
        if decade[0][:-1] not in translated:
            english = english.replace(decade[0], decade[1])
    written = {_digits(each): each for each in _NUMBER.findall(f"{translated} ; {english}")}
    theirs, ours, before = (Counter(map(_digits, _NUMBER.findall(text))) for text in (english, translated, earlier))
    if earlier:
        lost, gained = (theirs - ours) - (theirs - before), (ours - theirs) - (before - theirs)
        return [written[each] for each in lost], [written[each] for each in gained]
    return [written[each] for each in theirs if each not in ours], [
        written[each] for each in ours if each not in theirs
    ]


def _digits(number: str) -> str:
    return re.sub(r"\D", "", number)


def lacks(text: str, spellings: Iterable[str]) -> bool:
    """Whether a text has a term in none of its spellings."""
    words = " ".join(text.casefold().replace("'", "’").split())
    return not any(" ".join(each.casefold().replace("'", "’").split()) in words for each in spellings)
