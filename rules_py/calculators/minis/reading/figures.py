"""Read a figure from a question: a card's name or id, or an object of printed numbers, or both."""

from __future__ import annotations

from typing import Any

from rules_py.calculators.field import Field
from rules_py.minis.cards.core import changed, figure, is_printed
from rules_py.minis.cards.figures import BOUNDS, FACTIONS, MOST_ABILITIES, NAME_LENGTH, SIZES, Figure
from rules_py.names import OWN
from rules_py.ruling import Json, plain

MOST_FIGURES = 200
_FLAGS = ("moved", "commander")
_KEYS = ("card", "name", "faction", *BOUNDS, "abilities", "powers", "size", *_FLAGS, "details")


def read_figure(given: Field, *more_keys: str) -> Figure:
    """A figure. Whether it has the numbers that the question needs is for the rules to say.

    `more_keys` may stand beside its own, and are the caller's to read.

    >>> read_figure(Field({"card": "Han Solo", "hp": 30})).hp, read_figure(Field({"abilities": ["Speed 8"]})).speed
    (30, 8)
    """
    if isinstance(given.value, str):
        return _card(given)
    if not isinstance(given.value, dict):
        raise given.error("minis.attack.input.figure", value=given.shown)
    return _described(given.only(*_KEYS, *more_keys))


def read_own_card(given: Field) -> Figure:
    """A card that the reader enters for a squad. It needs a cost, and a name that no released card has."""
    card = _described(given.only(*_KEYS))
    name = given["name"].text(NAME_LENGTH)
    if is_printed(name):
        raise given["name"].error("minis.squad.name_taken", name=name)
    return changed(card, id=OWN + card.name, cost=given["cost"].integer(*BOUNDS["cost"]))


def written_details(card: Figure) -> list[dict[str, Json]]:
    """The details that a reader has given a card, as a question has them."""
    return [
        {key: plain(part) for key, part in each._asdict().items() if part != each._field_defaults.get(key)}
        for each in card.details
        if not each.sourced
    ]


def _card(name: Field) -> Figure:
    with name.blamed():
        return figure(name.text())


def _described(given: Field) -> Figure:
    card = _card(given["card"]) if "card" in given else Figure()
    changes: dict[str, Any] = {key: given[key].integer(*bounds) for key, bounds in BOUNDS.items() if key in given}
    changes |= {key: given[key].boolean() for key in _FLAGS if key in given}
    for key, options in (("faction", FACTIONS), ("size", tuple(SIZES))):
        if key in given:
            changes[key] = given[key].choice(options)
    for key in ("abilities", "powers"):
        if key in given:
            changes[key] = tuple(each.text(NAME_LENGTH).strip() for each in given[key].entries(MOST_ABILITIES))
    if "name" in given:
        changes["name"] = " ".join(given["name"].text(NAME_LENGTH, blank=True).split())
        if "card" not in given and changes["name"] and not is_printed(changes["name"]):
            changes["id"] = OWN + changes["name"]
    if "details" not in given:
        return changed(card, **changes)
    from rules_py.calculators.minis.reading.details import read_details  # most figures have none

    return read_details(given["details"], changed(card, **changes))
