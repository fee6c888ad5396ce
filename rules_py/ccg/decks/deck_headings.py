"""The lines of a deck list that hold no card: its title, its totals and the headings of its sections."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rules_py.ccg.cards.listings import CATEGORIES
from rules_py.ccg.decks.deck import DECK_SIZE
from rules_py.ccg.decks.deck_cards import Entry
from rules_py.ccg.decks.deck_numbers import CARDS, DESTINY
from rules_py.ccg.decks.marks import EVERY_COPY, Marks
from rules_py.ccg.decks.naming import is_card
from rules_py.lists.headings import heading_of, is_summary
from rules_py.lists.report import Report
from rules_py.lists.words import any_of
from rules_py.names import fold

_SECTION = any_of("words.sections", "words.starting", "words.outside")
_HEADING = re.compile(
    rf"(?:[0-9]+ )?{_SECTION}(?: (?:{any_of('words.and')} )?{_SECTION})*(?: {CARDS})?(?: ?x?[0-9]+){{0,2}}(?: {CARDS})?"
)
_STARTING = re.compile(rf"(?:[0-9]+ )?{any_of('words.starting')}(?![a-z])")
_OUTSIDE = re.compile(rf"(?:[0-9]+ )?{any_of('words.outside')}(?![a-z])")
_PROSE = re.compile(any_of("words.prose"))
#: What the programs and the sites write between a deck's name and its cards.
_PREAMBLE = re.compile(r"deck:|side: *(?P<side>light|dark)(?: side)?|https?://\S+", re.IGNORECASE)
_LABEL = re.compile(rf"{_SECTION}(?: [0-9]+)?|{DESTINY}|{any_of('words.deck')}")
_SIZE = re.compile(rf"[0-9]+ {CARDS}(?: {any_of('words.total')})?|{CARDS} [0-9]+")
#: How a line of cards shows: it starts with a count, marks one with an x, or has two small numbers in a row.
_COUNTS = re.compile(r"^[0-9]{1,2}(?:[ ,;\t]|$)|\b[0-9]{1,2} ?[x×]|\b[x×] ?[0-9]|\b[0-9]{1,2}[ ,;]+[0-9]{1,2}(?!\S)")
_LONGEST = 300
_MOST_COPIES = 10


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


def is_section(text: str) -> bool:
    """Whether a line is surely the name of a section of this game's decks."""
    return without_label(text) == text and _HEADING.fullmatch(fold(text[:_LONGEST])) is not None


def begins_prose(text: str) -> bool:
    """Whether a line is the heading under which a post talks about its deck."""
    return _PROSE.fullmatch(fold(text.partition(":")[0][:_LONGEST])) is not None


def preamble(text: str) -> Marks | None:
    """What a line says of the whole deck, if all that is above it can only be a title."""
    found = _PREAMBLE.fullmatch(text)
    return found and Marks(side=(found["side"] or "").lower())


def section_marks(text: str, above: Marks) -> Marks:
    """What a heading says of the cards under it. Those outside the deck come last, under headings of their own.

    >>> section_marks("EPIC_EVENT", Marks()).category, section_marks("Ships & Vehicles (6)", Marks()).category
    ('epic_event', '')
    """
    heading = fold(text[:_LONGEST])
    named = [each for each in CATEGORIES if each.replace("_", " ") in heading]
    alone = named and re.fullmatch(rf"(?:starting )?{named[0].replace('_', ' ')}s?[ 0-9x]*", heading)
    if re.fullmatch(r"[0-9 ]*(?:defensive )?shields?[ 0-9x]*", heading):
        return Marks("defensive_shield", above.side, outside=above.outside)
    outside = bool(_OUTSIDE.match(heading)) or (above.outside and text.isupper())
    return Marks(named[0] if alone else "", above.side, 0, EVERY_COPY * bool(_STARTING.match(heading)), outside)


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


def without_sections(entries: Sequence[Entry], report: Report, *, counted: bool = False) -> list[Entry]:
    """Drop the headings that only their number gives away: under “Walkers (2)” stand just two cards, by name.

    Where other headings are `counted` like that, it is enough that it stands above a card, with a gap or a high number.
    """
    kept, ended, headings = [], None, {line for line, _ in report.notes}
    for index, entry in enumerate(entries):
        below = entries[index + 1 : index + 1 + DECK_SIZE]
        after_gap = index and entry.line > entries[index - 1].line + 1 and entry.line - 1 not in headings
        placed = (
            counted and (after_gap or (entry.number or 0) > _MOST_COPIES) and below and below[0].line == entry.line + 1
        )
        if entry.number and not is_card(entry.name) and (placed or entry.number == _cards_named(below)):
            report.note("lists.note.heading", entry.line, entry.text)
            ended = entry.marks
        else:
            kept.append(entry._replace(marks=Marks(side=entry.marks.side)) if entry.marks == ended else entry)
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
