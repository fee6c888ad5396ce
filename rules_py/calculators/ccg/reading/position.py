"""Read the starting position of a `ccg.table` question, and write a table back as one."""

from __future__ import annotations

from dataclasses import replace
from typing import get_args

from rules_py.calculators.ccg.reading.cards import LARGEST, own_cards, read_card, read_location, spelt_out
from rules_py.calculators.field import Field
from rules_py.ccg.cards.printed import Location
from rules_py.ccg.effects.terms import PHASES, SIDES, SLOTS
from rules_py.ccg.table.seating import ImpossibleCardError, seated
from rules_py.ccg.table.setup import orbiting, row_of, with_place
from rules_py.ccg.table.state import Deed, Table
from rules_py.ccg.table.tree import Piece, Pile, Place
from rules_py.names import quoted
from rules_py.ruling import InputError, Json

MOST_CARDS = 200
MOST_FORCE = 9999
ID_LENGTH = 100
KEYS = ("locations", "cards", "turn", "phase", "orbit", "crashed", "undercover", "force", "done", "left_to_activate")
_DEEDS: tuple[Deed, ...] = get_args(Deed)
_PILES: tuple[Pile, ...] = get_args(Pile)


def read_table(question: Field) -> Table:
    """The table, once it is known that it could exist."""
    rows = [row.entries(MOST_CARDS, 1) for row in question["locations"].entries(MOST_CARDS)]
    entries = question.get("cards", []).entries(MOST_CARDS)
    places = [entry for row in rows for entry in row]
    Field(places, question["locations"].path).entries(MOST_CARDS)
    _require_distinct_ids([*places, *entries])
    own = own_cards([entry.value for entry in (*places, *entries)])
    table = Table(tuple(row_of([_location(entry, own) for entry in row]) for row in rows))
    table = _in_space(question, table, places)
    table = replace(table, pieces=tuple(Piece(_id(entry), read_card(_card(entry, own))) for entry in entries))
    crashed, undercover = (_marked(question.get(key, []), table) for key in ("crashed", "undercover"))
    pieces = tuple(
        _placed(entry, piece, table)._replace(crashed=piece.id in crashed, undercover=piece.id in undercover)
        for entry, piece in zip(entries, table.pieces, strict=True)
    )
    force = question.get("force", {}).only(*SIDES)
    table = replace(
        table,
        pieces=pieces,
        turn=question["turn"].choice(SIDES) if "turn" in question else None,
        phase=question["phase"].choice(PHASES) if "phase" in question else None,
        force={side: force[side].integer(0, MOST_FORCE) for side in SIDES if side in force},
        deeds=_deeds(question.get("done", {}).only(*_DEEDS), table),
        left_to_activate=question.get("left_to_activate", 0).integer(0, MOST_FORCE),
    )
    try:
        return seated(table)
    except ImpossibleCardError as error:
        raise InputError(entries[list(table.cards).index(error.field)].path, error.problem) from None


def written_table(table: Table, start: Json) -> dict[str, Json]:
    """A table as a starting position, which has no open drain or battle. `start` is where it came from."""
    entries = [entry for row in (*start["locations"], start.get("cards") or []) for entry in row]
    own = own_cards(entries)
    cards = {entry["id"]: spelt_out(entry["card"], own) for entry in entries}
    pieces = table.pieces
    this_turn = {
        "done": {deed: sorted(ids) for deed, ids in table.deeds.items()},
        "left_to_activate": table.left_to_activate,
    }
    return {
        "locations": [[_written_place(place, cards[place.id]) for place in row] for row in table.rows],
        "cards": [{"id": each.id, "card": cards[each.id], **_written_spot(each, table)} for each in pieces],
        "turn": table.turn,
        "phase": table.phase,
        "orbit": {place.id: place.orbits for place in table.places.values() if place.orbits},
        "crashed": [piece.id for piece in pieces if piece.crashed],
        "undercover": [piece.id for piece in pieces if piece.undercover],
        "force": dict(table.force),
    } | {key: part for key, part in this_turn.items() if part}


def read_piece(entry: Field, table: Table) -> Piece:
    """The card that a field names."""
    with entry.blamed():
        return table.piece(entry.text(ID_LENGTH))


def read_place(entry: Field, table: Table) -> Place:
    """The location that a field names."""
    with entry.blamed():
        return table.place(entry.text(ID_LENGTH))


def _written_place(place: Place, card: Json) -> dict[str, Json]:
    parsec = {"parsec": place.parsec} if place.card.is_station else {}
    return {"id": place.id, "card": card, "side": place.card.side, **parsec}


def _written_spot(piece: Piece, table: Table) -> dict[str, Json]:
    if piece.on is None:
        return {"in_hand": True} if piece.pile == "hand" else {"pile": piece.pile}
    return {"at": piece.on} if piece.on in table.places else {"aboard": piece.on, "slot": piece.slot}


def _id(entry: Field) -> str:
    return entry["id"].text(ID_LENGTH)


def _require_distinct_ids(entries: list[Field]) -> None:
    seen: dict[str, Field] = {}
    for entry in entries:
        first = seen.setdefault(_id(entry), entry)
        if first is not entry:
            titles = tuple(_title(each["card"]) for each in (first, entry))
            raise entry["id"].error("ccg.setup.repeated", id=quoted(_id(entry)), cards=titles)


def _title(card: Field) -> str:
    return card.get("title", card.get("card", "?").value).shown if isinstance(card.value, dict) else card.shown


def _card(entry: Field, own: dict[str, Json]) -> Field:
    return Field(spelt_out(entry["card"].value, own), entry["card"].path)


def _location(entry: Field, own: dict[str, Json]) -> tuple[str, Location]:
    entry.only("id", "card", "side", "parsec")
    return _id(entry), read_location(_card(entry, own), entry["side"].choice(SIDES) if "side" in entry else None)


def _in_space(question: Field, table: Table, entries: list[Field]) -> Table:
    """Put each mobile system at its parsec, or in its orbit."""
    for entry in entries:
        if "parsec" in entry:
            place = table.places[_id(entry)]
            if not place.card.is_station:
                raise entry["parsec"].error("ccg.setup.parsec", card=place.card.name)
            table = with_place(table, place._replace(parsec=entry["parsec"].integer(0, LARGEST)))
    for station, system in question.get("orbit", {}).items(MOST_CARDS):
        with system.blamed():
            table = orbiting(table, table.place(station), read_place(system, table))
    return table


def _marked(entries: Field, table: Table) -> set[str]:
    return {read_piece(entry, table).id for entry in entries.entries(MOST_CARDS)}


def _deeds(done: Field, table: Table) -> dict[Deed, frozenset[str]]:
    def id_of(entry: Field) -> str:
        with entry.blamed():
            return table.find(entry.text(ID_LENGTH)).id

    return {deed: frozenset(map(id_of, done[deed].entries(2 * MOST_CARDS))) for deed in _DEEDS if deed in done}


def _placed(entry: Field, piece: Piece, table: Table) -> Piece:
    entry.only("id", "card", "at", "aboard", "slot", "in_hand", "pile")
    if ("at" in entry) + ("aboard" in entry) + ("pile" in entry) + entry.get("in_hand", False).boolean() != 1:
        raise entry.error("ccg.setup.one_place", card=piece.card.name)
    piece = piece._replace(slot=entry["slot"].choice(SLOTS) if "slot" in entry else None)
    key = "at" if "at" in entry else "aboard"
    if key not in entry:
        return piece._replace(pile=entry.get("pile", "hand").choice(_PILES))
    try:
        return piece._replace(on=(read_place if key == "at" else read_piece)(entry[key], table).id)
    except InputError as error:
        raise entry[key].error("ccg.setup.misplaced", card=piece.card.name, problem=error.problem) from None
