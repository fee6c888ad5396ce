"""Moves that go with attacks of their own: a charge, which ends in them, and a run, which makes them on its way."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from rules_py.minis.cards.in_force import Effects
from rules_py.minis.cards.telling import result
from rules_py.minis.effects.manoeuvres import Charge, Gallop, Manoeuvre
from rules_py.minis.effects.rows import Held
from rules_py.minis.effects.terms import Act
from rules_py.minis.movement.mover import Mover, Reach
from rules_py.minis.movement.paths import follow
from rules_py.minis.terrain.board import Square
from rules_py.minis.terrain.position import Piece
from rules_py.minis.terrain.ranges import beside


def charges(figure: Effects) -> list[Held[Charge]]:
    """The charges that a figure may make in place of its turn."""
    return _manoeuvres(figure, Charge)


def run_of(figure: Effects) -> Held[Any] | None:
    """What lets a figure attack on its way: over enemies, or past them."""
    return figure.allows(Act.STRAFE) or next(iter(_manoeuvres(figure, Gallop)), None)


def _manoeuvres(figure: Effects, kind: type) -> list[Held[Any]]:
    return [result(each) for each in figure.active(Manoeuvre) if isinstance(each.effect.effect, kind)]


def struck_from(mover: Mover, enemy: Piece) -> frozenset[Square]:
    """The squares that a run must touch to attack an enemy: its space for one that strafes, else those beside it."""
    return enemy.squares if mover.effects.allows(Act.STRAFE) else beside(mover.position.board, enemy.squares)


class Run(NamedTuple):
    """A run as far as it is planned: its path, the start included, and the most that it may cost."""

    mover: Mover
    path: tuple[Square, ...]
    most: int

    @property
    def cost(self) -> int:
        """What it has cost so far."""
        return sum(stride.cost for stride in follow(self.mover, self.path))

    @property
    def struck(self) -> dict[str, int]:
        """The id of each enemy that it attacks, in order, with the steps that it has taken by then."""
        spaces = [self.mover.piece.squares, *(stride.stance.held for stride in follow(self.mover, self.path))]
        early = bool(self.mover.effects.allows(Act.STRAFE))
        found: dict[str, int] = {}
        for index, space in enumerate(spaces):
            for enemy in self.mover.enemies:
                if not space.isdisjoint(struck_from(self.mover, enemy)):
                    found.setdefault(enemy.id, index - early)
        return found

    def onwards(self) -> Reach:
        """Where it can still go. It never steps straight back."""
        strides = follow(self.mover, self.path)
        start, behind = (strides[-1].stance, self.path[-2]) if strides else (None, None)
        return self.mover.explore(self.most - self.cost, start, behind)

    def via(self, path: tuple[Square, ...]) -> Run:
        """The run with one more stretch."""
        return self._replace(path=self.path + path[1:])

    def passes(self) -> Iterator[tuple[Piece, Run]]:
        """Each enemy that it can still take in and then land, with the run as far as that enemy."""
        ahead, struck = self.onwards(), self.struck
        for enemy in self.mover.enemies:
            zone = frozenset() if enemy.id in struck else struck_from(self.mover, enemy)
            entries = sorted((each for each in ahead.crossed if each.held & zone), key=ahead.crossed.__getitem__)
            longer = (self.via(ahead.way(each)) for each in entries)
            if found := next((each for each in longer if each.onwards().costs), None):
                yield enemy, found
