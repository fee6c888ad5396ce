"""Holotable's deck files. An old one describes each card, and one of version 2 gives only the path of its picture."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rules_py.ccg.cards import pool
from rules_py.ccg.cards.listings import CATEGORIES, Listing
from rules_py.ccg.cards.sets import FIRST_VIRTUAL
from rules_py.ccg.decks.deck_cards import Entry
from rules_py.ccg.decks.deck_numbers import problem
from rules_py.ccg.decks.marks import Marks, less_marks, set_number, undressed
from rules_py.ccg.decks.naming import fitting, written
from rules_py.lists.numbers import number_in
from rules_py.lists.report import Report
from rules_py.lists.rows import Line
from rules_py.names import fold

_OPENING = re.compile(r'^[ \t]*(?:card\s+"/|back\s+\S+\.gif)', re.MULTILINE | re.IGNORECASE)
_SETTING = re.compile(r"(?:ver|version|back)\s+\S+", re.IGNORECASE)
#: After the copies, a later version says how many of them start in play.
_CARD = re.compile(
    r'card\s+"(?P<path>[^"]*)"\s+(?:"(?P<about>.*)"\s+)?(?P<copies>[0-9]{1,6})(?:\s+(?P<starting>[0-9]{1,3}))?[\s0-9]*',
    re.IGNORECASE,
)
_PATH = re.compile(r"/starwars/(?P<set>[^/]*?)(?:-(?P<side>light|dark))?/(?:t_|large/)?(?P<name>[^/]+)", re.IGNORECASE)
_TITLE = re.compile(r"(?P<title>.*) \((?P<destiny>[^()]*)\)\s*")


def is_holotable(text: str) -> bool:
    """Whether a text has a line that only Holotable writes."""
    return _OPENING.search(text) is not None


def read_holotable(lines: Sequence[Line], report: Report) -> list[Entry]:
    """An entry for each line of a card. Raises `InputError`."""
    entries = []
    for line, text in lines:
        if card := _CARD.fullmatch(text.strip()):
            entries.append(_entry(line, card))
        elif '"/' in text or "card".startswith(text.split()[0].lower()):
            raise problem("deck.file.cut" if line == lines[-1].line else "deck.file.broken", line=line)
        elif not _SETTING.fullmatch(text.strip()):
            report.note("lists.note.heading", line, text)
    return entries


def _entry(line: int, card: re.Match[str]) -> Entry:
    path = _PATH.search(card["path"])
    if not path and "starwars" not in card["path"].lower():
        raise problem("deck.file.other_game")
    folder, side, picture = (path["set"], path["side"] or "", path["name"]) if path else ("", "", card["path"])
    number = set_number(re.sub(r"(?<=[a-z])(?=[A-Z0-9])|(?<=A)(?=N)", " ", folder))
    marks = Marks(side=side.lower(), set=number, starting=int(card["starting"] or 0))
    heading, _, rest = (card["about"] or "").partition("\\n")
    described = _TITLE.fullmatch(heading)
    if not described:
        name = _pictured(picture, marks, virtual=folder.lower().startswith(("virtual", "demo")))
        return Entry(line, name, name, int(card["copies"]), marks=marks)
    kind = fold(rest.partition("\\n")[0]).partition(" ")[2]
    category = next((each for each in CATEGORIES if kind.startswith(each.replace("_", " "))), "")
    name = less_marks(undressed(described["title"]).replace("*", "").replace("\ufffd", ""))[0]
    destiny = number_in(described["destiny"])
    return Entry(line, name, name, int(card["copies"]), destiny, marks=marks._replace(category=category))


def _pictured(picture: str, marks: Marks, *, virtual: bool) -> str:
    """A picture's name is its title run together, with no “(V)”, and now and then with “ai” or a number after it."""
    for name in picture, re.sub(r"_?(?:ai)?[0-9]?$", "", picture):
        cards = (*fitting(name), *fitting(f"{name} (V)")) or _without_ampersand(name)
        cards = tuple(card for card in cards if card.virtual == virtual and marks.side in ("", card.side))
        if cards := tuple(card for card in cards if card.set == marks.set) or cards:
            return written(cards[0]) if len(set(cards)) == 1 else cards[0].title
    return picture + " (V)" * (virtual or marks.set >= FIRST_VIRTUAL)


def _without_ampersand(name: str) -> tuple[Listing, ...]:
    combined = (card for card in pool.listings() if "&" in card.title)
    return tuple(card for card in combined if card.folded.replace(" ", "") in (name, f"{name}v"))
