"""The card finder of the CCG: a search box over the whole pool.

A widget draws `box`, answers its `search` with `found`, and reads the event of a pick with `picked`.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from rules_py.calculators.field import Field
from rules_py.ccg.cards import pool
from rules_py.ccg.cards.listings import CATEGORIES, Listing
from rules_py.ccg.cards.printed import Card, Location, Printed
from rules_py.ccg.effects.terms import word
from rules_py.language import Language
from rules_py.markup import Markup, tag
from rules_py.widgets.kit import Event, Screen
from rules_py.widgets.kit.search import Found, Row, Search, page_of, search_box

#: The numbers that a card's line shows, where its category has them.
_NUMBERS = {
    "character": ("deploy", "power", "ability", "forfeit"),
    **dict.fromkeys(("starship", "vehicle"), ("deploy", "power", "forfeit")),
}
STAR = "*"


def box(screen: Screen, name: str, label: str, first: Found | None = None) -> Markup:
    """`name` is also the act of a pick. With `first`, its list stays open."""
    return search_box(screen, name, label, screen.say("finder.hint"), first)


def found(asked: Search, screen: Screen, categories: Sequence[str] = CATEGORIES) -> Found:
    """A page of the matches among the cards of these categories. Only that page's cards are built."""
    from rules_py.widgets.ccg import card_index  # a page that only shows the box never needs the list of cards

    say = screen.say
    matches, misspelt = card_index.matching(asked, categories)
    page = page_of(matches, lambda card: Row(stored_name(card), line(card, say)), asked, screen, misspelt=misspelt)
    if (misspelt or not matches) and not pool.is_whole():
        page = page._replace(status=f"{page.status} {say('finder.core')}")
    return page._replace(filters=card_index.filters(say, tuple(categories), pool.is_whole()))


def picked(event: Event) -> Listing:
    """The card that the reader has tapped."""
    value = Field(event.value, event.act)
    with value.blamed():
        return pool.find(value.text())


def stored_name(card: Listing | Printed) -> str:
    """What a widget stores for a card. The id decides, and the title lets a copy that lacks the card name it.

    >>> stored_name(pool.find("Blaster Rifle", "dark"))
    'Blaster Rifle (1_312)'
    """
    return f"{card.title} ({card.id})"


@lru_cache(maxsize=200)
def line(card: Listing, say: Language) -> Markup:
    """A card in a list: its destiny, its title, what tells it from its namesakes, and its numbers in small print."""
    about = [tag("span", words, class_="h-hint") for words in (origin(card, say), _summary(card, say))]
    content = tag("div", tag("strong", card.title), about), destiny(card, say)
    return tag("div", content, class_=f"h-card-line h-ccg--{card.side}")


def destiny(card: Listing, say: Language) -> Markup:
    """Its badge."""
    number = STAR if card.destiny is None else say.write(card.destiny, ".")
    spoken = tag("span", say("table.figure", name=say("table.number.destiny"), figure=number), class_="h-unseen")
    return tag("span", tag("span", number, aria_hidden="true"), spoken, class_="h-card-line__cost")


def origin(card: Listing, say: Language) -> str:
    """Its side and its set."""
    return f"{say(word(card.side))} · {card.set_name}"


def figure(card: Card, name: str, say: Language) -> str:
    """One of its numbers, as printed."""
    return STAR if name in card.starred else say.write(getattr(card, name), ".")


def _summary(listing: Listing, say: Language) -> str:
    kind, card = say(f"finder.ccg.type.{listing.category}"), listing.card
    if isinstance(card, Location):
        return f"{kind} · {say('table.icons', light=card.light_icons, dark=card.dark_icons)}"
    names = _NUMBERS.get(listing.category, ())
    return " · ".join([kind, *(say(f"finder.ccg.number.{name}", number=figure(card, name, say)) for name in names)])
