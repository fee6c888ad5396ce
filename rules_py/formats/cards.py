"""How stored data names a card of Miniatures."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from rules_py.calculators.field import Field
from rules_py.minis.cards import first_set
from rules_py.minis.cards.core import figure
from rules_py.minis.cards.figures import Figure
from rules_py.names import OWN, fold


def stored_name(card: Figure) -> str:
    """What a widget stores for a card of Miniatures: its name with its id, which decides.

    Two printed cards may share a name, and a copy of the site that lacks the card can say which it lacks.
    A released card is stored as its name, which is its own for good. So is a reader's own card: that is stored beside
    whatever names it, and `stored_card` looks there first.

    >>> stored_name(figure("rs-19")), stored_name(Figure("Rebel Trooper", id="cs-99"))
    ('Rebel Trooper', 'Rebel Trooper (cs-99)')
    """
    return card.name if is_own(card) else _released_names().get(card.id, f"{card.name} ({card.id})")


def stored_card(name: Field, own_cards: Sequence[Figure] = ()) -> Figure:
    """The card that a stored name or id stands for, given the reader's own cards that were stored with it."""
    text = name.text()
    own = [card for card in own_cards if card.name == text] or [card for card in own_cards if card.id == text]
    own = own or [card for card in own_cards if fold(card.name) == fold(text) != ""]
    with name.blamed():
        return own[0] if own else figure(text)


def is_own(card: Figure) -> bool:
    """Whether a card is one that the reader made."""
    return not card.id or card.id.startswith(OWN)


@cache
def _released_names() -> dict[str, str]:
    return {card.id: card.name for card in first_set.LISTINGS}
