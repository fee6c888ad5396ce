"""A game's record, as the browser keeps it and as its link carries it."""

from __future__ import annotations

from rules_py.calculators.field import Field
from rules_py.ccg.effects.terms import SIDES
from rules_py.play.duel.editions import NEWEST
from rules_py.widgets.ccg.duel.match import OPPONENTS, Match
from rules_py.widgets.kit import State
from rules_py.widgets.kit.match import HIGHEST_SEED, MOST_ACTIONS, read_edition

STORE = "duel"
_MOST_REMARKS = 100


def new(seed: int, side: str, opponent: str) -> State:
    """The record of a game that has yet to begin."""
    return {"seed": seed, "edition": NEWEST, "side": side, "opponent": opponent, "actions": [], "warned": []}


def read(given: Field) -> State:
    """Check a record. The game is replayed, so one illegal action makes it count as damaged."""
    edition = read_edition(given["edition"], NEWEST)
    given.only("seed", "edition", "side", "opponent", "actions", "warned", "taught")
    record: State = {
        "seed": given["seed"].integer(0, HIGHEST_SEED),
        "edition": edition,
        "side": given["side"].choice(SIDES),
        "opponent": given["opponent"].choice(OPPONENTS),
        "actions": [action.text() for action in given["actions"].entries(MOST_ACTIONS)],
    }
    for name in ("warned", "taught") if "taught" in given else ("warned",):
        record[name] = [key.text() for key in given[name].entries(_MOST_REMARKS)]
    return Match(record).record
