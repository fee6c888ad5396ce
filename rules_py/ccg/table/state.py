"""The table: where its cards are, and what this turn has seen."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias, TypedDict, Unpack

from rules_py.ccg.cards import lookup
from rules_py.ccg.cards.printed import Card
from rules_py.ccg.effects.terms import PHASES, SIDES, Number, Phase, Side, Slot
from rules_py.ccg.table.left_out import KEYS, left_out
from rules_py.ccg.table.seating import seated
from rules_py.ccg.table.tree import Piece, Place, Tree, unused_id
from rules_py.names import quoted
from rules_py.ruling import InputError, Phrase, Ruling, Step

Deed: TypeAlias = Literal[
    "activated", "moved", "drained", "battled", "reacted", "played", "used", "used_weapon", "detained"
]  # fmt: skip
"""It is a weapon that was `used`, and its bearer that has `used_weapon`. One `detained` neither battles nor moves."""


class Drain(NamedTuple):
    """A Force drain that has begun, and is open to reacts."""

    location: str
    amount: int


class Claim(NamedTuple):
    """More battle destinies for a side, and the title of the card that gave them, if one was named."""

    side: Side
    draws: int
    title: str = ""


class Drawn(NamedTuple):
    """A side's total battle destiny; `None` if it drew none."""

    side: Side
    total: Number | None


class Battle(NamedTuple):
    """A battle that has begun. Cards that fought an earlier one this turn sit it out."""

    location: str
    excluded: frozenset[str] = frozenset()
    texts_used: frozenset[str] = frozenset()
    segment: Literal["start", "weapons", "power"] = "start"
    fired: frozenset[str] = frozenset()
    hit: frozenset[str] = frozenset()
    worthless: frozenset[str] = frozenset()
    """The cards whose forfeit value a weapon has reset to 0."""
    claims: tuple[Claim, ...] = ()
    drawn: tuple[Drawn, ...] = ()


class Losses(NamedTuple):
    """What one side still owes after a battle, and the cards that it may forfeit."""

    damage: Number
    attrition: Number
    fighters: frozenset[str]
    immune: frozenset[str]
    hit: frozenset[str] = frozenset()


class Fields(TypedDict, total=False):
    """The fields of a table, as keywords."""

    rows: tuple[tuple[Place, ...], ...]
    pieces: tuple[Piece, ...]
    turn: Side | None
    phase: Phase | None
    force: Mapping[Side, int]
    deeds: Mapping[Deed, frozenset[str]]
    drain: Drain | None
    battle: Battle | None
    losses: Mapping[Side, Losses]
    fought: Battle | None
    excused: Mapping[Side, Losses]
    left_to_activate: int


@dataclass(frozen=True)
class Table(Tree):
    """A position. `lay_out` starts one, and each method here gives a new table.

    Wherever the rules ask for a card or a location on it, its id or its name will do.
    """

    turn: Side | None = None
    phase: Phase | None = None
    force: Mapping[Side, int] = field(default_factory=dict, hash=False)
    """The size of each Force Pile. A side that is left out has all that it needs."""
    deeds: Mapping[Deed, frozenset[str]] = field(default_factory=dict, hash=False)
    """For each thing that is done once a turn, the cards and locations that have done it."""
    drain: Drain | None = None
    battle: Battle | None = None
    losses: Mapping[Side, Losses] = field(default_factory=dict, hash=False)
    """What must be paid before play goes on."""
    fought: Battle | None = field(default=None, repr=False)
    """The battle that was just resolved, until play goes on."""
    excused: Mapping[Side, Losses] = field(default_factory=dict, hash=False, repr=False)
    """A side's losses with their attrition, where only immune cards are left to meet it. They may, and need not."""
    left_to_activate: int = field(default=0, repr=False)

    def put(
        self,
        card: str | Card,
        *,
        at: str | None = None,
        aboard: str | None = None,
        slot: Slot | None = None,
        crashed: bool = False,
        undercover: bool = False,
    ) -> Table:
        """Add a card at a location, aboard a craft, or else in hand. A second Tauntaun is called “Tauntaun 2”.

        A weapon is put `aboard` its bearer.
        """
        printed = lookup.card(card) if isinstance(card, str) else card
        if at and aboard:
            raise InputError("at", Phrase("ccg.setup.one_place", card=printed.name))
        on = self.place(at).id if at else self.piece(aboard).id if aboard else None
        piece = Piece(unused_id(printed.name, self.ids), printed, on, slot, crashed=crashed, undercover=undercover)
        return seated(replace(self, pieces=(*self.pieces, piece)))

    def during(self, turn: Side, phase: Phase) -> Table:
        """The same position in that phase of that side's turn."""
        return replace(self, turn=side_named(turn), phase=phase_named(phase))

    def with_force(self, *, light: int, dark: int) -> Table:
        """The same position with so many cards in each Force Pile."""
        return replace(self, force={"light": light, "dark": dark})

    def changed(self, **fields: Unpack[Fields]) -> Table:
        """The table with these fields changed. While no card moves, what was worked out about the position is kept."""
        table = replace(self, **fields)
        if fields.keys().isdisjoint(("rows", "pieces", "battle")):
            table.__dict__.update({"_effects": self._effects, **self.__dict__, **fields})
        return table

    def is_active(self, piece: Piece) -> bool:
        """Whether a card counts: it is on the table, not undercover, and not sitting out a battle."""
        place = self._locations.get(piece.id)
        if place is None or piece.undercover:
            return False
        if piece.card.is_gear and piece.on in self.cards:
            return self.is_active(self.cards[piece.on])
        return not (self.battle and self.battle.location == place.id and piece.id in self.battle.excluded)

    def active(self, place: Place, side: Side | None = None) -> list[Piece]:
        """The cards that count at a location: one side's, or everyone's."""
        return [piece for piece in self._active[place.id] if side in (None, piece.card.side)]

    def participants(self, place: Place, side: Side | None = None) -> list[Piece]:
        """The cards that take part in a drain or a battle at a location: the characters and craft that count."""
        return [piece for piece in self.active(place, side) if piece.card.fights]

    def undercover(self, place: Place, side: Side) -> list[Piece]:
        """A side's undercover spies at a location."""
        return [piece for piece in self.on(place.id) if piece.undercover and piece.card.side == side]

    def disputed(self) -> Place | None:
        """The location of the open drain or battle."""
        dispute = self.drain or self.battle
        return self.places[dispute.location] if dispute else None

    def has(self, deed: Deed, id: str) -> bool:
        """Whether this card or location has done so this turn."""
        return id in self.deeds.get(deed, ())

    @property
    def battle_at_hand(self) -> Battle | None:
        """The battle under way, or else the one that was just resolved."""
        return self.battle or self.fought

    @cached_property
    def _active(self) -> dict[str, list[Piece]]:
        return {id: [piece for piece in self.within(id) if self.is_active(piece)] for id in self.places}


@dataclass(frozen=True, kw_only=True)
class TableRuling(Ruling):
    """A ruling about a table. `focus` holds the ids of the cards and locations that it concerns."""

    table: Table = field(repr=False)
    focus: tuple[str, ...] = field(repr=False)

    picture = "table"

    def __post_init__(self) -> None:
        """Every ruling ends by naming the cards whose text it may have missed."""
        vars(self)["steps"] = (*self.reasons, *self._left_out())

    def _left_out(self) -> tuple[Step, ...]:
        return left_out(self.table, self.focus)

    @property
    def reasons(self) -> tuple[Step, ...]:
        """The steps, without those that say what was left out."""
        return tuple(step for step in self.steps if step.key not in KEYS)

    @property
    def latest(self) -> TableRuling:
        """The ruling itself, or the last of those that it gathers."""
        return self


def side_named(side: str) -> Side:
    """A side, in any case."""
    for each in SIDES:
        if each == side.lower():
            return each
    raise InputError("side", Phrase("input.choice", value=quoted(side), options=SIDES))


def phase_named(phase: str) -> Phase:
    """A phase, in any case."""
    for each in PHASES:
        if each == phase.lower():
            return each
    raise InputError("phase", Phrase("input.choice", value=quoted(phase), options=PHASES))
