"""From the lobby's form to the record of a new game."""

from __future__ import annotations

from rules_py.minis.rounds.tournaments import lowest_limit
from rules_py.play.skirmish import READY_SQUADS, Level
from rules_py.play.skirmish.editions import NEWEST
from rules_py.play.skirmish.game import SIDES
from rules_py.widgets.kit import State, Store
from rules_py.widgets.kit.match import HUMAN
from rules_py.widgets.minis.clock import Clock
from rules_py.widgets.minis.skirmish import fielded, sources
from rules_py.widgets.minis.skirmish.match import LEVELS, Match

#: The lengths of a tournament game, in minutes. 0 is a game with no clock.
LENGTHS = ("0", "10", "20", "30", "45", "60")
FIRST_GAME: State = {
    "level": "basic",
    "opponent": "cadet",
    "map": "outpost",
    "A": "patrol",
    "B": "garrison",
    "list-A": "",
    "list-B": "",
    "tournament": False,
    "minutes": LENGTHS[-1],
}
#: What changes, beside the rules, when a reader who began with the first game moves up to a level.
_PROMOTIONS: dict[Level, State] = {
    Level.ABILITIES: {"squads": [list(READY_SQUADS["heroes"]), list(READY_SQUADS["vader"])]},
    Level.FULL: {"map": "cantina"},
}


def new_record(form: State, seed: int, now: int, store: Store) -> State:
    """The record of the game that the form asks for, before its first action."""
    squads = [sources.chosen(form, side, store) for side in SIDES]
    record = {
        "squads": [[fielded.written(card) for card in each.cards] for each in squads],
        "map": form["map"],
        "level": form["level"],
        "seed": seed,
        "edition": NEWEST,
        "opponent": form["opponent"],
        "actions": [],
    }
    if form["tournament"]:
        record["limit"] = lowest_limit(each.cost for each in squads)
        if minutes := int(form["minutes"]):
            record["clock"] = Clock(minutes).started(now).data
    return Match(record).record


def rematch(record: State, seed: int, now: int, *, harder: bool) -> State:
    """The same game with new dice and a fresh clock, under the newest edition.

    A `harder` one has the next level of rules, and after the last the best opponent.
    """
    record = record | {"seed": seed, "edition": NEWEST, "actions": []}
    if "clock" in record:
        record["clock"] = Clock(record["clock"]["minutes"]).started(now).data
    level = next_level(record)
    if not harder:
        return record
    if level is None:
        return record if record["opponent"] == HUMAN else record | {"opponent": "veteran"}
    ready = all(tuple(names) in READY_SQUADS.values() for names in record["squads"])
    return record | {"level": level} | (_PROMOTIONS.get(LEVELS[level], {}) if ready else {})


def next_level(record: State) -> str | None:
    """The level after a record's own."""
    return next((name for name, level in LEVELS.items() if level > LEVELS[record["level"]]), None)
