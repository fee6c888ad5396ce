"""What has been made of a list so far, whatever its shape."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rules_py.lists.report import MOST_PROBLEMS, Report
from rules_py.lists.words import any_of
from rules_py.minis.cards.figures import Figure
from rules_py.minis.squads.legality import Squad
from rules_py.minis.squads.lists.cards import Cards
from rules_py.minis.squads.lists.choosing import Doubt, by_cost
from rules_py.minis.squads.lists.entries import Entry
from rules_py.minis.squads.people import untitled
from rules_py.names import fold, suggestions, which_card
from rules_py.ruling import Phrase

MOST_COPIES = 200
_NICKNAME_LETTERS = 4
#: A text with more problems than this is no squad, and is not worth a slow search on every line.
_HOPELESS = 100
_TOTAL = re.compile(
    rf"(?:{any_of('words.total.before')} ?)?{any_of('words.total', 'words.sum', 'words.cost', 'words.points')}"
    rf"(?: {any_of('words.total.after', 'words.points')})*(?: ([0-9]{{1,6}})[a-z]*(?: [a-z0-9]+){{0,5}})?"
    rf"|([0-9]{{1,6}})(?: [0-9]+)? ?{any_of('words.points')}(?: {any_of('words.total')})?"
    rf"(?: (?:{any_of('words.and', 'words.with')} )?[0-9]+ ?{any_of('words.figures')})?"
    rf"|[0-9]+ {any_of('words.activations')}(?: ([0-9]{{1,6}}) ?{any_of('words.points')})?"
    rf"|{any_of('words.activations')} [0-9]+"
)


class Price(NamedTuple):
    """The costs that a line gives: each is that of one figure, or of them all."""

    line: int
    text: str
    card: Figure
    figures: int
    costs: tuple[int, ...]


@dataclass
class Reading(Report):
    """The figures found, and the totals that the list states, each with the number of its line."""

    cards: Cards
    limit: int
    chosen: Mapping[str, Figure] = field(default_factory=dict)
    members: list[tuple[Figure, int]] = field(default_factory=list)
    totals: list[tuple[int, int]] = field(default_factory=list)
    prices: list[Price] = field(default_factory=list)
    reserve: Counter[Figure] = field(default_factory=Counter)
    """The reinforcements that could be read. They are no part of the squad, so the others are no problem."""
    doubts: list[Doubt] = field(default_factory=list)
    lacking: bool = False
    """Whether some name is that of no card."""

    def total(self, line: int, text: str) -> bool:
        """Take a line as the list's own total, if that is what it is."""
        found = _TOTAL.fullmatch(fold(text))
        if found:
            self.note("minis.squad.list:total", line, text)
            if stated := found[1] or found[2] or found[3]:
                self.totals.append((line, int(stated)))
        return found is not None

    def card(self, line: int, entry: Entry) -> Figure | None:
        """The one card that an entry names; otherwise the problem is recorded."""
        if chosen := self.chosen.get(entry.text):
            return chosen
        match = by_cost(entry, self.cards)
        if match.card:
            self._note_guess(line, entry, match.card)
        elif match.cards:
            self._ask(line, entry, match.cards)
        elif len(self.problems) < MOST_PROBLEMS and (close := self.close_to(entry.name)):
            self.refuse("minis.squad.line.suggested", line, entry.text, names=tuple(map(_quoted, close)))
        else:
            self.refuse("minis.squad.line.unknown", line, entry.text)
        self.lacking = self.lacking or not match.cards
        self.cards.forgiving = len(self.problems) <= _HOPELESS
        return match.card

    def close_to(self, name: str) -> tuple[str, ...]:
        """Names spelt like this one or, for a nickname, those that begin like it."""
        names = self.cards.names
        return suggestions(name, names) or suggestions(name[:_NICKNAME_LETTERS], names)

    def _note_guess(self, line: int, entry: Entry, card: Figure) -> None:
        if card != entry.match.card:
            self.note("minis.squad.list:by_its_cost", line, entry.text, name=card.name, cost=card.cost)
        elif not entry.match.exact:
            others = len(self.cards.versions(entry.name)) - 1 if fold(entry.name) == fold(entry.text) else 0
            key = "minis.squad.list:read_as.first" if others else "minis.squad.list:read_as"
            self.note(key, line, entry.text, name=card.name, count=others)

    def _ask(self, line: int, entry: Entry, cards: tuple[Figure, ...]) -> None:
        """Only the first question lists its cards, so that the refusal stays short."""
        from rules_py.minis.cards.pool import label

        if any(note.key == "minis.squad.line.which" for _, note in self.problems[:MOST_PROBLEMS]):
            self.refuse("minis.squad.line.which.more", line, entry.text)
        else:
            self.refuse("minis.squad.line.which", line, question=which_card(entry.text, list(map(label, cards))))
        self.doubts.append(Doubt(line, entry.text, cards))

    def add(self, line: int, text: str, card: Figure, count: int, costs: tuple[int, ...] = ()) -> None:
        """Add figures. Whatever costs the line gives, the card's is what counts."""
        if count > MOST_COPIES:
            self.refuse("minis.squad.line.many", line, text, limit=MOST_COPIES)
            return
        self.members.append((card, count))
        if not count:
            self.note("minis.squad.list:none", line, text)
        elif costs:
            self.prices.append(Price(line, text, card, count, costs))

    def compare(self, squad: Squad) -> None:
        """Note each cost and total in the list that is not ours, with or without the squad's discounts."""
        paid = {each.card: each.cost for each in squad.figures}
        for line, text, card, count, costs in self.prices:
            if any(cost not in (card.cost, card.cost * count, paid[card], paid[card] * count) for cost in costs):
                self.note("minis.squad.list:other_cost", line, text, name=card.name, cost=paid[card])
                versions = self.cards.versions(untitled(card.name)) if card.unique else ()
                if names := tuple(each.name for each in versions if each.cost in costs and each != card):
                    self.note("minis.squad.list:other_version", line, names=names)
        for line, stated in self.totals:
            if stated != squad.cost:
                self.note("minis.squad.list:other_total", line, stated=stated, cost=squad.cost)


def _quoted(name: str) -> Phrase:
    """A name may hold a comma, so a list of names needs quotation marks."""
    return Phrase("input.card.named", name=name)
