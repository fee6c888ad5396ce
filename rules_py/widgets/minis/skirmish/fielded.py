"""How a game's record holds a card. It needs nothing from the shelf, which may change while the game lasts."""

from __future__ import annotations

from rules_py.calculators.field import Field
from rules_py.formats.cards import is_own, stored_card, stored_name
from rules_py.minis import Figure
from rules_py.ruling import Json
from rules_py.widgets.minis.stat_cards import card_data, read_own_cards


def written(card: Figure) -> Json:
    """A printed card's stored name, or all that the reader's own card says."""
    return card_data(card) if is_own(card) else stored_name(card)


def read(given: Field) -> Figure:
    """The card that `written` wrote."""
    if not isinstance(given.value, dict):
        return stored_card(given)
    return read_own_cards(Field([given.value], given.path))[0]
