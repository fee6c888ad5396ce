"""The table as one card's text sees it: the interpreter of filters and conditions."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias, assert_never

from rules_py.ccg.effects import conditions
from rules_py.ccg.effects.conditions import Condition
from rules_py.ccg.effects.filters import Ability, Filter, Is, Relation
from rules_py.ccg.effects.terms import Side
from rules_py.ccg.table.control import has_control
from rules_py.ccg.table.position import are_adjacent, are_present_together, is_present
from rules_py.ccg.table.state import Table
from rules_py.ccg.table.tree import Piece, Place

Subject: TypeAlias = Place | Piece | Side
"""What a text can speak of. A side stands for its drain, its total power or its transit."""


class Viewpoint(NamedTuple):
    """`source` has the text, and `you` is the side that it speaks to."""

    table: Table
    source: Place | Piece
    you: Side

    @classmethod
    def of(cls, table: Table, source: Place | Piece, subject: Subject) -> Viewpoint:
        """A card speaks to its owner, and a location to the side concerned."""
        return cls(table, source, side_of(source if isinstance(source, Piece) else subject))

    def admits(self, cards: Filter, subject: Subject, place: Place | None) -> bool:
        """Whether a filter means this subject, which is at `place` or bound for it."""
        return cards.is_true(lambda part: self._fits(part, subject, place))

    def means(self, cards: Filter, thing: Place | Piece) -> bool:
        """Whether a filter means this card or location, taken where it is."""
        return self.admits(cards, thing, self.table.location_of(thing))

    def sees(self, condition: Condition, here: Place | None, place: Place | None) -> bool:
        """Whether a condition holds, with the source `here` and its subject at `place`."""
        return condition.is_true(lambda fact: self._holds(fact, here, place))

    def _fits(self, part: Filter, subject: Subject, place: Place | None) -> bool:
        if isinstance(part, Is):
            return part.trait == subject if isinstance(subject, str) else subject.card.has(part.trait)
        if isinstance(part, Relation):
            return self._stands(part, subject, place)
        assert isinstance(part, Ability)
        if not isinstance(subject, Piece):
            return False
        return subject.card.ability == part.amount if part.exactly else subject.card.ability >= part.amount

    def _stands(self, relation: Relation, subject: Subject, place: Place | None) -> bool:
        table, source, here = self.table, self.source, self.table.location_of(self.source)
        match relation.name:
            case "self":
                return not isinstance(subject, str) and subject.id == source.id
            case "yours":
                return side_of(subject) == self.you
            case "theirs":
                return side_of(subject) != self.you
            case "piloted" | "carrier":
                aboard = isinstance(source, Piece) and isinstance(subject, Piece) and source.on == subject.id
                return aboard and (relation.name == "carrier" or table.cards[source.id].slot == "pilot")
            case "here":
                return bool(here and place and here.id == place.id)
            case "adjacent":
                return bool(here and place and are_adjacent(table, here, place))
            case "related_site":
                return bool(here and place and here != place and place.card.has("site") and place.planet == here.planet)
            case "present":
                return bool(here and isinstance(subject, Piece) and is_present(table, subject, here))
            case "present_with":
                return not isinstance(subject, str) and are_present_together(table, source, subject)
        assert_never(relation.name)

    def _holds(self, fact: Condition, here: Place | None, place: Place | None) -> bool:
        table = self.table
        match fact:
            case conditions.At(what):
                return bool(place and self.admits(what, place, place))
            case conditions.Beside(what):
                return bool(here and any(self.means(what, each) for each in table.active(here)))
            case conditions.Carrying(what):
                return any(self.means(what, each) for each in table.on(self.source.id))
            case conditions.OnTable(what):
                return any(self.means(what, each) for each in table.ids.values() if table.location_of(each))
            case conditions.Defending():
                return bool(here and table.battle and table.battle.location == here.id and table.turn != self.you)
        assert isinstance(fact, conditions.Controlling)
        return bool(here and has_control(table, self.you, here))


def side_of(subject: Subject) -> Side:
    """Whose it is."""
    return subject if isinstance(subject, str) else subject.card.side
