"""Which card a name in a list means, given the rest of the list."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator
from fractions import Fraction
from functools import lru_cache

from rules_py.ccg.cards import pool
from rules_py.ccg.cards.listings import Listing
from rules_py.ccg.decks.marks import Marks

_LONGEST_NAME = 160
#: What players write for short, and what the title has there.
_SHORTHAND = (
    (r"\bw/ ?|\bw\b\.? ", "with "),
    (r"\b(?:light )?sab(?:er|re)\b|\blightsabre\b", "lightsaber"),
    (r"\bd\.?b\b", "docking bay"),
    (r"^cc:? ", "cloud city: "),
    (r"^jp:? ", "jabba's palace: "),
    (r"\bvirtual$", "v"),
)
_TWO_PI = Fraction(31415927, 5_000_000)
#: Whoever draws one of these cards chooses between two numbers. This is the higher, as GEMP's card classes have it.
#: The last is our reading.
HIGHER_DESTINY: dict[str, int | Fraction] = {
    "2_14": 5, "6_3": 6, "14_3": 6, "111_2": 7, "201_6": 5, "204_1": _TWO_PI, "211_28": _TWO_PI,
}  # fmt: skip
#: These print a star, which their text sets to 0.
_STARRED_ZERO = ("1_175", "3_8")


def is_card(name: str) -> bool:
    """Whether we know a card of this name."""
    return len(name) <= _LONGEST_NAME and bool(pool.released(name) or fitting(name))


def fitting(name: str) -> tuple[Listing, ...]:
    """Every printing that a name may mean, written in full or in the players' shorthand.

    >>> [card.title for card in fitting("Vader's saber")]
    ["Vader's Lightsaber"]
    """
    return _fitting(name, pool.is_whole()) if 0 < len(name) <= _LONGEST_NAME else ()


def narrowed(name: str, marks: Marks, side: str = "", among: Collection[str] = ()) -> tuple[Listing, ...]:
    """The different cards that are left once the marks, the deck's `side` and the ids that it is `among` have spoken.

    A title that the first release knew keeps its reading, unless one of those points to another card.
    """
    cards = fitting(name)
    if len(cards) < 2:
        return cards
    released = {card.id for card in pool.released(name)}
    preferences: tuple[Callable[[Listing], bool], ...] = (
        lambda card: card.id in among,
        lambda card: card.side == marks.side,
        lambda card: card.side == side,
        lambda card: card.set == marks.set,
        lambda card: card.category == marks.category,
        lambda card: (card.category == "defensive_shield") == marks.outside,
    )
    for preferred in preferences:
        cards = tuple(filter(preferred, cards)) or cards
    ids = {card.id for card in cards}
    return tuple(sorted((card for card in cards if card.reprint_of not in ids), key=lambda c: c.id not in released))


def destiny_of(card: Listing) -> Fraction | None:
    """The number that a card is counted with.

    >>> [int(destiny_of(pool.find(name))) for name in ("Tauntaun", "R2-D2")]
    [4, 5]
    """
    number = 0 if card.id in _STARRED_ZERO else HIGHER_DESTINY.get(card.id, card.destiny)
    return None if number is None else Fraction(number)


def spelt_out(name: str) -> str:
    """A name in lower case, with the players' shorthand written in full."""
    name = name.lower()
    for short, full in _SHORTHAND:
        name = re.sub(short, full, name)
    return name


def written(card: Listing) -> str:
    """A name that means this card alone, and that a person can read too."""
    return f"{card.title} ({card.id})"


@lru_cache(maxsize=1024)
def _fitting(name: str, whole: bool) -> tuple[Listing, ...]:
    """What fits depends on the pool, so the cache needs `whole` too."""
    return next(filter(None, map(pool.printings, _spellings(name))), ())


def _spellings(name: str) -> Iterator[str]:
    yield name
    plain = spelt_out(name)
    if plain != name.lower():
        yield plain
    if re.search("[/+]", plain):
        yield re.sub("[/+]", " & ", plain)
    front, _, back = plain.partition("/")
    front += " (v)" * (back.endswith("(v)") and "(v)" not in front)
    if back:
        yield from (card.id for card in fitting(front.strip()) if card.back)
    if plain.endswith("(v)"):  # players also put it after a virtual card whose title lacks it
        yield from (card.id for card in pool.printings(plain.removesuffix("(v)")) if card.virtual)
