"""A line or a row of a deck list that names a card."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from rules_py.ccg.decks.deck_numbers import DESTINY, problem, read_number
from rules_py.ccg.decks.marks import Marks, less_marks, undressed
from rules_py.ccg.decks.naming import is_card
from rules_py.lists.numbers import number_in, whole_in, with_decimals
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
_COPIES_STUCK = re.compile(r"(.+?) ?[(\[]?[x*] ?([0-9]{1,2})[)\]]?( \(V\))?", re.IGNORECASE)
_REMARK = re.compile(r"(.+?)(?: ?\((?!V\))[^()0-9]+\)| (?:[-–—]+|//|#|<-+) ?[^\W0-9].*)")
_LONGEST_LINE = 300
_NO_MARKS = Marks()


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
    marks: Marks = _NO_MARKS
    remark: bool = False
    """Whether words after the name were passed over."""


def read_card(line: int, text: str) -> Entry:
    """Take a line apart. Raises `InputError`.

    >>> read_card(1, "2x Sense (3)")[2:6], read_card(1, "Stormtrooper (8)")[2:6]
    (('Sense', 2, Fraction(3, 1), None), ('Stormtrooper', None, None, Fraction(8, 1)))
    """
    bare, marks = less_marks(text)
    return _taken_apart(line, text, bare)._replace(marks=marks)


def _taken_apart(line: int, text: str, bare: str) -> Entry:
    name, copies = _less_copies(with_decimals(bare.replace("×", "x")).strip('"'))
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
    (name, marks), copies = less_marks(undressed(row.cells.get("name", ""))), None
    if "count" in row.cells:
        copies = whole_in(row.cells["count"])
        if copies is None or copies < 0:
            raise problem("destiny.read.copies", text=quoted(row.cells["count"]))
    elif not is_card(name) and (_MARKED_COPIES.search(name) or is_card(_less_copies(name)[0])):
        name, copies = _less_copies(name)
    if not name and "destiny" not in row.cells:
        raise problem("ccg.destiny.problem.blank", text=quoted(row.text))
    destiny = read_number(row.cells["destiny"]) if "destiny" in row.cells else None
    return Entry(row.line, row.text, name, copies, destiny, marks=marks)


def known_card(line: int, text: str) -> Entry | None:
    """A line that names a card which we know, with or without a count, and with no destiny.

    >>> [known_card(1, text)[2:4] for text in ("X-Wingx6", "3 X-wing (start)", "Han Solo x2 - the best pilot")]
    [('X-Wing', 6), ('X-wing', 3), ('Han Solo', 2)]
    """
    if len(text) > _LONGEST_LINE or not re.search("[a-wyzA-WYZ]", text):
        return None
    bare, marks = less_marks(text.replace("×", "x").strip('"').lstrip("*"))
    for said in _less_remark(bare):
        for name, copies in _countings(said):
            if not _NUMBER_LAST.fullmatch(name) and is_card(name):
                return Entry(line, text, name, copies, marks=marks, remark=said != bare)
    return None


def _less_remark(text: str) -> Iterator[str]:
    yield text
    if remarked := _REMARK.fullmatch(text):
        yield remarked[1]


def _countings(text: str) -> Iterator[tuple[str, int | None]]:
    """The ways to tell a name from its count. A title may itself begin with a number, or end in “x1”."""
    yield text, None
    yield _less_copies(text)
    if first := re.fullmatch(r"(?:[(\[]([0-9]{1,2})x?[)\]]|x([0-9]{1,2}) |([0-9]{1,2}) ?(?:[-*:] )) ?(.+)", text):
        yield first[4], int(first[1] or first[2] or first[3])
    if last := _COPIES_STUCK.fullmatch(text):
        yield last[1] + (last[3] or ""), int(last[2])


def _less_copies(text: str) -> tuple[str, int | None]:
    if first := _COPIES_FIRST.fullmatch(text):
        return first[2], int(first[1])
    if last := _COPIES_LAST.fullmatch(text):
        return last[1], int(last[2] or last[3])
    return text, None
