"""Change the position by hand. The table as it stands becomes the new start, and must be one that could exist."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from rules_py.calculators.ccg.card import read_any
from rules_py.calculators.ccg.reading.cards import KINDS, TITLE_LENGTH
from rules_py.calculators.ccg.reading.position import MOST_FORCE, read_table, written_table
from rules_py.calculators.field import Field
from rules_py.ccg import Location, Table
from rules_py.ccg.cards.locations import LOCATIONS
from rules_py.ccg.cards.printed import DOT
from rules_py.ccg.effects.terms import PHASES, SIDES, SLOTS
from rules_py.ccg.table.tree import unused_id
from rules_py.names import fold
from rules_py.ruling import InputError, Json
from rules_py.widgets.ccg import finder
from rules_py.widgets.ccg.added import kept
from rules_py.widgets.ccg.ccg_table import own_cards
from rules_py.widgets.ccg.ccg_table.editor import IN_HAND, PILES, entry_of
from rules_py.widgets.ccg.ccg_table.game import replay, require_no_dispute
from rules_py.widgets.kit import Event, State, Store


@dataclass
class Edit:
    """One change to `position`, which is `table` written down."""

    table: Table
    position: Json
    event: Event
    picked: str
    store: Store
    added: str | None = None

    def add_found(self) -> None:
        """A card or a location that was picked in a search box."""
        self._add(finder.stored_name(finder.picked(self.event)), self._spot(self.event.fields.get("where", IN_HAND)))

    def add_invited(self) -> None:
        """The one that the card finder's link offers."""
        self._add(self.event.value, {"in_hand": True})

    def set_planet(self) -> None:
        """A location that names no planet goes to another's row."""
        fellow = self.table.place(self.event.fields["planet"].text())
        rows = self.position["locations"]
        entry = next(entry for row in rows for entry in row if entry["id"] == self.picked)
        if fellow.planet != self.table.places[self.picked].planet:
            next(row for row in rows if entry in row).remove(entry)
            self._insert(entry, fellow.planet, _order(self.table.places[self.picked].card))
            self.position["locations"] = [row for row in rows if row]

    def add_own_location(self) -> None:
        fields = self.event.fields
        kind, title = fields["site-kind"].choice(KINDS), fields["site-title"].text(TITLE_LENGTH).strip()
        planet = fields["site-planet"].text(TITLE_LENGTH, blank=kind == "system").strip() or title
        planet = next((row[0].planet for row in self.table.rows if fold(row[0].planet) == fold(planet)), planet)
        card = own_cards.typed_location(fields, "site", {"title": title, "kind": kind, "planet": planet})
        self._insert({"id": self._new_id(title), "card": card}, planet, (KINDS.index(kind), len(LOCATIONS)))

    def add_own_card(self) -> None:
        card = own_cards.typed_card(self.event.fields, "own", {})
        self._append(card["title"], card, self._spot(self.event.fields["own-where"]))

    def change_own(self) -> None:
        entry = entry_of(self.position, self.picked)
        typed = own_cards.typed_location if self.picked in self.table.places else own_cards.typed_card
        entry["card"] = typed(self.event.fields, "mine", entry["card"])

    def set_turn(self) -> None:
        fields = self.event.fields
        piles = {side: fields[f"force-{side}"] for side in SIDES}
        force = {side: pile.integer(0, MOST_FORCE) for side, pile in piles.items() if pile.text(blank=True).strip()}
        self.position.update(turn=fields["turn"].choice(SIDES), phase=fields["phase"].choice(PHASES), force=force)
        if self.position["turn"] != self.table.turn:
            self.position.pop("done", None)
            self.position.pop("left_to_activate", None)

    def move(self) -> None:
        """A card that goes to a pile takes its weapons and its crew there."""
        spot = self._spot(self.event.fields["spot"])
        off_table = self.table.within(self.picked) if spot.keys().isdisjoint(("at", "aboard")) else []
        moved = {self.picked, *(piece.id for piece in off_table)}
        self._drop_marks(moved)
        self.position["cards"] = [
            {"id": entry["id"], "card": entry["card"], **spot} if entry["id"] in moved else entry
            for entry in self.position["cards"]
        ]

    def set_slot(self) -> None:
        entry = next(entry for entry in self.position["cards"] if entry["id"] == self.picked)
        entry["slot"] = self.event.fields["slot"].choice(SLOTS)

    def mark(self) -> None:
        key = Field(self.event.value).choice(("crashed", "undercover"))
        self._drop_marks({self.picked})
        if self.event.fields[key].boolean():
            self.position[key].append(self.picked)

    def set_orbit(self) -> None:
        self.position["orbit"].pop(self.picked, None)
        if system := self.event.fields["orbit"].text(blank=True):
            self.position["orbit"][self.picked] = system

    def shift(self) -> None:
        for row in self.position["locations"]:
            ids = [entry["id"] for entry in row]
            if self.picked in ids:
                index = ids.index(self.picked)
                row.insert(max(0, index + Field(self.event.value).integer(-1, 1)), row.pop(index))

    def remove(self) -> None:
        """What was on it goes back to the hand."""
        position, picked = self.position, self.picked
        stranded = {piece.id for piece in self.table.within(picked)}
        rows = ([entry for entry in row if entry["id"] != picked] for row in position["locations"])
        position["locations"] = [row for row in rows if row]
        position["orbit"] = {station: at for station, at in position["orbit"].items() if picked not in (station, at)}
        position["cards"] = [
            {"id": entry["id"], "card": entry["card"], "in_hand": True} if entry["id"] in stranded else entry
            for entry in position["cards"]
            if entry["id"] != picked
        ]
        self._drop_marks({picked, *stranded})
        if "done" in position:
            position["done"] = {deed: [id for id in ids if id != picked] for deed, ids in position["done"].items()}

    def _add(self, given: Json, spot: Json) -> None:
        card = read_any(Field(given))
        given = kept.informed(given, card, self.store, linked=True)
        if isinstance(card, Location):
            self._lay(card, given)
        else:
            self._append(card.name, given, spot)

    def _lay(self, location: Location, given: Json) -> None:
        """Another version of a unique location takes its place. One with no planet joins the picked or the last row."""
        entry, rows = {"card": given, "side": location.side}, self.table.rows
        twins = (each.id for each in self.table.places.values() if each.card.name == location.name)
        if location.uniqueness == DOT and (twin := next(twins, None)):
            for row in self.position["locations"]:
                row[:] = [{"id": twin, **entry} if old["id"] == twin else old for old in row]
            self.added = location.name
            return
        near = self.table.places.get(self.picked) or (rows[-1][0] if rows else None)
        planet = location.planet or (near.planet if near else "")
        self._insert({"id": self._new_id(location.name), **entry}, planet, _order(location))

    def _new_id(self, name: str) -> str:
        self.added = name
        return unused_id(name, self.table.ids)

    def _insert(self, entry: Json, planet: str, order: tuple[int, int]) -> None:
        for row, entries in zip(self.table.rows, self.position["locations"], strict=True):
            if row[0].planet == planet:
                entries.insert(sum(_order(place.card) <= order for place in row), entry)
                return
        self.position["locations"].append([entry])

    def _append(self, name: str, card: Json, spot: Json) -> None:
        self.position["cards"].append({"id": self._new_id(name), "card": card, **spot})

    def _spot(self, field: Field) -> Json:
        id = field.text(blank=True)
        if id in PILES:
            return {"in_hand": True} if id == IN_HAND else {"pile": PILES[id]}
        return {"at" if id in self.table.places else "aboard": id}

    def _drop_marks(self, ids: set[str]) -> None:
        for key in "crashed", "undercover":
            self.position[key] = [id for id in self.position[key] if id not in ids]


#: For each event: what it does, and the control beside which an impossible table is reported.
_EDITS: dict[str, tuple[Callable[[Edit], None], str]] = {
    "location": (Edit.add_found, "table"),
    "card": (Edit.add_found, "where"),
    "edit.invited": (Edit.add_invited, "table"),
    "edit.planet": (Edit.set_planet, "planet"),
    "edit.own_location": (Edit.add_own_location, "site-title"),
    "edit.own_card": (Edit.add_own_card, "own-where"),
    "edit.change": (Edit.change_own, "mine-title"),
    "edit.turn": (Edit.set_turn, "turn"),
    "edit.move": (Edit.move, "spot"),
    "edit.slot": (Edit.set_slot, "slot"),
    "edit.mark": (Edit.mark, "spot"),
    "edit.orbit": (Edit.set_orbit, "orbit"),
    "edit.shift": (Edit.shift, "table"),
    "edit.remove": (Edit.remove, "table"),
}


def edit(state: State, event: Event, store: Store) -> State:
    """The state after one of the editor's events."""
    table, picked = replay(state).table, state.get("picked")
    change, control = _EDITS[Field(event.act).choice(_EDITS)]
    require_no_dispute(table)
    done = Edit(table, written_table(table, state["start"]), event, picked or "", store)
    change(done)
    try:
        read_table(Field(done.position))
    except InputError as error:
        raise InputError(control, error.problem) from None
    return {
        "start": done.position,
        "steps": [],
        "editing": True,
        "picked": None if done.added else picked,
        "said": done.added,
    }


def _order(location: Location) -> tuple[int, int]:
    """Sites, then sectors, then the system. The core's are in its order; other sites go before them if interior."""
    kind = next(index for index, kind in enumerate(KINDS) if location.has(kind))
    known = (index for index, each in enumerate(LOCATIONS) if each.name == location.name)
    return kind, next(known, -1 if location.has("interior") and not location.has("exterior") else len(LOCATIONS))
