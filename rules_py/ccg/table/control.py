"""Ability, presence and control at a location."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from rules_py.ccg.effects.terms import Side, opponent, whole, word
from rules_py.ccg.table.state import Table, TableRuling, side_named
from rules_py.ccg.table.tree import Piece, Place
from rules_py.ruling import Phrase, Step

PRESENCE_ABILITY = 1


@dataclass(frozen=True, kw_only=True)
class Total(TableRuling):
    """A figure that was asked for, such as a side's ability or power at a location."""

    total: int | Fraction


@dataclass(frozen=True, kw_only=True)
class Presence(TableRuling):
    """Whether a side has presence at a location, and its ability there."""

    presence: bool
    ability: int | Fraction

    @property
    def succeeded(self) -> bool:
        return self.presence


@dataclass(frozen=True, kw_only=True)
class Control(TableRuling):
    """Whether a side controls a location."""

    controls: bool

    @property
    def succeeded(self) -> bool:
        return self.controls


def ability(table: Table, side: Side, location: str) -> Total:
    """The ability of all that a side has at a location, at any depth. Fractions add up unrounded.

    >>> from rules_py.ccg import lay_out
    >>> scene = lay_out("North Ridge").put("Tauntaun", at="North Ridge").put("Han Solo", aboard="Tauntaun")
    >>> ability(scene, "light", "North Ridge").total
    Fraction(13, 4)
    """
    side, place = side_named(side), table.place(location)
    total = total_ability(table.active(place, side))
    return as_total(table, side, place, "ccg.presence.total", total, _sources(table, side, place))


def presence(table: Table, side: Side, location: str) -> Presence:
    """Whether a side has presence: a total ability of 1 or more at the location, or a Presence icon.

    >>> from rules_py.ccg import lay_out
    >>> scene = lay_out("Cantina").put("C-3PO", at="Cantina")
    >>> presence(scene, "light", "Cantina").presence
    False
    >>> presence(scene.put("Han Solo", at="Cantina"), "light", "Cantina").presence
    True
    """
    side, place = side_named(side), table.place(location)
    found, total = has_presence(table, side, place), total_ability(table.active(place, side))
    verdict = table.phrase("ccg.presence.yes" if found else "ccg.presence.no", side=word(side), place=place)
    steps = (*_sources(table, side, place), presence_step(table, side, place))
    return Presence(presence=found, ability=total, verdict=verdict, steps=steps, table=table, focus=(place.id,))


def controls(table: Table, side: Side, location: str) -> Control:
    """Whether a side controls a location: it has presence there, and its opponent has none.

    >>> from rules_py.ccg import lay_out
    >>> scene = lay_out("Cantina").put("C-3PO", at="Cantina").put("Stormtrooper", at="Cantina")
    >>> controls(scene, "dark", "Cantina").controls
    True
    """
    side, place = side_named(side), table.place(location)
    found = has_control(table, side, place)
    key = "ccg.presence.controls" if found else "ccg.presence.controls_not"
    verdict = table.phrase(key, side=word(side), place=place)
    ours, theirs = presence(table, side, place.id), presence(table, opponent(side), place.id)
    steps = (*ours.steps, *theirs.steps, Step("ccg.presence.control:rule"))
    return Control(controls=found, verdict=verdict, steps=steps, table=table, focus=(place.id,))


def as_total(table: Table, side: Side, place: Place, key: str, total: int | Fraction, steps: Iterable[Step]) -> Total:
    """The ruling on one of a side's totals at a location, whose verdict has this key."""
    verdict = table.phrase(key, side=word(side), place=place, total=total)
    return Total(total=total, verdict=verdict, steps=tuple(steps), table=table, focus=(place.id,))


def total_ability(pieces: Iterable[Piece]) -> int | Fraction:
    """The sum of these cards' ability, as a whole number where it is one."""
    return whole(sum(piece.card.ability for piece in pieces))


def has_presence(table: Table, side: Side, place: Place) -> bool:
    """`presence`, without the reasons."""
    pieces = table.active(place, side)
    return total_ability(pieces) >= PRESENCE_ABILITY or any(piece.card.has("presence_icon") for piece in pieces)


def has_control(table: Table, side: Side, place: Place) -> bool:
    """`controls`, without the reasons."""
    return has_presence(table, side, place) and not has_presence(table, opponent(side), place)


def presence_step(table: Table, side: Side, place: Place) -> Step:
    """Why a side has presence or has none, in one line."""
    total = total_ability(table.active(place, side))
    if total < PRESENCE_ABILITY and has_presence(table, side, place):
        return Step("ccg.presence.droids:icon", side=word(side))
    key = "ccg.presence.needed:enough" if total >= PRESENCE_ABILITY else "ccg.presence.needed:short"
    return Step(key, side=word(side), total=total, needed=PRESENCE_ABILITY)


def tallied(steps: Iterable[Step]) -> tuple[Step, ...]:
    """One line for all the copies of a card that give the same."""
    lines = []
    for step, copies in Counter(steps).items():
        values = dict(step.values)
        if copies > 1:
            values["card"] = Phrase("ccg.presence.copies", card=values["card"], copies=copies)
            step = Step(step.key, about=None, **values)
        lines.append(step)
    return tuple(lines)


def _sources(table: Table, side: Side, place: Place) -> tuple[Step, ...]:
    own = (piece for piece in table.within(place.id) if piece.card.side == side and not piece.card.is_gear)
    steps = tallied(_source(table, piece) for piece in own)
    return steps or (Step("ccg.presence.ability:nobody", side=word(side)),)


def _source(table: Table, piece: Piece) -> Step:
    card = piece.card
    if not table.is_active(piece):
        return Step("ccg.deploy.spy:inactive" if piece.undercover else "ccg.battle.start:sits_out", card=card.name)
    if not card.ability:
        if card.is_craft:
            return Step("ccg.presence.ability:craft", card=card.name)
        return Step("ccg.presence.droids:none" if card.has("droid") else "ccg.presence.ability:none", card=card.name)
    if card.permanent_pilots:
        return Step("ccg.presence.ability:permanent", card=card.name, ability=card.ability)
    if piece.on in table.cards:
        return Step("ccg.presence.ability:aboard", card=card.name, ability=card.ability, craft=table.name(piece.on))
    return Step("ccg.presence.ability:own", card=card.name, ability=card.ability)
