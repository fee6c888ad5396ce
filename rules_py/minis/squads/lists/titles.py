"""Tell a title or a heading from a line of figures. Any other unknown line may be a card that we lack."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rules_py.lists.headings import heading_of
from rules_py.lists.report import MOST_NOTES
from rules_py.lists.rows import Line
from rules_py.lists.words import any_of
from rules_py.minis.cards.figures import FACTIONS
from rules_py.minis.squads.legality import SQUAD_LIMITS
from rules_py.minis.squads.lists.cards import ID
from rules_py.minis.squads.lists.entries import Entry
from rules_py.minis.squads.lists.index import first_set
from rules_py.minis.squads.lists.reading import Reading
from rules_py.minis.squads.people import people, untitled
from rules_py.names import fold

_HEADING = re.compile(r"==.*==|#+ .*|.*:")
_FACTION = "|".join([*map(fold, FACTIONS), any_of("words.factions")])
_FACTION_LINE = re.compile(rf"(?:{any_of('words.column.faction')} )?(?:{_FACTION})s?")
_SQUAD_WORD = re.compile(rf"\b{any_of('words.squad')}\b")
#: Beside a name that we do not know, a number from here up is sooner a squad's total or a year than a figure's cost.
_LEAST_TOTAL = 90


def is_faction(text: str) -> bool:
    """Whether a text is only the name of a faction."""
    return _FACTION_LINE.fullmatch(fold(text)) is not None


def is_heading(text: str, entries: Sequence[Entry]) -> bool:
    """Whether a line cannot be a card: it is marked as a heading, or it names a faction or a column."""
    if text.startswith("//"):
        return True
    if all(each.match.exact for each in entries):
        return False
    if len(entries) == 1 and entries[0].quantity is None and is_faction(entries[0].name):
        return not any(number.leading and not number.in_points for number in entries[0].numbers)
    if (heading := heading_of(text.strip('"'))) and heading.column == "name" and not entries[0].numbers:
        return True
    return _HEADING.fullmatch(text) is not None and not all(map(_is_one_card, entries))


def is_title(text: str, entries: Sequence[Entry], limit: int, *, first: bool = False) -> bool:
    """Whether a line speaks of a squad or, before the first figure, of its limit of points."""
    if any(_is_one_card(each) or each.match.exact or each.quantity is not None for each in entries):
        return False
    names_limit = any(number.value in (limit, *SQUAD_LIMITS) for each in entries for number in each.numbers)
    return bool(_SQUAD_WORD.search(fold(text))) or (first and names_limit)


def is_plain_title(entries: Sequence[Entry], below: Sequence[Line]) -> bool:
    """Whether a first line is mere words: with no quantity or cost, and naming no one who is not listed again below."""
    if not below or any(each.quantity is not None and not each.in_words for each in entries):
        return False
    if any(ID.search(each.text) for each in entries):
        return False
    if all(each.match.exact for each in entries) or all(each.in_words for each in entries):
        return False
    if all(map(_is_one_card, entries)):
        return _stands_apart(entries, below)
    numbers = [number for each in entries for number in each.numbers]
    priced = any(number.leading or number.set_off or number.in_points for number in numbers)
    if priced and all(number.value < _LEAST_TOTAL for number in numbers):
        return False
    named = [each for each in entries if _is_surely_a_figure(each)]
    return all(is_repeated([each], below) for each in named)


def is_repeated(entries: Sequence[Entry], below: Sequence[Line]) -> bool:
    """Whether some card or person that a line names is listed again below it."""
    rest = f" {fold(' '.join(each.text for each in below))} "
    cards = [card for each in entries for card in each.match.cards]
    return any(f" {fold(name)}" in rest for card in cards for name in (untitled(card.name), *people(card.name)))


def _stands_apart(entries: Sequence[Entry], below: Sequence[Line]) -> bool:
    """“Han and Chewie” above Han Solo is a title. So is “Death Watch” above lines that all have their numbers."""
    cards = [each.match.cards[0] for each in entries]
    if any(each.numbers or each.match.exact for each in entries):
        return False
    if all(card.unique for card in cards):
        return (len(cards) > 1 or cards[0].id not in first_set().by_id) and is_repeated(entries, below)
    later = not any(card.unique or card.id in first_set().by_id for card in cards)
    return later and len(below) > 1 and all(re.search("[0-9]", each.text) for each in below)


def note_title(line: int, text: str, entries: Sequence[Entry], reading: Reading) -> None:
    """Say that a line which might have been a card was passed over, and which cards it resembles."""
    close = reading.close_to(entries[0].name) if len(entries) == 1 and len(reading.notes) < MOST_NOTES else ()
    reading.note("lists.note.title.suggested" if close else "lists.note.title", line, text, names=close)


def _is_surely_a_figure(entry: Entry) -> bool:
    """“Vader” and “Bane” are. “Hoth” fits several cards as well, but only by chance."""
    cards = entry.match.cards
    return entry.match.exact or bool(cards and (entry.match.misspelt or all(card.unique for card in cards)))


def _is_one_card(entry: Entry) -> bool:
    return len(entry.match.cards) == 1
