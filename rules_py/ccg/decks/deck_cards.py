"""A line or a row of a deck list that names a card, and what the number beside the name means."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from rules_py.ccg.cards import lookup
from rules_py.ccg.cards.printed_destiny import printed_destiny
from rules_py.ccg.decks.deck_numbers import DESTINY, problem, read_number
from rules_py.lists.numbers import number_in, whole_in, with_decimals
from rules_py.lists.report import Report
from rules_py.lists.rows import Row
from rules_py.names import quoted

#: In “2 X-wing” and “2X-3KPR”, the X is the card's.
_COPIES_FIRST = re.compile(r"([0-9]{1,6})(?:x(?!-[0-9w])| x(?!-\w)|[ ,;\t]|(?=x-w)) ?(.+)", re.IGNORECASE)
_COPIES_LAST = re.compile(r"(.+?)[ \t]\(?(?:x ?([0-9]{1,6})|([0-9]{1,6})x)\)?", re.IGNORECASE)
_NUMBER_LAST = re.compile(
    rf"(.+?) ?(?:[(\[:;,=\t]| [-–]) ?({DESTINY}:? ?)?([0-9]+(?:[.,][0-9]+)?(?:e\+?0[0-9]?)?)[)\]]?", re.IGNORECASE
)
_MORE_COLUMNS = re.compile(r"[,;] ?[0-9]+ ?[,;\t]|\t[0-9]+\t")
_MARKED_COPIES = re.compile(r"\b[0-9]+ ?x |\bx ?[0-9]+\b", re.IGNORECASE)
_SEVERAL_CARDS = re.compile(rf"[(\[][0-9.]+[)\]]|{_MARKED_COPIES.pattern}", re.IGNORECASE)
_LONGEST_NAME = 100


class Entry(NamedTuple):
    """What a line or a row says of some cards, as it says it."""

    line: int
    text: str
    name: str = ""
    copies: int | None = None
    destiny: Fraction | None = None
    number: Fraction | None = None
    """A number after the name, with nothing to say whether it is a destiny or a count of copies."""
    doubtful: bool = False
    """Whether its line may hold several cards, or columns in another order."""


def is_card(name: str) -> bool:
    """Whether we know a card of this name."""
    return len(name) <= _LONGEST_NAME and bool(lookup.versions(name))


def read_card(line: int, text: str) -> Entry:
    """Take a line apart. Raises `InputError`.

    >>> read_card(1, "2x Sense (3)")[2:6], read_card(1, "Stormtrooper (8)")[2:6]
    (('Sense', 2, Fraction(3, 1), None), ('Stormtrooper', None, None, Fraction(8, 1)))
    """
    name, copies = _less_copies(with_decimals(text.replace("×", "x")).strip('"'))
    if _MORE_COLUMNS.search(name):
        raise problem("destiny.read.table")
    if given := _NUMBER_LAST.fullmatch(name):
        name, number = given[1], read_number(given[3])
        if copies is None:
            name, copies = _less_copies(name)
        sure = bool(given[2]) or copies is not None
        doubtful = bool(_SEVERAL_CARDS.search(name) or re.match(r"[0-9]+[,;\t]", text))
        return (
            Entry(line, text, name, copies, number, None, doubtful) if sure else Entry(line, text, name, number=number)
        )
    title, _, last = name.rpartition(" ")
    if copies is None and not is_card(name) and is_card(title) and whole_in(last) is not None:
        return Entry(line, text, title, number=number_in(last))
    return Entry(line, text, name, copies)


def read_row(row: Row) -> Entry:
    """A row of a table. Where it has no count, its name may hold one. Raises `InputError`."""
    name, copies = row.cells.get("name", ""), None
    if "count" in row.cells:
        copies = whole_in(row.cells["count"])
        if copies is None or copies < 0:
            raise problem("destiny.read.copies", text=quoted(row.cells["count"]))
    elif _MARKED_COPIES.search(name) or is_card(_less_copies(name)[0]):
        name, copies = _less_copies(name)
    if not name and "destiny" not in row.cells:
        raise problem("ccg.destiny.problem.blank", text=quoted(row.text))
    destiny = read_number(row.cells["destiny"]) if "destiny" in row.cells else None
    return Entry(row.line, row.text, name, copies, destiny)


def numbers_are_copies(entries: Sequence[Entry]) -> bool:
    """Whether a list writes “Stormtrooper (8)” for eight copies: it does if most such numbers are not the card's."""
    if any(each.destiny is not None and is_card(each.name) for each in entries):
        return False
    known = [(each.number, printed_destiny(each.name)) for each in entries if each.number and is_card(each.name)]
    others = sum(number != printed for number, printed in known)
    return others > 0 and others >= sum(number == printed != 1 for number, printed in known)


def counted(entry: Entry, report: Report, *, as_copies: bool) -> tuple[Fraction, int]:
    """An entry's destiny and copies, with a note on whatever was guessed. Raises `InputError`."""
    line, text, name, copies, destiny, number, doubtful = entry
    printed = printed_destiny(name) if name else None
    if number is not None:
        if as_copies and printed is not None and number and number.denominator == 1:
            copies = int(number)
            report.note("ccg.destiny.note.as_copies", line, text, count=copies, destiny=printed)
        else:
            destiny = number
            if not number == printed == 1:
                report.note("ccg.destiny.note.as_destiny", line, text, number=number)
    if destiny is None:
        if printed is None:
            raise problem("destiny.read.card", text=quoted(text))
        if full_name := lookup.lengthened(name):
            report.note("ccg.destiny.note.read_as", line, name, name=full_name)
        destiny = Fraction(printed)
    elif printed is not None and destiny != printed:
        report.note("ccg.destiny.note.other_destiny", line, name, number=destiny, printed=printed)
    if doubtful:
        report.note("ccg.destiny.note.one_title", line, text, name=quoted(name), count=copies or 1, number=destiny)
    if copies == 0 and name:
        report.note("ccg.destiny.note.none", line, text)
    return destiny, 1 if copies is None else copies


def _less_copies(text: str) -> tuple[str, int | None]:
    if first := _COPIES_FIRST.fullmatch(text):
        return first[2], int(first[1])
    if last := _COPIES_LAST.fullmatch(text):
        return last[1], int(last[2] or last[3])
    return text, None
