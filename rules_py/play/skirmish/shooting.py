"""The tasks that make one attack, and the attacks that follow from it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules_py.minis import Piece
from rules_py.play.skirmish import aiming
from rules_py.play.skirmish.actions import DECLINE, Action, Kind
from rules_py.play.skirmish.game import Game, Question, Task
from rules_py.play.skirmish.settling import Casualties, Settle
from rules_py.ruling import Phrase


@dataclass(frozen=True)
class Shoot:
    """Make one attack, if both figures are still standing."""

    attacker: str
    target: str
    helpers: int = 0
    then_move: bool = False
    passing: Piece | None = None
    """For an attack of opportunity, the target on the square that it is leaving."""

    def run(self, game: Game) -> Game:
        piece = game.standing(self.attacker)
        if not piece or not game.standing(self.target):
            return game
        aim = aiming.point_blank(self.passing) if self.passing else aiming.aim_at(game, piece, self.target)
        terms = aiming.terms(game, piece, aim, self.helpers, then_move=self.then_move)
        return game.then(Settle(piece, aim.target, terms), Casualties(piece.id))


def offer_attack(game: Game, topic: str, prompt: Phrase, rule: str, pairs: Iterable[tuple[Piece, Piece]]) -> Game:
    """Ask which of these attackers attacks which target, if any. With no pair there is nothing to ask."""
    answers: dict[Action, tuple[Task, ...]] = {
        Action(Kind.ATTACK, piece.id, target.id): (Shoot(piece.id, target.id),) for piece, target in pairs
    }
    if not answers:
        return game
    side = game.mustered[next(iter(answers)).who].side
    return replace(game, question=Question(topic, side, prompt, rule, answers | {DECLINE: ()}))
