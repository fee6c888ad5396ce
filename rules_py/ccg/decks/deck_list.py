"""Read a deck as players type, paste and save it: a file of GEMP or of Holotable, or else lines like these.

    0 0 1 3 4½             a number for each card, between spaces, commas, semicolons or lines
    12x1, 8 × 5, 3 x4      copies, then the number; an x that touches only the later number counts copies
    5: 8                   a number, then its copies; also `Destiny 5: 8`
    2x Luke Skywalker      a card that we know
    2x Any Title (4)       any other card, with its number
    Destiny;Copies         a spreadsheet's columns, under their names in any of the site's languages

Whatever is guessed or passed over gets a note. A name that we cannot count is a doubt, which the reader may
settle. What cannot be read at all is refused, with its line.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise

from rules_py.ccg.cards.pool import with_extent
from rules_py.ccg.decks import deck_headings as headings
from rules_py.ccg.decks import gemp, holotable
from rules_py.ccg.decks.contents import DeckList as DeckList
from rules_py.ccg.decks.contents import Doubt, Held, deck_of, gathered, size_of
from rules_py.ccg.decks.deck import DECK_SIZE, Deck
from rules_py.ccg.decks.deck_cards import Entry, known_card, read_card, read_row
from rules_py.ccg.decks.deck_numbers import problem, read_numbers
from rules_py.ccg.decks.deck_numbers import read_number as read_number
from rules_py.ccg.decks.marks import Marks, undressed
from rules_py.ccg.decks.naming import is_card
from rules_py.ccg.decks.settling import Settled, Settling
from rules_py.files import refuse_other_than_list
from rules_py.lists.columns import Game
from rules_py.lists.report import Report
from rules_py.lists.rows import Line, Row, Sheet, free_lines, read_rows
from rules_py.lists.tables import lines_of
from rules_py.names import quoted
from rules_py.ruling import InputError, Phrase

MOST_CARDS = 200
MOST_NUMBERS = 24
HIGHEST_DESTINY = 10
_BULLET = re.compile(r"^(?:[-*–] |•+ ?)")
_PAIR = re.compile(r"([0-9]{1,6})[\t ,;]+[0-9]+")
#: A list is taken for another game's once it has so many unknown names, and so many for each that we know.
_FEWEST_FOREIGN, _FOREIGN_TO_KNOWN = 5, 3
#: A line of so many words is a sentence. The longest titles, of Objectives, are known before this is asked.
_SENTENCE = 14


def read_deck(text: str) -> DeckList:
    """Read a deck. Raises `InputError`.

    >>> read_deck("0, 0, 3x5, 4½").deck == Deck.of([0, 0, 5, 5, 5, Fraction(9, 2)])
    True
    """
    return without_doubts(examine(text))


def examine(text: str, settled: Settled | None = None, among: Collection[str] = ()) -> DeckList:
    """Read as much of a deck as can be read, and list the doubts. Raises `InputError` for what is no deck of ours.

    `among` has the ids of a deck, if the text names some of its cards.

    >>> [doubt.name for doubt in examine("2x Han Solo\\n3x Chewy").unsettled]
    ['Chewy']
    """
    reading = _Reading()
    reading.take_in(lines_of(text))
    if len(reading.entries) > MOST_CARDS * 2 and not reading.problems and any(each.name for each in reading.entries):
        refuse_other_than_list(text, "deck")
        raise problem("destiny.read.cards", limit=MOST_CARDS)
    cards, doubts = reading.cards(settled or {}, among)
    unsettled = [doubt for doubt in doubts if doubt.problem]
    known = sum(held.card is not None for held in cards) + sum(bool(doubt.cards) for doubt in unsettled)
    if not reading.is_file and (reading.problems or unsettled or not cards):
        refuse_other_than_list(text, "deck")
    begun = any(entry.name in (settled or {}) for entry in reading.entries)
    if not begun and reading.is_foreign(len(unsettled), known):
        raise InputError("deck", with_extent(Phrase("deck.file.foreign", text=quoted(unsettled[0].name))))
    if reading.problems or (unsettled and not (known or begun or reading.sections or reading.is_file)):
        raise _refusal(reading, unsettled)
    if size_of(cards) + sum(doubt.copies for doubt in unsettled) > MOST_CARDS * 2:
        raise problem("destiny.read.cards", limit=MOST_CARDS)
    return DeckList(checked_deck(deck_of(cards)), reading.title, reading.told(), cards, doubts)


def without_doubts(listed: DeckList) -> DeckList:
    """Refuse a list some of whose lines could not be counted, and name them."""
    if listed.unsettled:
        raise _refusal(Report(), listed.unsettled)
    return listed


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
    section: Marks = field(default_factory=Marks)
    sections: list[str] = field(default_factory=list)
    is_file: bool = False
    """Whether a program wrote it."""

    def take_in(self, lines: Sequence[str]) -> None:
        """Find the entries of a whole text."""
        text = "\n".join(line for line in lines if not line.startswith("```")).replace("\u00a0", " ")
        self.is_file = True
        if gemp.is_xml(text):
            self.entries = gemp.read_xml(text)
        elif gemp.is_ids(text):
            self.entries = gemp.read_ids(text, self)
        elif holotable.is_holotable(text):
            self.entries = holotable.read_holotable(free_lines(lines), self)
        else:
            self.is_file = False
            self._typed(lines)

    def is_foreign(self, unknown: int, known: int) -> bool:
        """Other games have creatures and locations too, so it takes three of our sections to vouch for a list."""
        return unknown >= max(_FEWEST_FOREIGN, known * _FOREIGN_TO_KNOWN) and len(set(self.sections)) < 3

    def line(self, typed: Line, *, first: bool = False) -> None:
        """Take in a line of free text. The `first` ones may be a title."""
        line, text = typed
        if not text.startswith(("#", "//")) and not text.endswith(":") and (card := known_card(line, text)):
            self._add([card])
        elif headings.is_total(text):
            self.note("lists.note.summary", line, text)
        elif headings.is_heading(text):
            self._heading(typed)
        elif first and headings.could_be_title(text) and not _plausible(typed):
            self._pass_over(typed)
        elif self.sections and _is_sentence(text):
            self.note("lists.note.heading", line, text)
        else:
            with self._blamed(line):
                self._add(_entries(typed))

    def above_table(self, typed: Line) -> None:
        """Above a table, all is title but for bare numbers, counted cards and cards that we know."""
        entries = [] if headings.is_heading(typed.text) else _plausible(typed)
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
                    self._add([read_row(row)])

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

    def cards(self, settled: Settled, among: Collection[str]) -> tuple[tuple[Held, ...], tuple[Doubt, ...]]:
        """The cards that the entries make, and the doubts that they leave."""
        counted = sum(bool(re.search("[0-9]", each)) for each in self.sections) > 1
        entries = headings.without_sections(sorted(self.entries, key=lambda each: each.line), self, counted=counted)
        settling, cards = Settling(entries, self, settled, among), []
        for entry in entries:
            with self._blamed(entry.line):
                if held := settling.held(entry):
                    checked_destiny(held.destiny or Fraction())
                    cards.append(held)
        return gathered(cards), tuple(settling.doubts.values())

    def _typed(self, texts: Sequence[str]) -> None:
        above, sheets = read_rows(texts, Game(("name", "destiny", "count"), _is_table, is_card), self)
        lines = _trimmed(above)
        self.check_pairs(lines, headed=bool(sheets))
        if sheets:
            for line in lines:
                self.above_table(line)
        else:
            self._lines(lines)
        for sheet in sheets:
            self.sheet(sheet)
        if lines and self.title is None:
            self.check_title(lines[0])

    def _lines(self, lines: Sequence[Line]) -> None:
        """A list in sections may have several lines above them, and a post's prose below."""
        top = next((place for place, line in enumerate(lines) if headings.is_section(line.text)), 0)
        marked = {place: marks for place in range(top) if (marks := headings.preamble(lines[place].text))}
        titled = max(marked, default=-1)
        if any(_is_counted(line) for line in lines[: titled + 1]):
            titled = -1
        self.section = Marks(side=max((marks.side for marks in marked.values()), default=""))
        for place, line in enumerate(lines):
            if place in marked:
                self.note("lists.note.heading", *line)
            elif place < titled or (place < top and _is_date(line.text)):
                self._pass_over(line)
            elif self.entries and self.sections and headings.begins_prose(line.text):
                self.note("deck.note.prose", *line)
                return
            else:
                self.line(line, first=place < top or (place == 0 and len(lines) > 1))

    def _heading(self, typed: Line) -> None:
        self.note("lists.note.heading", *typed)
        if headings.is_section(typed.text):
            self.sections.append(typed.text)
        if headings.is_section(typed.text) or typed.text.endswith(":"):
            self.section = headings.section_marks(typed.text, self.section)

    def _add(self, entries: Iterable[Entry]) -> None:
        """A heading says nothing of bare numbers."""
        self.entries += (each._replace(marks=each.marks.under(self.section)) if each.name else each for each in entries)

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
    bare = (Line(line, _BULLET.sub("", undressed(text).strip("\t;, "))) for line, text in lines)
    return [each for each in bare if any(map(str.isalnum, each.text))]


def _entries(typed: Line) -> list[Entry]:
    line, text = typed
    if card := known_card(line, text):
        return [card]
    numbers = read_numbers(headings.without_label(text))
    if numbers is None:
        return [read_card(line, text)]
    return [Entry(line, text, copies=copies, destiny=destiny) for destiny, copies in numbers]


def _plausible(typed: Line) -> list[Entry]:
    """The entries of a line that may be a title; none if it makes no sense as cards."""
    try:
        entries = _entries(typed)
        settling = Settling(entries, Report())
        for held in map(settling.held, entries):
            if not held or (held.copies >= DECK_SIZE and held.name):
                return []
            checked_destiny(held.destiny or Fraction())
    except InputError:
        return []
    return entries


def _is_counted(typed: Line) -> bool:
    card = known_card(*typed)
    return card is not None and card.copies is not None


def _is_date(text: str) -> bool:
    return re.search(r"\b(?:19|20)[0-9]{2}\b", text) is not None and not known_card(0, text)


def _is_sentence(text: str) -> bool:
    return len(re.findall(r"[^\W0-9]+", text)) >= _SENTENCE and not re.match(r"[0-9]", text) and "/" not in text


def _refusal(report: Report, unsettled: Iterable[Doubt]) -> InputError:
    for doubt in unsettled:
        report.refuse("destiny.read.line", doubt.line, problem=doubt.problem or "")
    return InputError("deck", _one_after_another(report.refused()))


def _one_after_another(problems: Sequence[Phrase]) -> Phrase:
    first, *rest = problems
    return Phrase("destiny.read.problems", first=first, rest=_one_after_another(rest)) if rest else first
