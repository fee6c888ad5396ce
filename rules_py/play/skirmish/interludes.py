"""Turns that are no activation. Each interrupts play, which then goes on where it was."""

from __future__ import annotations

from dataclasses import dataclass, replace

from rules_py.minis import Piece, save
from rules_py.minis.effects.deeds import Blast
from rules_py.minis.effects.manoeuvres import Enthral, Puppet
from rules_py.minis.effects.rows import Held
from rules_py.play.skirmish import turns
from rules_py.play.skirmish.actions import DECLINE, Action, Kind
from rules_py.play.skirmish.game import Game, Interlude, Question, Task
from rules_py.play.skirmish.settling import Casualties, Settle
from rules_py.play.skirmish.spending import can_spend, spend
from rules_py.ruling import Phrase


@dataclass(frozen=True)
class TakeTurn:
    """Begin a figure's turn for a side, at once. What is on the agenda waits until that turn is over."""

    who: str
    side: str
    may_move: bool = True

    def run(self, game: Game) -> Game:
        waiting = Interlude(game.turn, game.stage, game.phase, game.agenda, game.position.piece(self.who).side)
        game = replace(game, suspended=(*game.suspended, waiting), agenda=(), phase=game.phase._replace(side=self.side))
        headline = Phrase("skirmish.log.interlude", name=game.name(self.who), side=self.side)
        game = game.with_piece(self.who, side=self.side).noting(headline, "minis.round.turn", self.side)
        game = turns.begin(game, self.who)
        return game if self.may_move else game.with_turn(stopped=True)


def resumed(game: Game) -> Game:
    """Go back to what the turn that has just ended interrupted."""
    *others, last = game.suspended
    if game.standing(game.turn.piece):
        game = game.with_piece(game.turn.piece, side=last.side)
    return replace(
        game, suspended=tuple(others), turn=last.turn, stage=last.stage, phase=last.phase, agenda=last.agenda
    )


def is_free(game: Game, piece: Piece) -> bool:
    """Whether a piece could be given a turn: it is not in the middle of one."""
    return piece.id not in (game.turn.piece, *(each.turn.piece for each in game.suspended))


@dataclass(frozen=True)
class PayThePrice:
    """Deal a puppet the damage that follows its turn."""

    master: Piece
    puppet: str
    held: Held[Puppet]

    def run(self, game: Game) -> Game:
        blow = Held(Blast(self.held.effect.damage, victims=1), *self.held[1:])
        puppet = game.standing(self.puppet)
        return game.then(Settle(self.master, puppet, blow), Casualties()) if puppet else game


@dataclass(frozen=True)
class Resist:
    """Roll a target's save against serving a side. `first` is the roll that a Force point is spent to replace."""

    who: str
    side: str
    held: Held[Enthral]
    first: int | None = None
    stands: bool = False
    """Whether that roll is kept after all."""

    def run(self, game: Game) -> Game:
        piece, needed, first, second = game.position.piece(self.who), self.held.effect.save, self.first, None
        if first is None:
            game, first = game.rolled()
            if piece.side != self.side and not save(first, needed).saved and can_spend(game, piece, "reroll"):
                return self._offer_reroll(game, piece, first)
        elif not self.stands:
            game, second = spend(game, piece, "reroll").rolled()
        ruling = save(first, needed, reroll=second)
        headline = Phrase("skirmish.log.save", name=game.name(piece.id), verdict=ruling.verdict)
        game = game.noting(
            headline, "minis.force.save", piece.side, ruling.steps, roll=ruling.roll, succeeded=ruling.saved
        )
        return game if ruling.saved else game.then(TakeTurn(piece.id, self.side, may_move=False))

    def _offer_reroll(self, game: Game, piece: Piece, roll: int) -> Game:
        answers: dict[Action, tuple[Task, ...]] = {
            Action(Kind.ACCEPT, piece.id): (replace(self, first=roll),),
            DECLINE: (replace(self, first=roll, stands=True),),
        }
        name, needed = game.name(piece.id), self.held.effect.save
        prompt = Phrase("skirmish.ask.reroll.save", name=name, roll=roll, ability=self.held.name, needed=needed)
        return replace(game, question=Question("reroll", piece.side, prompt, "minis.force.reroll", answers))
