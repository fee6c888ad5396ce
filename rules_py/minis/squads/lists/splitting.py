"""Cut a line into its entries. A comma or an “and” may part two of them, or belong to one card's name."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rules_py.lists.words import any_of
from rules_py.minis.squads.lists.cards import ID, Cards
from rules_py.minis.squads.lists.entries import NUMBER_WORDS, Entry, read_entry
from rules_py.minis.squads.lists.printings import SET_NAME
from rules_py.minis.squads.lists.spelling import letters
from rules_py.minis.squads.lists.titles import is_faction
from rules_py.names import fold

_AND = rf" (?:[+&/]|{any_of('words.and')}) | {any_of('words.with')} (?=[0-9]+x? |(?:{'|'.join(NUMBER_WORDS)}) )"
_SEPARATOR = re.compile(rf"[,;\t|]|{_AND}")
_TRIMMED = ' "“”.'


def split(text: str, cards: Cards) -> list[Entry]:
    """Cut a line at its separators, then join again the pieces that are one card's name, or its numbers.

    >>> [each.match.card.name for each in split("Darth Vader, Dark Jedi, Jawa & two Ewoks", Cards())]
    ['Darth Vader, Dark Jedi', 'Jawa', 'Ewok']
    """
    if (whole := cards.at_hand.match(text)).exact and not ID.search(text) and not re.search(_AND, text):
        return [Entry(text, text, whole)]
    entries: list[Entry] = []
    for separator, piece in _pieces(text, cards):
        entry = read_entry(piece, cards)
        if joined := entries and _joined(entries[-1], separator, entry, cards):
            entries[-1] = joined
        else:
            entries.append(entry)
    return entries


def _pieces(text: str, cards: Cards) -> Iterator[tuple[str, str]]:
    """Each with the separator before it. The names of sets, of the reader's cards and of released cards stay whole."""
    lower = text.lower()
    names = map(str.lower, cards.at_hand.names)
    whole = [found.span() for name in names if name in lower for found in re.finditer(re.escape(name) + r"s?\b", lower)]
    whole += [found.span() for found in SET_NAME.finditer(text)]
    cuts = [cut for cut in _SEPARATOR.finditer(text) if not any(start < cut.start() < end for start, end in whole)]
    start, separator = 0, ""
    for cut in [*cuts, None]:
        piece = text[start : cut.start() if cut else None].strip(_TRIMMED)
        if fold(piece):
            yield separator, piece
        if cut:
            start, separator = cut.end(), cut[0]


def _joined(before: Entry, separator: str, after: Entry, cards: Cards) -> Entry | None:
    if len(before.numbers) > 2 or (before.match.exact and ID.fullmatch(after.text)):
        return None
    comma = len(separator) == 1
    if not (_names(before) and _names(after)):
        return read_entry(f"{before.text}, {after.text}", cards)
    if ID.search(after.text) and not before.match.exact and not after.match.cards:
        return read_entry(f"{before.text}, {after.text}", cards)
    if _is_counted(after) or separator == " + ":
        return None
    joined = read_entry(f"{before.text}{', ' if comma else separator}{after.text}", cards)
    if joined.match.exact or (comma and _is_title(before, after, joined)):
        return joined
    if joined.match.card and not (before.match.exact or after.match.exact) and (comma or not after.match.cards):
        return joined
    if comma and is_faction(after.text) and before.match.exact:
        return before._replace(text=joined.text, match=before.match._replace(exact=False))
    return None


def _is_counted(entry: Entry) -> bool:
    """“Darth Vader, 2 Dark Jedi” is no card with a title."""
    return entry.in_words or any(each.leading for each in entry.numbers) or bool(re.match("[0-9]+[x×*]", entry.text))


def _is_title(before: Entry, after: Entry, joined: Entry) -> bool:
    """Whether the second piece is the title of the person in the first, though it may fit other cards too."""
    if not (joined.match.cards and all(card.unique for card in joined.match.cards)) or after.match.plural:
        return False
    if after.match.exact:
        titles = [letters(card.name.partition(",")[2]) for card in joined.match.cards]
        return not before.match.exact and titles == [letters(after.name)]
    is_person = after.match.cards and all(card.unique for card in after.match.cards)
    return not is_person and all("," in card.name or not after.match.cards for card in joined.match.cards)


def _names(entry: Entry) -> bool:
    """Whether an entry is more than numbers."""
    return bool(entry.match.cards or fold(entry.name))
