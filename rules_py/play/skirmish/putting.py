"""Putting a figure on another square, and asking which."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace

from rules_py.minis.terrain.board import Square, block, named
from rules_py.play.skirmish.actions import DECLINE, Action, Kind
from rules_py.play.skirmish.game import Game, Question, Task
from rules_py.ruling import Phrase


@dataclass(frozen=True)
class Put:
    """Put a figure on a square, if both are still to be had. That provokes nothing."""

    who: str
    at: Square

    def run(self, game: Game) -> Game:
        piece = game.standing(self.who)
        if not piece or any(game.position.occupants.get(at, piece) is not piece for at in block(self.at, piece.span)):
            return game
        headline = Phrase("skirmish.log.put", name=game.name(piece.id), square=named(self.at))
        game = game.noting(headline, "minis.ability.special", piece.side, trace=(piece.at, self.at))
        return game.with_piece(piece.id, at=self.at)


def offer_squares(
    game: Game, side: str, prompt: Phrase, rule: str, puts: Collection[Put], *, optional: bool = False
) -> Game:
    """Ask a side where a figure goes, if there is a choice."""
    if len(puts) + optional < 2:
        return game.then(*puts)
    answers: dict[Action, tuple[Task, ...]] = {Action(Kind.PLACE, put.who, to=put.at): (put,) for put in puts}
    answers |= {DECLINE: ()} if optional else {}
    return replace(game, question=Question("square", side, prompt, rule, answers))
