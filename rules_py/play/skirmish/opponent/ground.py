"""How good each square is for a figure: what it can hit from there, and what can hit it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from rules_py.minis import Board, Piece, visible
from rules_py.minis.cards.in_force import effects_of
from rules_py.minis.rounds.turns import attacks_allowed
from rules_py.minis.terrain.board import Square, block
from rules_py.minis.terrain.cover import has_cover
from rules_py.minis.terrain.ranges import beside, ranges
from rules_py.play.skirmish import aiming, turns
from rules_py.play.skirmish.game import Game, Level
from rules_py.play.skirmish.opponent import centre, worth

#: What each square between a figure and its nearest enemy costs, for one that shoots and for one that must be adjacent.
_URGE, _MELEE_URGE = 0.03, 0.25
#: How much of its threat an enemy keeps if it has to move first.
_AFTER_A_MOVE = 0.4
#: The rounds without combat after which all caution is gone.
_PATIENCE = 4
_FAR = 200


class _Foe(NamedTuple):
    """What is known of one enemy before any square is tried."""

    piece: Piece
    sees: frozenset[Square]
    beside: frozenset[Square]
    steps: Mapping[Square, int]
    """How far it is to each square, around walls and pits."""
    prize: float
    """The worth of attacking it in the open."""
    threat: float
    """The worth of its attacks on our figure in the open."""
    threat_in_cover: float
    shoots: bool


class Ground:
    """The map as a piece weighs it, by default the active one. `caution` is how much its own safety counts."""

    def __init__(self, game: Game, caution: float, piece: Piece | None = None) -> None:
        self.game, self.piece = game, piece or game.active
        self.moved = replace(self.piece.figure, moved=True)
        self.melee = not effects_of(self.piece.figure).shoots or not self.piece.figure.damage
        self.caution = caution * max(0, 1 - (game.round - game.last_combat - 1) / _PATIENCE)
        self.foes = [self._foe(enemy) for enemy in game.position.enemies(self.piece)]
        self.centre = centre.pull(game, self.piece, _walkable(game.position.board))

    def guess(self, at: Square) -> tuple[float, float]:
        """A quick estimate of `offence` and `standing`, which only guesses at cover."""
        space, low = block(at, self.piece.span), self.game.position.board.low_objects
        prize, sheltered = 0.0, []
        for foe in self.foes:
            if foe.prize > prize and not space.isdisjoint(foe.beside if self.melee else foe.sees):
                prize = foe.prize
            sheltered.append(at in low or _towards(at, foe.piece.at) in low)
        return prize, self._standing(at, sheltered)

    def offence(self, at: Square) -> float:
        """The worth of its best attack after moving to a square."""
        if not self.guess(at)[0]:
            return 0
        there = replace(self.piece, at=at, figure=self.moved)
        aims = aiming.sights(self.game, there, scouting=True)
        most = {aim.target.id: turns.plan_on(self.game, aim, squares=1).attacks_allowed for aim in aims if aim.legal}
        gains = (worth.of_attack(self.game, there, aim, attacks=most[aim.target.id] or 1) for aim in aims if aim.legal)
        return max(gains, default=0)

    def standing(self, at: Square) -> float:
        """How good it is to end the turn on a square: safe, and near enough to the enemy."""
        there, covers = replace(self.piece, at=at), self.game.level >= Level.COVER
        sheltered = [covers and at in foe.sees and has_cover(self.game.position, foe.piece, there) for foe in self.foes]
        return self._standing(at, sheltered)

    def _standing(self, at: Square, sheltered: list[bool]) -> float:
        danger, nearest = 0.0, _FAR
        for foe, cover in zip(self.foes, sheltered, strict=True):
            steps, figure = foe.steps.get(at, _FAR), foe.piece.figure
            nearest = min(nearest, steps)
            if at in foe.beside:
                danger += foe.threat
            elif at in foe.sees and foe.shoots:
                danger += foe.threat_in_cover if cover else foe.threat
            elif steps <= figure.speed + 2:
                danger += _AFTER_A_MOVE * foe.threat
        return self.centre.get(at, 0) - self.caution * danger - (_MELEE_URGE if self.melee else _URGE) * nearest

    def _foe(self, enemy: Piece) -> _Foe:
        board, mine, theirs = self.game.position.board, self.piece.figure, enemy.figure
        attacks = attacks_allowed(theirs, moves=False)
        return _Foe(
            enemy,
            visible(board, enemy.squares),
            beside(board, enemy.squares),
            ranges(_walkable(board), enemy.squares),
            worth.expected_loss(self.moved, theirs, target_activated=enemy.activated),
            worth.expected_loss(theirs, mine, attacks=attacks),
            worth.expected_loss(theirs, mine, attacks=attacks, cover=self.game.level >= Level.COVER),
            effects_of(theirs).shoots,
        )


def _towards(at: Square, goal: Square) -> Square:
    """The next square in the general direction of another."""
    dx, dy = goal[0] - at[0], goal[1] - at[1]
    return (at[0] + (1 if dx > 0 else -1), at[1]) if abs(dx) > abs(dy) else (at[0], at[1] + (1 if dy > 0 else -1))


@lru_cache(maxsize=8)
def _walkable(board: Board) -> Board:
    """The map as a route must take it: doors will open, but pits are as bad as walls."""
    return Board(board.width, board.height, {*board.wall_squares, *board.pits}, wall_edges=board.wall_edges)
