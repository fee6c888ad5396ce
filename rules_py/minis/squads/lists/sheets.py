"""Squads in spreadsheets: give a table's rows their meaning, and write one."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

from rules_py.lists.cells import written
from rules_py.lists.columns import Game
from rules_py.lists.headings import written_heading
from rules_py.lists.numbers import whole_in
from rules_py.lists.rows import Line, Row, Sheet, read_rows
from rules_py.minis.cards.core import is_printed
from rules_py.minis.cards.figures import Figure
from rules_py.minis.squads.legality import Member
from rules_py.minis.squads.lists.cards import ID
from rules_py.minis.squads.lists.counts import Listed
from rules_py.minis.squads.lists.entries import Entry, Number, read_entry
from rules_py.minis.squads.lists.lines import Listing
from rules_py.minis.squads.lists.own import describes, differences, own_card, written_abilities
from rules_py.minis.squads.lists.reading import Reading
from rules_py.minis.squads.lists.titles import note_title
from rules_py.names import OWN, fold

_COLUMNS = (
    "name", "count", "cost", "faction", "hp", "defense", "attack", "damage", "speed", "force", "size", "commander",
    "abilities",
)  # fmt: skip


def write_sheet(members: Iterable[Member]) -> str:
    """A squad as CSV, with every number of its cards, so that a reader's own cards come back too."""
    return written([map(written_heading, _COLUMNS), *map(_cells, members)])


def read_sheet(lines: Sequence[str], reading: Reading) -> bool:
    """Read the lines as a table, if they have a row of headings; otherwise leave them."""
    game = Game(_COLUMNS, _is_table, reading.cards.is_card, numbered=True)
    above, sheets = read_rows(lines, game, reading)
    if not sheets:
        return False
    for each in above:
        _read_title(each, reading)
    listing = Listing(reading)
    for sheet in sheets:
        if sheet.rows:
            _read_table(sheet, listing)
    _refuse_namesakes(listing)
    listing.close()
    return True


def _cells(member: Member) -> list[object]:
    card = member.card
    special = {
        "count": member.count,
        "commander": "yes" if card.commander else "",
        "abilities": written_abilities(card),
    }
    return [special[column] if column in special else getattr(card, column) for column in _COLUMNS]


def _is_table(columns: Collection[str], _width: int) -> bool:
    """One that lacks only the names is a table too, so that we can say what it lacks."""
    return "name" in columns or ("count" in columns and sum(each in _COLUMNS for each in columns) > 1)


def _read_title(above: Line, reading: Reading) -> None:
    text = above.text.strip(',;\t|" ')
    entry = read_entry(text, reading.cards)
    if entry.match.exact and not text.startswith("//"):
        reading.refuse("minis.squad.line.above", above.line, text)
    elif fold(text):
        note_title(above.line, text, [entry], reading)


def _read_table(sheet: Sheet, listing: Listing) -> None:
    reading = listing.reading
    if "name" not in sheet.columns.places:
        reading.refuse("minis.squad.line.no_names", *sheet.headings)
    elif sheet.columns.unknown:
        reading.refuse("minis.squad.line.column", sheet.headings.line, sheet.columns.unknown)
    else:
        for row in sheet.rows:
            if isinstance(row, Line) or listing.in_reserve:
                listing.read(Line(row.line, row.text))
            elif listed := _listed(row, reading, counted="count" in sheet.columns.places):
                listing.listed.append(listed)


def _refuse_namesakes(listing: Listing) -> None:
    """A squad keeps the reader's cards by name, so one of two different cards with one name would be lost."""
    cards: dict[str, Figure] = {}
    for line, _, card in listing.listed:
        if card.id.startswith(OWN) and cards.setdefault(card.name, card) != card:
            listing.reading.refuse("minis.squad.line.namesake", line, card.name)


def _listed(row: Row, reading: Reading, *, counted: bool) -> Listed | None:
    """A row's card and quantity. Where it has no count, its name may hold one."""
    if "name" not in row.cells:
        reading.refuse("minis.squad.line.nameless", row.line, row.text)
        return None
    entry, card = _card(row, reading)
    count = whole_in(row.cells.get("count", "1"))
    if count is None or count < 0:
        reading.refuse("minis.squad.line.cell", row.line, row.cells["count"])
        return None
    if card is None:
        return None
    if entry.numbers or entry.quantity is not None:
        if "count" not in row.cells:
            return Listed(row.line, entry, card)
        reading.note("minis.squad.list:as_quantity", row.line, row.text, name=card.name, count=count)
    elif "count" not in row.cells and (counted or entry.match.plural):
        reading.note("lists.note.one", row.line, row.text)
    cost = whole_in(row.cells.get("cost", ""))
    if cost is None and "cost" in row.cells:
        reading.note("minis.squad.list:other_cost", row.line, row.text, name=card.name, cost=card.cost)
    costs = () if cost is None else (Number(cost, leading=False, set_off=True, in_points=True),)
    return Listed(row.line, entry._replace(text=row.text, quantity=count, numbers=costs), card)


def _card(row: Row, reading: Reading) -> tuple[Entry, Figure | None]:
    """A row with Hit Points and a Defense describes a card of its own, unless it names or describes a known one."""
    name = row.cells["name"]
    entry, match = read_entry(name, reading.cards), reading.cards.at_hand.match(name)
    match = match if match.exact else reading.cards.match(name)
    if row.cells.keys() >= {"hp", "defense"} and not (match.exact and _is_that_card(row, match.cards, reading)):
        return Entry(name, name, match._replace(plural=False)), own_card(row, reading)
    faction = tuple(card for card in entry.match.cards if fold(card.faction) == fold(row.cells.get("faction", "")))
    card = reading.card(row.line, entry._replace(match=entry.match._replace(cards=faction or entry.match.cards)))
    if card and (cells := differences(row, card)):
        reading.note("minis.squad.list:other_numbers", row.line, name=card.name, cells=cells)
    return entry, card


def _is_that_card(row: Row, cards: Sequence[Figure], reading: Reading) -> bool:
    """A reader's own card may be called “Ewoks” or “Yoda”: then only its numbers tell it from the printed one."""
    name = row.cells["name"]
    complete = row.cells.keys() >= {"faction", "cost", "attack", "damage"}
    if name in reading.cards.own or is_printed(name) or ID.search(name) or not complete:
        return True
    return any(describes(row, card) for card in cards)
