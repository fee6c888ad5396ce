"""The guided first game: its ideas in their order, and the moment for each."""

from __future__ import annotations

from collections.abc import Callable, Container
from typing import NamedTuple

from rules_py import ccg
from rules_py.ccg.effects.kinds import Immune
from rules_py.ccg.effects.terms import SIDES, Side
from rules_py.play.duel.actions import Kind
from rules_py.play.duel.game import Game, Setup, Topic
from rules_py.play.duel.view import View, seen
from rules_py.ruling import Phrase

#: The Life Force from which it is time to count.
_ENDGAME = 6


class Guided(NamedTuple):
    """A game to learn by: the learner's `side`, and the strength of the `opponent`."""

    setup: Setup
    side: Side
    opponent: str


#: Whoever follows the hints in this game meets the ideas in their order, and wins.
GUIDED = Guided(Setup(seed=518), "light", "cadet")


class Lesson(NamedTuple):
    """One idea. Its `key` never changes."""

    key: str
    title: Phrase
    text: Phrase
    rule: str


class _Cue(NamedTuple):
    rule: str
    is_now: Callable[[View], bool]
    latest: int
    """The turn after which it is told anyway, so that a game that goes another way does not hold up the rest."""
    is_urgent: Callable[[View], bool] = lambda _: False
    """Whether the learner cannot go on without it, so that it is told even before its place in the order."""


def _offers(*kinds: Kind) -> Callable[[View], bool]:
    return lambda view: any(action.kind in kinds for action in view.actions)


def _asks(view: View, topic: Topic) -> bool:
    return bool(view.question and view.question.topic is topic)


def _draining(view: View) -> bool:
    return _asks(view, Topic.LOSS) or _offers(Kind.DRAIN)(view)


def _fighting(view: View) -> bool:
    return bool(view.table.battle_at_hand)


def _may_fight(view: View) -> bool:
    return _fighting(view) or _offers(Kind.BATTLE)(view)


def _destined(view: View) -> bool:
    return _asks(view, Topic.DESTINY) or any(owed.attrition for owed in view.table.losses.values())


def _immune(view: View) -> bool:
    """A character with immunity is in a battle in which destiny is being drawn, or has been."""
    battle = view.table.battle_at_hand
    present = view.table.on(battle.location) if battle else []
    return _destined(view) and any(piece.card.effects(Immune) for piece in present)


def _armed(view: View) -> bool:
    return any(action.kind in (Kind.DEPLOY, Kind.FIRE) and action.to in view.table.cards for action in view.actions)


def _shooting(view: View) -> bool:
    battle = view.table.battle_at_hand
    return bool(battle and battle.hit) or _offers(Kind.FIRE)(view)


def _ending(view: View) -> bool:
    return min(map(view.life_force, SIDES)) <= _ENDGAME


_CUES = {
    "life": _Cue("ccg.game.life", lambda _: True, 0),
    "force": _Cue("ccg.turn.activate", _offers(Kind.ACTIVATE), 2),
    "deploy": _Cue("ccg.deploy.cost", _offers(Kind.DEPLOY, Kind.LAY), 4),
    "draw": _Cue("ccg.game.draw", _offers(Kind.DRAW), 4),
    "drain": _Cue("ccg.drain.when", _draining, 6, _draining),
    "move": _Cue("ccg.move.landspeed", _offers(Kind.MOVE), 8),
    "battle": _Cue("ccg.battle.power", _may_fight, 10, _fighting),
    "destiny": _Cue("ccg.battle.destiny", _destined, 11, _destined),
    "immunity": _Cue("ccg.battle.attrition", _immune, 12, _immune),
    "weapons": _Cue("ccg.weapon.fire", _armed, 13, _shooting),
    "interrupts": _Cue("ccg.game.interrupts", _offers(Kind.PLAY, Kind.REACT), 14),
    "endgame": _Cue("ccg.game.life", _ending, 30, _ending),
}
_FIGURES = {
    "hand": ccg.OPENING_HAND,
    "battle": ccg.BATTLE_COST,
    "move": ccg.MOVE_COST,
    "ability": ccg.BATTLE_DESTINY_ABILITY,
}
#: The ideas, in the order in which they are taught.
LESSONS = tuple(
    Lesson(key, Phrase(f"ccg.coach.title.{key}"), Phrase(f"ccg.coach.lesson.{key}", **_FIGURES), cue.rule)
    for key, cue in _CUES.items()
)


def lesson(game: Game, side: Side, given: Container[str] = ()) -> Lesson | None:
    """The first lesson whose moment it is, of those whose keys are not yet `given`. It waits for the side's own go."""
    coming = [(each, _CUES[each.key]) for each in LESSONS if each.key not in given]
    if not coming or game.outcome or game.side != side:
        return None
    view = seen(game, side)
    first, cue = coming[0]
    if cue.is_now(view) or view.turn > cue.latest:
        return first
    return next((each for each, cue in coming if cue.is_urgent(view)), None)
