"""The lines of a deck list that hold no card: its title, its totals and the headings of its sections."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rules_py.ccg.decks.deck import DECK_SIZE
from rules_py.ccg.decks.deck_cards import Entry, is_card
from rules_py.ccg.decks.deck_numbers import CARDS, DESTINY
from rules_py.lists.headings import heading_of, is_summary
from rules_py.lists.report import Report
from rules_py.lists.words import any_of
from rules_py.names import fold

_SECTION = any_of("words.sections")
_HEADING = re.compile(rf"{_SECTION}(?: (?:{any_of('words.and')} )?{_SECTION})*(?: x?[0-9]+){{0,2}}(?: {CARDS})?")
_LABEL = re.compile(rf"{_SECTION}(?: [0-9]+)?|{DESTINY}|{any_of('words.deck')}")
_SIZE = re.compile(rf"[0-9]+ {CARDS}(?: {any_of('words.total')})?|{CARDS} [0-9]+")
#: How a line of cards shows: it starts with a count, marks one with an x, or has two small numbers in a row.
_COUNTS = re.compile(r"^[0-9]{1,2}(?:[ ,;\t]|$)|\b[0-9]{1,2} ?[x×]|\b[x×] ?[0-9]|\b[0-9]{1,2}[ ,;]+[0-9]{1,2}(?!\S)")
_LONGEST = 300


def is_total(text: str) -> bool:
    """Whether a line gives a total, an average or the size of the deck."""
    return is_summary(text) or _SIZE.fullmatch(fold(text[:_LONGEST])) is not None


def is_heading(text: str) -> bool:
    """Whether a line is a comment, or names a section or a lone column."""
    if text.startswith(("#", "//")) or text.endswith(":"):
        return True
    if without_label(text) != text:
        return False
    column = heading_of(text) if not re.search("[0-9]", text) else None
    lone = column is not None and column.column in ("name", "destiny") and not column.guessed
    return lone or _HEADING.fullmatch(fold(text[:_LONGEST])) is not None


def without_label(text: str) -> str:
    """What follows a section's name, if that is cards. One number alone is the size of the section.

    >>> without_label("Locations: 0 0 0"), without_label("Locations: 3")
    ('0 0 0', 'Locations: 3')
    """
    labelled = re.fullmatch(r"([^:]{1,40}):\s*([0-9][^/]*)", text)
    if labelled and _LABEL.fullmatch(fold(labelled[1])) and not re.fullmatch(rf"[0-9]+(?: {CARDS})?", labelled[2]):
        return labelled[2]
    return text


def could_be_title(text: str) -> bool:
    """Words, perhaps with a year or a date. With counts, it is a line of cards that we cannot read."""
    return any(map(str.isalpha, text)) and not _COUNTS.search(text[:_LONGEST].lower())


def without_sections(entries: Sequence[Entry], report: Report) -> list[Entry]:
    """Drop the headings that only their number gives away: under “Walkers (2)” stand just two cards, by name."""
    kept = []
    for index, entry in enumerate(entries):
        unknown = entry.number and not is_card(entry.name)
        if unknown and entry.number == _cards_named(entries[index + 1 : index + 1 + DECK_SIZE]):
            report.note("lists.note.heading", entry.line, entry.text)
        else:
            kept.append(entry)
    return kept


def _cards_named(entries: Sequence[Entry]) -> int:
    """How many cards stand on the next lines, down to a gap or to what may be the next heading."""
    cards = 0
    for index, entry in enumerate(entries):
        gap = index and entry.line > entries[index - 1].line + 1
        if gap or not entry.name or (entry.number is not None and not is_card(entry.name)):
            break
        cards += entry.copies if entry.copies is not None else int(entry.number or 1)
    return cards
