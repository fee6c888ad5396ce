"""The table as one card's text sees it: the interpreter of filters and conditions."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias, assert_never

from rules_py.ccg.effects import conditions
from rules_py.ccg.effects.conditions import Condition
from rules_py.ccg.effects.filters import Ability, Filter, Is, OnPlanet, Relation, trait_of
from rules_py.ccg.effects.terms import SIDES, Side
from rules_py.ccg.table.control import has_control, has_presence
from rules_py.ccg.table.craft import is_piloted
from rules_py.ccg.table.position import are_adjacent, are_present_together, is_present
from rules_py.ccg.table.state import Table
from rules_py.ccg.table.tree import Piece, Place

Subject: TypeAlias = Place | Piece | Side
"""What a text can speak of. A side stands for its drain, its total power or its transit."""
_SEATS = {"piloted": "pilot", "driven": "driver"}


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
        if isinstance(part, OnPlanet) and isinstance(subject, Place) and subject.card.has("cloud"):
            return part.trait == trait_of(subject.planet)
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
            case "piloted" | "driven" | "carrier":
                aboard = isinstance(source, Piece) and isinstance(subject, Piece) and source.on == subject.id
                return aboard and (relation.name == "carrier" or table.cards[source.id].slot == _SEATS[relation.name])
            case "aboard":
                return isinstance(subject, Piece) and any(each.id == source.id for each in table.carriers(subject))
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
        assert isinstance(fact, conditions.Fact)
        table = self.table
        match fact:
            case conditions.At() | conditions.Located():
                spot = place if isinstance(fact, conditions.At) else here
                return bool(spot and self.admits(fact.what, spot, spot))
            case conditions.Defending() | conditions.Attacking():
                fights = bool(here and table.battle and table.battle.location == here.id)
                return fights and (table.turn == self.you) == isinstance(fact, conditions.Attacking)
            case conditions.Reacting():
                return table.disputed() is not None and table.turn != self.you
            case conditions.Controlling():
                return bool(here and has_control(table, self.you, here))
            case conditions.Controls() | conditions.Occupies():
                holds = has_control if isinstance(fact, conditions.Controls) else has_presence
                return any(here and self.admits(fact.what, side, here) and holds(table, side, here) for side in SIDES)
            case conditions.Alone():
                friends = (each for each in table.active(here, self.you) if each.id != self.source.id) if here else ()
                return not any(each.card.has("character") or each.card.ability for each in friends)
        return any(self.means(fact.what, each) for each in self._concerned(fact, here))

    def _concerned(self, fact: conditions.Fact, here: Place | None) -> Iterable[Place | Piece]:
        """The cards among which a fact looks for one that it means."""
        table, source = self.table, self.source
        around = table.active(here) if here else []
        match fact, source:
            case conditions.OnTable(), _:
                return (each for each in table.ids.values() if table.location_of(each))
            case conditions.Beside(), _:
                return around
            case conditions.With(), _:
                return (each for each in around if each.id != source.id)
            case conditions.Present(), _:
                return (each for each in around if here and is_present(table, each, here))
            case conditions.PresentWith(), _:
                return (each for each in around if are_present_together(table, source, each))
            case conditions.Carrying() | conditions.Armed(), _:
                return table.on(source.id)
            case conditions.Aboard(), Piece():
                return table.carriers(source)
            case conditions.Piloting(), Piece(slot="pilot", on=str(craft)) if is_piloted(table, table.cards[craft]):
                return [table.cards[craft]]
            case conditions.PilotedBy(), Piece() if source.card.is_craft and is_piloted(table, source):
                return (each for each in table.on(source.id) if each.slot == "pilot" and table.is_active(each))
        return ()


def side_of(subject: Subject) -> Side:
    """Whose it is."""
    return subject if isinstance(subject, str) else subject.card.side
