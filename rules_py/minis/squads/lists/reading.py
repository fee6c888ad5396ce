"""What has been made of a list so far, whatever its shape."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from rules_py.lists.report import MOST_PROBLEMS, Report
from rules_py.lists.words import any_of
from rules_py.minis.cards.figures import Figure
from rules_py.minis.squads.lists.cards import Cards
from rules_py.minis.squads.lists.entries import Entry
from rules_py.names import fold, suggestions

MOST_COPIES = 200
_MOST_CHOICES = 6
_NICKNAME_LETTERS = 4
_TOTAL = re.compile(
    rf"(?:{any_of('words.total.before')} ?)?{any_of('words.total', 'words.sum', 'words.cost', 'words.points')}"
    rf"(?: {any_of('words.total.after', 'words.points')})*(?: ([0-9]{{1,6}})[a-z]*(?: [a-z0-9]+){{0,5}})?"
    rf"|([0-9]{{1,6}})(?: [0-9]+)? ?{any_of('words.points')}(?: {any_of('words.total')})?"
    rf"(?: [0-9]+ {any_of('words.figures')})?"
)


@dataclass
class Reading(Report):
    """The figures found, and the totals that the list states, each with the number of its line."""

    cards: Cards
    limit: int
    members: list[tuple[Figure, int]] = field(default_factory=list)
    totals: list[tuple[int, int]] = field(default_factory=list)

    def total(self, line: int, text: str) -> bool:
        """Take a line as the list's own total, if that is what it is."""
        found = _TOTAL.fullmatch(fold(text))
        if found:
            self.note("minis.squad.list:total", line, text)
            if stated := found[1] or found[2]:
                self.totals.append((line, int(stated)))
        return found is not None

    def card(self, line: int, entry: Entry) -> Figure | None:
        """The one card that an entry names; otherwise the problem is recorded."""
        cards = entry.match.cards
        if len(cards) == 1:
            if not entry.match.exact:
                self.note("minis.squad.list:read_as", line, entry.text, name=cards[0].name)
            return cards[0]
        if cards:
            names = tuple(each.name for each in cards[:_MOST_CHOICES]) + ("…",) * (len(cards) > _MOST_CHOICES)
            self.refuse("minis.squad.line.ambiguous", line, entry.text, names=names)
        elif len(self.problems) < MOST_PROBLEMS and (close := self.close_to(entry.name)):
            self.refuse("minis.squad.line.suggested", line, entry.text, names=close)
        else:
            self.refuse("minis.squad.line.unknown", line, entry.text)
        return None

    def close_to(self, name: str) -> tuple[str, ...]:
        """Names spelt like this one or, for a nickname such as Chewie, those that begin like it."""
        return suggestions(name, self.cards.by_name) or suggestions(name[:_NICKNAME_LETTERS], self.cards.by_name)

    def add(self, line: int, text: str, card: Figure, count: int, costs: tuple[int, ...] = ()) -> None:
        """Add figures. A cost on the line may be that of one figure or of them all; the card's is what counts."""
        if count > MOST_COPIES:
            self.refuse("minis.squad.line.many", line, text, limit=MOST_COPIES)
            return
        self.members.append((card, count))
        if not count:
            self.note("minis.squad.list:none", line, text)
        elif any(cost not in (card.cost, card.cost * count) for cost in costs):
            self.note("minis.squad.list:other_cost", line, text, name=card.name, cost=card.cost)
