"""The card finder of Miniatures: a search box over the whole pool and the reader's own cards.

A widget draws `box`, answers its `search` with `found`, and reads the event of a pick with `picked`.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from rules_py.calculators.field import Field
from rules_py.formats.cards import stored_card, stored_name
from rules_py.language import Language
from rules_py.markup import Markup, join, tag
from rules_py.minis import Figure
from rules_py.minis.cards.sets import SETS
from rules_py.widgets.kit import Event, Screen
from rules_py.widgets.kit.search import Found, Row, Search, page_of, search_box
from rules_py.widgets.minis.stat_cards import numbers_line


def box(screen: Screen, name: str, label: str, first: Found | None = None) -> Markup:
    """`name` is also the act of a pick. With `first`, such as `found(Search(name), screen)`, its list stays open."""
    return search_box(screen, name, label, screen.say("finder.hint"), first)


def found(
    asked: Search,
    screen: Screen,
    *,
    own_cards: Sequence[Figure] = (),
    allowed: Callable[[Figure], bool] | None = None,
    counts: Mapping[str, int] | None = None,
) -> Found:
    """A page of matches. `allowed` is asked of no more cards than fill it; `counts` marks those taken, by id."""
    # A page that only shows the box never needs the list of cards.
    from rules_py.minis.cards.pool import is_whole
    from rules_py.widgets.minis import card_index

    matches, misspelt = card_index.matching(asked, own_cards)

    def row(card: Figure) -> Row:
        return Row(stored_name(card), line(card, screen.say, (counts or {}).get(card.id, 0)))

    if allowed:
        page = page_of(filter(allowed, map(card_index.card_of, matches)), row, asked, screen, misspelt=misspelt)
    else:
        page = page_of(matches, lambda each: row(card_index.card_of(each)), asked, screen, misspelt=misspelt)
    if (misspelt or not matches) and not is_whole():
        page = page._replace(status=f"{page.status} {screen.say('finder.core')}")
    return page._replace(filters=card_index.filters(screen.say, own=bool(own_cards)))


def picked(event: Event, own_cards: Sequence[Figure] = ()) -> Figure:
    """The card that the reader has tapped."""
    return stored_card(Field(event.value, event.act), own_cards)


def line(card: Figure, say: Language, count: int = 0) -> Markup:
    """A card in a list: its cost, name, faction and set, and its numbers in small print."""
    taken = count > 0 and tag("span", _spoken(f"×{count}", say("finder.taken", count=count)), class_="h-chip")
    return tag("div", _line(card, card.id, say), taken, class_="h-card-line", data_faction=card.faction)


def cost(card: Figure, say: Language) -> Markup:
    """Its badge."""
    return tag("span", _spoken(card.cost, say("finder.points", count=card.cost)), class_="h-card-line__cost")


def origin(card: Figure, say: Language) -> str:
    """Its faction, and the set in which it was first printed."""
    return f"{card.faction} · {SETS.get(card.id.partition('-')[0]) or say('finder.own.card')}"


@lru_cache(maxsize=200)
def _line(card: Figure, id: str, say: Language) -> Markup:
    """Two cards that differ only by their ids are equal, so the cache needs the id too."""
    about = tag("strong", card.name), tag("span", origin(card, say), class_="h-hint"), numbers_line(card, say)
    return join(tag("div", about), cost(card, say))


def _spoken(shown: str | int, said: str) -> Markup:
    return join(tag("span", shown, aria_hidden="true"), tag("span", said, class_="h-unseen"))
