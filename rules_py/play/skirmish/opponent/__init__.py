"""The computer player. It weighs what it can see by the exact odds, and never throws or reads a die to decide."""

from __future__ import annotations

from rules_py.minis import Piece, distance
from rules_py.minis.rounds.turns import attacks_allowed
from rules_py.play.skirmish import aiming, rounds
from rules_py.play.skirmish.actions import DECLINE, Action, Kind
from rules_py.play.skirmish.game import Game, Question, Stage, other
from rules_py.play.skirmish.opponent import ploys, tactics, worth
from rules_py.play.skirmish.opponent.tactics import Strength

#: How the computer plays at each strength, the weaker first.
STRENGTHS = {
    "cadet": Strength(caution=0.1, squares=2, crafty=False),
    "veteran": Strength(caution=0.2, squares=8, crafty=True),
}


def choose(game: Game, strength: str) -> Action:
    """The action that the computer takes for `game.side`, at one of the `STRENGTHS`. The game must not be over."""
    style = STRENGTHS[strength]
    if game.question:
        return _answer(game, game.question, style)
    if game.stage is Stage.TURN:
        return tactics.in_turn(game, style)
    if game.stage is Stage.ACTIVATION:
        if style.crafty and rounds.may_pass(game) and ploys.waits(game):
            return Action(Kind.PASS)
        waiting = [piece for piece in game.squad(game.side) if not piece.activated]
        piece = max(waiting, key=lambda each: _urgency(game, each)) if style.crafty else waiting[0]
        return Action(Kind.ACTIVATE, piece.id)
    if game.stage is Stage.ORDER:
        in_contact = any(aim.sight for piece in game.squad(game.side) for aim in aiming.sights(game, piece))
        return Action(Kind.FIRST, game.side if in_contact or not style.crafty else other(game.side))
    return Action(Kind.READY if game.stage is Stage.SET_UP else Kind.ROLL)


def _urgency(game: Game, piece: Piece) -> tuple[float, int]:
    """Those with the best attack at hand go first, then those nearest to an enemy."""
    attacks = attacks_allowed(piece.figure, moves=False)
    gains = [worth.of_attack(game, piece, aim, attacks=attacks) for aim in aiming.targets(game, piece)]
    counts = [distance(game.position.board, piece.squares, enemy.squares) for enemy in game.position.enemies(piece)]
    return max(gains, default=0), -min(filter(None, counts), default=0)


def _answer(game: Game, question: Question, style: Strength) -> Action:
    offers = [action for action in question.answers if action != DECLINE]
    piece = game.position.piece
    if question.topic in worth.TOPICS:
        return max(question.answers, key=lambda answer: worth.of_answer(game, question, answer))
    if question.topic == "attack":
        return max(offers, key=lambda offer: _attack_worth(game, piece(offer.who), offer.target))
    if ploy := ploys.answer(game, question, style.caution):
        return ploy
    if question.topic == "guard":
        cheapest = min(offers, key=lambda offer: piece(offer.who).figure.cost)
        return cheapest if piece(cheapest.who).figure.cost < piece(cheapest.target).figure.cost else DECLINE
    if question.topic == "opportunity" and not piece(offers[0].who).figure.damage:
        return DECLINE
    if question.topic == "reroll" and not style.crafty:
        return DECLINE
    return max(offers, key=lambda offer: piece(offer.who).figure.cost)


def _attack_worth(game: Game, piece: Piece, target: str) -> float:
    return worth.of_attack(game, piece, aiming.aim_at(game, piece, target))
