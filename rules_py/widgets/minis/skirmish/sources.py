"""Where a side's squad comes from: the ready ones, one for each faction, the shelf, or a list."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from rules_py.calculators.field import Field
from rules_py.calculators.minis.reading.figures import written_details
from rules_py.minis import SQUAD_LIMITS, Figure, Squad, figure, read_squad
from rules_py.minis.cards.ready_squads import FACTION_SQUADS
from rules_py.play.skirmish import READY_SQUADS
from rules_py.play.skirmish.muster import check_size, checked_squad
from rules_py.ruling import Phrase, Step
from rules_py.widgets.kit import State, Store
from rules_py.widgets.minis import own_cards
from rules_py.widgets.minis.details import kept as details
from rules_py.widgets.minis.skirmish import words
from rules_py.widgets.minis.skirmish.match import LEVELS
from rules_py.widgets.shelf.entries import Shelf

#: What a squad may draw on.
STORES = (own_cards.STORE, details.STORE)
#: The source of a squad that the reader lists. The others are ready squads' names, factions, and those on the shelf.
LISTED = "listed"


class Chosen(NamedTuple):
    """A squad that the game can play, with a card for each figure."""

    cards: list[Figure]
    cost: int
    reading: tuple[Step, ...]
    """How its list was read, if it is one."""


def offered(store: Store) -> dict[str, str | Phrase]:
    """The label of each source."""
    return {
        **{name: Phrase(key) for name, key in words.SQUADS.items()},
        **{faction: Phrase("skirmish.lobby.faction", faction=faction) for faction in FACTION_SQUADS},
        **{source: Phrase("skirmish.lobby.built", squad=label) for source, label in _on_the_shelf(store).items()},
        LISTED: Phrase("skirmish.lobby.listed"),
    }


def chosen(form: State, side: str, store: Store) -> Chosen:
    """The squad that the form gives a side. If the game cannot play it, the error says why."""
    source, reading = form[side], tuple[Step, ...]()
    with Field(None, f"list-{side}" if source == LISTED else side).blamed():
        if source in READY_SQUADS:
            cards = [figure(name) for name in READY_SQUADS[source]]
        elif source in FACTION_SQUADS:
            cards = _one_by_one(side, ((figure(name), count) for name, count in FACTION_SQUADS[source].items()))
        else:
            squad = _listed(form[f"list-{side}"], store) if source == LISTED else _built(source, store)
            cards = _one_by_one(side, ((filled(each.card, store), each.count) for each in squad.figures))
            reading = tuple(step for step in squad.steps if step.rule == "minis.squad.list")
        return Chosen(cards, checked_squad(side, cards, LEVELS[form["level"]]).cost, reading)


def filled(card: Figure, store: Store) -> Figure:
    """A card of the reader's squad, with the shelf's details unless that squad has given it some."""
    return card if written_details(card) else details.filled(card, store)


def _one_by_one(side: str, members: Iterable[tuple[Figure, int]]) -> list[Figure]:
    counted = list(members)
    check_size(side, sum(count for _, count in counted))
    return [card for card, count in counted for _ in range(count)]


def _listed(text: str, store: Store) -> Squad:
    return read_squad(text, limit=max(SQUAD_LIMITS), own_cards=own_cards.shelved(store))


def _on_the_shelf(store: Store) -> dict[str, str | Phrase]:
    if not Shelf(store, own_cards.STORE).entries():
        return {}
    from rules_py.widgets.minis.squad_builder import shelved  # only the squad builder's users pay for this import

    return shelved.offered(store)


def _built(source: str, store: Store) -> Squad:
    from rules_py.widgets.minis.squad_builder import shelved

    return shelved.squad(Field(source), store)
