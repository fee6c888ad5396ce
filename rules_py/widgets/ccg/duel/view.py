"""The screen during a game: where the turn stands, the table, the coach and the log."""

from __future__ import annotations

from rules_py.ccg.effects.terms import PHASES, SIDES, word
from rules_py.markup import Markup, tag
from rules_py.widgets.ccg.duel import coach, review
from rules_py.widgets.ccg.duel.board import board
from rules_py.widgets.ccg.duel.sight import Sight
from rules_py.widgets.kit import Screen, State
from rules_py.widgets.kit.log import log


def table(sight: Sight, screen: Screen) -> Markup:
    """The whole screen. Once the game is over, its review comes first."""
    game, is_over = sight.game, sight.game.outcome is not None and sight.at is None
    ending = is_over and review.review(sight, screen)
    panel = (not is_over or sight.picked) and coach.panel(sight, screen)
    top = tag("div", _bar(sight, screen), _phases(sight, screen), class_="h-duel__top")
    screen.result = _result(sight)
    return tag(
        "div",
        ending,
        tag(
            "div",
            tag("div", top, board(sight, screen)),
            panel,
            class_="h-duel__play",
        ),
        tag(
            "div",
            bool(game.log) and log(game.log, screen, "h-duel", lambda _: None),
            _footer(sight, screen),
            class_="h-duel__below h-stack",
        ),
        class_="h-duel",
        id=f"{screen.id}-{'review' if is_over else 'game'}",
    )


def _result(sight: Sight) -> State:
    game = sight.game
    return {
        "turn": game.turn,
        "side": game.side,
        "topic": game.question and game.question.topic,
        "life": {side: game.life_force(side) for side in SIDES},
        "winner": game.outcome and game.outcome.winner,
    }


def _bar(sight: Sight, screen: Screen) -> Markup:
    say, game = screen.say, sight.game
    stage = say("duel.bar.turn", number=(game.turn + 1) // len(SIDES)) if game.turn else say("duel.bar.set_up")
    side = game.active if game.turn else game.side
    whose = say("duel.bar.player", player=sight.player(side), side=word(side))
    if game.outcome or sight.player(side) == word(side):
        whose = say("skirmish.bar.over" if game.outcome else word(side))
    can_undo = sight.match.can_undo and sight.at is None
    return tag(
        "div",
        tag("p", tag("strong", stage), tag("span", whose), data_side=side),
        screen.button(say("widget.undo"), "undo", data_repeats=True, aria_disabled=None if can_undo else "true"),
        screen.button(say("skirmish.do.hint"), "hint", aria_disabled=None if sight.decides else "true"),
        class_="h-duel__bar",
    )


def _phases(sight: Sight, screen: Screen) -> Markup:
    game = sight.game
    now = game.table.phase if game.turn and not game.outcome else None
    steps = [tag("li", screen.say(word(each)), aria_current="step" if each == now else None) for each in PHASES]
    return tag("ol", steps, class_="h-duel__phases", data_side=game.active)


def _footer(sight: Sight, screen: Screen) -> Markup:
    say = screen.say
    can_replay = sight.at is None and bool(sight.match.record["actions"])
    return tag(
        "div",
        screen.button(say("skirmish.do.new"), "lobby", True),
        can_replay and screen.button(say("duel.replay.watch"), "replay", {"at": 0}),
        screen.share(),
        tag("p", say(f"skirmish.opponent.{sight.match.opponent}"), class_="h-hint"),
        class_="h-row h-duel__footer",
    )
