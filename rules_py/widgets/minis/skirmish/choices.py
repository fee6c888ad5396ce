"""From the lobby's form to the record of a new game."""

from __future__ import annotations

from rules_py.calculators.field import Field
from rules_py.formats.cards import is_own, stored_name
from rules_py.minis import SQUAD_LIMITS, Squad, read_squad
from rules_py.play.skirmish import READY_SQUADS, Level
from rules_py.play.skirmish.editions import NEWEST
from rules_py.play.skirmish.game import SIDES
from rules_py.play.skirmish.muster import cards_of, check_size, checked_squad
from rules_py.ruling import InputError, Phrase
from rules_py.widgets.kit import State, Store
from rules_py.widgets.minis.skirmish.match import HUMAN, LEVELS, Match
from rules_py.widgets.shelf.entries import Shelf

BUILDER_STORE = "minis.squads"
#: The source of a squad that the reader lists. The others are the ready squads' names, and those on the shelf.
LISTED = "listed"
FIRST_GAME = {
    "level": "basic",
    "opponent": "cadet",
    "map": "outpost",
    "A": "patrol",
    "B": "garrison",
    "list-A": "",
    "list-B": "",
}
#: What changes, beside the rules, when a reader who began with the first game moves up to a level.
_PROMOTIONS: dict[Level, State] = {
    Level.ABILITIES: {"squads": [list(READY_SQUADS["heroes"]), list(READY_SQUADS["vader"])]},
    Level.FULL: {"map": "cantina"},
}


def new_record(form: State, seed: int, store: Store) -> State:
    """The record of the game that the form asks for, before its first action."""
    squads = [list(squad_names(form, side, store)) for side in SIDES]
    record = {"squads": squads, "map": form["map"], "level": form["level"], "seed": seed, "edition": NEWEST}
    return Match(record | {"opponent": form["opponent"], "actions": []}).record


def rematch(record: State, seed: int, *, harder: bool) -> State:
    """The same game with new dice, under the newest edition.

    A `harder` one has the next level of rules, and after the last the best opponent.
    """
    record = record | {"seed": seed, "edition": NEWEST, "actions": []}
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


def squad_names(form: State, side: str, store: Store) -> tuple[str, ...]:
    """The figures that the form gives a side, as a record names them, if the game can play them."""
    source = form[side]
    with Field(None, f"list-{side}" if source == LISTED else side).blamed():
        if source == LISTED:
            names = _names(listed_squad(form, side), side)
        elif source in READY_SQUADS:
            names = READY_SQUADS[source]
        else:
            names = _names(_built_squad(source, store), side)
        checked_squad(side, cards_of(names), LEVELS[form["level"]])
    return names


def listed_squad(form: State, side: str) -> Squad:
    """The ruling on a side's own list, which tells how that was read."""
    return read_squad(form[f"list-{side}"], limit=max(SQUAD_LIMITS))


def built_squads(store: Store) -> dict[str, str | Phrase]:
    """The squads on the shelf, with their labels."""
    if not Shelf(store, BUILDER_STORE).entries():
        return {}
    from rules_py.widgets.minis.squad_builder import shelved  # only the squad builder's users pay for this import

    return shelved.offered(store)


def _built_squad(source: str, store: Store) -> Squad:
    from rules_py.widgets.minis.squad_builder import shelved

    return shelved.squad(Field(source), store)


def _names(squad: Squad, side: str) -> tuple[str, ...]:
    members = squad.figures
    check_size(side, sum(member.count for member in members))
    if own := tuple(each.name for each in members if is_own(each.card)):
        raise InputError(side, Phrase("skirmish.squad.unplayable", names=own))
    return tuple(stored_name(member.card) for member in members for _ in range(member.count))
