"""From the lobby's form to the record of a new game."""

from __future__ import annotations

from collections import Counter

from rules_py.calculators.field import Field
from rules_py.minis.rounds.tournaments import lowest_limit
from rules_py.minis.terrain.maps import FIRST_MAP
from rules_py.play.skirmish import READY_SQUADS, Level
from rules_py.play.skirmish.editions import NEWEST
from rules_py.play.skirmish.game import SIDES
from rules_py.ruling import InputError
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
    "map": FIRST_MAP,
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


def form_of(record: State, form: State, store: Store) -> State:
    """The form that asks for a game like this one. A squad that is no longer on offer is listed."""
    form = form | {key: record[key] for key in ("level", "opponent", "map")} | {"tournament": "limit" in record}
    if form["tournament"] and (minutes := str(record.get("clock", {}).get("minutes", 0))) in LENGTHS:
        form["minutes"] = minutes
    for side, written in zip(SIDES, record["squads"], strict=True):
        names = Counter(fielded.read(Field(each)).name for each in written)
        offered = (form[side], *sources.offered(store))
        source = next((each for each in offered if _names(form | {side: each}, side, store) == names), None)
        listed = "\n".join(f"{count} {name}" for name, count in names.items())
        form |= {side: source} if source else {side: sources.LISTED, f"list-{side}": listed}
    return form


def _names(form: State, side: str, store: Store) -> Counter[str] | None:
    try:
        return Counter(card.name for card in sources.chosen(form, side, store).cards)
    except InputError:
        return None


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
