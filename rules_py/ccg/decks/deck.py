"""A deck as destiny sees it: how many cards carry each destiny number."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import comb, lcm

from rules_py.ruling import InputError, Phrase

#: The cards in a deck.
DECK_SIZE = 60
#: The cards in an opening hand.
OPENING_HAND = 8


@dataclass(frozen=True)
class Deck:
    """The cards that a destiny draw may turn up, each as likely as any other.

    >>> deck = Deck.of({0: 2, 3: 1, 5: 1})
    >>> deck.size, deck.mean, deck.without(Deck.of([0])).size
    (4, Fraction(2, 1), 3)
    """

    copies: tuple[tuple[Fraction, int], ...] = ()
    """Each destiny number, lowest first, and how many cards carry it."""

    @classmethod
    def of(cls, destinies: Iterable[int | Fraction] | Mapping[int | Fraction, int]) -> Deck:
        """A deck from a destiny number for each card, or from the count of cards for each number."""
        return cls(tuple(sorted((Fraction(number), count) for number, count in Counter(destinies).items() if count)))

    @property
    def size(self) -> int:
        """How many cards there are."""
        return sum(count for _, count in self.copies)

    @property
    def mean(self) -> Fraction | None:
        """The mean of one draw. An empty deck has none."""
        return Fraction(sum(number * count for number, count in self.copies), self.size) if self.copies else None

    def without(self, seen: Deck) -> Deck:
        """What is left once the cards already seen are set aside. Raises `InputError` if the deck never had them."""
        left: dict[int | Fraction, int] = dict(self.copies)
        for number, count in seen.copies:
            if count > left.get(number, 0):
                raise InputError(
                    "seen", Phrase("destiny.seen.extra", number=number, count=count, held=left.get(number, 0))
                )
            left[number] -= count
        return Deck.of(left)

    def totals(self, draws: int) -> dict[Fraction, Fraction]:
        """The chance of each total, lowest first. No card is drawn twice, and a draw of no card has no total.

        >>> {int(total): str(chance) for total, chance in Deck.of([1, 1, 6]).totals(2).items()}
        {2: '1/3', 7: '2/3'}
        """
        draws = min(draws, self.size)
        if not draws:
            return {}
        scale = lcm(*(number.denominator for number, _ in self.copies))
        # ways[n][total] counts the sets of n cards with that total, among the destiny numbers gone through so far.
        ways: list[Counter[int]] = [Counter({0: 1}), *(Counter() for _ in range(draws))]
        for number, count in self.copies:
            for cards in range(draws, 0, -1):
                for taken in range(1, min(count, cards) + 1):
                    added, choices = int(number * scale) * taken, comb(count, taken)
                    for total, sets in ways[cards - taken].items():
                        ways[cards][total + added] += sets * choices
        every_set = comb(self.size, draws)
        return {Fraction(total, scale): Fraction(sets, every_set) for total, sets in sorted(ways[draws].items())}

    def at_least(self, total: int | Fraction, draws: int = 1) -> Fraction:
        """The chance that so many draws add up to `total` or more."""
        return sum((chance for drawn, chance in self.totals(draws).items() if drawn >= total), Fraction())
