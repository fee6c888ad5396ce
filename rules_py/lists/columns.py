"""Settle which column of a table is which, from its headings and from what stands under them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from rules_py.lists.headings import heading_of
from rules_py.lists.numbers import is_numeric, whole_in
from rules_py.lists.report import Report
from rules_py.names import quoted
from rules_py.ruling import Phrase

_MOST_NAMED = 8


class Game(NamedTuple):
    """What a game tells the reader of rows."""

    columns: Collection[str]
    """The columns that it reads."""
    is_table: Callable[[Collection[str], int], bool]
    """Whether these columns, among so many, make a table of its own."""
    is_card: Callable[[str], bool]
    """Whether a text is exactly a card's name."""
    numbered: bool = False
    """Whether its cards print a collector number, which a column headed “#” may hold."""


class Columns(NamedTuple):
    """The place of each column that is read."""

    places: dict[str, int]
    unknown: str | None
    """If there is no column of quantities: the heading of one that we do not know, and that might be it."""


def named(headings: Sequence[str]) -> dict[str, int]:
    """The place of each column that the headings name. “Cards” holds the names, unless another column does.

    >>> named(["Title", "Total destiny", "Destiny", "Name"])
    {'destiny': 2, 'name': 3, 'other': 1}
    """
    found = [
        (heading.rank, place, heading.column) for place, heading in enumerate(map(heading_of, headings)) if heading
    ]
    places: dict[str, int] = {}
    for _, place, column in sorted(found):
        places.setdefault(column, place)
    if "cards" in places and "name" not in places:
        places["name"] = places.pop("cards")
    return places


def settled(line: int, headings: Sequence[str], rows: Sequence[Sequence[str]], game: Game, report: Report) -> Columns:
    """The columns to read. Each one that was guessed or is left out gets a note."""
    under: list[list[str]] = [[] for _ in headings]
    for row in rows:
        for cells, cell in zip(under, row, strict=False):
            cells += [cell] if cell else []
    places = named(headings)
    if "count" not in places and "name" in places and _mostly_numbers(under[places["name"]]):
        numbers = places.pop("name")
        if (heading := heading_of(headings[numbers])) and heading.column == "cards":
            places["cards"] = numbers
    if "count" not in places and (place := _likely_count(places, under, game)) is not None:
        places = {column: each for column, each in places.items() if each != place} | {"count": place}
    places = {column: place for column, place in places.items() if column in game.columns}
    for column, place in places.items():
        heading = heading_of(headings[place])
        sure = "count" in places and column == "name"
        if heading and (heading.guessed or (heading.column != column and not sure)):
            report.note(f"lists.note.column.{column}", line, headings[place])
    left = [place for place, cells in enumerate(under) if cells and place not in places.values()]
    numeric = [] if "count" in places else [place for place in left if any(map(is_numeric, under[place]))]
    if left:
        labels = tuple(_label(headings, place) for place in left[:_MOST_NAMED]) + ("…",) * (len(left) > _MOST_NAMED)
        key = "lists.note.left_out.numbers" if numeric else "lists.note.left_out"
        report.note(key, line, columns=labels, count=len(left))
    unknown = (headings[place] for place in numeric if headings[place] and not heading_of(headings[place]))
    return Columns(places, next(unknown, None))


def _likely_count(places: dict[str, int], under: Sequence[Sequence[str]], game: Game) -> int | None:
    """A column of numbers under a heading that may or may not mean a quantity."""
    for column in ("cards", "number", *(() if game.numbered else ("mark",))):
        if column in places and _mostly_numbers(cells := under[places[column]]):
            numbers = list(map(whole_in, cells))
            in_turn = numbers in (list(range(len(cells))), list(range(1, len(cells) + 1)))
            counts_rows = places[column] == 0 and in_turn and len(cells) > (1 if column == "mark" else 2)
            if column == "cards" or not counts_rows:
                return places[column]
    return None


def _mostly_numbers(cells: Sequence[str]) -> bool:
    """A slip in one cell does not change what a column is."""
    return bool(cells) and 2 * sum(map(is_numeric, cells)) >= len(cells)


def _label(headings: Sequence[str], place: int) -> Phrase:
    if headings[place]:
        return Phrase("lists.column.headed", heading=quoted(headings[place]))
    return Phrase("lists.column.bare", number=place + 1)
