"""The destiny numbers of the cards that we know."""

from __future__ import annotations

from fractions import Fraction

from rules_py.ccg.cards import pool


def printed_destiny(title: str) -> int | Fraction | None:
    """The destiny number of the card with this title, if we know it. Every location has 0.

    >>> printed_destiny("tauntaun"), printed_destiny("Hoth: Ice Plains"), printed_destiny("Sabacc Night")
    (4, 0, None)
    """
    numbers = {card.destiny for card in pool.meanings(title)}
    return numbers.pop() if len(numbers) == 1 else None
