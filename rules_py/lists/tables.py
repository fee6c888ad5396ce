"""Find the tables in a text: a row of headings, whatever separates them, and the records below it."""

from __future__ import annotations

import csv
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from rules_py.lists.columns import Game, named
from rules_py.lists.headings import heading_of
from rules_py.lists.numbers import is_numeric
from rules_py.lists.report import Report

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad\x00\x1a"))
_DELIMITERS = ",;\t|"
_MOST_LINES_IN_RECORD = 50
_LONGEST_HEADINGS = 4000


class Record(NamedTuple):
    """The cells of the lines from `line` to `last`. There are several lines where a quoted cell has line breaks."""

    line: int
    last: int
    cells: list[str]


class Table(NamedTuple):
    """A table as it is written, before anything in it has a meaning."""

    headings: Record
    delimiter: str
    records: list[Record]


def lines_of(text: str) -> list[str]:
    """The lines of a text, less the characters that cannot be seen."""
    return unicodedata.normalize("NFC", text).translate(_INVISIBLE).splitlines()


def tables_in(lines: Sequence[str], game: Game, report: Report) -> list[Table]:
    """The tables, each of which runs down to the next. The lines above the first belong to none."""
    tables: list[Table] = []
    line = 1
    while line <= len(lines):
        if table := _table_at(lines, line, game, tables[-1] if tables else None):
            tables.append(table)
            line = table.headings.last
        elif tables and (record := _record(lines, line, tables[-1].delimiter)):
            tables[-1].records.append(record)
            if record.last > line:
                report.note("lists.note.joined", line, last=record.last)
            line = record.last
        elif tables:
            report.refuse("lists.problem.quote", line, lines[line - 1])
        line += 1
    return tables


def _table_at(lines: Sequence[str], line: int, game: Game, above: Table | None) -> Table | None:
    """The table whose headings are on this line, if they are."""
    text = lines[line - 1]
    if len(text) > _LONGEST_HEADINGS:
        return None
    delimiters = [each for each in _DELIMITERS if each in text or text.count('"') % 2]
    if not delimiters and len(text.split()) == 2 and named(text.split()).keys() == {"destiny", "count"}:
        delimiters = [" "]
    found = [Table(record, each, []) for each in delimiters if (record := _record(lines, line, each))]
    fitting = [table for table in found if _are_headings(table.headings.cells, game, above)]
    return max(fitting, key=lambda table: len(named(table.headings.cells)), default=None)


def _are_headings(cells: Sequence[str], game: Game, above: Table | None) -> bool:
    """Below a table it takes more to be headings, since “Character” may be a row's type of card."""
    if len(cells) < 2 or any(map(is_numeric, cells)) or not game.is_table(named(cells), len(cells)):
        return False
    sure = [heading for heading in map(heading_of, cells) if heading and not heading.guessed]
    convincing = above is None or not above.records or len(sure) > 1 or cells == above.headings.cells
    return convincing and not any(map(game.is_card, cells))


def _record(lines: Sequence[str], line: int, delimiter: str) -> Record | None:
    """The record that starts on a line; `None` if a quotation mark is left open, and would swallow the rows below."""
    ahead = lines[line - 1 : line - 1 + _MOST_LINES_IN_RECORD]
    try:
        cells, length = _parsed(ahead, delimiter)
        if length > 1:
            _parsed(ahead, delimiter, strict=True)
        if len(cells) == 1 and delimiter in cells[0]:  # a spreadsheet that expected another separator saved it again
            cells, _ = _parsed(cells, delimiter)
    except csv.Error:
        return None
    return Record(line, line + length - 1, cells)


def _parsed(lines: Sequence[str], delimiter: str, *, strict: bool = False) -> tuple[list[str], int]:
    """The cells of the first record, and how many lines it takes."""
    spaced = (re.sub(r"[^\S\t]+", " ", each).strip(" ") + "\n" for each in lines)
    reader = csv.reader(spaced, delimiter=delimiter, skipinitialspace=True, strict=strict)
    return [" ".join(cell.split()) for cell in next(reader, [])], reader.line_num
