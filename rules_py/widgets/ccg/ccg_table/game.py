"""The widget keeps a starting position and the steps taken since; this turns them into the table as it stands."""

from __future__ import annotations

import json
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from rules_py.calculators.ccg.reading.position import read_table
from rules_py.calculators.ccg.reading.steps import do_step
from rules_py.calculators.field import Field
from rules_py.ccg import Outcome, Table
from rules_py.ccg.judge.as_played import as_played
from rules_py.markup import Markup
from rules_py.ruling import InputError, Json, Phrase
from rules_py.widgets.kit import State

_REMEMBERED = 4


class Game(NamedTuple):
    """The table, the outcome of the step that led to it, and the parts of it that the board has drawn."""

    table: Table
    last: Outcome | None
    parts: dict[Hashable, Markup]


_recent: dict[str, Game] = {}


def replay(state: State) -> Game:
    """Recent games are remembered, so that one more step costs one step however long the game has been."""
    start, steps = state["start"], state["steps"]
    key = json.dumps([start, steps])
    if key not in _recent:
        earlier = _recent.get(json.dumps([start, steps[:-1]]))
        game = earlier or Game(read_table(Field(start)), None, {})
        for step in steps[-1:] if earlier else steps:
            outcome = retake(Field(step), game.table)
            game = Game(outcome.table, outcome, {})
        _recent[key] = game
        if len(_recent) > _REMEMBERED:
            del _recent[next(iter(_recent))]
    return _recent[key]


def tables(start: Json, steps: list[Json]) -> Iterator[Table]:
    """The table at the start, and after each step."""
    yield (table := read_table(Field(start)))
    for step in steps:
        yield (table := retake(Field(step), table).table)


def retake(step: Field, table: Table) -> Outcome:
    """A step of a game that was played before. It is followed past unpaid losses, and past a rule corrected since."""
    outcome = do_step(step, table)
    if outcome.legal:
        return outcome
    onward = do_step(step, table.changed(losses={})) if table.losses else outcome
    return next((each for each in (as_played(outcome), as_played(onward)) if each.legal), outcome)


def is_calm(table: Table) -> bool:
    """Whether a table can become a start, which has no way to hold a drain or a battle."""
    return not (table.losses or table.disputed())


def require_no_dispute(table: Table) -> None:
    """Refuse to set up a table that is not calm."""
    if not is_calm(table):
        raise InputError("table", Phrase("table.edit.unfinished"))
