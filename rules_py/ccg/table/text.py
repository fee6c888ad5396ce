"""Which game text on the table bears on a card or a side, here and now.

`place` is always the location that the subject is at, or is bound for.
"""

from __future__ import annotations

from typing import NamedTuple, TypeVar

from rules_py.ccg.effects.filters import ABOARD, PILOTED, SELF
from rules_py.ccg.effects.kinds import WHOLLY, Allow, Allowed, Change, Forbid, Forbidden, Immune, Limit, Limited, Stat
from rules_py.ccg.effects.terms import FREE, Number, Side
from rules_py.ccg.table.control import has_presence
from rules_py.ccg.table.craft import is_piloted
from rules_py.ccg.table.state import Table
from rules_py.ccg.table.tree import Line, Piece, Place
from rules_py.ccg.table.viewpoint import Subject, Viewpoint

_Kind = TypeVar("_Kind", Change, Allow, Forbid, Immune, Limit)


class Changed(NamedTuple):
    """A change that applies: what it adds, and whether it waives a cost."""

    line: Line[Change]
    amount: int
    is_free: bool


def changes(table: Table, stat: Stat, place: Place, *subjects: Subject) -> list[Changed]:
    """What changes a figure of these subjects. A card's copies do not stack."""
    lines = table.lines(Change, stat)
    found: dict[tuple[str, Change], Changed] = {}
    for subject in subjects:
        for line in _in_force(table, lines, subject, place):
            source, by = line.source, line.effect.by
            if times := _times(table, line, subject):
                title = source.card.name if isinstance(source, Piece) else source.id
                found.setdefault((title, line.effect), Changed(line, 0 if by == FREE else by * times, by == FREE))
    return list(found.values())


def allowing(table: Table, act: Allowed, piece: Piece, place: Place | None) -> list[Line[Allow]]:
    """The texts that let a card do this."""
    return _in_force(table, table.lines(Allow, act), piece, place)


def offering(table: Table, act: Allowed, piece: Piece, place: Place | None) -> list[Line[Allow]]:
    """The texts that would let a card do this, if their conditions were met."""
    return [line for line in table.lines(Allow, act) if _reaches(table, line, piece, place)]


def holds_ground(table: Table, act: Allowed, side: Side, place: Place) -> bool:
    """Whether a side has what it takes to drain or battle here: presence, or a card that stands in for it."""
    return has_presence(table, side, place) or bool(stand_in(table, act, side, place))


def stand_in(table: Table, act: Allowed, side: Side, place: Place) -> tuple[Piece, Line[Allow]] | None:
    """A card of this side that may drain or battle here without presence, and the text that lets it."""
    found = ((piece, line) for piece in table.active(place, side) for line in allowing(table, act, piece, place))
    return next(found, None)


def forbidding(table: Table, act: Forbidden, piece: Piece, place: Place | None) -> list[Line[Forbid]]:
    """The texts that stop a card from doing this."""
    return _in_force(table, table.lines(Forbid, act), piece, place)


def immunities(table: Table, piece: Piece, attrition: Number) -> list[Line[Immune]]:
    """The texts that make a card itself immune to so much attrition."""
    lines = [line for line in table.lines(Immune) if min(attrition, WHOLLY - 1) < line.effect.below]
    return _in_force(table, lines, piece, table.location_of(piece))


def limits(table: Table, what: Limited, place: Place, side: Side) -> list[Line[Limit]]:
    """The texts that set such a bound to a side's battle destiny."""
    return _in_force(table, table.lines(Limit, what), side, place)


def _in_force(table: Table, lines: list[Line[_Kind]], subject: Subject, place: Place | None) -> list[Line[_Kind]]:
    """The lines that speak of a subject, and whose conditions are met."""
    reaching = (line for line in lines if _reaches(table, line, subject, place) and not _suspended(table, line))
    return [line for line in reaching if is_met(table, line, subject, place)]


def _suspended(table: Table, line: Line[_Kind]) -> bool:
    """An unpiloted craft's text is off, but for what it says of deploying; so is what its pilots would add to it.

    A react is left to its own rule, which says what the craft lacks.
    """
    craft = line.source
    if not isinstance(craft, Piece) or line.effect[0] in ("deploy", "deploy_react", "react", "react_away"):
        return False
    if PILOTED in line.effect.on.conjuncts:
        craft = table.cards.get(craft.on or "", craft)
    return bool(craft.on) and craft.card.is_craft and not is_piloted(table, craft)


def is_met(table: Table, line: Line[_Kind], subject: Subject, place: Place | None) -> bool:
    """Whether a line's condition holds. A card on its way somewhere reads its own text as if it were there."""
    source = line.source
    travels = isinstance(subject, Piece) and isinstance(source, Piece) and subject.id in (source.id, source.on)
    here = place if travels else table.location_of(source)
    if isinstance(subject, Piece) and subject.id == source.id:
        source = subject  # which knows the craft that it is deploying aboard
    return Viewpoint.of(table, source, subject).sees(line.effect.when, here, place)


def _reaches(table: Table, line: Line[_Kind], subject: Subject, place: Place | None) -> bool:
    """What a card says of itself always works; what it says of others, only while it is active on the table."""
    source, on = line.source, line.effect.on
    if on is SELF:
        return not isinstance(subject, str) and subject.id == source.id
    works = isinstance(source, Place) or table.is_active(source) or SELF in on.conjuncts
    works |= ABOARD in on.conjuncts and isinstance(source, Piece) and source.on is None  # it deploys with its crew
    return works and Viewpoint.of(table, source, subject).admits(on, subject, place)


def _times(table: Table, line: Line[Change], subject: Subject) -> int:
    if not line.effect.per:
        return 1
    view, active = Viewpoint.of(table, line.source, subject), list(filter(table.is_active, table.pieces))
    return min(sum(view.means(cards, each) for each in active) for cards in line.effect.per)
