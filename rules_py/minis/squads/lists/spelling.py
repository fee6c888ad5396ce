"""The forms in which a typed name is compared with a printed one."""

from __future__ import annotations

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache

from rules_py.lists.words import words
from rules_py.names import fold

#: Players put these in or leave them out: “a Sandtrooper on a Dewback”.
_ARTICLES = frozenset(map(fold, words("words.articles")))
_PLURAL = re.compile(r"(?:(?<=ss|ch|sh)es|(?<=x)es|(?<=.)s)$")


def letters(name: str) -> str:
    """A name as one word, whatever its case, spaces and punctuation."""
    return fold(name.replace("&", " and ")).replace(" ", "")


def stems(folded: str) -> list[str]:
    """The words of a folded name, less articles and what may be the ending of a plural.

    >>> stems("the bothan spies"), stems("bosses watchmen") == stems("boss watchman")
    (['bothan', 'spy'], True)
    """
    return [_stem(word) for word in folded.split() if word not in _ARTICLES]


@lru_cache(maxsize=4096)
def _stem(word: str) -> str:
    if word.endswith("s"):
        return word[:-3] + "y" if word.endswith("ies") else _PLURAL.sub("", word).rstrip("s") or word
    return word[:-3] + "man" if word.endswith("men") else word


def nearest(typed: str, known: Iterable[str]) -> dict[str, int]:
    """The spellings that are a slip or two away, and how many. More would turn a card that we lack into another."""
    slips, length, used = {}, len(typed), set(typed)
    for each in known:
        if not each or (each[0] != typed[0] and each[-1] != typed[-1]):
            continue
        allowed = 0 if len(each) < 4 else 2 if len(each) > 7 and each[0] == typed[0] else 1
        if abs(len(each) - length) <= allowed and len(used.symmetric_difference(each)) <= 2 * allowed:
            common = sum(block.size for block in SequenceMatcher(None, each, typed).get_matching_blocks())
            if (wrong := max(len(each), length) - common) <= allowed:
                slips[each] = wrong
    return {each: wrong for each, wrong in slips.items() if wrong == min(slips.values())}
