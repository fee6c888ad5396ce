"""A deck of named cards: its count, its types and its sides, and a row for each card."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from functools import cache

from rules_py.ccg.cards.listings import CATEGORIES
from rules_py.ccg.decks.contents import DeckList, Held, size_of
from rules_py.ccg.decks.deck import DECK_SIZE
from rules_py.ccg.decks.finding import same_card
from rules_py.ccg.effects.terms import word
from rules_py.markup import Markup, tag
from rules_py.widgets.ccg.destiny.state import line_of
from rules_py.widgets.kit import Screen


def makeup(listed: DeckList, screen: Screen) -> Markup | None:
    """The count against 60, in which the lines still to be settled have their part."""
    say, counts = screen.say, listed.makeup
    if not listed.doubts and not any(held.name for held in listed.cards):
        return None
    total = counts.cards + sum(doubt.copies for doubt in listed.unsettled)
    sides = " + ".join(f"{say(word(side))} {count}" for side, count in counts.sides.items())
    mixed = len(counts.sides) > 1
    checks = (
        _check(say("destiny.makeup.count", cards=total, size=DECK_SIZE), fine=total == DECK_SIZE),
        listed.side
        and _check(say("destiny.makeup.mixed", sides=sides) if mixed else say(word(listed.side)), fine=not mixed),
    )
    types = {say(f"finder.ccg.type.{category}"): count for category, count in counts.types.items()}
    types[say("deck.type.unknown")] = total - sum(counts.types.values())
    types[say("deck.type.outside")] = counts.outside
    chips = [tag("li", name, " ", tag("b", count), class_="h-chip") for name, count in types.items() if count]
    return tag("div", tag("p", checks), tag("ul", chips), class_="h-destiny__makeup")


def table(lists: Mapping[str, DeckList], screen: Screen) -> Markup | None:
    """Each card that can be drawn, with the buttons that take a copy out."""
    say, listed, out = screen.say, lists["deck"], (*lists["starting"].cards, *lists["seen"].cards)
    labels = {"see": say("destiny.cards.seen"), "start": say("destiny.cards.starts")}

    @cache
    def about(number: Fraction, left: int, copies: int) -> Markup:
        return tag("small", say("destiny.cards.about", number=number, left=left, copies=copies))

    def row(held: Held) -> Markup:
        left = max(held.copies - size_of(each for each in out if same_card(each, held)), 0)
        line = line_of(held._replace(copies=1), listed)
        buttons = [
            screen.button(label, act, line, data_repeats=True, disabled=not left, aria_label=f"{label}: {held.name}")
            for act, label in labels.items()
        ]
        return tag("li", tag("span", held.name, about(held.destiny, left, held.copies)), buttons)

    order = {category: place for place, category in enumerate(CATEGORIES)}
    named = [held for held in listed.cards if held.name and held.drawable]
    named.sort(key=lambda held: (order.get(held.category, len(order)), held.name.casefold()))
    return tag("ul", list(map(row, named)), class_="h-destiny__cards") if named else None


def _check(words: str, *, fine: bool) -> Markup:
    return tag("strong", tag("span", "✓ " if fine else "✕ ", aria_hidden="true"), words, data_fine=str(fine).lower())
