"""What the figures around a piece do to it: their auras, their commander effects, and their mere number."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Protocol

from rules_py.minis.abilities.printed import held_by
from rules_py.minis.cards.figures import Figure, kindred
from rules_py.minis.cards.in_force import auras_of, commander_row, effects_of
from rules_py.minis.effects.conditions import Fact
from rules_py.minis.effects.facts import (
    ALONE,
    ESCORTED,
    IN_A_SQUAD,
    NEARBY,
    ONE_ON_ONE,
    OUTNUMBERED,
    near_ally,
    with_ally,
)
from rules_py.minis.effects.kinds import TOUCH, Aura, Effect, Grant
from rules_py.minis.effects.rows import Commander, Held
from rules_py.minis.effects.scene import Company
from rules_py.minis.effects.terms import Act
from rules_py.minis.terrain.board import Board, Square
from rules_py.minis.terrain.ranges import beside, distance

_COUNTED = (ALONE, ESCORTED, IN_A_SQUAD, ONE_ON_ONE, OUTNUMBERED)
_PARTNER_REACH = {near_ally("").key: NEARBY, with_ally("").key: None}


class Placed(Protocol):
    """A figure on a map."""

    @property
    def id(self) -> str: ...
    @property
    def side(self) -> str: ...
    @property
    def figure(self) -> Figure: ...
    @property
    def squares(self) -> frozenset[Square]: ...


class Surroundings:
    """Answers for a piece of one position, which may be put on another square. Each is worked out once."""

    def __init__(self, board: Board, pieces: Sequence[Placed]) -> None:
        self._board, self._pieces = board, pieces
        self._printed = [(piece, each) for piece in pieces for each in _auras(piece.figure)]
        self._leaders = [piece for piece in pieces if piece.figure.commander]
        self._led: dict[object, tuple[Figure, ...]] = {}
        self._companies: dict[object, Company] = {}

    def within(self, piece: Placed, other: Placed, reach: int | None) -> bool:
        """Whether two pieces are within a reach. Walls are counted around only if it would carry over open ground."""
        if reach is None:
            return True
        if reach == TOUCH:
            return not beside(self._board, piece.squares).isdisjoint(other.squares)
        if min(abs(x - u) + abs(y - v) for x, y in other.squares for u, v in piece.squares) > reach:
            return False
        return (distance(self._board, piece.squares, other.squares) or reach + 1) <= reach

    def company(self, piece: Placed) -> Company:
        """Who is around a piece, as far as its effects ask."""
        key = piece.id, piece.side, piece.squares
        if key not in self._companies:
            self._companies[key] = self._counted(piece)._replace(auras=self._reaching(piece, self._sources))
        return self._companies[key]

    def commanders(self, piece: Placed) -> tuple[Figure, ...]:
        """The allied commanders whose effects carry as far as a piece."""
        key = piece.id, piece.side, piece.squares
        if key not in self._led:
            leaders = (ally for ally in self._leaders if ally.side == piece.side and ally.id != piece.id)
            self._led[key] = tuple(filter(None, (self._commanding(each, piece) for each in leaders)))
        return self._led[key]

    def _commanding(self, leader: Placed, piece: Placed) -> Figure | None:
        """A commander as an ally has him, unless he is out of reach."""
        figure = self._under_auras(leader)
        limits = {each.reach for each in auras_of(commander_row(figure))}
        afar = bool(figure.borne and effects_of(figure).allows(Act.COMMAND_AFAR))
        posts = [leader, *(each for each in self._relays if each.side == leader.side and each.id != piece.id)]
        carrying = [
            limit
            for limit in limits
            if (afar and limit == NEARBY) or any(self.within(piece, post, limit) for post in posts)
        ]
        if len(carrying) == len(limits):
            return figure
        nearest = min(filter(None, carrying), default=None)
        return replace(figure, company=figure.company._replace(apart=nearest)) if carrying else None

    def _under_auras(self, piece: Placed) -> Figure:
        auras = self._reaching(piece, self._printed)
        return replace(piece.figure, company=Company(auras=auras)) if auras else piece.figure

    def _reaching(self, piece: Placed, sources: Sequence[tuple[Placed, Held[Aura]]]) -> tuple[Held[Effect], ...]:
        return tuple(
            dict.fromkeys(
                Held(effect, *aura[1:])
                for source, aura in sources
                if source.id != piece.id and (source.side != piece.side) is aura.effect.enemies
                if effects_of(piece.figure).holds(aura.effect.who) and self.within(piece, source, aura.effect.reach)
                for effect in aura.effect.effects
            )
        )

    def _counted(self, piece: Placed) -> Company:
        effects = effects_of(piece.figure, self.commanders(piece) if self._leaders else ())
        others = [each for each in self._pieces if each.id != piece.id]
        asked = [each for each in effects.held if isinstance(each, Fact) and each.key in _PARTNER_REACH]
        partners = tuple(
            str(fact.value)
            for fact in asked
            if any(
                each.side == piece.side
                and each.figure.answers_to(str(fact.value))
                and self.within(piece, each, _PARTNER_REACH[fact.key])
                for each in others
            )
        )
        if not effects.about(*_COUNTED):
            return Company(partners=partners)
        near = [each for each in others if self.within(piece, each, NEARBY)]
        allies = [each.figure for each in near if each.side == piece.side]
        kin = sum(kindred(piece.figure, each) for each in allies)
        return Company(len(allies), kin, len(near) - len(allies), partners)

    @cached_property
    def _relays(self) -> list[Placed]:
        return [each for each in self._pieces if effects_of(each.figure).allows(Act.RELAY_ORDERS)]

    @cached_property
    def _sources(self) -> list[tuple[Placed, Held[Aura]]]:
        """Each aura on the map, with those of the abilities that commanders grant."""
        if not any(_grants_an_aura(commander_row(each.figure)) for each in self._leaders):
            return self._printed
        led = [(piece, effects_of(self._under_auras(piece), self.commanders(piece))) for piece in self._pieces]
        return [(piece, each) for piece, effects in led for each in effects.every(Aura)]


def _auras(figure: Figure) -> Sequence[Held[Aura]]:
    return effects_of(figure).every(Aura) if figure.abilities or figure.powers or figure.marks else ()


@lru_cache(maxsize=256)
def _grants_an_aura(row: Commander | None) -> bool:
    granted = tuple(word.ability for word in (row.words() if row else ()) if isinstance(word, Grant))
    return any(isinstance(each.effect, Aura) for each in held_by(granted))
