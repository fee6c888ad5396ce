"""Going through a game again, a step at a time or at the computer's pace. It changes nothing."""

from __future__ import annotations

from rules_py.markup import Content, tag
from rules_py.widgets.ccg.duel.offers import row
from rules_py.widgets.ccg.duel.sight import Sight
from rules_py.widgets.kit import Screen
from rules_py.widgets.kit.match import pause


def controls(sight: Sight, at: int, screen: Screen) -> Content:
    """Back and on by a step or a turn, and the way out."""
    say, games = screen.say, sight.match.games
    last, rolling = len(games) - 1, sight.pointing.get("rolling", False)
    turns = [index for index in range(1, last) if games[index].turn != games[index - 1].turn]
    steps = [index for index in range(1, last) if len(games[index].log) != len(games[index - 1].log)]
    on = min((each for each in steps if each > at), default=last)
    stops = (
        ("⇤", "turn_back", max((each for each in turns if each < at), default=0)),
        ("←", "back", max((each for each in steps if each < at), default=0)),
        ("→", "on", on),
        ("⇥", "turn_on", min((each for each in turns if each > at), default=last)),
    )
    moves = [
        screen.button(
            sign,
            "replay",
            {"at": to},
            aria_label=say(f"duel.replay.{name}"),
            title=say(f"duel.replay.{name}"),
            aria_disabled="true" if to == at else None,
            id=f"{screen.id}-replay-{name}",
        )
        for sign, name, to in stops
    ]
    roll: Content = screen.button(say("duel.replay.play"), "replay", {"at": on, "rolling": True}, kind="primary")
    if rolling:
        timer = screen.button("", "replay", {"at": on, "rolling": True}, data_auto=pause(long=True), hidden=True)
        roll = screen.button(say("duel.replay.pause"), "replay", {"at": at}, kind="primary"), timer
    leave = screen.button(say("duel.replay.result" if games[-1].outcome else "skirmish.lobby.resume"), "replay")
    progress = tag("progress", value=at, max=last or 1, aria_label=say("duel.replay.name"))
    return (
        tag("p", progress, class_="h-row"),
        tag("div", moves, class_="h-duel__amounts"),
        row(at < last and roll, leave),
    )
