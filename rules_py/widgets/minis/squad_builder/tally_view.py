"""The HTML of the score sheet's tournament panel."""

from __future__ import annotations

from rules_py.markup import Markup, tag
from rules_py.minis import GAMBIT_POINTS, GAMBIT_RANGE, Board, Victory
from rules_py.pictures import battle
from rules_py.pictures.battle.centre import centre
from rules_py.widgets.kit import Screen, State
from rules_py.widgets.minis import clock
from rules_py.widgets.minis.squad_builder import kept, tally

_MIDDLE = Board(8, 8)


def panel(state: State, ruling: Victory | None, screen: Screen) -> Markup:
    """The clock, and each side's victory points."""
    say, timer, playing = screen.say, tally.clock_of(state), not (ruling and ruling.over)
    time = tag(
        "div",
        clock.face(timer, state["now"], screen),
        screen.number_input("minutes", say("clock.minutes"), timer.minutes, data_act="minutes"),
        playing and timer.left(state["now"]) > 0 and screen.button(say("clock.call"), "call_time"),
        class_="h-row",
    )
    if ruling is None:
        return tag("div", time, tag("p", say("tally.one_squad"), class_="h-hint"), class_="h-panel h-stack h-no-print")
    about = say("tally.squares.about", most=GAMBIT_RANGE, points=GAMBIT_POINTS)
    squares = tag(
        "details",
        tag("summary", say("tally.squares")),
        tag("p", about, " ", screen.rule_link("minis.tournament.gambit")),
        battle.frame(_MIDDLE, say("tally.squares.picture"), centre(_MIDDLE)),
        class_="h-tally__squares",
    )
    return tag(
        "div",
        time,
        tag("div", [_side(state, side, ruling, screen) for side in kept.SIDES], class_="h-tally"),
        playing and _progress(ruling, screen),
        squares,
        class_="h-panel h-stack h-no-print",
    )


def _progress(ruling: Victory, screen: Screen) -> Markup:
    """The sums are folded away. What they mean for this round is not."""
    sums = [step for step in ruling.steps if step.rule == "minis.round.victory"]
    news = [
        tag("p", tag("strong", screen.say(step)), " ", screen.rule_link(step.rule))
        for step in ruling.steps
        if step not in sums
    ]
    return tag("div", news, tag("details", tag("summary", screen.say("tally.sums")), screen.steps(sums)))


def _side(state: State, side: str, ruling: Victory, screen: Screen) -> Markup:
    say, sheet, title = screen.say, state["sheet"], f"{screen.id}-tally-{side}"
    held = screen.checkbox(f"centre.{side}", say("tally.centre"), side in sheet["centre"], data_act="centre")
    return tag(
        "div",
        tag("p", say("tally.points", side=side), id=title, class_="h-hint"),
        tag("p", ruling.scores[side], tag("span", f" / {state['limit']}"), class_="h-tally__score"),
        held,
        screen.number_input(f"gambits.{side}", say("tally.gambits"), sheet["gambits"][side], data_act="gambits"),
        role="group",
        aria_labelledby=title,
    )
