"""The table's frame: scenes, the turn, the board, and beside it a panel for whatever is going on."""

from __future__ import annotations

from rules_py.calculators.ccg.reading.steps import do_step
from rules_py.calculators.field import Field
from rules_py.ccg import Action, Outcome, Table, apply
from rules_py.ccg.effects.terms import PHASES, opponent, word
from rules_py.ccg.judge.play import judge
from rules_py.ccg.table.tree import Piece
from rules_py.markup import Content, Markup, join, tag
from rules_py.widgets.ccg.ccg_table import dispute, picked, plan
from rules_py.widgets.ccg.ccg_table.board import Board
from rules_py.widgets.ccg.ccg_table.game import replay
from rules_py.widgets.ccg.ccg_table.parts import act_button, explained, foot, left_out, part_button, side_mark
from rules_py.widgets.ccg.ccg_table.scenes import SCENES
from rules_py.widgets.kit import Screen, State


def page(state: State, screen: Screen) -> Markup:
    """The whole widget."""
    table, last, parts = replay(state)
    thing = table.ids.get(state.get("picked") or "")
    ways: dict[str, list[Outcome]] = {}
    if state.get("editing"):
        from rules_py.widgets.ccg.ccg_table import editor  # most readers only play

        above, panel = editor.forms(table, screen), editor.panel(table, thing, state, screen)
    else:
        above = _turn(table, screen)
        if state.get("text"):
            panel = None
        elif state.get("plan"):
            panel = plan.panel(table, state["plan"], screen)
        elif isinstance(thing, Piece):
            ways = picked.ways_of(table, thing)
            panel = picked.card_panel(table, thing, ways, screen)
        elif thing:
            panel = picked.location_panel(table, thing, screen)
        else:
            shown = do_step(Field(state["refused"]), table) if state.get("refused") else last
            panel = _news(table, shown, len(state["steps"]), screen)
    if state.get("text"):
        from rules_py.widgets.ccg.ccg_table import texts

        panel = texts.panel(state, screen)
    board = Board(table, screen, thing, ways, state.get("back"), playing=not state.get("editing"), parts=parts)
    aside = tag("div", panel, class_="h-ccg__panel", role="region", aria_label=screen.say("table.panel"), tabindex=0)
    return join(_toolbar(state, screen), above, tag("div", board.drawn(), aside, class_="h-ccg"), _footer(screen))


def _toolbar(state: State, screen: Screen) -> Markup:
    say, scene = screen.say, state.get("scene")
    scenes = [
        screen.button(say(f"table.scene.{name}"), "scene", name, aria_pressed=str(name == scene).lower())
        for name in SCENES
    ]
    editing = str(bool(state.get("editing"))).lower()
    setting_up = screen.button(say("table.edit"), "editing", aria_pressed=editing, id=f"{screen.id}-editing")
    buttons = tag("div", scenes, setting_up, class_="h-row h-no-print", role="group", aria_label=say("table.scenes"))
    story = tag("p", say(f"table.story.{scene}"), class_="h-hint") if scene and not state.get("editing") else None
    remarks = [say("table.link.unpaid")] if state.get("unpaid") else []
    remarks += [say("table.link.corrected")] if state.get("corrected") else []
    remarks += [say("table.afresh")] if state.get("afresh") else []
    remarks += [say("table.link.left_out", count=state["left_out"])] if state.get("left_out") else []
    return tag("div", buttons, story, [tag("p", each, class_="h-notice") for each in remarks], class_="h-stack")


def _turn(table: Table, screen: Screen) -> Markup:
    say, turn = screen.say, table.turn or "light"
    now = PHASES.index(table.phase or PHASES[0])
    phases = [
        act_button(
            screen,
            say(word(phase)),
            Action("go_to_phase", phase=phase),
            id=f"{screen.id}-phase-{phase}",
            class_="h-ccg__phase" + " h-ccg__phase--past" * (index < now),
            aria_current="step" if index == now else None,
        )
        for index, phase in enumerate(PHASES)
    ]
    piles = [
        tag("span", side_mark(side), say("table.force", side=word(side), size=size), class_="h-ccg__force")
        for side, size in table.force.items()
    ]
    end_turn = act_button(screen, say("table.end_turn"), Action("end_turn"), id=f"{screen.id}-end-turn")
    head = tag("p", side_mark(turn), say("table.turn", side=word(turn)), class_="h-heading")
    return tag(
        "div",
        tag("div", head, piles, class_="h-ccg__turn-head"),
        tag("div", phases, class_="h-ccg__phases", role="group", aria_label=say("table.phases")),
        tag("div", end_turn, class_="h-row h-no-print"),
        class_=f"h-ccg__turn h-ccg--{turn}",
    )


def _news(table: Table, outcome: Outcome | None, count: int, screen: Screen) -> Content:
    """What has just happened, what is now awaited, and the way on."""
    activation = apply(table, Action("activate"))
    done = table.phase == "activate" and not activation.legal
    hint = None if done else tag("p", screen.say(f"table.hint.{table.phase}"), class_="h-hint")
    awaited = dispute.panel(table, count, screen) or hint
    news = None
    if outcome:
        screen.result = outcome.result
        reasons = explained(screen, outcome.steps, f"news-{count}", opened=not outcome.legal)
        news = screen.verdict(outcome.verdict, outcome.legal), reasons
    part = (
        activation.legal and (activation.amount or 0) > 1 and part_button(screen, activation.action, activation.amount)
    )
    gaps = (outcome or table.disputed()) and left_out(screen, table, outcome.focus if outcome else ())
    onward = foot(screen, screen.undo() if count else None, _onward(table, activation, screen))
    return news, awaited, tag("p", part) if part else None, _disputes(table, screen), gaps or None, onward


def _disputes(table: Table, screen: Screen) -> Markup | None:
    """The drains or battles that may start. On a phone, the panel may lie over their buttons on the board."""
    kind = {"control": "drain", "battle": "initiate_battle"}.get(table.phase or "")
    if not kind or table.disputed() or table.losses:
        return None
    buttons = [
        act_button(screen, screen.say(f"table.start.{kind}", place=table.name(id)), outcome.action)
        for id in table.places
        if (outcome := judge(table, Action(kind, location=id))).legal
    ]
    return tag("div", buttons, class_="h-row h-ccg__disputes h-no-print") if buttons else None


def _onward(table: Table, activation: Outcome, screen: Screen) -> Markup | None:
    """The button that carries the turn on. It keeps its id, and so the focus, from one step to the next."""
    say, id = screen.say, f"{screen.id}-onward"
    if table.losses:
        return None
    if table.battle:
        return screen.button(say("table.resolve"), "resolve", kind="primary", id=id)
    if table.drain:
        words = say("table.drain.complete", side=word(opponent(table.turn or "light")), amount=table.drain.amount)
        return act_button(screen, words, Action("complete_drain"), kind="primary", id=id)
    if activation.legal:
        words = say("table.activate", amount=activation.amount or 0)
        return act_button(screen, words, activation.action, kind="primary", id=id)
    if later := PHASES[PHASES.index(table.phase or PHASES[0]) + 1 :]:
        return act_button(screen, say("table.next", phase=word(later[0])), Action("go_to_phase", phase=later[0]), id=id)
    return act_button(screen, say("table.end_turn"), Action("end_turn"), id=id)


def _footer(screen: Screen) -> Markup:
    restart = screen.button(screen.say("table.restart"), "restart")
    return tag("div", screen.undo(), restart, screen.share(), class_="h-row h-no-print")
