"""The tasks that carry a figure along its path, through the attacks of opportunity that it provokes."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache

from rules_py.minis import Piece, Position, reach
from rules_py.minis.movement.mover import Mover, Reach, extra_squares
from rules_py.minis.movement.paths import Stride, costing, follow
from rules_py.minis.terrain.board import Square, named
from rules_py.play.skirmish import editions
from rules_py.play.skirmish.actions import DECLINE, Action, Kind
from rules_py.play.skirmish.game import Game, Level, Question, Task
from rules_py.play.skirmish.shooting import Shoot
from rules_py.ruling import Phrase


def within(game: Game, squares: int) -> Reach:
    """Where the active figure can get with so many squares of movement."""
    return _reach(game.position, game.active, squares, game.turn.boosts)


def mover(game: Game) -> Mover:
    """The active figure, about to move."""
    return Mover(game.position, game.active, using=game.turn.boosts)


def extra_left(game: Game) -> int:
    """The squares that a commander effect adds to the active figure's move, if it has made one."""
    return extra_squares(game.position, game.active) if game.active.figure.moved else 0


def opportunists(game: Game, walker: Mover, left: list[frozenset[Square]]) -> list[Piece]:
    """The enemies that may attack a figure for leaving these spaces."""
    if game.level < Level.FULL or walker.evades:
        return []
    harmless_too = game.setup.edition >= editions.HARMLESS_OPPORTUNITIES
    enemies = [enemy for enemy in walker.passed(left) if enemy.id not in game.turn.provoked]
    return [enemy for enemy in enemies if harmless_too or enemy.figure.damage]


def provoked(game: Game, strides: tuple[Stride, ...]) -> list[Piece]:
    """The enemies that may attack the active figure along a path."""
    return opportunists(game, mover(game), [game.active.squares, *(stride.stance.held for stride in strides)][:-1])


@dataclass(frozen=True)
class Walk:
    """Move the active figure along a path, the start included."""

    path: tuple[Square, ...]

    def run(self, game: Game) -> Game:
        piece, walker = game.active, mover(game)
        strides = follow(walker, self.path)
        cost = sum(stride.cost for stride in strides)
        headline = Phrase("skirmish.log.move", name=game.name(piece.id), square=named(self.path[-1]), cost=cost)
        game = game.noting(headline, "minis.move.cost", piece.side, costing(walker, strides), trace=self.path)
        spaces = (piece.squares, *(stride.stance.held for stride in strides))
        return game.with_figure(piece.id, moved=True).then(_Advance(self.path, spaces))


@dataclass(frozen=True)
class _Advance:
    """Go on to the end of a path, or as far as the next attack of opportunity."""

    path: tuple[Square, ...]
    spaces: tuple[frozenset[Square], ...]
    asked: frozenset[str] = frozenset()
    """The enemies that have had their say about the first step."""

    def run(self, game: Game) -> Game:
        if not game.standing(game.turn.piece):
            return game
        piece, walker = game.active, mover(game)
        for index, space in enumerate(self.spaces[:-1]):
            asked = frozenset() if index else self.asked
            if enemies := [each for each in opportunists(game, walker, [space]) if each.id not in asked]:
                at = self.path[index]
                if walker.footing.fits(at, piece.span) and space.isdisjoint(walker.no_stopping):
                    game = game.with_piece(piece.id, at=at)
                game = game.then(_Advance(self.path[index:], self.spaces[index:], asked | {enemies[0].id}))
                return _offer(game, enemies[0], replace(piece, at=at))
        return game.with_piece(piece.id, at=self.path[-1])


def _offer(game: Game, enemy: Piece, passing: Piece) -> Game:
    prompt = Phrase("skirmish.ask.opportunity", name=game.name(enemy.id), target=game.name(passing.id))
    answers: dict[Action, tuple[Task, ...]] = {
        Action(Kind.ACCEPT, enemy.id, passing.id): (
            _Seize(enemy),
            Shoot(enemy.id, passing.id, passing=passing, opportunity=True),
        ),
        DECLINE: (),
    }
    question = Question("opportunity", enemy.side, prompt, "minis.move.opportunity", answers)
    may_wait = game.setup.edition >= editions.LATER_OPPORTUNITIES
    return replace(game if may_wait else _spent(game, enemy), question=question)


def _spent(game: Game, enemy: Piece) -> Game:
    return game.with_turn(provoked=game.turn.provoked | {enemy.id})


@dataclass(frozen=True)
class _Seize:
    enemy: Piece

    def run(self, game: Game) -> Game:
        headline = Phrase("skirmish.log.opportunity", name=game.name(self.enemy.id))
        return _spent(game, self.enemy).noting(headline, "minis.move.opportunity", self.enemy.side)


@lru_cache(maxsize=16)
def _reach(position: Position, piece: Piece, squares: int, using: tuple[str, ...]) -> Reach:
    return reach(position, piece, squares, using=using)
