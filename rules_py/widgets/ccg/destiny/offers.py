"""The cards that a reader is offered for a name that we did not recognise."""

from __future__ import annotations

import re
from functools import cache

from rules_py.ccg.cards import pool
from rules_py.ccg.cards.listings import Listing
from rules_py.ccg.decks.contents import Doubt
from rules_py.ccg.decks.naming import destiny_of, spelt_out
from rules_py.ccg.effects.terms import word
from rules_py.language import Language
from rules_py.markup import Markup, join, tag
from rules_py.names import fold
from rules_py.widgets.kit import Screen
from rules_py.widgets.kit.matching import Index
from rules_py.widgets.kit.search import Found, Row, Search, page_of, search_box

_MOST_OFFERED = 5
#: How players name the cards of the Enhanced packs, whose titles go on with a weapon or a craft.
_ENHANCED = re.compile(r"\b(?:epp|ejp|ecc)\b")


def likely(doubt: Doubt, side: str) -> list[Listing]:
    """Its namesakes; or else the titles that it is the initials of, or that it is spelt like, the deck's side first."""
    if doubt.cards:
        return list(doubt.cards)
    cards, index = _index(pool.is_whole())
    name = fold(spelt_out(re.sub(r"\([0-9_?]+\)$", "", doubt.name)))
    typed = _ENHANCED.sub("with", name)
    initials = name.removesuffix(" v")
    found = [card for card in cards if " " not in initials and _initials(card, initials)]
    found += (cards[number] for number in index.search(typed).numbers)
    if not found and " " in typed:
        found += (cards[number] for number in index.search(max(typed.replace(" with ", " ").split(), key=len)).numbers)
    return sorted(dict.fromkeys(found), key=lambda card: card.side != side)[:_MOST_OFFERED]


def box(screen: Screen, name: str, label: str) -> Markup:
    """The search box."""
    return search_box(screen, name, label, screen.say("finder.hint"))


def found(asked: Search, screen: Screen) -> Found:
    """A page of its matches."""
    cards, index = _index(pool.is_whole())
    numbers, misspelt = index.search(asked.text)
    return page_of(numbers, lambda at: Row(cards[at].id, line(cards[at], screen.say)), asked, screen, misspelt=misspelt)


def line(card: Listing, say: Language) -> Markup:
    """A title, and what tells it from its namesakes."""
    number = destiny_of(card)
    destiny = [] if number is None else [say("destiny.doubt.destiny", number=say.write(number, "."))]
    about = " · ".join([say(word(card.side)), card.set_name, *destiny])
    return join(tag("strong", card.title), " ", tag("small", about))


def _initials(card: Listing, letters: str) -> bool:
    return card.folded[:1] == letters[:1] and letters == "".join(
        each[0] for each in card.folded.removesuffix(" v").split()
    )


@cache
def _index(whole: bool) -> tuple[list[Listing], Index]:
    """The cards depend on the pool, so the cache needs `whole`."""
    cards = [card for card in pool.listings() if not card.reprint_of]
    return cards, Index((card.folded, "") for card in cards)
