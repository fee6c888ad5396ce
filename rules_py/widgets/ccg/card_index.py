"""Which cards of the CCG fit what is in a search box."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from rules_py.ccg.cards import pool
from rules_py.ccg.cards.listings import Listing
from rules_py.ccg.cards.sets import set_name
from rules_py.ccg.effects.terms import SIDES, word
from rules_py.language import Language
from rules_py.markup import Markup, join
from rules_py.names import fold
from rules_py.widgets.kit.matching import Index
from rules_py.widgets.kit.search import Search, choice_filter

#: The values of the filter of sets that stand for several, and whether those are virtual.
_ERAS = {"printed": False, "virtual": True}


def matching(asked: Search, categories: Sequence[str]) -> tuple[list[Listing], bool]:
    """The cards that fit, the best first, and whether they are only the nearest spellings."""
    given = asked.filters.only("side", "set", "type")
    side, in_set, kind = (given.get(name, "").text(blank=True) for name in ("side", "set", "type"))
    cards, index = _indexed(tuple(categories), pool.is_whole())
    if (card := pool.by_id(asked.text)) and card.category in categories:
        return [card], False
    numbers, misspelt = index.search(asked.text)
    fitting = [cards[number] for number in numbers]
    if in_set.isdecimal():
        fitting = [card for card in fitting if card.id.startswith(f"{in_set}_")]
    else:
        fitting = [card for card in fitting if not card.reprint_of]
    if in_set in _ERAS:
        fitting = [card for card in fitting if card.virtual == _ERAS[in_set]]
    if side:
        fitting = [card for card in fitting if card.side == side]
    if kind:
        fitting = [card for card in fitting if kind == card.category or kind in card.types]
    return fitting, misspelt


@lru_cache(maxsize=6)
def filters(say: Language, categories: tuple[str, ...], whole: bool) -> Markup:
    """The controls of the filters, which offer only what some card has."""
    cards, off = _indexed(categories, whole)[0], {"": say("finder.any")}
    sets = {era: say(f"finder.ccg.set.{era}") for era in _ERAS} if any(card.virtual for card in cards) else {}
    sets |= {str(number): set_name(number) for number in sorted({card.set for card in cards})}
    held = {card.category for card in cards}
    kinds = {each: say(f"finder.ccg.type.{each}") for each in categories if each in held}
    if categories == ("location",):
        kinds = {each: say(f"finder.ccg.type.{each}") for each in ("site", "sector", "system")}
    return join(
        choice_filter(say("table.edit.side"), "side", off | {side: say(word(side)) for side in SIDES}),
        choice_filter(say("table.edit.type"), "type", off | kinds) if len(kinds) > 1 else None,
        choice_filter(say("finder.set"), "set", off | sets),
    )


@lru_cache(maxsize=4)
def _indexed(categories: tuple[str, ...], whole: bool) -> tuple[list[Listing], Index]:
    """`whole` only keeps the two pools apart in the cache. A set's second picture of a card is left out."""
    listed = (card for card in pool.listings() if card.category in categories)
    cards = [card for card in listed if card.reprint_of.partition("_")[0] != card.id.partition("_")[0]]
    cards.sort(key=lambda card: (card.folded.removesuffix(" v"), card.has_v))
    return cards, Index((card.folded, _tags(card)) for card in cards)


def _tags(card: Listing) -> str:
    """The words besides its title that find a card."""
    back = fold(card.back) if card.back else ""
    return " ".join((card.side, back, *card.personas, *card.types)).replace("_", " ")
