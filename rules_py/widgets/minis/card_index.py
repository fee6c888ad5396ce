"""Which cards of Miniatures fit what is in a search box. No card is built until it is shown."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules_py.language import Language
from rules_py.markup import Markup, join
from rules_py.minis import Figure, figure
from rules_py.minis.cards.figures import BOUNDS, FACTIONS
from rules_py.minis.cards.glossary import bare
from rules_py.minis.cards.listings import Listing
from rules_py.minis.cards.pool import is_whole, listings
from rules_py.minis.cards.sets import SETS
from rules_py.names import OWN, fold
from rules_py.widgets.kit.matching import Index
from rules_py.widgets.kit.search import Search, choice_filter, number_filter

#: The value of the filter of abilities that finds commanders.
_COMMANDER = "commander"
_ORDERS = {"cheap": 1, "dear": -1}


class Entry(NamedTuple):
    """What the filters need to know of a card."""

    folded: str
    id: str
    faction: str
    sets: Sequence[str]
    cost: int
    abilities: frozenset[str]
    """The names of its abilities and powers, without their numbers."""
    own: Figure | None = None


def matching(asked: Search, own_cards: Sequence[Figure]) -> tuple[list[Entry], bool]:
    """The cards that fit, the best first, and whether they are only the nearest spellings."""
    tests = _tests(asked)
    shelves = _indexed(map(_own, own_cards)), _printed(is_whole())
    results = [(entries, index.search(asked.text)) for entries, index in shelves]
    misspelt = all(matches.misspelt for _, matches in results)
    fitting = [
        entries[number] for entries, matches in results if matches.misspelt == misspelt for number in matches.numbers
    ]
    for test in tests:
        fitting = list(filter(test, fitting))
    if "order" in asked.filters:
        sign = _ORDERS[asked.filters["order"].choice(_ORDERS)]
        fitting.sort(key=lambda entry: sign * entry.cost)
    return fitting, misspelt


def card_of(entry: Entry) -> Figure:
    """The card itself."""
    return entry.own or figure(entry.id)


def filters(say: Language, *, own: bool) -> Markup:
    """The controls of the filters, which offer only what some card has."""
    return _filters(say, own, is_whole())


def _tests(asked: Search) -> list[Callable[[Entry], bool]]:
    given = asked.filters.only("faction", "set", "ability", "cheapest", "dearest", "order")
    low, high = BOUNDS["cost"]
    cheapest, dearest = given.get("cheapest", low).integer(low, high), given.get("dearest", high).integer(low, high)
    tests: dict[str, Callable[[Entry], bool]] = {
        "faction": lambda entry: entry.faction == given.value["faction"],
        "set": lambda entry: given.value["set"] in entry.sets,
        "ability": lambda entry: given.value["ability"] in entry.abilities,
        "cheapest": lambda entry: entry.cost >= cheapest,
        "dearest": lambda entry: entry.cost <= dearest,
    }
    return [test for name, test in tests.items() if name in given]


@lru_cache(maxsize=6)
def _filters(say: Language, own: bool, whole: bool) -> Markup:
    entries, off = _printed(whole)[0], {"": say("finder.any")}
    printed_in = {code for entry in entries for code in entry.sets}
    sets = {OWN: say("finder.own")} if own else {}
    sets |= {code: name for code, name in SETS.items() if code in printed_in}
    names = sorted({name for entry in entries for name in entry.abilities} - {_COMMANDER})
    abilities = {_COMMANDER: say("cards.commander")} | {name: name for name in names}
    orders = {"": say("finder.order.name")} | {each: say(f"finder.order.{each}") for each in _ORDERS}
    return join(
        choice_filter(say("cards.faction"), "faction", off | {each: each for each in sorted(FACTIONS)}),
        choice_filter(say("finder.set"), "set", off | sets),
        number_filter(say("finder.cheapest"), "cheapest"),
        number_filter(say("finder.dearest"), "dearest"),
        choice_filter(say("finder.ability"), "ability", off | abilities),
        choice_filter(say("finder.order"), "order", orders),
    )


@lru_cache(maxsize=1)
def _printed(whole: bool) -> tuple[list[Entry], Index]:
    """`whole` only keeps the two pools apart in the cache."""
    return _indexed(
        Entry(each.folded, each.id, each.faction, each.sets, each.cost, _names(each)) for each in listings()
    )


def _own(card: Figure) -> Entry:
    return Entry(fold(card.name), card.id, card.faction, (OWN,), card.cost, _names(card), card)


def _names(card: Figure | Listing) -> frozenset[str]:
    names = frozenset(map(_bare, card.abilities + card.powers))
    return names | {_COMMANDER} if card.commander else names


def _indexed(entries: Iterable[Entry]) -> tuple[list[Entry], Index]:
    listed = sorted(entries, key=lambda entry: entry.folded)
    return listed, Index((entry.folded, _tags(entry)) for entry in listed)


def _tags(entry: Entry) -> str:
    """The words besides its name that find a card."""
    return " ".join(map(_folded, (entry.faction, *entry.abilities)))


_bare, _folded = lru_cache(maxsize=1024)(bare), lru_cache(maxsize=1024)(fold)
