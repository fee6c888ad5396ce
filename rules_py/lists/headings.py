"""The one table of column headings, for squads and decks, in every language."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from rules_py.lists.words import any_of, words
from rules_py.names import fold

_STATS = (
    "destiny", "cost", "faction", "hp", "defense", "attack", "damage", "speed", "force", "size", "commander",
    "abilities",
)  # fmt: skip
#: Each column's headings, the surest first. The very first is the one that we write.
HEADINGS = {
    "name": [*words("words.column.name"), *words("words.column.title")],
    "count": [*words("words.column.count"), "x"],
    **{column: words(f"words.column.{column}") for column in _STATS},
    # What the next three are depends on what stands under them: names, quantities, or the numbers of rows or cards.
    "cards": words("words.column.cards"),
    "number": words("words.column.number"),
    "mark": ["#", *words("words.column.mark")],
    # Known to be no quantity.
    "other": words("words.column.other"),
}
_LONGEST = 80
_DESTINY = any_of("words.destiny") + r"\w*"
_SUMS = rf"{any_of('words.total.before')}?{any_of('words.total')}|{any_of('words.average')}"
_SUMS_OR_WORDS = rf"{_SUMS}|{any_of('words.sum', 'words.statistic')}|x"
_SUMMARY = re.compile(
    rf"(?:{_SUMS})\b.*|(?![0-9]+ ?x).*\b(?:{_SUMS})(?: [0-9]+)*"
    rf"|(?!x\b)(?:{_SUMS_OR_WORDS}|{any_of('words.size')})"
    rf"(?: (?:{any_of('words.of', 'words.cost', 'words.cards')}|{_DESTINY}|[0-9]+))*"
)
_DERIVED = re.compile(rf"\b(?:{_SUMS_OR_WORDS})\b")
#: The words by which a heading that is not in the table is still taken for a column, with a note.
_HINTS = {
    "destiny": re.compile(
        rf"^{any_of('words.hint.destiny')}$|^(?!.*\b{any_of('words.deck', 'words.hint.odds')}\b).*\b{_DESTINY}"
    ),
    "count": re.compile(rf"^(?!.*\b{any_of('words.points', 'words.cost')}\b).*\b{any_of('words.hint.count')}\b"),
}
_OTHER = re.compile(any_of("words.hint.other") + r"\b")


class Heading(NamedTuple):
    """Of two headings for one column, the lower `rank` is taken. A `guessed` one is not in the table."""

    column: str
    rank: int
    guessed: bool = False


def _key(heading: str) -> str:
    return fold(heading) or heading.strip()


_KNOWN = {
    _key(heading): Heading(column, rank)
    for column, headings in HEADINGS.items()
    for rank, heading in reversed(list(enumerate(headings)))
}


@lru_cache(maxsize=512)
def heading_of(cell: str) -> Heading | None:
    """The column that a cell names, if it names one. A total of destinies is no destiny.

    >>> [heading_of(cell).column for cell in ("Qté", "Cost (pts)", "Qty in deck", "Total destiny")]
    ['count', 'cost', 'count', 'other']
    """
    if len(cell) > _LONGEST:
        return None
    folded = fold(re.sub("[×*](?=.)", " x ", cell))
    known = _KNOWN.get(_key(cell.partition("(")[0]))
    hinted = next((column for column, hint in _HINTS.items() if hint.search(folded)), None)
    column = known.column if known else None if re.search("[0-9]", folded) else hinted
    if _OTHER.match(folded) or (column in (None, "destiny") and _DERIVED.search(folded)):
        return Heading("other", len(_KNOWN), guessed=True)
    return known or (Heading(column, len(_KNOWN), guessed=True) if column else None)


def written_heading(column: str) -> str:
    """The heading that we write for a column."""
    return HEADINGS[column][0]


def is_summary(text: str) -> bool:
    """Whether a line or a row's label announces a total or an average.

    >>> [is_summary(text) for text in ("Grand total", "Średnia: 2,5", "Max Rebo")]
    [True, True, False]
    """
    return len(text) <= _LONGEST and _SUMMARY.fullmatch(fold(text)) is not None
