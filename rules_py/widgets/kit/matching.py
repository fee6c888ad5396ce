"""Find names from a few typed letters: in any case, without accents, with the words in any order, or misspelt."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from rules_py.names import fold

#: How well a typed word fits a name, the best first. `_TAG` is a word of something else on the card.
_WORD, _START, _INSIDE, _TAG, _MISSPELT = range(5)
#: How many letters a word needs before it may have one slip, and two.
_SLIP_LENGTHS = (4, 7)
_MOST_WORDS = 10


class Matches(NamedTuple):
    """The numbers of the names that fit, the best first."""

    numbers: list[int]
    misspelt: bool = False
    """Whether nothing fitted as it was typed, so that these are the nearest spellings."""


class Index:
    """Folded names, each with the folded words of its tags. Those that fit equally well keep their order.

    >>> index = Index([("lift tube", "site"), ("luke skywalker", "rebel"), ("r2 d2", "rebel droid")])
    >>> [index.search(typed).numbers for typed in ("SKY lu", "r2d2", "rebel", "skywlaker")]
    [[1], [2], [1, 2], [1]]
    """

    def __init__(self, entries: Iterable[tuple[str, str]]) -> None:
        self._entries = [(f" {name} ", name.replace(" ", ""), f" {tags}") for name, tags in entries]

    def search(self, typed: str) -> Matches:
        """The names that every typed word fits."""
        text = fold(typed)
        words = text.split()[:_MOST_WORDS]
        if found := self._ranked(text, words, lenient=False):
            return Matches(found)
        return Matches(self._ranked(text, words, lenient=True), misspelt=True)

    def _ranked(self, text: str, words: list[str], *, lenient: bool) -> list[int]:
        scores = dict.fromkeys(range(len(self._entries)), 0)
        for word in words:
            fits = (self._misspelt(word, scores) if lenient else {}) | self._fits(word, scores)
            scores = {number: scores[number] + fit for number, fit in fits.items()}
        whole, start = text.replace(" ", ""), f" {text}"

        def rank(number: int) -> tuple[bool, bool, int, int]:
            spaced, joined, _ = self._entries[number]
            return joined != whole, not spaced.startswith(start), scores[number], len(joined) if lenient else number

        return sorted(scores, key=rank)

    def _fits(self, word: str, among: Iterable[int]) -> dict[int, int]:
        fits, start, whole = {}, f" {word}", f" {word} "
        for number in among:
            spaced, joined, tags = self._entries[number]
            if word in joined:
                fits[number] = _WORD if whole in spaced else _START if start in spaced else _INSIDE
            elif start in tags:
                fits[number] = _TAG
        return fits

    def _misspelt(self, word: str, among: Iterable[int]) -> dict[int, int]:
        allowed, letters = sum(len(word) >= length for length in _SLIP_LENGTHS), set(word)
        fits = {}
        for number in among if allowed else ():
            spaced, joined, _ = self._entries[number]
            if len(letters.difference(joined)) > allowed:
                continue
            likely = [each for each in (joined, *spaced.split()[1:]) if len(letters.difference(each)) <= allowed]
            for slips in range(allowed, 0, -1):
                if not any(_begins_like(word, each, slips) for each in likely):
                    break
                fits[number] = _MISSPELT + slips
        return fits


def _begins_like(typed: str, word: str, slips: int) -> bool:
    """Whether a word begins with what was typed, but for so many letters wrong, added, left out or swapped."""
    if word.startswith(typed):
        return True
    if not slips:
        return False
    while typed[0] == word[:1]:
        typed, word = typed[1:], word[1:]
    mended = (typed[1:], word[1:]), (typed[1:], word), (typed, word[1:]), (typed[1:2] + typed[0] + typed[2:], word)
    return any(_begins_like(*pair, slips - 1) for pair in mended)
