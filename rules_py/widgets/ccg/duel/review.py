"""The end of a game: who won, both Life Forces turn by turn, the moments that decided it, and what to play next."""

from __future__ import annotations

from rules_py.ccg.effects.terms import SIDES
from rules_py.markup import Content, Markup, tag
from rules_py.pictures.ccg.life import chart
from rules_py.play.duel import STRENGTHS
from rules_py.play.duel.coach import Moment
from rules_py.play.duel.coach import review as reviewed
from rules_py.widgets.ccg.duel.sight import Sight
from rules_py.widgets.kit import Screen
from rules_py.widgets.kit.match import HUMAN


def review(sight: Sight, screen: Screen) -> Markup:
    """All of it."""
    say, match, outcome = screen.say, sight.match, sight.game.outcome
    assert outcome
    title = "skirmish.coach.won" if outcome.winner == match.side else "skirmish.coach.lost"
    if match.opponent == HUMAN or not outcome.winner:
        title = "skirmish.bar.over"
    looked_back = reviewed(sight.game)
    names = {side: say(sight.player(side)) for side in SIDES}
    life = dict(zip(SIDES, zip(*looked_back.life, strict=True), strict=True))
    picture = chart(life, names, [moment.turn for moment in looked_back.moments], say)
    moments = [_moment(number, moment, sight, screen) for number, moment in enumerate(looked_back.moments, 1)]
    screen.announcement = f"{say(title)} {say(outcome.verdict)}"
    return tag(
        "section",
        tag("h2", say(title), class_="h-heading", data_focus=True),
        tag("p", say(outcome.verdict), " ", screen.rule_link(sight.game.log[-1].rule)),
        tag(
            "div",
            tag("div", tag("h3", say("duel.chart.title"), class_="h-heading"), picture, class_="h-stack"),
            moments
            and tag("div", tag("h3", say("duel.review.moments"), class_="h-heading"), moments, class_="h-stack"),
            class_="h-columns",
        ),
        tag("div", _onward(sight, screen), class_="h-row"),
        class_="h-duel__review h-panel h-stack",
    )


def _moment(number: int, moment: Moment, sight: Sight, screen: Screen) -> Markup:
    at = next(index for index, game in enumerate(sight.match.games) if len(game.log) > moment.entry)
    return tag(
        "div",
        tag("p", tag("strong", f"{number}. "), screen.say(moment.text), " ", screen.rule_link(moment.rule)),
        screen.button(screen.say("duel.review.see"), "replay", {"at": at}, kind="quiet"),
        class_="h-duel__moment",
        data_side=moment.side,
    )


def _onward(sight: Sight, screen: Screen) -> Content:
    say, match = screen.say, sight.match
    alone, won = match.opponent != HUMAN, sight.game.outcome and sight.game.outcome.winner == match.side
    harder = alone and bool(won) and match.opponent != [*STRENGTHS][-1]
    return (
        harder and screen.button(say("skirmish.do.next_opponent"), "again", "harder", kind="primary"),
        screen.button(say("duel.review.again"), "again", kind="" if harder else "primary"),
        alone and screen.button(say("duel.review.swap"), "again", "swap"),
    )
