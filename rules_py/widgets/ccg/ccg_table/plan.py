"""A step with more to choose: who comes along, who gets on and off, the destiny drawn.

A plan has the `base` step, which the reader picked, and the `step` that their choices make of it.
"""

from __future__ import annotations

from rules_py.calculators.ccg.reading.cards import LARGEST
from rules_py.calculators.ccg.reading.steps import do_step, written
from rules_py.calculators.field import Field
from rules_py.ccg import Action, Outcome, Table, Transfer
from rules_py.ccg.actions.action import describe
from rules_py.ccg.judge.choices import company
from rules_py.markup import Content, tag
from rules_py.ruling import Json
from rules_py.widgets.ccg.ccg_table.parts import close_button, explained, foot, heading, number_of
from rules_py.widgets.kit import Screen

_CONDITIONS = ("attack_run_card", "proton_torpedoes")


def has_choices(outcome: Outcome) -> bool:
    """Whether to ask the reader anything before taking this step."""
    action = outcome.action
    return bool(company(outcome.before, action)) or isinstance(action.destiny, int) or action.attack_run_card


def filled_in(table: Table, plan: Json, fields: Field) -> Json:
    """The plan, with the choices that the form now shows."""
    base = _action(table, plan["base"])
    changes: dict[str, Json] = {}
    for key, pieces in company(table, base).items():
        ticked = [each.id for each in pieces if fields.get(_name(table, key, each.id), False).boolean()]
        changes[key] = [*getattr(base, key), *(map(Transfer, ticked) if key == "transfer" else ticked)]
    if base.destiny is not None:
        changes["destiny"] = fields.get("destiny", "").integer(0, LARGEST)
    if base.attack_run_card:
        changes |= {key: fields.get(key, False).boolean() for key in _CONDITIONS}
    return {"base": plan["base"], "step": written(base.but(**changes))}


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
    if isinstance(action.destiny, int):
        form.append(screen.number_input("destiny", say("table.plan.destiny"), action.destiny, data_act="plan"))
    if base.attack_run_card:
        form += [
            screen.checkbox(key, say(f"table.plan.{key}"), getattr(action, key), data_act="plan") for key in _CONDITIONS
        ]
    confirm = screen.button(say("table.plan.confirm"), "confirm", kind="primary", disabled=not outcome.legal)
    return (
        heading(screen, say(describe(table, base)), "plan", close_button(screen, "cancel")),
        form,
        screen.verdict(outcome.verdict, outcome.legal),
        explained(screen, outcome.steps, "plan-why", opened=not outcome.legal),
        foot(screen, confirm),
    )


def _action(table: Table, step: Json) -> Action:
    return do_step(Field(step), table).action


def _name(table: Table, key: str, id: str) -> str:
    return f"{key}-{number_of(table, id)}"
