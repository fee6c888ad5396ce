"""The HTML of the score sheet: the round, initiative, and each figure's Hit Points and activation."""

from __future__ import annotations

from rules_py.markup import Markup, join, tag
from rules_py.minis import Victory, phases
from rules_py.minis.rounds.order import extra_activations
from rules_py.widgets.kit import Screen, State
from rules_py.widgets.minis.squad_builder import kept, scoring, tally
from rules_py.widgets.minis.squad_builder.scoring import HP_STEP
from rules_py.widgets.minis.stat_cards import numbers_line

_MOST_BOXES = 30
_PRINTED_ROUNDS = 10


def sheet(state: State, screen: Screen) -> Markup:
    """The score sheet's tab."""
    say = screen.say
    rows = {side: kept.rows(state, side) for side in kept.SIDES}
    if not any(rows.values()):
        example = screen.button(say("squad.sheet.example"), "example", kind="primary")
        return join(
            tag("p", say("squad.sheet.empty"), class_="h-panel"), tag("div", example, screen.undo(), class_="h-row")
        )
    screen.result = {
        "round": state["sheet"]["round"],
        **{side: [{"hp": row.hp, "activated": row.activated} for row in rows[side]] for side in kept.SIDES},
    }
    standing = {side: [row for row in rows[side] if row.hp] for side in kept.SIDES}
    panel = _round(state["sheet"], standing, screen)
    outcome, tournament = tally.standings(state), state["sheet"]["tournament"]
    over = bool(outcome and outcome.over)
    if outcome and tournament:
        screen.result["victory"] = outcome.result
    screen.announcement = " ".join(
        [screen.announcement, *(_summary(side, each, screen) for side, each in standing.items() if rows[side])]
    ).strip()
    if tournament and not tally.clock_of(state).left(state["now"]):
        screen.announcement = f"{say('skirmish.log.time')} {screen.announcement}"
    onwards = say("tally.end_round" if tournament else "squad.sheet.next_round")
    buttons = join(
        not (tournament and over) and screen.button(onwards, "next_round", kind="primary"),
        screen.undo(),
        screen.print_button(),
        screen.share(),
        screen.button(say("squad.sheet.new_game"), "new_game"),
    )
    return join(
        panel,
        tournament and _tally(state, outcome, screen),
        outcome is not None and over and tag("div", screen.verdict(outcome.verdict), screen.steps(outcome.steps)),
        tag("div", buttons, class_="h-row"),
        _printed_rounds(state["sheet"], screen),
        tag(
            "div",
            [_side(state, side, standing[side], screen) for side in kept.SIDES if rows[side]],
            class_="h-columns h-sheet",
        ),
    )


def _tally(state: State, outcome: Victory | None, screen: Screen) -> Markup:
    from rules_py.widgets.minis.squad_builder import tally_view  # only a tournament pays for the map's pictures

    return tally_view.panel(state, outcome, screen)


def _round(sheet: State, standing: dict[str, list[kept.Row]], screen: Screen) -> Markup:
    say, act = screen.say, "settings"
    rolls = [
        screen.number_input(
            f"roll.{side}", say("squad.sheet.initiative", side=side), sheet["rolls"].get(side, ""), data_act=act
        )
        for side in kept.SIDES
    ]
    sides = {side: say(f"squad.tab.{side}") for side in kept.SIDES}
    initiative = scoring.rolled(sheet)
    order = phases(
        {side: len(rows) for side, rows in standing.items()},
        first=sheet["first"],
        tournament=sheet["tournament"],
        tarkin=[side for side, rows in standing.items() if extra_activations(row.card for row in rows)],
    )
    controls = tag(
        "div",
        screen.number_input("round", say("squad.sheet.round"), sheet["round"], data_act=act),
        rolls,
        screen.button(say("squad.sheet.throw"), "throw"),
        screen.select("first", say("squad.sheet.first"), sheet["first"], sides, data_act=act),
        class_="h-row",
    )
    extras = tag(
        "div",
        initiative is not None and screen.verdict(initiative.verdict),
        screen.checkbox("tournament", say("squad.sheet.tournament"), sheet["tournament"], data_act=act),
        all(standing.values()) and tag("p", say(order.verdict), " ", screen.rule_link("minis.round.phases")),
        class_="h-stack",
    )
    return tag("div", controls, extras, class_="h-panel h-stack h-no-print")


def _printed_rounds(sheet: State, screen: Screen) -> Markup:
    """On paper, a grid to write each round's initiative and gambit in, from this round on."""
    say, rounds = screen.say, range(sheet["round"], sheet["round"] + _PRINTED_ROUNDS)
    numbers = [tag("th", each, scope="col") for each in rounds]
    head = tag("tr", tag("th", say("squad.sheet.round"), scope="row"), numbers)
    body = [
        tag(
            "tr",
            tag("th", say("squad.sheet.initiative", side=side), scope="row"),
            tag("td", sheet["rolls"].get(side)),
            [tag("td") for _ in rounds[1:]],
        )
        for side in kept.SIDES
    ]
    for side in kept.SIDES if sheet["tournament"] else ():
        body.append(tag("tr", tag("th", say("tally.gambit", side=side), scope="row"), [tag("td") for _ in rounds]))
    return tag("table", tag("tbody", head, body), class_="h-table h-sheet__rounds")


def _summary(side: str, standing: list[kept.Row], screen: Screen) -> str:
    waiting = sum(not row.activated for row in standing)
    return screen.say("squad.sheet.summary", side=side, standing=len(standing), waiting=waiting)


def _side(state: State, side: str, standing: list[kept.Row], screen: Screen) -> Markup:
    rows = [_figure(name, row, screen) for name, row in scoring.named_rows(state, side)]
    return tag("div", tag("h2", _summary(side, standing, screen), class_="h-heading"), rows, class_="h-stack")


def _figure(name: str, row: kept.Row, screen: Screen) -> Markup:
    say, title = screen.say, f"{screen.id}-{name}"

    def step(act: str, amount: int) -> Markup:
        label = say("squad.sheet.change", name=row.label, change=amount)
        return screen.button(
            say.write(amount, "+"), act, name, aria_label=label, id=f"{title}-{act}", data_repeats=True
        )

    boxes = [tag("i", data_lost=hp >= row.hp) for hp in range(0, row.card.hp or 0, HP_STEP)]
    controls = (
        step("wound", -HP_STEP),
        screen.number_input(f"{name}.hp", say("squad.sheet.hp"), row.hp, data_act="write"),
        step("mend", HP_STEP),
        row.card.force > 0 and screen.number_input(f"{name}.force", say("cards.force"), row.force, data_act="write"),
        screen.checkbox(f"{name}.activated", say("squad.sheet.activated"), row.activated, data_act="write"),
    )
    return tag(
        "div",
        tag(
            "p",
            tag("strong", row.label, id=title),
            not row.hp and tag("span", say("squad.sheet.defeated"), class_="h-chip"),
            len(boxes) <= _MOST_BOXES and tag("span", boxes, class_="h-sheet__boxes", aria_hidden="true"),
        ),
        tag("div", numbers_line(row.card, say), class_="h-sheet__card"),
        tag("div", controls, class_="h-row"),
        class_="h-sheet__figure",
        role="group",
        aria_labelledby=title,
        data_state="defeated" if not row.hp else "activated" if row.activated else None,
    )
