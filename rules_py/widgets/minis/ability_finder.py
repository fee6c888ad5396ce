"""A search box over the abilities and Force powers that have a row, for giving one to a card."""

from __future__ import annotations

from functools import cache

from rules_py.calculators.field import Field
from rules_py.markup import Markup, tag
from rules_py.minis import Figure
from rules_py.minis.abilities.printed import ability, every_row, row_of
from rules_py.minis.cards.figures import MOST_ABILITIES, NAME_LENGTH
from rules_py.minis.effects.details import Open
from rules_py.minis.effects.rows import Power
from rules_py.minis.effects.rows import Row as Ability
from rules_py.names import fold
from rules_py.ruling import Json
from rules_py.widgets.kit import Event, Screen
from rules_py.widgets.kit.matching import Index
from rules_py.widgets.kit.search import Found, Row, Search, page_of, search_box


def box(screen: Screen, name: str) -> Markup:
    """`name` is also the act of a pick."""
    return search_box(screen, name, screen.say("cards.add_ability"), screen.say("finder.hint"), filters=False)


def found(asked: Search, screen: Screen) -> Found:
    """A page of matches, each with what it does."""
    from rules_py.calculators.minis.card import what_it_does  # a page that only shows the box does without it

    say, (rows, index) = screen.say, _indexed()

    def row(each: Ability) -> Row:
        does = say("details.asks") if isinstance(each, Open) else say(what_it_does(each.printed, each))
        about = tag("strong", each.printed, lang="en"), tag("span", does, class_="h-hint")
        return Row(each.printed, tag("div", about, class_="h-ability-line"))

    page = page_of([rows[number] for number in index.search(asked.text).numbers], row, asked, screen)
    return page._replace(status="" if page.rows else say("cards.no_ability"))


def added(card: Figure, event: Event) -> dict[str, Json]:
    """A card's `abilities` and `powers`, with the one that was picked."""
    picked = Field(event.value, event.act).text(NAME_LENGTH)
    listed = [*card.abilities, *card.powers]
    listed += [] if ability(picked) in map(ability, listed) else [picked]
    return filed([each.value for each in Field(listed, event.act).entries(MOST_ABILITIES)], card)


def filed(printed: list[str], card: Figure) -> dict[str, Json]:
    """One list sorted into `abilities` and `powers`. What the card has already stays where it is."""

    def is_power(each: str) -> bool:
        return each in card.powers or (each not in card.abilities and isinstance(row_of(each), Power))

    return {"abilities": [each for each in printed if not is_power(each)], "powers": list(filter(is_power, printed))}


@cache
def _indexed() -> tuple[list[Ability], Index]:
    rows = sorted({row.printed: row for row in reversed(every_row())}.values(), key=lambda row: fold(row.printed))
    return rows, Index((fold(row.printed), "") for row in rows)
