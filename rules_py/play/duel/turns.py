"""The course of a turn, and the two ways in which a game ends."""

from __future__ import annotations

from dataclasses import dataclass, replace

from rules_py import ccg
from rules_py.ccg.effects.terms import PHASES, SIDES, Phase, opponent, word
from rules_py.play.duel.asking import Ask
from rules_py.play.duel.game import Game, Outcome, Task, Topic
from rules_py.play.duel.rulings import quietly
from rules_py.ruling import Phrase

#: Our own rule, since nothing in the game's makes a player act: after so many turns each, the greater Life Force wins.
TURN_LIMIT = 30


@dataclass(frozen=True)
class BeginTurn:
    """Put a whole turn on the agenda."""

    def run(self, game: Game) -> Game:
        headline = Phrase("ccg.game.log.turn", side=word(game.active), number=game.turn // len(SIDES) + 1)
        game = replace(game, turn=game.turn + 1, drawn=False, searched=frozenset(), waiting=frozenset())
        return game.noting("turn", headline, "ccg.turn.phases", game.active).then(*rest_of_turn(PHASES[0]))


def rest_of_turn(phase: Phase) -> tuple[Task, ...]:
    """This phase, those after it, and the end of the turn."""
    return *map(_Phase, PHASES[PHASES.index(phase) :]), _EndTurn()


@dataclass(frozen=True)
class _Phase:
    phase: Phase

    def run(self, game: Game) -> Game:
        return Ask(Topic.PHASE, game.active).run(quietly(game, ccg.Action("go_to_phase", phase=self.phase)))


@dataclass(frozen=True)
class _EndTurn:
    def run(self, game: Game) -> Game:
        for side in SIDES:
            if used := game.piles[side].used:
                headline = Phrase("ccg.game.log.recirculate", side=word(side), count=len(used))
                game = game.moved(side, "used", "reserve", *used).noting("recirculate", headline, "ccg.game.life", side)
        if game.turn < TURN_LIMIT * len(SIDES):
            return quietly(game, ccg.Action("end_turn")).then(BeginTurn())
        winner = next((side for side in SIDES if game.life_force(side) > game.life_force(opponent(side))), None)
        verdict = Phrase("ccg.game.end.level", turns=TURN_LIMIT)
        if winner:
            verdict = Phrase("ccg.game.end.limit", turns=TURN_LIMIT, winner=word(winner))
        return _ended(game, Outcome(winner, verdict, out_of_turns=True), "ccg.game.limit")


def judged(game: Game) -> Game:
    """Whoever has no Life Force loses at once, whatever was under way."""
    for side in SIDES:
        if not game.life_force(side):
            verdict = Phrase("ccg.game.end.life", loser=word(side), winner=word(opponent(side)))
            return _ended(game, Outcome(opponent(side), verdict), "ccg.game.life")
    return game


def _ended(game: Game, outcome: Outcome, rule: str) -> Game:
    game = game.noting("end", outcome.verdict, rule, outcome.winner or "")
    return replace(game, outcome=outcome, agenda=(), question=None)
