"""Chance from a seed. `random` does not promise the same numbers in every version of Python, so this is SplitMix64."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeVar

_WORD = 2**64
_Thing = TypeVar("_Thing")


def drawn(seed: int, index: int) -> int:
    """A seed's number `index`, of 64 bits."""
    mixed = (seed + (index + 1) * 0x9E3779B97F4A7C15) % _WORD
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % _WORD
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % _WORD
    return mixed ^ mixed >> 31


class Lot:
    """Draws lots, one after another.

    >>> lot = Lot(0)
    >>> lot.number(1, 20), lot.pick("abc"), sorted(lot.shuffled("abc"))
    (16, 'a', ['a', 'b', 'c'])
    """

    def __init__(self, seed: int) -> None:
        self._seed, self._index = seed, -1

    def number(self, low: int, high: int) -> int:
        """A whole number, both bounds included."""
        self._index += 1
        return low + drawn(self._seed, self._index) % (high - low + 1)

    def one_in(self, times: int) -> bool:
        """Yes, once in so many times."""
        return self.number(1, times) == 1

    def pick(self, things: Sequence[_Thing]) -> _Thing:
        """One of the things."""
        return things[self.number(0, len(things) - 1)]

    def shuffled(self, things: Iterable[_Thing]) -> list[_Thing]:
        """The things in any order."""
        left = list(things)
        return [left.pop(self.number(0, len(left) - 1)) for _ in range(len(left))]

    def some(self, count: int, things: Iterable[_Thing]) -> list[_Thing]:
        """So many of the things, none twice."""
        return self.shuffled(things)[:count]
