"""The commander effects that act as a turn ends."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from rules_py.minis import Piece
from rules_py.minis.cards.telling import result
from rules_py.minis.effects.deeds import Attacks
from rules_py.minis.effects.manoeuvres import Assault, Swap
from rules_py.minis.effects.rows import Held
from rules_py.minis.effects.terms import Event
from rules_py.play.skirmish import aiming, editions
from rules_py.play.skirmish.actions import DECLINE, Action, Kind
from rules_py.play.skirmish.assaults import Strike, bonuses
from rules_py.play.skirmish.carrying import OfferSwap
from rules_py.play.skirmish.doorways import door_check, doors_checked
from rules_py.play.skirmish.game import Game, Question, Task
from rules_py.play.skirmish.walking import extra_left, ways
from rules_py.ruling import Phrase


@dataclass(frozen=True)
class ExtraMove:
    """The squares that a commander lets the active figure move at the end of its turn."""

    def run(self, game: Game) -> Game:
        if not (squares := extra_left(game)):
            return game
        piece = game.active
        answers = ways(game, piece, squares)
        if _doors_may_go_first(game):
            answers[Action(Kind.ACCEPT, piece.id)] = (_DoorsFirst(), self)
        prompt = Phrase("skirmish.ask.move", name=game.name(piece.id), count=squares)
        question = Question("move", piece.side, prompt, "minis.commander.effects", answers | {DECLINE: ()})
        return replace(game, question=question) if answers else game


def _doors_may_go_first(game: Game) -> bool:
    """It is offered only where it would open a door."""
    return game.setup.edition >= editions.DOORS_FIRST and not game.turn.doors_checked and bool(door_check(game).opened)


@dataclass(frozen=True)
class _DoorsFirst:
    """The door check, which falls at the same moment as the extra move: the acting player says which comes first."""

    def run(self, game: Game) -> Game:
        return doors_checked(game).with_turn(doors_checked=True)


@dataclass(frozen=True)
class GiveOrders:
    """The attack, or the trade of places, that a commander orders at the end of his turn."""

    def run(self, game: Game) -> Game:
        officer = game.standing(game.turn.piece)
        if not officer or not officer.figure.commander:
            return game
        orders = [
            (ally, result(order))
            for ally in game.position.allies(officer)
            for order in game.position.effects(ally).on(Event.ORDERED)
            if order.name == officer.figure.name and _hears(game, ally, officer)
        ]
        answers: dict[Action, tuple[Task, ...]] = {
            Action(Kind.ATTACK, ally.id, target.id): (Strike(ally.id, target.id, bonuses(order)),)
            for ally, order in orders
            for target in _targets(game, ally, order)
        }
        if swapping := tuple(dict.fromkeys(ally.id for ally, order in orders if isinstance(order.effect, Swap))):
            game = game.then(OfferSwap(officer.id, swapping))
        prompt = Phrase("skirmish.ask.order", name=game.name(officer.id))
        question = Question("attack", officer.side, prompt, "minis.commander.effects", answers | {DECLINE: ()})
        return replace(game, question=question) if answers else game


def _hears(game: Game, ally: Piece, officer: Piece) -> bool:
    """Whether it is this commander who reaches an ally, and not only another of his name."""
    position = game.position
    for twin in position.allies(officer):
        if twin.figure.name == officer.figure.name and twin.id != ally.id:
            position = position.without(twin.id)
    return any(order.name == officer.figure.name for order in position.effects(ally).on(Event.ORDERED))


def _targets(game: Game, ally: Piece, order: Held[Any]) -> list[Piece]:
    attacks = order.effect.attacks if isinstance(order.effect, Assault) else order.effect
    return aiming.reached(game, ally, attacks) if isinstance(attacks, Attacks) else []
