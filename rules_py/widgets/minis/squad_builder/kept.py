"""What the squad builder stores and shares: two squads, the reader's own cards and details, and the score sheet."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple
from zlib import crc32

from rules_py.calculators.field import Field
from rules_py.calculators.minis.reading.figures import MOST_FIGURES, read_figure, written_details
from rules_py.calculators.minis.squad import HIGHEST_LIMIT
from rules_py.formats.cards import stored_card, stored_name
from rules_py.minis import D20, SQUAD_LIMIT, Figure, Squad, squad
from rules_py.minis.cards.figures import BOUNDS
from rules_py.minis.squads.factions import ERAS
from rules_py.ruling import Json
from rules_py.widgets.kit import State
from rules_py.widgets.minis.clock import Clock
from rules_py.widgets.minis.stat_cards import card_data, read_own_cards

STORE = "minis.squads"
SIDES = ("A", "B")
SHEET = "sheet"
TABS = (*SIDES, SHEET)
KEYS = ("tab", "limit", "era", "cards", "details", "squads", "sheet")
LAST_ROUND = 999


class Row(NamedTuple):
    """One figure on the score sheet."""

    key: str
    """What its marks are kept under. It outlasts changes to the rest of the squad."""
    label: str
    card: Figure
    hp: int
    force: int
    activated: bool


def read(given: Field) -> State:
    """Check stored or shared data, and fill in what it leaves out."""
    given.only(*KEYS)
    own = read_own_cards(given.get("cards", []))
    state: State = {
        "tab": given.get("tab", SIDES[0]).choice(TABS),
        "limit": given.get("limit", SQUAD_LIMIT).integer(1, HIGHEST_LIMIT),
        "era": read_era(given.get("era", "")),
        "cards": [card_data(each) for each in own],
        "sheet": read_sheet(given.get("sheet", {})),
    }
    squads = given.get("squads", {}).only(*SIDES)
    state |= {"squads": {side: _members(squads.get(side, []), own) for side in SIDES}, "details": {}}
    for name, details in given.get("details", {}).items(len(SIDES) * MOST_FIGURES):
        with details.blamed():
            card = read_figure(Field({"card": name, "details": details.value}))
        set_details(state, stored_name(card), written_details(card))
    return state


def read_era(given: Field) -> str:
    """An era, or the blank that stands for any."""
    return given.text(blank=True) and given.choice(ERAS)


def read_sheet(given: Field) -> State:
    """The same for the score sheet. `centre` has the sides that hold it, and a `complete` round has ended the game."""
    given.only("round", "rolls", "first", "tournament", "marks", "gambits", "centre", "complete", "clock")
    rolls, gambits = (given.get(key, {}).only(*SIDES) for key in ("rolls", "gambits"))
    centre = {side.choice(SIDES) for side in given.get("centre", []).entries(len(SIDES))}
    return {
        "round": given.get("round", 1).integer(1, LAST_ROUND),
        "rolls": {side: rolls[side].integer(1, D20) for side in SIDES if side in rolls},
        "first": given.get("first", SIDES[0]).choice(SIDES),
        "tournament": given.get("tournament", False).boolean(),
        "marks": {key: _marks(marks) for key, marks in given.get("marks", {}).items(len(SIDES) * MOST_FIGURES)},
        "gambits": {side: gambits.get(side, 0).integer(0, LAST_ROUND) for side in SIDES},
        "centre": sorted(centre),
        "complete": given.get("complete", False).boolean(),
        "clock": Clock.read(given.get("clock", {})).data,
    }


def side(state: State) -> str:
    """The side on show."""
    return Field(state["tab"]).choice(SIDES)


def own_cards(state: State) -> list[Figure]:
    """The cards that the reader has entered."""
    return read_own_cards(Field(state["cards"]))


def cards(state: State) -> dict[str, Figure]:
    """Every card that is the reader's own or in a squad, with its details, by its stored name."""
    known = {stored_name(card): card for card in own_cards(state)}
    for name in (name for each in SIDES for name, _ in state["squads"][each] if name not in known):
        details = state["details"].get(name)
        known[name] = read_figure(Field({"card": name, "details": details})) if details else stored_card(Field(name))
    return known


def mark(card: Figure) -> str:
    """A word for a card that is fit for the id of an element."""
    return f"{crc32(stored_name(card).encode()):x}"


def ruling(state: State, side: str) -> Squad:
    """The ruling on one side's squad."""
    known = cards(state)
    return squad(
        [(known[name], count) for name, count in state["squads"][side]], limit=state["limit"], era=state["era"] or None
    )


def rows(state: State, side: str) -> list[Row]:
    """One side's figures, each with what has been marked for it."""
    known, found = cards(state), []
    for name, count in state["squads"][side]:
        for number in range(1, count + 1):
            key, card = f"{side}:{number}:{name}", known[name]
            marks = {"hp": card.hp, "force": card.force, "activated": False} | state["sheet"]["marks"].get(key, {})
            found.append(Row(key, f"{card.name} {number}" if count > 1 else card.name, card, **marks))
    return found


def set_squad(state: State, side: str, counts: dict[str, int], field: str) -> None:
    """Give a side so many figures of each stored name, and forget the marks of those that have gone."""
    _within_limit(sum(counts.values()), Field(None, field))
    state["squads"][side] = [[name, count] for name, count in counts.items() if count > 0]
    present = {row.key for each in SIDES for row in rows(state, each)}
    state["sheet"]["marks"] = {key: marks for key, marks in state["sheet"]["marks"].items() if key in present}
    members = {name for each in SIDES for name, _ in state["squads"][each]}
    state["details"] = {name: details for name, details in state["details"].items() if name in members}
    state["read"] = None


def set_details(state: State, name: str, details: list[Json]) -> None:
    """Keep what the reader has filled in from a printed card."""
    state["details"] = {key: each for key, each in (state["details"] | {name: details}).items() if each}


def replace_squad(state: State, side: str, counts: dict[str, int], field: str) -> None:
    """Give a side another squad. Its figures are fresh, even those with the same card as the old ones."""
    set_squad(state, side, {}, field)
    set_squad(state, side, counts, field)


def _members(given: Field, own: list[Figure]) -> list[list[str | int]]:
    counts: Counter[str] = Counter()
    for entry in given.entries(MOST_FIGURES):
        name, count = entry.entries(2, least=2)
        counts[stored_name(stored_card(name, own))] += count.integer(1, MOST_FIGURES)
    _within_limit(sum(counts.values()), given)
    return [[name, count] for name, count in counts.items()]


def _within_limit(figures: int, blamed: Field) -> None:
    if figures > MOST_FIGURES:
        raise blamed.error("squad.too_many", limit=MOST_FIGURES)


def _marks(given: Field) -> State:
    given.only("hp", "force", "activated")
    marks: State = {key: given[key].integer(*BOUNDS[key]) for key in ("hp", "force") if key in given}
    return marks | {"activated": given.get("activated", False).boolean()}
