"""GEMP's two forms of a deck: its XML, which we also write, and its line of ids."""

from __future__ import annotations

import re
from collections.abc import Iterable
from html import escape
from xml.parsers.expat import ExpatError, ParserCreate, errors

from rules_py.ccg.cards import pool
from rules_py.ccg.cards.titles import VIRTUAL, spelling
from rules_py.ccg.decks.contents import Held
from rules_py.ccg.decks.deck_cards import Entry
from rules_py.ccg.decks.deck_numbers import problem
from rules_py.ccg.decks.marks import Marks
from rules_py.lists.report import Report
from rules_py.names import quoted

_ID = r"[0-9]{1,4}_[0-9]{1,4}[*^]{0,2}"
_IDS = re.compile(rf"[\s\"]*\|?{_ID}\s*[,;|][0-9_*^,;|\s\"]*")
_XML = re.compile(r"\s*<(?:\?xml|!--|!DOCTYPE\s+deck|deck\b|card(?:OutsideDeck)?\s)", re.IGNORECASE)
_INSIDE, _OUTSIDE = "card", "cardOutsideDeck"
_UNFINISHED = {errors.codes[message] for message in (errors.XML_ERROR_NO_ELEMENTS, errors.XML_ERROR_UNCLOSED_TOKEN)}


def is_xml(text: str) -> bool:
    """Whether a text begins as GEMP's export does."""
    return _XML.match(text) is not None


def is_ids(text: str) -> bool:
    """Whether a text is nothing but ids, with commas or a bar."""
    return _IDS.fullmatch(text) is not None


def read_xml(text: str) -> list[Entry]:
    """An entry for each copy. A DTD is refused before any of it is read. Raises `InputError`."""
    parser, entries, tags = ParserCreate("UTF-8"), [], []
    blank = text[: len(text) - len(text.lstrip())].count("\n")

    def refuse_dtd(*_: object) -> None:
        raise problem("deck.file.dtd")

    def element(tag: str, attributes: dict[str, str]) -> None:
        tags.append(tag)
        if tags == ["deck"]:
            return
        if tags[0] != "deck" or tag not in (_INSIDE, _OUTSIDE) or "blueprintId" not in attributes:
            raise problem("deck.file.other_xml", tag=quoted(tag, 30))
        title = " ".join(attributes.get("title", "").split())
        entries.append(_entry(blank + parser.CurrentLineNumber, attributes["blueprintId"], title, tag == _OUTSIDE))

    parser.StartDoctypeDeclHandler, parser.StartElementHandler = refuse_dtd, element
    try:
        parser.Parse(text.strip().encode(errors="replace"), True)
    except ExpatError as error:
        key = "deck.file.cut" if error.code in _UNFINISHED else "deck.file.broken"
        raise problem(key, line=blank + error.lineno) from None
    return entries


def read_ids(text: str, report: Report) -> list[Entry]:
    """What follows the bar is outside the deck. Raises `InputError`."""
    entries, bars, last = [], 0, text.rstrip().count("\n") + 1
    if text.count("|") > 1:
        raise problem("deck.file.other_game")
    for line, words in enumerate(text.split("\n"), 1):
        for word in re.findall(r'\||[^\s,;|"]+', words):
            if word == "|":
                bars += 1
            elif re.fullmatch(_ID, word):
                entries.append(_entry(line, word, "", outside=bool(bars)))
            else:
                raise problem("deck.file.cut" if text.rstrip().endswith(word) else "deck.file.broken", line=line)
    if not bars and text.rstrip().endswith(","):
        raise problem("deck.file.cut", line=last)
    if not bars:
        report.note("deck.note.no_bar", last)
    return entries


def as_xml(cards: Iterable[Held]) -> str:
    """The file that GEMP imports. Raises `InputError` if a card has no id, rather than leave it out."""
    cards = sorted(cards, key=lambda held: held.outside)
    if lacking := [quoted(held.name or f"{held.copies}x{held.destiny}", 30) for held in cards if not held.id]:
        raise problem("deck.export.lacking", names=tuple(lacking[:5]))
    lines = ['<?xml version="1.0" encoding="UTF-8" standalone="no"?>', "<deck>"]
    for held in cards:
        title = escape(held.card.title.removesuffix(VIRTUAL) if held.card else held.name.rpartition(" (")[0])
        horizontal = str(held.card is not None and "site" in held.card.types).lower()
        attributes = f'blueprintId="{escape(held.id)}" horizontal="{horizontal}" title="{title}"'
        lines += [f"    <{_OUTSIDE if held.outside else _INSIDE} {attributes}/>"] * held.copies
    return "\n".join([*lines, "</deck>", ""])


def _entry(line: int, id: str, title: str, outside: bool) -> Entry:
    """An id whose card has quite another title is left in doubt: GEMP's other games number their cards alike."""
    id = id.strip()
    name, card = f"{title} ({id})" if title else id, pool.by_id(id)
    if card and title and not _alike(title, card.title):
        name = f"{title} ({id}?)"
    return Entry(line, name, name, 1, marks=Marks(outside=outside, id=id))


def _alike(one: str, other: str) -> bool:
    """Titles get corrected, so it is enough that they begin or end alike."""
    one, other = (spelling(title.removesuffix(VIRTUAL)) for title in (one, other))
    return one[:4] == other[:4] or one[-4:] == other[-4:] or one in other or other in one
