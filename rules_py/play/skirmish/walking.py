"""The tasks that carry a figure along its path, through the attacks of opportunity that it provokes."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache

from rules_py.minis import Piece, Position
from rules_py.minis.cards.telling import described
from rules_py.minis.effects.manoeuvres import Dash
from rules_py.minis.effects.rows import Held
from rules_py.minis.effects.terms import Act
from rules_py.minis.movement.mover import Mover, Reach, extra_squares, speed
from rules_py.minis.movement.paths import Stride, costing, follow
from rules_py.minis.terrain.board import Square, named
from rules_py.play.skirmish import editions
from rules_py.play.skirmish.actions import DECLINE, Action, Kind
from rules_py.play.skirmish.explosions import Approach
from rules_py.play.skirmish.game import Game, Level, Question, Task
from rules_py.play.skirmish.shooting import Shoot
from rules_py.play.skirmish.surges import surges
from rules_py.ruling import Phrase


def within(game: Game, squares: int, piece: Piece | None = None) -> Reach:
    """Where a piece, by default the active one, can get with so many squares of movement."""
    piece = piece or game.active
    return _reach(game.position, piece, squares, _boosts(game, piece))


def mover(game: Game, piece: Piece | None = None, *, strafing: bool = False) -> Mover:
    """A piece about to move, by default the active one."""
    piece = piece or game.active
    return Mover(game.position, piece, using=_boosts(game, piece), strafing=strafing)


def extra_left(game: Game) -> int:
    """The squares that a commander effect adds to the active figure's move, if it has made one."""
    return extra_squares(game.position, game.active) if game.active.figure.moved else 0


def opportunists(game: Game, walker: Mover, spaces: list[frozenset[Square]]) -> list[Piece]:
    """The enemies that may attack a figure for going through these spaces, the first and the last included."""
    if game.level < Level.FULL or walker.evades or all(map(walker.beside_enemies.isdisjoint, spaces)):
        return []
    harmless_too = game.setup.edition >= editions.HARMLESS_OPPORTUNITIES
    enemies = [enemy for enemy in walker.passed(walker.exposed(spaces)) if enemy.id not in game.turn.provoked]
    enemies = [enemy for enemy in enemies if not game.position.effects(enemy).forbids(Act.SEIZE_OPPORTUNITY)]
    return [enemy for enemy in enemies if harmless_too or enemy.figure.damage]


@dataclass(frozen=True)
class Walk:
    """Move a figure along a path, the start included."""

    who: str
    path: tuple[Square, ...]
    counts: bool = True
    """Whether the figure has then moved in this turn."""
    provokes: bool = True
    on_the_way: tuple[tuple[int, Task], ...] = ()
    """What it does in passing, each after so many steps."""
    strafing: bool = False

    def strides(self, game: Game) -> tuple[Stride, ...]:
        """Its steps."""
        return follow(mover(game, game.position.piece(self.who), strafing=self.strafing), self.path)

    def provoked(self, game: Game) -> list[Piece]:
        """The enemies that may attack along it."""
        piece = game.position.piece(self.who)
        spaces = [piece.squares, *(stride.stance.held for stride in self.strides(game))]
        return opportunists(game, mover(game, piece), spaces) if self.provokes else []

    def run(self, game: Game) -> Game:
        piece, strides = game.position.piece(self.who), self.strides(game)
        cost = sum(stride.cost for stride in strides)
        headline = Phrase("skirmish.log.move", name=game.name(piece.id), square=named(self.path[-1]), cost=cost)
        steps = costing(mover(game, piece), strides)
        game = game.noting(headline, "minis.move.cost", piece.side, steps, trace=self.path)
        spaces = (piece.squares, *(stride.stance.held for stride in strides))
        game = game.with_figure(piece.id, moved=True) if self.counts else game
        return game.then(_Advance(self, spaces), Approach(piece.id, spaces[1:]))


@dataclass(frozen=True)
class OfferDash:
    """Ask where a figure goes with a move that is not its own. It has not moved in this turn for that."""

    who: str
    dash: Held[Dash]

    def run(self, game: Game) -> Game:
        piece = game.standing(self.who)
        if not piece or any(isinstance(task, _Advance) and task.walk.who == self.who for task in game.agenda):
            return game
        squares = self.dash.effect.squares or speed(game.position.effects(piece))
        answers = ways(game, piece, squares, counts=False, provokes=self.dash.effect.provokes)
        prompt = Phrase("skirmish.ask.dash", name=game.name(piece.id), ability=self.dash.name, count=squares)
        question = Question("dash", piece.side, prompt, described(self.dash).rule, answers | {DECLINE: ()})
        return replace(game, question=question) if answers else game


def ways(
    game: Game, piece: Piece, squares: int, *, counts: bool = True, provokes: bool = True
) -> dict[Action, tuple[Task, ...]]:
    """A question's answers: a `Walk` to each other square that a piece can get to."""
    found = within(game, squares, piece)
    return {
        Action(Kind.MOVE, piece.id, to=at): (Walk(piece.id, found.path(at), counts, provokes),)
        for at in found.costs
        if at != piece.at
    }


@dataclass(frozen=True)
class _Advance:
    """Go on to the end of a path, or as far as the next attack, its own or one of opportunity."""

    walk: Walk
    spaces: tuple[frozenset[Square], ...]
    start: int = 0
    """The steps that it has taken."""
    asked: frozenset[str] = frozenset()
    """The enemies that have had their say about the next one."""

    def run(self, game: Game) -> Game:
        walk = self.walk
        if not (piece := game.standing(walk.who)):
            return game
        walker = mover(game, piece)
        if walker.effects.forbids(Act.MOVE):  # an attack on its way has pinned it
            return game
        for index in range(self.start, len(self.spaces)):
            at, asked = walk.path[index], self.asked if index == self.start else frozenset()
            deeds = [task for steps, task in walk.on_the_way if steps == index]
            near = opportunists(game, walker, list(self.spaces[index : index + 2])) if walk.provokes else []
            enemies = [each for each in near if each.id not in asked]
            if not (deeds or enemies or index == len(self.spaces) - 1):
                continue
            if walker.footing.fits(at, piece.span) and walker.may_stop(walker.footing.stance(at)):
                game = game.with_piece(piece.id, at=at)
            if deeds:
                later = tuple(each for each in walk.on_the_way if each[0] > index)
                return game.then(*deeds, _Advance(replace(walk, on_the_way=later), self.spaces, index))
            if enemies:
                game = game.then(_Advance(walk, self.spaces, index, asked | {enemies[0].id}))
                return _offer(game, enemies[0], replace(piece, at=at))
        return game


def _offer(game: Game, enemy: Piece, passing: Piece) -> Game:
    prompt = Phrase("skirmish.ask.opportunity", name=game.name(enemy.id), target=game.name(passing.id))
    answers: dict[Action, tuple[Task, ...]] = {
        Action(Kind.ACCEPT, enemy.id, passing.id): (
            _Seize(enemy),
            Shoot(enemy.id, passing.id, passing=passing, opportunity=True),
        ),
        DECLINE: (),
    }
    for surge in surges(game, enemy):
        seize = Action(Kind.ACCEPT, enemy.id, passing.id)
        answers[seize._replace(option=surge.use.name)] = (surge, *answers[seize])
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


def _boosts(game: Game, piece: Piece) -> tuple[str, ...]:
    return game.turn.boosts if piece.id == game.turn.piece else ()


@lru_cache(maxsize=16)
def _reach(position: Position, piece: Piece, squares: int, using: tuple[str, ...]) -> Reach:
    walker = Mover(position, piece, using=using)
    return walker.explore(0 if walker.effects.forbids(Act.MOVE) else squares)
