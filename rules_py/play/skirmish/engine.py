"""What may be done now, and doing it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from rules_py.play.engine.record import replayed
from rules_py.play.skirmish import manoeuvres, opening, powers, rounds, tournament, turns
from rules_py.play.skirmish.actions import END, TIME, Action, Kind
from rules_py.play.skirmish.combat import aftermath
from rules_py.play.skirmish.game import SIDES, Game, Setup, Stage
from rules_py.play.skirmish.muster import start
from rules_py.ruling import InputError, Phrase


class _Handling(NamedTuple):
    """When a kind of action is open, which actions of that kind are, and how one is made."""

    stage: Stage
    offer: Callable[[Game], Iterable[Action]]
    make: Callable[[Game, Action], Game]


_HANDLINGS = {
    Kind.PLACE: _Handling(Stage.SET_UP, rounds.placements, rounds.place),
    Kind.READY: _Handling(Stage.SET_UP, lambda _: [Action(Kind.READY)], lambda game, _: rounds.end_set_up(game)),
    Kind.ROLL: _Handling(
        Stage.INITIATIVE, lambda _: [Action(Kind.ROLL)], lambda game, _: opening.roll_initiative(game)
    ),
    Kind.FIRST: _Handling(
        Stage.ORDER,
        lambda _: [Action(Kind.FIRST, side) for side in SIDES],
        lambda game, done: rounds.go_first(game, done.who),
    ),
    Kind.ACTIVATE: _Handling(
        Stage.ACTIVATION,
        lambda game: [Action(Kind.ACTIVATE, piece.id) for piece in game.squad(game.side) if not piece.activated],
        lambda game, done: rounds.activate(game, done.who),
    ),
    Kind.PASS: _Handling(
        Stage.ACTIVATION,
        lambda game: [Action(Kind.PASS)] * rounds.may_pass(game),
        lambda game, _: rounds.end_phase(game),
    ),
    Kind.ATTACK: _Handling(Stage.TURN, turns.attacks, turns.make_attack),
    Kind.HELP: _Handling(Stage.TURN, turns.offers_of_help, turns.take_help),
    Kind.USE: _Handling(Stage.TURN, powers.uses, powers.use),
    Kind.MANOEUVRE: _Handling(Stage.TURN, manoeuvres.offers, manoeuvres.make),
    Kind.MOVE: _Handling(Stage.TURN, turns.moves, turns.make_move),
    Kind.END: _Handling(
        Stage.TURN, lambda game: [] if game.turn.helpers else [END], lambda game, _: rounds.end_turn(game)
    ),
}


def legal_actions(game: Game, *kinds: Kind) -> list[Action]:
    """All that `game.side` may do now, or only the actions of some kinds. Once the game is over there is nothing.

    Calling time is no player's choice, so it is listed only if `Kind.TIME` alone is asked for.
    """
    if kinds == (Kind.TIME,):
        return [TIME] if tournament.on_the_clock(game) else []
    if game.question:
        return [action for action in game.question.answers if not kinds or action.kind in kinds]
    if game.stage is Stage.TURN and turns.must_close(game):
        return list(turns.moves(game)) if not kinds or Kind.MOVE in kinds else []
    return [
        action
        for kind, handling in _HANDLINGS.items()
        if handling.stage is game.stage and (not kinds or kind in kinds)
        for action in handling.offer(game)
    ]


def apply(game: Game, action: Action) -> Game:
    """The game after an action and all that follows from it, up to the next decision.

    An action that is not legal raises `InputError`.
    """
    if not _is_legal(game, action):
        raise InputError("action", Phrase("skirmish.refused.action"))
    if action == TIME:
        return tournament.call_time(game)
    if game.question:
        game = replace(game, question=None).then(*game.question.answers[action])
    else:
        game = _HANDLINGS[action.kind].make(game, action)
    while not game.question and (game := game if game.agenda else rounds.judged(game)).agenda:
        game = game.advanced()
        game = aftermath(game) if game.fallen else game
    return game


def _is_legal(game: Game, action: Action) -> bool:
    if action.kind is Kind.MOVE and game.stage is Stage.TURN and not game.question:  # spares making hundreds of actions
        return action == Action(Kind.MOVE, game.turn.piece, to=action.to) and action.to in turns.destinations(game)
    return action in legal_actions(game, action.kind)


def replay(setup: Setup, actions: Iterable[Action]) -> Game:
    """The game that these actions lead to."""
    return replayed(start(setup), actions, apply)
