"""Read a list into lines of free text and rows of named cells. Totals, comments and stray cells get a note."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules_py.lists.cells import unguarded
from rules_py.lists.columns import Columns, Game, named, settled
from rules_py.lists.headings import heading_of, is_summary
from rules_py.lists.numbers import is_numeric, whole_in
from rules_py.lists.report import Report
from rules_py.lists.tables import Record, Table, tables_in
from rules_py.names import fold

#: “#7” is a number, and “#DIV/0!” and “####” are what a spreadsheet shows in place of one.
_COMMENT = re.compile(r"#(?![0-9]|[A-Z][\w/]*[!?]$|N/[AD]$|#+$)|//")
#: Lines that say something to a program, and nothing about the list.
_DIRECTIVE = re.compile(r'"?sep=\W*|```\w*')
#: The columns in which the second half of a name may stand: “Luke Skywalker, Rebel” beside the faction “Rebel”.
_TEXT_COLUMNS = ("name", "faction", "other")
#: Below this, a last quantity is too often the sum of those above it by chance.
_LEAST_DOUBTFUL_SUM = 5


class Line(NamedTuple):
    """Free text, which is the game's to read."""

    line: int
    text: str


class Row(NamedTuple):
    """The cells that are not empty, by the name of their column. `text` is for quoting it."""

    line: int
    text: str
    cells: dict[str, str]


class Sheet(NamedTuple):
    """A table whose columns are settled. A row that is one piece of text, such as a section's name, is a `Line`."""

    headings: Line
    columns: Columns
    rows: list[Row | Line]


def read_rows(lines: Sequence[str], game: Game, report: Report) -> tuple[list[Line], list[Sheet]]:
    """The lines above the first table, which are all of them if there is none, and the tables.

    >>> game = Game(("name", "count"), lambda columns, width: "name" in columns, lambda name: False)
    >>> above, (sheet,) = read_rows(["Mine", "Qté;Nom", "2;Ewok", "2;Total"], game, Report())
    >>> above, [row.cells for row in sheet.rows]
    ([Line(line=1, text='Mine')], [{'name': 'Ewok', 'count': '2'}])
    """
    tables = tables_in(lines, game, report)
    above = free_lines(lines[: tables[0].headings.line - 1] if tables else lines)
    return above, [_sheet(table, game, report) for table in tables]


def free_lines(lines: Sequence[str]) -> list[Line]:
    """The lines that hold anything, with their numbers."""
    spaced = (Line(number, re.sub(r"[^\S\t]+", " ", text).strip(" ")) for number, text in enumerate(lines, 1))
    return [each for each in spaced if each.text.strip() and not _DIRECTIVE.fullmatch(each.text)]


def _sheet(table: Table, game: Game, report: Report) -> Sheet:
    headings = table.headings.cells
    places = named(headings)
    free: list[Row | Line] = []
    records = []
    for record in table.records:
        filled = list(filter(None, record.cells))
        if not any(map(fold, filled)) or _DIRECTIVE.fullmatch(filled[0]):
            continue
        if _is_free(record.cells, places.get("name", 0), game) or (table.delimiter == " " and len(filled) != 2):
            free.append(Line(record.line, " ".join(filled)))
        elif not _is_remark(record, places, game, report):
            records.append(record._replace(cells=_mended(record.cells, headings, places.get("name"), game)))
    top = Line(table.headings.line, _text(headings))
    if not records:
        report.note("lists.note.heading", *top)
    columns = settled(top.line, headings, [record.cells for record in records], game, report)
    rows = list(_less_total([_row(record, len(headings), columns, report) for record in records], game, report))
    return Sheet(top, columns, sorted(free + rows, key=lambda each: each.line))


def _text(cells: Sequence[str]) -> str:
    return ", ".join(filter(None, cells))


def _is_free(cells: Sequence[str], name_place: int, game: Game) -> bool:
    """Whether a record is one piece of text that ignores the columns, as a section's name or a footer does."""
    filled = [place for place, cell in enumerate(cells) if cell]
    alone = cells[filled[0]] if filled in ([0], [name_place]) else ""
    return len(cells) == 1 or (bool(alone) and not is_numeric(alone) and not game.is_card(alone))


def _is_remark(record: Record, places: dict[str, int], game: Game, report: Report) -> bool:
    """Note a total, an average or a comment. A row that gives a faction is a card's, whatever its name."""
    cells = {column: record.cells[place] for column, place in places.items() if place < len(record.cells)}
    first, name = next(filter(None, record.cells)), cells.get("name", "")
    if _COMMENT.match(first) and not (name == first and cells.get("faction")):
        report.note("lists.note.heading", record.line, _text(record.cells))
        return True
    faction = cells.get("faction", "")
    labels = (name,) if name and not is_numeric(name) else (first, cells.get("destiny", ""))
    if (name and faction) or game.is_card(name) or not any(map(is_summary, labels)):
        return False
    report.note("lists.note.summary", record.line, _text(record.cells))
    return True


def _mended(cells: list[str], headings: Sequence[str], place: int | None, game: Game) -> list[str]:
    """Join the halves of a name whose comma was left unquoted, or whose title has a column of its own."""
    halves = [] if place is None else cells[place : place + 2]
    if place is None or len(halves) < 2 or not all(map(fold, halves)) or is_numeric(halves[1]):
        return cells
    if not game.is_card(", ".join(halves)):
        return cells
    beside = heading_of(headings[place + 1]) if place + 1 < len(headings) else None
    if len(cells) <= len(headings) and (beside is None or beside.column in _TEXT_COLUMNS):
        own_cell = halves[1] if beside and beside.column == "faction" else ""
        return [*cells[:place], ", ".join(halves), own_cell, *cells[place + 2 :]]
    return [*cells[:place], ", ".join(halves), *cells[place + 2 :]]


def _row(record: Record, width: int, columns: Columns, report: Report) -> Row:
    if beyond := _text(record.cells[width:]):
        report.note("lists.note.beyond", record.line, beyond)
    filled = {place: unguarded(cell) for place, cell in enumerate(record.cells) if cell}
    cells = {column: filled[place] for column, place in columns.places.items() if place in filled}
    return Row(record.line, _text(record.cells), cells)


def _less_total(rows: Sequence[Row], game: Game, report: Report) -> Iterator[Row]:
    """A total whose label we do not know still gives itself away: its quantity is the sum of those above it."""
    above = 0
    for index, row in enumerate(rows):
        count, name = whole_in(row.cells.get("count", "")), row.cells.get("name", "")
        if index > 1 and count == above:
            if not name and ("name" in rows[0].cells or "destiny" not in row.cells):
                report.note("lists.note.summary", row.line, row.text)
                continue
            if row is rows[-1] and above >= _LEAST_DOUBTFUL_SUM and not game.is_card(name):
                report.note("lists.note.like_total", row.line, row.text)
        above += count or 0
        yield row
