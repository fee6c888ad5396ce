"""What the reader does during a game. Each act returns what it changes of the state.

Its `pointing` may hold the picked `card`, `hint`, `warned` (an action that waits to be confirmed, after the warnings
`given`), `told` (how long the log was before the event) and `rolling` (the replay runs by itself).
"""

from __future__ import annotations

from collections.abc import Callable

from rules_py.calculators.field import Field
from rules_py.play.duel import read_action
from rules_py.play.duel.coach import warning
from rules_py.widgets.ccg.duel.sight import Sight
from rules_py.widgets.kit import State
from rules_py.widgets.kit.match import MOST_ACTIONS


def _play(sight: Sight, text: Field) -> State:
    """A second press on a button that has gone meanwhile does nothing. A player gets each warning once in a game."""
    action, game, warned = read_action(text.text()), sight.game, sight.match.record["warned"]
    if action not in sight.actions:
        return {}
    given = [key.removeprefix(f"{game.side} ") for key in warned]
    if caution := warning(game, action, given):
        warned.append(f"{game.side} {caution.key}")
        return {"pointing": {"warned": action.text, "given": given}}
    sight.match.play(action)
    return {"pointing": {"told": len(game.log)}}


def _card(sight: Sight, card: Field) -> State:
    """A second tap puts it down again."""
    return {} if card.value in (None, sight.picked) else {"pointing": {"card": card.text()}}


def _think(sight: Sight, _: Field) -> State:
    known = len(sight.game.log)
    if sight.at is None:
        sight.match.think()
    return {"pointing": {"told": known}}


def _hint(sight: Sight, _: Field) -> State:
    return {"pointing": {"hint": True}} if sight.decides else {}


def _undo(sight: Sight, _: Field) -> State:
    if sight.at is None:
        sight.match.undo()
    return {}


def _take(sight: Sight, _: Field) -> State:
    return {"holder": sight.game.side}


def _learn(sight: Sight, _: Field) -> State:
    if sight.lesson:
        sight.match.record["taught"].append(sight.lesson.key)
    return {}


def _replay(sight: Sight, wanted: Field) -> State:
    """With no place to go to, the replay ends."""
    if wanted.value is None:
        return {"at": None}
    games = sight.match.games
    at = min(wanted["at"].integer(0, MOST_ACTIONS), len(games) - 1)
    rolling = wanted.get("rolling", False).boolean() and at < len(games) - 1
    return {"at": at, "pointing": {"told": len(games[max(at - 1, 0)].log), "rolling": rolling}}


ACTS: dict[str, Callable[[Sight, Field], State]] = {
    "play": _play,
    "card": _card,
    "think": _think,
    "hint": _hint,
    "undo": _undo,
    "take": _take,
    "learn": _learn,
    "replay": _replay,
}
