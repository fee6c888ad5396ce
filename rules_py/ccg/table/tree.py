"""Cards on a table form a tree: each sits on a location, or aboard one carrier."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from rules_py.ccg.cards import lookup
from rules_py.ccg.cards.printed import Card, Location
from rules_py.ccg.effects.kinds import Allow, Allowed, Change, Effect, Forbid, Forbidden, Limit, Limited, Stat
from rules_py.ccg.effects.terms import Slot
from rules_py.ccg.effects.wording import sentence
from rules_py.names import quoted, suggestions
from rules_py.ruling import InputError, Phrase, Step, Value

Pile: TypeAlias = Literal["hand", "used", "lost"]
Told: TypeAlias = "Value | Place | Piece | list[Piece] | Line[Any]"
"""What a sentence can mention. Cards are told by their names, and a line of text by what it says."""
_Kind = TypeVar("_Kind", bound=Effect)


class Place(NamedTuple):
    """A location on the table."""

    id: str
    card: Location
    planet: str
    """Its own planet, or for a sector that of its row."""
    parsec: int | None = None
    orbits: str | None = None


class Piece(NamedTuple):
    """One copy of a card: on a location, aboard a craft, on its bearer, or else in a pile."""

    id: str
    card: Card
    on: str | None = None
    slot: Slot | None = None
    pile: Pile = "hand"
    crashed: bool = False
    undercover: bool = False


class Line(NamedTuple, Generic[_Kind]):
    """One effect, and the card or location whose text has it."""

    source: Place | Piece
    effect: _Kind

    @property
    def sentence(self) -> Phrase:
        """What it says, and on which card."""
        return sentence(self.source.card.name, self.effect)


@dataclass(frozen=True)
class Tree:
    """The locations, in rows, and the other cards."""

    rows: tuple[tuple[Place, ...], ...]
    pieces: tuple[Piece, ...] = ()

    @cached_property
    def places(self) -> dict[str, Place]:
        """The locations, by id."""
        return {place.id: place for row in self.rows for place in row}

    @cached_property
    def cards(self) -> dict[str, Piece]:
        """The other cards, by id."""
        return {piece.id: piece for piece in self.pieces}

    @cached_property
    def ids(self) -> dict[str, Place | Piece]:
        """Locations and cards alike."""
        return {**self.places, **self.cards}

    def find(self, name: str) -> Place | Piece:
        """The location or card with this id, or else the first with this name or this card id."""
        if name in self.ids:
            return self.ids[name]
        wanted = lookup.spelling(name)
        for each in self.ids.values():
            if name == each.card.id or wanted in lookup.spellings(each.card.title):
                return each
        close = suggestions(name, self.ids)
        key = "ccg.setup.absent_suggested" if close else "ccg.setup.absent"
        raise InputError("card", Phrase(key, name=quoted(name), suggestions=close))

    def place(self, name: str) -> Place:
        """Like `find`, for a location."""
        found = self.find(name)
        if not isinstance(found, Place):
            raise InputError("location", Phrase("ccg.setup.not_location", card=found.card.name))
        return found

    def piece(self, name: str) -> Piece:
        """Like `find`, for a card that is not a location."""
        found = self.find(name)
        if not isinstance(found, Piece):
            raise InputError("card", Phrase("ccg.setup.is_location", card=found.card.name))
        return found

    def name(self, id: str) -> str:
        """What to call a card or location: its name, and a number after the first copy."""
        return self._names[id]

    def phrase(self, key: str, /, **values: Told) -> Phrase:
        """A sentence about things on this table."""
        return Phrase(key, **{name: self._told(value) for name, value in values.items()})

    def step(self, key: str, /, **values: Told) -> Step:
        """A line of reasoning about things on this table."""
        return Step(key, about=None, **{name: self._told(value) for name, value in values.items()})

    def on(self, id: str) -> list[Piece]:
        """The cards directly on a location, or directly aboard a craft."""
        return self._children.get(id, [])

    def aboard(self, id: str) -> list[Piece]:
        """`on`, without weapons and devices."""
        return [piece for piece in self.on(id) if not piece.card.is_gear]

    def gear(self, id: str) -> list[Piece]:
        """The weapons and devices that a card bears."""
        return [piece for piece in self.on(id) if piece.card.is_gear]

    def within(self, id: str) -> list[Piece]:
        """The cards at a location, or aboard a craft, at any depth."""
        found = list(self.on(id))
        for piece in found:
            found += self.on(piece.id)
        return found

    def carriers(self, piece: Piece) -> Iterator[Piece]:
        """What a card is aboard, from the inside out."""
        while piece.on in self.cards:
            piece = self.cards[piece.on]
            yield piece

    def location_of(self, thing: Place | Piece) -> Place | None:
        """The location that a card is at; `None` off the table."""
        return thing if isinstance(thing, Place) else self._locations.get(thing.id)

    def row_of(self, place: Place) -> list[Place]:
        """The locations of its planet that lie in its row, itself included."""
        return next([each for each in row if each.planet == place.planet] for row in self.rows if place in row)

    def shows(self, traits: str) -> bool:
        """Whether a location or a card with these traits is on the table."""
        return any(each.card.matches(traits) and self.location_of(each) for each in self.ids.values())

    def lines(self, kind: type[_Kind], topic: Stat | Allowed | Forbidden | Limited | None = None) -> list[Line[_Kind]]:
        """Every effect of one kind, wherever its card is. A kind that has a figure or an act is asked for by that."""
        return self._effects.get((kind, topic), [])

    def _told(self, value: Told) -> Value:
        if isinstance(value, (Place, Piece)):
            return self.name(value.id)
        if isinstance(value, list):
            return tuple(map(self._told, value))
        return value.sentence if isinstance(value, Line) else value

    @cached_property
    def _effects(self) -> dict[tuple[type, str | None], list[Line[Any]]]:
        effects: dict[tuple[type, str | None], list[Line[Any]]] = {}
        for each in self.ids.values():
            for effect in each.card.text.effects:
                topic = effect[0] if isinstance(effect, Change | Allow | Forbid | Limit) else None
                effects.setdefault((type(effect), topic), []).append(Line(each, effect))
        return effects

    @cached_property
    def _children(self) -> dict[str | None, list[Piece]]:
        children: dict[str | None, list[Piece]] = {}
        for piece in self.pieces:
            children.setdefault(piece.on, []).append(piece)
        return children

    @cached_property
    def _locations(self) -> dict[str, Place]:
        return {piece.id: place for place in self.places.values() for piece in self.within(place.id)}

    @cached_property
    def _names(self) -> dict[str, str]:
        names, seen = {}, Counter[str]()
        for id, each in self.ids.items():
            name = each.card.name
            seen[name] += 1
            names[id] = name if seen[name] == 1 else f"{name} ({seen[name]})"
        return names


def unused_id(name: str, taken: Container[str]) -> str:
    """The name, with a number after it if it is taken."""
    return next(id for number in count(1) if (id := name if number == 1 else f"{name} {number}") not in taken)
