"""The odds calculator's HTML."""

from __future__ import annotations

from rules_py.markup import Content, Markup, join, tag
from rules_py.minis import D20, Attack, Odds
from rules_py.minis.effects.blows import Avoid
from rules_py.minis.effects.facts import AFTER_A_HIT
from rules_py.pictures.minis.odds import chart
from rules_py.widgets.kit import Screen, State
from rules_py.widgets.minis.odds import form, sides
from rules_py.widgets.minis.odds.sides_view import side
from rules_py.widgets.minis.odds.situation_view import situation

#: A table of damage with more rows than this would take longer to show than anyone would spend reading it.
_MOST_ROWS = 250
_LONGEST_FRACTION = 25


def calculator(state: State, screen: Screen) -> Markup:
    """The two figures, the situation, the odds, and one attack."""
    chances, shot = form.rulings(state)
    figures = tag("div", [side(state, role, screen) for role in sides.NUMBERS], class_="h-columns")
    asking, rolled, answer = (
        situation(state, chances.matchup, screen),
        _one_attack(state, shot, screen),
        _odds(state, chances, screen),
    )
    screen.result = chances.result | {"attack": shot.result}
    screen.announcement = f"{screen.say(chances.verdict)} {screen.say(shot.verdict)}"
    buttons = tag("div", screen.button(screen.say("odds.swap"), "swap"), screen.share(), class_="h-row")
    return join(figures, buttons, asking, answer, rolled)


def _odds(state: State, chances: Odds, screen: Screen) -> Markup:
    say = screen.say
    kinds = [
        screen.button(say(key), "chart", value, aria_pressed=str(state["at_least"] == value).lower())
        for key, value in (("odds.exactly", False), ("odds.at_least", True))
    ]
    picture = tag(
        "div",
        tag("div", kinds, class_="h-row", role="group", aria_label=say("odds.chart")),
        chart(chances, say, at_least=state["at_least"]),
        class_="h-answer__picture h-stack",
    )
    reasons = tag("div", screen.verdict(chances.verdict), screen.steps(chances.steps))
    return _section(
        say("odds.chances"),
        _figures(chances, screen),
        tag("div", picture, reasons, class_="h-answer"),
        _table(chances, screen),
    )


def _figures(chances: Odds, screen: Screen) -> Markup:
    """The three numbers that most readers come for, with their exact values where those are short."""
    headline = (
        ("odds.hit", chances.hit, "%"),
        ("odds.defeat", chances.defeat or 0, "%"),
        ("odds.mean", chances.mean_damage, "."),
    )
    entries = [
        tag(
            "p",
            tag("strong", screen.say.write(value, style)),
            tag("span", screen.say(key)),
            "/" in str(value) and len(str(value)) <= _LONGEST_FRACTION and tag("span", str(value), class_="h-hint"),
        )
        for key, value, style in headline
    ]
    return tag("div", entries, class_="h-odds__figures h-result")


def _table(chances: Odds, screen: Screen) -> Markup:
    say, at_least = screen.say, chances.at_least
    every = -(-len(chances.damage) // _MOST_ROWS)
    headings = [tag("th", say(key), scope="col") for key in ("odds.chart.axis", "odds.exactly", "odds.at_least")]
    rows = [
        tag(
            "tr",
            tag("th", amount, scope="row"),
            [tag("td", say.write(each, "%")) for each in (chance, at_least[amount])],
        )
        for amount, chance in list(chances.damage.items())[::every]
    ]
    table = tag("table", tag("thead", tag("tr", headings)), tag("tbody", rows), class_="h-table h-result")
    sampled = every > 1 and tag("p", say("odds.sampled", every=every), class_="h-hint")
    return tag("details", tag("summary", say("odds.table")), sampled, table)


def _one_attack(state: State, shot: Attack, screen: Screen) -> Markup:
    say = screen.say
    saves = shot.matchup.evades or shot.matchup.effects[1].paid(Avoid) or state["save"]
    optional = ("reroll", "save") if saves else ("reroll",)
    controls = (
        screen.number_input("roll", say("odds.roll"), state["roll"]),
        screen.die(say("odds.throw"), "roll", low=1, high=D20),
        [screen.number_input(key, say(f"odds.{key}"), state[key] or "") for key in optional],
        bool(shot.matchup.effects[0].about(AFTER_A_HIT))
        and screen.checkbox("after_hit", say("odds.after_hit"), state["after_hit"]),
    )
    return _section(say("odds.one_attack"), tag("div", controls, class_="h-row"), screen.answer(shot))


def _section(title: str, *content: Content) -> Markup:
    return tag("div", tag("h3", title, class_="h-heading"), content, class_="h-stack h-odds__section")
