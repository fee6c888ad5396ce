"""A score sheet under tournament rules: its victory points, and its clock."""

from __future__ import annotations

from collections.abc import Callable

from rules_py.calculators.field import Field
from rules_py.minis import Victory, victory
from rules_py.minis.rounds.tournaments import paid_costs
from rules_py.widgets.kit import Event, State
from rules_py.widgets.minis import clock
from rules_py.widgets.minis.clock import Clock
from rules_py.widgets.minis.squad_builder import kept


def clock_of(state: State) -> Clock:
    """The sheet's clock."""
    return Clock(**state["sheet"]["clock"])


def note_time(state: State, event: Event) -> None:
    """Set `now`, if the clock has a use for it."""
    state["now"] = event.time if clock_of(state).since is not None or event.act == clock.SWITCH else 0


def standings(state: State) -> Victory | None:
    """The ruling on who has won, if anyone. It takes two squads."""
    sheet, rows = state["sheet"], {side: kept.rows(state, side) for side in kept.SIDES}
    if not all(rows.values()):
        return None
    standing = {side: sum(bool(row.hp) for row in each) for side, each in rows.items()}
    if not sheet["tournament"]:
        return victory(standing)
    defeated = {}
    for side, enemy in zip(kept.SIDES, reversed(kept.SIDES), strict=True):
        paid = paid_costs(kept.ruling(state, enemy))
        defeated[side] = sum(paid[row.card] for row in rows[enemy] if not row.hp)
    return victory(
        standing,
        tournament=True,
        defeated=defeated,
        gambits=sheet["gambits"],
        limit=state["limit"],
        time_up=not clock_of(state).left(state["now"]),
        round_complete=sheet["complete"],
    )


def end_round(state: State) -> bool:
    """Score the centre, and say whether that ends the game. If so, the round stays `complete`."""
    sheet = state["sheet"]
    for side in sheet["centre"]:
        sheet["gambits"][side] = min(sheet["gambits"][side] + 1, kept.LAST_ROUND)
    sheet |= {"centre": [], "complete": True}
    ruling = standings(state)
    sheet["complete"] = over = bool(sheet["tournament"] and ruling and ruling.over)
    if over:
        sheet["clock"] = clock_of(state).paused(state["now"]).data
    return over


def _centre(state: State, event: Event) -> None:
    state["sheet"]["centre"] = [side for side in kept.SIDES if event.fields[f"centre.{side}"].boolean()]


def _gambits(state: State, event: Event) -> None:
    control = event.fields[event.value]
    side = Field(control.path.partition(".")[2]).choice(kept.SIDES)
    state["sheet"]["gambits"][side] = control.integer(0, kept.LAST_ROUND)


def _minutes(state: State, event: Event) -> None:
    minutes = event.fields["minutes"].integer(1, clock.MOST_MINUTES)
    state["sheet"]["clock"] = clock_of(state).with_minutes(minutes, state["now"]).data


def _switch(state: State, event: Event) -> None:
    state["sheet"]["clock"] = clock.switched(clock_of(state), Field(event.value), state["now"]).data


def _call_time(state: State, event: Event) -> None:
    state["sheet"]["clock"] = clock_of(state).run_out().data


ACTIONS: dict[str, Callable[[State, Event], None]] = {
    "centre": _centre,
    "gambits": _gambits,
    "minutes": _minutes,
    clock.SWITCH: _switch,
    "call_time": _call_time,
}
