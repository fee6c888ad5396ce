"""How a game's record holds a card. It needs nothing from the shelf, which may change while the game lasts."""

from __future__ import annotations

from rules_py.calculators.field import Field
from rules_py.calculators.minis.reading.figures import read_figure
from rules_py.formats.cards import stored_card
from rules_py.minis import Figure
from rules_py.ruling import Json
from rules_py.widgets.minis.stat_cards import figure_data, read_own_cards


def written(card: Figure) -> Json:
    """A printed card's stored name, with any details that the reader filled in; or all that an own card says."""
    data = figure_data(card)
    return data["card"] if data.keys() == {"card"} else data


def read(given: Field) -> Figure:
    """The card that `written` wrote."""
    if not isinstance(given.value, dict):
        return stored_card(given)
    if "card" in given:
        return read_figure(given.only("card", "details"))
    return read_own_cards(Field([given.value], given.path))[0]
