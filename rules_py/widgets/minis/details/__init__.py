"""What a reader fills in from a card, where our source omits it: the `pickers`, and the copy `kept` on the shelf."""

from __future__ import annotations

from collections.abc import Callable

from rules_py.markup import Markup, tag
from rules_py.minis import Figure
from rules_py.minis.cards.in_force import commander_row
from rules_py.minis.effects.details import Open
from rules_py.widgets.kit import Screen


def offered_pickers(screen: Screen, owner: str, card: Figure, only: Callable[[Open], bool] = bool) -> Markup:
    """The pickers of what a card lacks or the reader has filled in. With none, an empty element keeps their place."""
    if not card.details and all(card.rows.values()) and (not card.commander or commander_row(card)):
        return tag("div", hidden=True)
    from rules_py.widgets.minis.details.pickers import pickers  # most cards leave nothing open

    return pickers(screen, owner, card, only=only) or tag("div", hidden=True)
