"""What a tournament game shows besides: the victory points, the clock, and the key to the gambit squares."""

from __future__ import annotations

from rules_py.markup import Markup, tag
from rules_py.pictures.battle.centre import sample
from rules_py.play.skirmish.tournament import standings
from rules_py.widgets.kit import Screen
from rules_py.widgets.minis import clock
from rules_py.widgets.minis.skirmish.match import Match


def scoreboard(match: Match, now: int, screen: Screen) -> Markup:
    """The line above the map."""
    say, game = screen.say, match.game
    scores = standings(game).scores
    screen.result["scores"] = dict(scores)
    points = [
        tag("strong", tag("span", say("tally.points", side=side), " ", class_="h-unseen"), score, data_side=side)
        for side, score in scores.items()
    ]
    timer = match.clock.run_out() if match.clock and game.time_up else match.clock
    goal = say("skirmish.score.limit", limit=game.setup.limit)
    return tag(
        "div",
        points,
        tag("a", f"/ {game.setup.limit}", href="rule:minis.tournament.points", title=goal, class_="h-hint"),
        timer and clock.face(timer, now, screen, may_switch=not game.outcome),
        class_="h-skirmish__score",
    )


def key(screen: Screen) -> Markup:
    """The gambit squares' line in the map's legend."""
    entry = tag("li", sample(), tag("a", screen.say("skirmish.score.gambit"), href="rule:minis.tournament.gambit"))
    return tag("ul", entry, class_="h-map-legend")
