"""Read a deck's destiny numbers as players type and paste them.

    0 0 1 3 4½             a number for each card, between spaces, commas, semicolons or lines
    12x1, 8 × 5, 3 x4      copies, then the number; an x that touches only the later number counts copies
    5: 8                   a number, then its copies; also `Destiny 5: 8`
    2x Luke Skywalker      a card that we know
    2x Any Title (4)       any other card, with its number
    Destiny;Copies         a spreadsheet's columns, under their names in any of the site's languages

Whatever is guessed or passed over gets a note. What cannot be read is refused, with its line.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise

from rules_py.ccg.decks.deck import DECK_SIZE, Deck
from rules_py.ccg.decks.deck_cards import Entry, counted, is_card, numbers_are_copies, read_card, read_row
from rules_py.ccg.decks.deck_headings import could_be_title, is_heading, is_total, without_label, without_sections
from rules_py.ccg.decks.deck_numbers import problem, read_numbers
from rules_py.ccg.decks.deck_numbers import read_number as read_number
from rules_py.files import refuse_other_than_list
from rules_py.lists.columns import Game
from rules_py.lists.report import Report
from rules_py.lists.rows import Line, Row, Sheet, read_rows
from rules_py.lists.tables import lines_of
from rules_py.names import quoted
from rules_py.ruling import InputError, Phrase

MOST_CARDS = 200
MOST_NUMBERS = 24
HIGHEST_DESTINY = 10
_BULLET = re.compile(r"^(?:[-*–] |•+ ?)")
_PAIR = re.compile(r"([0-9]{1,6})[\t ,;]+[0-9]+")


@dataclass(frozen=True)
class DeckList:
    """What a text holds. `title` is a first line that was passed over, and `notes` say all that was guessed."""

    deck: Deck
    title: str | None = None
    notes: tuple[Phrase, ...] = ()


def read_deck(text: str) -> DeckList:
    """Read a deck. Raises `InputError`.

    >>> read_deck("0, 0, 3x5, 4½").deck == Deck.of([0, 0, 5, 5, 5, Fraction(9, 2)])
    True
    """
    reading = _Reading()
    above, sheets = read_rows(lines_of(text), Game(("name", "destiny", "count"), _is_table, is_card), reading)
    lines = _trimmed(above)
    reading.check_pairs(lines, headed=bool(sheets))
    for place, line in enumerate(lines):
        if sheets:
            reading.above_table(line)
        else:
            reading.line(line, first=place == 0 and len(lines) > 1)
    for sheet in sheets:
        reading.sheet(sheet)
    if lines:
        reading.check_title(lines[0])
    deck = reading.deck()
    if reading.problems or not deck.size:
        refuse_other_than_list(text, "deck")
    if reading.problems:
        raise InputError("deck", _one_after_another(reading.refused()))
    return DeckList(checked_deck(deck), reading.title, reading.told())


def checked_destiny(number: Fraction) -> Fraction:
    """Refuse a number that no card carries: it is most likely a count of copies."""
    if number > HIGHEST_DESTINY:
        raise problem("destiny.read.high", number=number, high=HIGHEST_DESTINY)
    return number


def checked_deck(deck: Deck) -> Deck:
    """Refuse a deck that is past our limits."""
    if deck.size > MOST_CARDS:
        raise problem("destiny.read.cards", limit=MOST_CARDS)
    if len(deck.copies) > MOST_NUMBERS:
        raise problem("destiny.read.numbers", limit=MOST_NUMBERS)
    return deck


@dataclass
class _Reading(Report):
    """The entries found. What their numbers mean is settled last, when the habits of the whole list are known."""

    entries: list[Entry] = field(default_factory=list)
    title: str | None = None

    def line(self, typed: Line, *, first: bool = False) -> None:
        """Take in a line of free text. The first may be a title."""
        line, text = typed
        if is_total(text) and not is_card(text):
            self.note("lists.note.summary", line, text)
        elif is_heading(text):
            self.note("lists.note.heading", line, text)
        elif first and could_be_title(text) and not _plausible(typed):
            self._pass_over(typed)
        else:
            with self._blamed(line):
                self.entries += _entries(typed)

    def above_table(self, typed: Line) -> None:
        """Above a table, all is title but for bare numbers, counted cards and cards that we know."""
        entries = [] if is_heading(typed.text) else _plausible(typed)
        if entries and all(each.copies is not None or is_card(each.name) for each in entries):
            self.entries += entries
        else:
            self._pass_over(typed)

    def sheet(self, sheet: Sheet) -> None:
        """Take in a table."""
        free = _trimmed(row for row in sheet.rows if isinstance(row, Line))
        self.check_pairs(free, headed=True)
        for line in free:
            self.line(line)
        for row in sheet.rows:
            if isinstance(row, Row):
                if "count" in sheet.columns.places and "count" not in row.cells:
                    self.note("lists.note.one", row.line, row.text)
                with self._blamed(row.line):
                    self.entries.append(read_row(row))

    def check_pairs(self, lines: Sequence[Line], *, headed: bool) -> None:
        """Lines of two numbers may be destinies and their copies. With the first ones rising, they surely are."""
        numeric = [each for each in lines if each.text[0].isdigit()]
        firsts = [int(pair[1]) for each in numeric if (pair := _PAIR.fullmatch(each.text))]
        if len(firsts) < len(numeric) or len(firsts) < (1 if headed else 2):
            return
        if not headed and len(firsts) > 2 and all(above < below for above, below in pairwise(firsts)):
            raise problem("destiny.read.table")
        self.note("ccg.destiny.note.pairs", *numeric[0])

    def check_title(self, first: Line) -> None:
        """A deck may be called “Hoth”, as a card is. That is likely if no other line of its own names a card."""
        named = [each.line for each in self.entries if each.name and each.destiny is None]
        if is_card(first.text) and named == [first.line] and len(self.entries) > 1:
            self.note("lists.note.as_card", *first)

    def deck(self) -> Deck:
        """The deck that the entries make."""
        counts: Counter[int | Fraction] = Counter()
        entries = without_sections(sorted(self.entries, key=lambda each: each.line), self)
        as_copies = numbers_are_copies(entries)
        for entry in entries:
            with self._blamed(entry.line):
                destiny, copies = counted(entry, self, as_copies=as_copies)
                counts[checked_destiny(destiny)] += copies
        return Deck.of(counts)

    def _pass_over(self, title: Line) -> None:
        self.title = self.title or quoted(title.text)
        self.note("lists.note.title", *title)

    @contextmanager
    def _blamed(self, line: int) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.refuse("destiny.read.line", line, problem=error.problem)


def _is_table(columns: Collection[str], width: int) -> bool:
    """A name and one column that we do not know read better as lines: “Sense, 3”."""
    return "destiny" in columns or ("name" in columns and (len(columns) > 1 or width > 2))


def _trimmed(lines: Iterable[Line]) -> list[Line]:
    """The lines that hold a word or a number, less their bullets and a spreadsheet's empty cells."""
    bare = (Line(line, _BULLET.sub("", text.strip("\t;, "))) for line, text in lines)
    return [each for each in bare if any(map(str.isalnum, each.text))]


def _entries(typed: Line) -> list[Entry]:
    line, text = typed
    numbers = read_numbers(without_label(text))
    if numbers is None:
        return [read_card(line, text)]
    return [Entry(line, text, copies=copies, destiny=destiny) for destiny, copies in numbers]


def _plausible(typed: Line) -> list[Entry]:
    """The entries of a line that may be a title; none if it makes no sense as cards."""
    try:
        entries = _entries(typed)
        for entry in entries:
            destiny, copies = counted(entry, Report(), as_copies=numbers_are_copies(entries))
            checked_destiny(destiny)
            if copies >= DECK_SIZE and entry.name:
                return []
    except InputError:
        return []
    return entries


def _one_after_another(problems: Sequence[Phrase]) -> Phrase:
    first, *rest = problems
    return Phrase("destiny.read.problems", first=first, rest=_one_after_another(rest)) if rest else first
