"""Rulings drawn as SVG, each with a text alternative.

A ruling's `picture` names a module in its game's folder here. That module has `draw(ruling, say) -> Markup`.
"""

from __future__ import annotations

from rules_py.language import Language
from rules_py.loading import of_either_game
from rules_py.markup import Markup
from rules_py.ruling import Ruling


def draw(ruling: Ruling, say: Language) -> Markup | None:
    """The picture of a ruling, if its kind has one."""
    if ruling.picture is None:
        return None
    picture: Markup | None = of_either_game(__name__, ruling.picture).draw(ruling, say)
    return picture
