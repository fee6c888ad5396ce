"""Attacks that come with a move or an order, and have bonuses of their own: charges and runs."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from rules_py.minis import Piece
from rules_py.minis.cards.telling import described
from rules_py.minis.effects.kinds import Lasting
from rules_py.minis.effects.manoeuvres import Charge
from rules_py.minis.effects.rows import Held, Mark, marks_of
from rules_py.minis.effects.terms import Act
from rules_py.minis.movement.runs import Run
from rules_py.play.skirmish import aiming, turns, walking
from rules_py.play.skirmish.actions import Action, Kind
from rules_py.play.skirmish.game import Game, Question, Task
from rules_py.play.skirmish.marks import marked
from rules_py.play.skirmish.shooting import Declare, Shoot
from rules_py.play.skirmish.walking import Walk
from rules_py.ruling import Phrase


def bonuses(held: Held[Any]) -> tuple[Mark, ...]:
    """The marks that give an assault's attacks their bonuses."""
    return marks_of(held) if isinstance(held.effect, Lasting) else ()


@dataclass(frozen=True)
class Strike:
    """Make one attack with some bonuses. Unless it is made `in_passing`, its target must still be legal."""

    attacker: str
    target: str
    marks: tuple[Mark, ...] = ()
    in_passing: bool = False

    def run(self, game: Game) -> Game:
        piece, target = game.standing(self.attacker), game.standing(self.target)
        if not piece or not target:
            return game
        if self.in_passing:
            able = not game.position.effects(target).forbids(Act.BE_TARGETED) and piece.side != target.side
        else:
            able = any(aim.target.id == target.id for aim in aiming.targets(game, piece))
        shot = Shoot(piece.id, target.id, passing=target) if self.in_passing else Declare(Shoot(piece.id, target.id))
        return marked(game, piece.id, self.marks).then(shot, _Unmark(piece.id, self.marks)) if able else game


@dataclass(frozen=True)
class _Unmark:
    who: str
    marks: tuple[Mark, ...]

    def run(self, game: Game) -> Game:
        if not self.marks or not (piece := game.standing(self.who)):
            return game
        kept = tuple(mark for mark in piece.figure.marks if mark not in self.marks)
        return game.with_piece(piece.id, figure=replace(piece.figure, marks=kept))


def charge_targets(game: Game, charge: Held[Charge]) -> Iterator[tuple[Piece, ...]]:
    """Each group of enemies that the active figure could end a charge on, if what it has done so far is one.

    A charge that would be no more than an ordinary attack is left out.
    """
    done, effect = game.turn, charge.effect
    if done.attacks or (done.stopped and done.before) or not effect.least <= done.before <= turns.double_move(game):
        return
    targets = tuple(aiming.reached(game, game.active, effect.attacks))
    if targets and (effect.effects or effect.attacks.each or not turns.open_targets(game)):
        yield from [targets] if effect.attacks.each else ((each,) for each in targets)


def new_run(game: Game) -> Run | None:
    """The run that the active figure could begin, if that could take in an enemy."""
    if game.active.figure.moved or not game.active.figure.damage:
        return None
    strafing = bool(game.position.effects(game.active).allows(Act.STRAFE))
    most = min(turns.squares_left(game), turns.double_move(game))
    run = Run(walking.mover(game, strafing=strafing), (game.active.at,), most)
    return run if most and (run.struck or any(run.passes())) else None


@dataclass(frozen=True)
class PlanRun:
    """Ask which enemy a run takes in next, or where it lands. No die is thrown before that square is named."""

    held: Held[Any]
    so_far: Run

    def run(self, game: Game) -> Game:
        run, piece = self.so_far, game.active
        answers: dict[Action, tuple[Task, ...]] = {
            Action(Kind.ACCEPT, enemy.id): (PlanRun(self.held, longer),) for enemy, longer in run.passes()
        }
        ahead = run.onwards()
        for at in ahead.costs if run.struck else ():
            if len(run.path) > 1 or at != piece.at:
                answers[Action(Kind.MOVE, piece.id, to=at)] = (MakeRun(self.held, run.via(ahead.path(at))),)
        names = tuple(map(game.name, run.struck))
        key = "skirmish.ask.run.next" if names else "skirmish.ask.run.first"
        prompt = Phrase(key, name=game.name(piece.id), ability=self.held.name, names=names)
        question = Question("run", piece.side, prompt, described(self.held).rule, answers)
        return replace(game, question=question) if answers else game


@dataclass(frozen=True)
class MakeRun:
    """Make a run that is planned to its end. It is the figure's whole move."""

    held: Held[Any]
    whole: Run

    @property
    def walk(self) -> Walk:
        """The move, with its attacks."""
        run, id = self.whole, self.whole.mover.piece.id
        strikes = tuple((steps, Strike(id, each, bonuses(self.held), True)) for each, steps in run.struck.items())
        return Walk(id, run.path, on_the_way=strikes, strafing=bool(run.mover.effects.allows(Act.STRAFE)))

    def run(self, game: Game) -> Game:
        return turns.travelled(game, self.whole.cost).with_turn(stopped=True).then(self.walk)
