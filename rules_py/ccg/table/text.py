"""Which modifiers of game text apply to a card, here and now. Copies of one card do not stack theirs."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from rules_py.ccg.cards.printed import Figure, Modifier
from rules_py.ccg.effects.terms import FREE, Price, Side
from rules_py.ccg.table.craft import is_piloted
from rules_py.ccg.table.state import Table
from rules_py.ccg.table.tree import Piece, Place


class Change(NamedTuple):
    """A modifier that applies, and the name of the card that it is printed on."""

    source: str
    by: Price
    piloting: bool = False

    @property
    def amount(self) -> int:
        """The number, for a figure that cannot be free."""
        return 0 if self.by == FREE else self.by


class Texts:
    """The game text that changes one figure at one location."""

    def __init__(self, table: Table, place: Place, figure: Figure) -> None:
        self.table, self.place, self.figure = table, place, figure
        self._company = table.active(place)
        self._met: dict[Modifier, bool] = {}
        self._here = self._working([place, *self._company], "here")

    def on(self, piece: Piece) -> list[Change]:
        """What applies to a card that is at the location, or on its way there."""
        aboard = [each for each in self.table.on(piece.id) if self.table.is_active(each)]
        found = [
            *self._working([piece], "self"),
            *self._working([each for each in aboard if each.slot == "pilot"], "piloted"),
            *self._working(aboard, "carrier"),
            *self._here,
        ]
        return [
            Change(name, each.by, each.target == "piloted") for name, each in found if piece.card.matches(each.only)
        ]

    def for_side(self, side: Side) -> list[Change]:
        """What applies to a whole side."""
        return [Change(name, each.by) for name, each in self._here if each.only in ("", side)]

    def _working(self, sources: Iterable[Place | Piece], target: str) -> list[tuple[str, Modifier]]:
        found = (
            (source.card.name, modifier)
            for source in sources
            for modifier in source.card.modifiers
            if modifier.changes == self.figure and modifier.target == target and self._holds(source, modifier)
        )
        return list(dict.fromkeys(found))

    def _holds(self, source: Place | Piece, modifier: Modifier) -> bool:
        table = self.table
        if isinstance(source, Piece) and source.on and source.card.is_craft and not is_piloted(table, source):
            return False
        if modifier.carrying and not any(each.card.matches(modifier.carrying) for each in table.on(source.id)):
            return False
        if modifier.defending:
            return bool(table.battle and table.battle.location == self.place.id and table.turn != source.card.side)
        if modifier not in self._met:
            self._met[modifier] = self._surroundings_suit(modifier)
        return self._met[modifier]

    def _surroundings_suit(self, modifier: Modifier) -> bool:
        cards = (piece.card for piece in self._company)
        beside = (card.matches(modifier.beside) and card.ability >= modifier.beside_ability for card in cards)
        return (
            self.place.card.matches(modifier.at)
            and (not modifier.beside or any(beside))
            and (not modifier.on_table or self.table.shows(modifier.on_table))
        )
