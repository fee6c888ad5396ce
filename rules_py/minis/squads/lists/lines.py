"""Read a list that is written as text: a figure to a line, or several on one."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from rules_py.lists.headings import is_summary
from rules_py.lists.rows import Line, free_lines
from rules_py.lists.words import any_of
from rules_py.minis.squads.lists.choosing import in_a_sentence
from rules_py.minis.squads.lists.counts import Listed, add_counted
from rules_py.minis.squads.lists.entries import Entry, read_entry
from rules_py.minis.squads.lists.reading import Reading
from rules_py.minis.squads.lists.remarks import read_remarked
from rules_py.minis.squads.lists.splitting import split
from rules_py.minis.squads.lists.titles import is_heading, is_plain_title, is_repeated, is_title, note_title
from rules_py.minis.squads.people import people
from rules_py.names import fold

_MARKUP = re.compile(r"\[/?(?:b|i|u|list|code|quote|\*)\]|\*\*", re.IGNORECASE)
_PLACE = re.compile(r"([0-9]{1,3})[.)] ")
_BULLET = re.compile(rf"^(?:[-–—*•·+>] ?(?![-–—])|{_PLACE.pattern})")
#: An export says who brings each reinforcement: “(Lobot) 3 Ugnaught Demolitionist”.
_BRINGER = re.compile(r"^\([^()]*\) ")
_LEAD_IN = re.compile(rf"^((?:\w+ ){{0,3}}{any_of('words.squad')}) {any_of('words.is')} ", re.IGNORECASE)
_EXPORT_TITLE = re.compile(r"--.*--")
_REINFORCEMENTS = re.compile(rf"\b{any_of('words.reinforcements')}\b")


def read_lines(lines: Sequence[str], reading: Reading) -> None:
    """Read every line into `reading`."""
    listing, filled = Listing(reading), free_lines(lines)
    for index, each in enumerate(filled):
        listing.read(each, below=filled[index + 1 :] if listing.at_top else ())
    listing.close()


@dataclass
class Listing:
    """The entries of a list, held back until its habits show which of their numbers are quantities."""

    reading: Reading
    listed: list[Listed] = field(default_factory=list)
    export: bool = False
    in_reserve: bool = False
    at_top: bool = True

    def read(self, typed: Line, below: Sequence[Line] = ()) -> None:
        """Take in one line. If it is the first, it may be the title of the lines `below`."""
        reading, line, text = self.reading, typed.line, _MARKUP.sub("", typed.text).strip()
        if text not in reading.cards.own and not fold(text):
            return
        self.at_top = False
        if text not in reading.cards.own and reading.total(line, text):
            self.export, self.in_reserve = self.export or "activation" in text, False
        elif self.in_reserve or _opens_reserve(text):
            listed = _BRINGER.sub("", text) if self.in_reserve else text.partition(":")[2]
            self.in_reserve = True
            self._reserve(line, text, split(_BULLET.sub("", listed), reading.cards) if fold(listed) else [])
        else:
            self.export = self.export or _EXPORT_TITLE.fullmatch(text) is not None
            entries = self._entries(line, text, below)
            self.listed += [Listed(line, each, card) for each in entries if (card := reading.card(line, each))]

    def close(self) -> None:
        """Add all the figures to the reading."""
        add_counted(self.listed, self.reading, export=self.export)

    def _entries(self, line: int, text: str, below: Sequence[Line]) -> list[Entry]:
        """The entries of a line, which has none if it is a title."""
        reading, cards = self.reading, self.reading.cards
        if text in cards.own:
            return [read_entry(text, cards)]
        title, colon, rest = _LEAD_IN.sub(r"\1: ", text).partition(":")
        label = split(title, cards) if colon and fold(rest) else []
        if label and (is_heading(title, label) or is_title(title, label, reading.limit)):
            after = split(rest, cards)
            if any(each.match.cards for each in after):
                reading.note("minis.squad.list:title", line, title)
                return after
        entries, remarks = read_remarked(_BULLET.sub("", text), cards)
        if remarks and is_plain_title(whole := split(text, cards), below) and is_repeated(entries, below):
            entries, remarks = whole, ()
        first = not self.listed and not reading.problems
        if _EXPORT_TITLE.fullmatch(text) or is_heading(text, entries):
            reading.note("minis.squad.list:title", line, text)
        elif is_summary(text) and not any(each.match.cards for each in entries):
            reading.note("lists.note.summary", line, text)
        elif is_title(text, entries, reading.limit, first=first) or is_plain_title(entries, below):
            note_title(line, text, entries, reading)
        elif any(_REINFORCEMENTS.search(fold(each)) for each in remarks) and not _brings_some(entries):
            self._reserve(line, text, entries)
        else:
            self._note_doubts(line, text, entries)
            if remarks:
                reading.note("minis.squad.list:remark", line, ", ".join(remarks))
            entries = [each for each in entries if each.match.cards or not reading.total(line, each.text)]
            return [in_a_sentence(each, cards) for each in entries] if any(e.in_words for e in entries) else entries
        return []

    def _reserve(self, line: int, text: str, entries: Sequence[Entry]) -> None:
        self.reading.note("minis.squad.list:reserve", line, text)
        aside = Reading(self.reading.cards, self.reading.limit)
        listed = [Listed(line, each, each.match.card) for each in entries if each.match.card]
        add_counted(listed, aside, export=self.export)
        for card, count in aside.members:
            self.reading.reserve[card] += count

    def _note_doubts(self, line: int, text: str, entries: Sequence[Entry]) -> None:
        """Say where a line of figures might have been meant otherwise."""
        if text.startswith(("# ", "##", "==")) or text.endswith(":"):
            self.reading.note("lists.note.as_card", line, text)
        place = _PLACE.match(text)
        if place and int(place[1]) not in (1, len(self.listed) + 1):
            self.reading.note("minis.squad.list:as_place", line, text, number=int(place[1]))
        for card in (each.match.card for each in entries):
            if card and card.unique and len(people(card.name)) > 1 and " and " in card.name:
                self.reading.note("minis.squad.list:as_one", line, name=card.name)
        for before, after in pairwise(entries):
            person = before.match.exact and before.match.cards[0].unique
            bare = len(after.match.cards) == 1 and not after.match.exact and not after.match.cards[0].unique
            if person and bare and not after.match.plural and after.text.count(" ") < 2:
                names = before.match.cards[0].name, after.match.cards[0].name
                self.reading.note("minis.squad.list:as_two", line, f"{before.text}, {after.text}", names=names)


def _opens_reserve(text: str) -> bool:
    """“Reinforcements (20)” does, and so does “Lobot's reinforcements:”, but not a remark on a card's ability."""
    heading, colon, _ = text.partition(":")
    found = _REINFORCEMENTS.search(words := fold(heading.partition("(")[0]))
    return found is not None and (found[0] == words or (bool(colon) and not re.search("[0-9-]", heading)))


def _brings_some(entries: Sequence[Entry]) -> bool:
    """“Lobot (for reinforcements)” is in the squad. Only a person has such an ability."""
    return any(card.unique for each in entries for card in each.match.cards)
