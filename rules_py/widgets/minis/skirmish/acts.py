"""What the reader does during a game. Each act takes what was being pointed at, and returns what is now.

That may hold a `pick` (an action that is shown, and waits to be confirmed), `hint` (the pick is the coach's), `held` (a
figure lifted during set-up), `refused` (a square that was tapped in vain), `look` (the keyboard's square) and `told`
(how long the log was before the event).
"""

from __future__ import annotations

from collections.abc import Callable

from rules_py.minis.terrain.board import Square, block
from rules_py.play.skirmish import Action, Game, Kind, choose, legal_actions
from rules_py.play.skirmish.game import Stage
from rules_py.ruling import Json
from rules_py.widgets.kit import State
from rules_py.widgets.minis.skirmish.match import Match
from rules_py.widgets.minis.skirmish.words import OF_FIGURES


def _play(match: Match, pointing: State, text: Json) -> State:
    """A second press on a button that has gone meanwhile does nothing."""
    action, known = Action.read(text), len(match.game.log)
    if match.thinking or action not in legal_actions(match.game, action.kind):
        return {}
    match.play(action)
    if action.kind is Kind.HELP:
        return {"told": known, "pick": str(Action(Kind.ATTACK, match.game.turn.piece, action.target))}
    return {"told": known}


def _pick(match: Match, pointing: State, text: Json) -> State:
    return {"pick": text} if text and not match.thinking and Action.read(text) in legal_actions(match.game) else {}


def _think(match: Match, pointing: State, _: Json) -> State:
    known = len(match.game.log)
    match.think()
    return {"told": known}


def _hint(match: Match, pointing: State, _: Json) -> State:
    return {} if match.thinking or match.game.outcome else {"pick": str(choose(match.game, "veteran")), "hint": True}


def _undo(match: Match, pointing: State, _: Json) -> State:
    match.undo()
    return {}


def _look(match: Match, pointing: State, square: Json) -> State:
    return pointing | {"look": square}


def _tap(match: Match, pointing: State, value: Json) -> State:
    game, square = match.game, (value[0], value[1])
    if match.thinking or game.outcome:
        return {}
    piece = game.position.occupants.get(square)
    if piece and piece.side == game.side and not game.question:
        if game.stage is Stage.SET_UP:
            return {"held": piece.id}
        if piece.id == game.turn.piece:
            return {}
        if not piece.activated and (game.stage is Stage.ACTIVATION or match.just_activated):
            if match.just_activated:
                match.undo()
            return _play(match, {}, str(Action(Kind.ACTIVATE, piece.id)))
    action = _meant(game, square, pointing.get("held") or game.turn.piece)
    if action is None:
        return {"refused": value, "held": pointing.get("held")}
    if action.kind is Kind.PLACE or pointing.get("pick") == str(action):
        return _play(match, {}, str(action))
    return {"pick": str(action)}


def _drop(match: Match, pointing: State, value: Json) -> State:
    """Dragging a figure is a tap on it, and a tap where it is dropped."""
    piece = match.game.standing(value["id"])
    if piece is None:
        return {}
    asked = match.game.question and any(each.to and each.who == piece.id for each in legal_actions(match.game))
    pointing = {} if asked or piece.id == match.game.turn.piece else _tap(match, {}, list(piece.at))
    if not asked and piece.id not in (pointing.get("held"), match.game.turn.piece):
        return pointing
    to = (value["at"][0], value["at"][1])
    for action in (Action(Kind.PLACE, piece.id, to=to), Action(Kind.MOVE, piece.id, to=to)):
        if action in legal_actions(match.game, action.kind):
            return _play(match, {}, str(action))
    return _tap(match, pointing, value["at"])


def _meant(game: Game, square: Square, mover: str) -> Action | None:
    """The legal action that a tap on a square stands for. A big base goes wherever it would cover that square."""
    piece = game.position.occupants.get(square)
    if piece and game.question and game.question.topic in OF_FIGURES:
        found = [each for each in legal_actions(game, Kind.ACCEPT) if each.who == piece.id]
    else:
        deeds = legal_actions(game, Kind.ATTACK, Kind.USE, Kind.MANOEUVRE) if piece else ()
        found = [each for each in deeds if piece and each.target == piece.id]
    if found or (piece and not game.question):
        return next(iter(found), None)
    moves = [
        each
        for each in legal_actions(game, Kind.PLACE, Kind.MOVE)
        if (game.question or each.who == mover) and each.to and square in block(each.to, game.mustered[each.who].span)
    ]
    return min(moves, key=lambda each: each.to != square, default=None)


ACTS: dict[str, Callable[[Match, State, Json], State]] = {
    "play": _play,
    "pick": _pick,
    "think": _think,
    "hint": _hint,
    "undo": _undo,
    "look": _look,
    "tap": _tap,
    "drop": _drop,
}
