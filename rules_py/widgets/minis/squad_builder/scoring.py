"""What the reader can do to the score sheet. Each action changes the state that it is given."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from rules_py.calculators.field import Field
from rules_py.minis import D20, Initiative, initiative
from rules_py.minis.cards.figures import BOUNDS
from rules_py.widgets.kit import Event, State
from rules_py.widgets.minis.squad_builder import kept, tally

#: Damage in this game comes in tens.
HP_STEP = 10


def named_rows(state: State, side: str) -> Iterator[tuple[str, kept.Row]]:
    """One side's rows, each with the name that its controls begin with."""
    return ((f"{side}{index}", row) for index, row in enumerate(kept.rows(state, side)))


def rolled(sheet: State) -> Initiative | None:
    """The round's initiative, once both rolls are in."""
    rolls = [sheet["rolls"].get(side) for side in kept.SIDES]
    return initiative(*rolls, sides=kept.SIDES) if all(rolls) else None


def _row(state: State, name: Field) -> kept.Row:
    rows = {each: row for side in kept.SIDES for each, row in named_rows(state, side)}
    return rows[name.choice(rows)]


def _mark(state: State, row: kept.Row, **marks: int | bool) -> None:
    state["sheet"]["marks"].setdefault(row.key, {"activated": False}).update(marks)


def _write(state: State, event: Event) -> None:
    """Take what one of a row's controls holds."""
    name, _, key = Field(event.value).text().partition(".")
    control = event.fields[event.value]
    row = _row(state, Field(name))
    bounds = BOUNDS | {"hp": (0, row.card.hp or 0)}
    _mark(state, row, **{key: control.integer(*bounds[key]) if key in bounds else control.boolean()})


def _wound(state: State, event: Event) -> None:
    row = _row(state, Field(event.value))
    _mark(state, row, hp=max(row.hp - HP_STEP, 0))


def _mend(state: State, event: Event) -> None:
    row = _row(state, Field(event.value))
    _mark(state, row, hp=max(min(row.hp + HP_STEP, row.card.hp or 0), row.hp))


def _settings(state: State, event: Event) -> None:
    """Take what one of the round's controls holds. The others may be older than a roll just thrown."""
    control, sheet = event.fields[event.value], state["sheet"]
    name, _, side = control.path.partition(".")
    if side:
        rolls = {each: roll for each, roll in sheet["rolls"].items() if each != side}
        _take_rolls(sheet, rolls | ({side: control.integer(1, D20)} if control.text(blank=True).strip() else {}))
    else:
        sheet[name] = kept.read_sheet(Field({name: control.value}))[name]


def _throw(state: State, event: Event) -> None:
    from random import Random  # only dice pay for this import

    dice = Random(event.seed)
    _take_rolls(state["sheet"], {side: dice.randint(1, D20) for side in kept.SIDES})


def _take_rolls(sheet: State, rolls: dict[str, int]) -> None:
    """The winner is put first, until the players say that it chose otherwise."""
    sheet["rolls"] = rolls
    if (ruling := rolled(sheet)) and ruling.winner:
        sheet["first"] = ruling.winner


def _next_round(state: State, event: Event) -> None:
    if tally.end_round(state):
        return
    sheet = state["sheet"]
    sheet |= {"round": min(sheet["round"] + 1, kept.LAST_ROUND), "rolls": {}}
    for marks in sheet["marks"].values():
        marks["activated"] = False


def _new_game(state: State, event: Event) -> None:
    agreed = {"tournament": state["sheet"]["tournament"], "clock": {"minutes": tally.clock_of(state).minutes}}
    state["sheet"] = kept.read_sheet(Field(agreed))


ACTIONS: dict[str, Callable[[State, Event], None]] = {
    "write": _write,
    "wound": _wound,
    "mend": _mend,
    "settings": _settings,
    "throw": _throw,
    "next_round": _next_round,
    "new_game": _new_game,
}
