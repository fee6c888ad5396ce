"""Figures that change places without walking: towed, swapped, or in the place of a fallen ally."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules_py.minis import Piece, Position
from rules_py.minis.cards.telling import described
from rules_py.minis.combat.areas import neighbours
from rules_py.minis.effects.facts import LIVING
from rules_py.minis.effects.manoeuvres import Tow
from rules_py.minis.effects.rows import Held
from rules_py.minis.effects.terms import Act
from rules_py.minis.terrain.ranges import beside
from rules_py.play.skirmish import walking
from rules_py.play.skirmish.actions import DECLINE, Action, Kind
from rules_py.play.skirmish.game import Game, Question, Task
from rules_py.play.skirmish.putting import Put
from rules_py.ruling import Phrase


def movable(game: Game, piece: Piece) -> bool:
    """Whether another figure may put a piece elsewhere."""
    return not game.position.effects(piece).forbids(Act.BE_MOVED)


def passengers(game: Game) -> list[Piece]:
    """The allies that the active figure could tow."""
    near = neighbours(game.position, game.active)
    return [each for each in near if each.side == game.active.side and each.span == 1 and movable(game, each)]


def hosts(game: Game) -> Iterator[Piece]:
    """The living allies whose place the active figure could take."""
    piece = game.active
    for ally in game.position.allies(piece) if movable(game, piece) else ():
        if game.position.effects(ally).holds(LIVING) and piece.span <= ally.span:
            yield ally


@dataclass(frozen=True)
class TowAlong:
    """Ask where the active figure goes with its passenger."""

    passenger: str
    held: Held[Tow]

    def run(self, game: Game) -> Game:
        piece, squares = game.active, self.held.effect.squares
        landing = (_PutDown(self.passenger, self.held),)
        answers = {action: tasks + landing for action, tasks in walking.ways(game, piece, squares).items()}
        prompt = Phrase("skirmish.ask.dash", name=game.name(piece.id), ability=self.held.name, count=squares)
        question = Question("dash", piece.side, prompt, described(self.held).rule, answers | {DECLINE: landing})
        return replace(game, question=question)


@dataclass(frozen=True)
class _PutDown:
    passenger: str
    held: Held[Tow]

    def run(self, game: Game) -> Game:
        piece, ally = game.standing(game.turn.piece), game.standing(self.passenger)
        if not piece or not ally:
            return game
        free = beside(game.position.board, piece.squares) - walking.mover(game, ally).no_stopping
        answers: dict[Action, tuple[Task, ...]] = {
            Action(Kind.PLACE, ally.id, to=at): (Put(ally.id, at),) if at != ally.at else () for at in sorted(free)
        }
        prompt = Phrase("skirmish.ask.put", name=game.name(ally.id))
        question = Question("put", piece.side, prompt, described(self.held).rule, answers)
        return replace(game, question=question) if answers else game


@dataclass(frozen=True)
class OfferSwap:
    """Ask which of some allies trades places, and then with which other. `first` is the one that has been picked."""

    commander: str
    allies: tuple[str, ...]
    first: str = ""

    def pairs(self, game: Game) -> Sequence[tuple[Piece, Piece]]:
        """Those who could, each pair in both orders."""
        able = [piece for piece in map(game.standing, self.allies) if piece and movable(game, piece)]
        firsts = [each for each in able if self.first in ("", each.id)]
        return [(one, two) for one in firsts for two in able if one is not two and one.span == two.span]

    def run(self, game: Game) -> Game:
        answers: dict[Action, tuple[Task, ...]] = {}
        for one, two in self.pairs(game):
            if self.first:
                answers[Action(Kind.ACCEPT, two.id, one.id)] = (_Swap(one, two),)
            else:
                answers[Action(Kind.ACCEPT, one.id)] = (replace(self, first=one.id),)
        key = "skirmish.ask.swap.second" if self.first else "skirmish.ask.swap.first"
        prompt = Phrase(key, name=game.name(self.first or self.commander))
        question = Question("swap", game.phase.side, prompt, "minis.commander.effects", answers | {DECLINE: ()})
        return replace(game, question=question) if answers else game


@dataclass(frozen=True)
class _Swap:
    one: Piece
    two: Piece

    def run(self, game: Game) -> Game:
        one, two, position = self.one, self.two, game.position
        squares = {one.id: two.at, two.id: one.at}
        pieces = [replace(each, at=squares[each.id]) if each.id in squares else each for each in position.pieces]
        headline = Phrase("skirmish.log.swap", name=game.name(one.id), ally=game.name(two.id))
        game = game.noting(headline, "minis.commander.effects", one.side, trace=(one.at, two.at))
        return replace(game, position=Position(position.board, pieces))
