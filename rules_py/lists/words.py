"""The words that players write in lists, in all the site's languages at once: a list need not be in its reader's.

Each language has them in its catalogue `words.po`, between commas.
"""

from __future__ import annotations

import re

from rules_py.language.catalogue import SOURCE, domain_of, entries, languages
from rules_py.names import fold


def words(key: str) -> list[str]:
    """A key's words, English first. A translation still counts when its English has changed.

    >>> {"Speed", "vitesse", "szybkość"} <= set(words("words.column.speed"))
    True
    """
    found = ((code, entries(code, domain_of(key)).get(key)) for code in languages())
    lists = (entry.english[0] if code == SOURCE else entry.forms[0] for code, entry in found if entry)
    return [word.strip() for each in lists for word in each.split(",") if fold(word)]


def any_of(*keys: str) -> str:
    """A pattern for these keys' words, in lower case or folded. A word that ends in a hyphen takes any ending.

    >>> [bool(re.fullmatch(any_of("words.points"), text)) for text in ("pts", "punktów", "ptsd")]
    [True, True, False]
    """
    patterns = {
        re.escape(spelling) + r"\w*" * word.endswith("-")
        for key in keys
        for word in words(key)
        for spelling in (word.removesuffix("-").lower(), fold(word))
    }
    return f"(?:{'|'.join(sorted(patterns, key=lambda each: (-len(each), each)))})"
