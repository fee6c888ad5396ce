"""A step with more to choose: who comes along, who gets on and off, the destinies drawn, how much Force.

A plan has the `base` step, which the reader picked, and the `step` that their choices make of it.
"""

from __future__ import annotations

from rules_py.calculators.ccg.reading.cards import read_destiny
from rules_py.calculators.ccg.reading.position import MOST_FORCE
from rules_py.calculators.ccg.reading.steps import do_step, written
from rules_py.calculators.field import Field
from rules_py.ccg import Action, Outcome, Table, Transfer, defense_value
from rules_py.ccg.actions.action import describe
from rules_py.ccg.judge.choices import company
from rules_py.markup import Content, tag
from rules_py.ruling import InputError, Json, Phrase
from rules_py.widgets.ccg.ccg_table.draws import draw_inputs, typed_draws
from rules_py.widgets.ccg.ccg_table.parts import close_button, explained, foot, heading, left_out, number_of
from rules_py.widgets.kit import Screen

_CONDITIONS = ("attack_run_card", "proton_torpedoes")


def has_choices(outcome: Outcome) -> bool:
    """Whether to ask the reader anything before taking this step."""
    action = outcome.action
    return bool(company(outcome.before, action)) or action.destiny is not None or action.attack_run_card


def filled_in(table: Table, plan: Json, fields: Field) -> Json:
    """The plan, with the choices that the form now shows."""
    base = _action(table, plan["base"])
    changes: dict[str, Json] = {}
    for key, pieces in company(table, base).items():
        ticked = [each.id for each in pieces if fields.get(_name(table, key, each.id), False).boolean()]
        changes[key] = [*getattr(base, key), *(map(Transfer, ticked) if key == "transfer" else ticked)]
    if isinstance(base.destiny, tuple):
        changes["destiny"] = typed_draws(fields, "draw", len(base.destiny)) or base.destiny
    elif base.destiny is not None:
        changes["destiny"] = read_destiny(fields.get("destiny", ""))
    if base.amount is not None:
        changes["amount"] = fields.get("amount", "").integer(0, MOST_FORCE)
    if base.attack_run_card:
        changes |= {key: fields.get(key, False).boolean() for key in _CONDITIONS}
    drawn = not isinstance(base.destiny, tuple) or bool(typed_draws(fields, "draw", len(base.destiny)))
    return {"base": plan["base"], "step": written(base.but(**changes)), "drawn": drawn}


def require_drawn(plan: Json) -> None:
    """A shot is offered with a destiny of 0, which nobody has drawn."""
    if not plan["drawn"]:
        raise InputError("draw", Phrase("table.plan.draw"))


def panel(table: Table, plan: Json, screen: Screen) -> Content:
    """The form, with the ruling on it as it stands."""
    say, base, outcome = screen.say, _action(table, plan["base"]), do_step(Field(plan["step"]), table)
    action = outcome.action
    form = []
    for key, pieces in company(table, base).items():
        ticked = [each.card for each in action.transfer] if key == "transfer" else getattr(action, key)
        boxes = [
            screen.checkbox(_name(table, key, each.id), table.name(each.id), each.id in ticked, data_act="plan")
            for each in pieces
        ]
        form.append(tag("fieldset", tag("legend", say(f"table.plan.{key}")), tag("div", boxes, class_="h-row")))
    waiting = isinstance(base.destiny, tuple) and not plan.get("drawn")
    if isinstance(base.destiny, tuple):
        drawn = () if waiting else action.draws()
        form.append(draw_inputs(screen, "draw", say("table.plan.destiny"), len(base.destiny), drawn, data_act="plan"))
    elif base.destiny is not None:
        form.append(draw_inputs(screen, "destiny", say("table.plan.destiny"), 1, action.draws(), data_act="plan"))
    if action.amount is not None:
        form.append(screen.number_input("amount", say(f"table.plan.{action.do}"), action.amount, data_act="plan"))
    if base.attack_run_card:
        form += [
            screen.checkbox(key, say(f"table.plan.{key}"), getattr(action, key), data_act="plan") for key in _CONDITIONS
        ]
    confirm = screen.button(say("table.plan.confirm"), "confirm", kind="primary", disabled=not outcome.legal)
    ruling: Content = (
        _awaited(table, base, screen)
        if waiting
        else (
            screen.verdict(outcome.verdict, outcome.legal),
            explained(screen, outcome.steps, "plan-why", opened=not outcome.legal),
        )
    )
    return (
        heading(screen, say(describe(table, base)), "plan", close_button(screen, "cancel")),
        form,
        tag("div", ruling, class_="h-stack"),
        left_out(screen, table, outcome.focus),
        foot(screen, confirm),
    )


def _awaited(table: Table, shot: Action, screen: Screen) -> Content:
    """What a shot has to beat, until its destiny is typed."""
    defense = defense_value(table, shot.to or "")
    return tag("p", screen.say(defense.verdict), " ", screen.say("table.plan.draw"))


def _action(table: Table, step: Json) -> Action:
    return do_step(Field(step), table).action


def _name(table: Table, key: str, id: str) -> str:
    return f"{key}-{number_of(table, id)}"
