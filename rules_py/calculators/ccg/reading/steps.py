"""Read the steps of a `ccg.table` question, and write an action back as one."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rules_py import ccg
from rules_py.calculators.ccg.reading.cards import LARGEST, read_destiny
from rules_py.calculators.ccg.reading.position import ID_LENGTH, MOST_CARDS, MOST_FORCE, read_piece, read_place
from rules_py.calculators.field import Field
from rules_py.ccg.actions.action import BOARDING, FORMS, Action, Outcome, Transfer, in_json
from rules_py.ccg.effects.terms import PHASES, SIDES, SLOTS, Number
from rules_py.ccg.table.state import Table, TableRuling
from rules_py.ruling import InputError, Json

MOST_STEPS = 500
#: Cards that deploy or are forfeited go one by one, each onto a new table, so a step takes only a handful.
_MOST_IN_TURN = 10
MOST_DRAWS = 20

#: For each `ask`: the rule, the keys that it takes, and the field of its ruling that is the answer.
ASKS: dict[str, tuple[Callable[..., TableRuling], tuple[str, ...], str]] = {
    "at": (ccg.at, ("card",), "at"),
    "present_at": (ccg.present_at, ("card",), "present_at"),
    "with": (ccg.is_with, ("cards",), "together"),
    "present_with": (ccg.present_with, ("cards",), "together"),
    "piloted": (ccg.piloted, ("card",), "piloted"),
    "presence": (ccg.presence, ("side", "location"), "presence"),
    "controls": (ccg.controls, ("side", "location"), "controls"),
    "ability": (ccg.ability, ("side", "location"), "total"),
    "power": (ccg.power, ("side", "location"), "total"),
    "battle_destiny_ability": (ccg.battle_destiny_ability, ("side", "location"), "total"),
    "battle_destinies": (ccg.battle_destinies, ("side", "location"), "total"),
    "force_generation": (ccg.force_generation, ("side",), "total"),
    "forfeit_value": (ccg.forfeit_value, ("card",), "total"),
    "defense_value": (ccg.defense_value, ("card",), "total"),
}


def take_step(step: Field, table: Table) -> tuple[TableRuling, Json]:
    """The ruling on one step, and its entry among the answers."""
    if "ask" not in step:
        outcome = do_step(step, table)
        return outcome, outcome.result
    rule, keys, field = ASKS[step["ask"].choice(ASKS)]
    step.only("ask", *keys)
    if keys == ("cards",):
        ruling = rule(table, *(read_piece(entry, table).id for entry in step["cards"].entries(2, 2)))
    else:
        ruling = rule(table, *(_detail(key, step[key], table) for key in keys))
    return ruling, in_json(getattr(ruling, field))


def do_step(step: Field, table: Table) -> Outcome:
    """The outcome of a step that has a `do`."""
    if "do" not in step:
        raise step.error("ccg.setup.step")
    kind = step["do"].choice(FORMS)
    form = FORMS[kind]
    step.only("do", *form.keys)
    if "cards" in form.keys:
        step["cards"].entries(_MOST_IN_TURN if kind in ("deploy", "forfeit") else MOST_CARDS, 1)
    details = {key: _detail(key, step[key], table) for key in form.keys if key in step and key != "destiny"}
    if "destiny" in step:
        details["destiny"] = _destiny(kind, step["destiny"])
    try:
        return ccg.apply(table, Action(kind, **details))
    except InputError as error:
        at_top = error.problem.key == "ccg.setup.no_turn"
        raise InputError(error.field if at_top else step.get(error.field).path, error.problem) from None


def written(action: Action) -> dict[str, Json]:
    """An action as a step.

    >>> written(Action("ship_dock", "corvette", "falcon", transfer=[Transfer("han")]))
    {'do': 'ship_dock', 'cards': ['corvette', 'falcon'], 'transfer': [{'card': 'han'}]}
    """
    step: dict[str, Json] = {"do": action.do, **in_json(action.details)}
    if action.transfer:
        step["transfer"] = [{key: part for key, part in each._asdict().items() if part} for each in action.transfer]
    return step


def _detail(key: str, entry: Field, table: Table) -> Any:
    if key in ("cards", "pursuers", *BOARDING):
        return [read_piece(each, table).id for each in entry.entries(MOST_CARDS)]
    if key in ("card", "vehicle", "using"):
        return read_piece(entry, table).id
    if key == "location":
        return read_place(entry, table).id
    if key == "transfer":
        return [_transfer(each, table) for each in entry.entries(MOST_CARDS)]
    if key == "to":
        return entry.text(ID_LENGTH)
    if key == "parsec":
        return _number(entry)
    if key == "amount":
        return entry.integer(0, MOST_FORCE)
    words: dict[str, tuple[str, ...]] = {"side": SIDES, "phase": PHASES, "slot": SLOTS, "via": tuple(FORMS)}
    return entry.choice(words[key]) if key in words else entry.boolean()


def _transfer(entry: Field, table: Table) -> Transfer:
    entry.only(*Transfer._fields)
    more = {key: _detail(key, entry[key], table) for key in ("to", "slot") if key in entry}
    return Transfer(read_piece(entry["card"], table).id, **more)


def _destiny(kind: str, entry: Field) -> object:
    if kind == "resolve_battle":
        entry.only(*SIDES)
        return {side: _draws(entry[side]) for side in SIDES if side in entry}
    return read_destiny(entry) if kind == "relocate" else _draws(entry)


def _draws(entry: Field) -> Number | list[Number]:
    if isinstance(entry.value, list):
        return [read_destiny(each) for each in entry.entries(MOST_DRAWS)]
    return read_destiny(entry)


def _number(entry: Field) -> int:
    return entry.integer(0, LARGEST)
