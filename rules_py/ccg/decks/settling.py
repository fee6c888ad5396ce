"""Turn a list's entries into cards: by the pool, by the list's own numbers, and by what the reader has settled."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeAlias

from rules_py.ccg.cards import pool
from rules_py.ccg.cards.listings import Listing
from rules_py.ccg.cards.titles import spelling
from rules_py.ccg.decks.contents import Doubt, Held
from rules_py.ccg.decks.deck_cards import Entry
from rules_py.ccg.decks.naming import HIGHER_DESTINY, destiny_of, fitting, narrowed
from rules_py.lists.report import Report
from rules_py.names import quoted
from rules_py.ruling import Phrase

#: What the reader says that a name is: a card, a card of this destiny, or no card.
Settled: TypeAlias = Mapping[str, Listing | Fraction | None]
_MOST_OFFERED = 3
_LONGEST_KEY = 200


@dataclass
class Settling:
    """The reading of one list. What it cannot count becomes a doubt, and so does each guess that it makes."""

    entries: Sequence[Entry]
    report: Report
    settled: Settled = field(default_factory=dict)
    among: Collection[str] = ()
    """The ids of the deck, when this is a list of some of its cards."""
    doubts: dict[str, Doubt] = field(default_factory=dict)

    def __post_init__(self) -> None:
        sides = [{card.side for card in fitting(entry.name)} for entry in self.entries]
        votes = Counter[str](next(iter(each)) for each in sides if len(each) == 1)
        self.side = max(votes, key=votes.__getitem__, default="")
        self.as_copies = self._numbers_are_copies()
        self._names_only = all(entry.destiny is None for entry in self.entries)
        self._told: set[tuple[str, str]] = set()

    def held(self, entry: Entry) -> Held | None:
        """An entry's cards, with a note on whatever was guessed; nothing if they are not counted."""
        choice = self.settled.get(_key(entry), ...)
        if choice is None:
            self._note("deck.note.left_out", entry)
            return None
        cards = (choice,) if isinstance(choice, Listing) else self._cards(entry)
        printed = self._printed(entry, cards)
        copies, given = self._numbers(entry, printed, known=bool(cards))
        if isinstance(choice, Fraction):
            given = choice
            self._note("deck.note.settled.number", entry, number=choice)
        elif isinstance(choice, Listing):
            self._note("deck.note.settled.card", entry, card=pool.describe(choice))
        elif given is not None and printed is not None and not any(_may_have(card, given) for card in cards):
            self._note("ccg.destiny.note.other_destiny", entry, number=given, printed=printed)
        if given is not None:
            cards = tuple(card for card in cards if destiny_of(card) == given) or cards
        held = _held(entry, copies, printed if given is None else given, cards[0] if cards else None)
        if held.destiny is None and held.drawable:
            self._doubt(entry, copies, cards, _problem(entry, cards))
            return None
        if cards and not isinstance(choice, Listing):
            self._tell_guesses(entry, copies, cards, printed=given is None)
        if entry.doubtful and not cards:
            name, number = quoted(entry.name), held.destiny or 0
            self._note("ccg.destiny.note.one_title", entry, entry.text, name=name, count=copies, number=number)
        if not copies and entry.name:
            self.report.note("ccg.destiny.note.none", entry.line, entry.text)
        return held

    def _cards(self, entry: Entry) -> tuple[Listing, ...]:
        return narrowed(entry.name, entry.marks, self.side, self.among) if entry.name else ()

    def _printed(self, entry: Entry, cards: Sequence[Listing]) -> Fraction | None:
        """Namesakes may share their number. If not, only a title that the first release knew has one."""
        numbers = [destiny_of(card) for card in cards]
        if len(set(numbers)) > 1 and cards[0].id not in {card.id for card in pool.released(entry.name)}:
            return None
        return numbers[0] if numbers else None

    def _numbers_are_copies(self) -> bool:
        """Whether a list writes “Stormtrooper (8)” for eight copies: so if most such numbers are not the card's."""
        if any(each.destiny is not None and fitting(each.name) for each in self.entries):
            return False
        known = [(each.number, self._printed(each, self._cards(each))) for each in self.entries if each.number]
        others = sum(printed not in (None, number) for number, printed in known)
        return others > 0 and others >= sum(number == printed != 1 for number, printed in known)

    def _numbers(self, entry: Entry, printed: Fraction | None, *, known: bool) -> tuple[int, Fraction | None]:
        """An entry's copies, and the destiny that the list gives it."""
        line, text, number = entry.line, entry.text, entry.number
        if number is None:
            return 1 if entry.copies is None else entry.copies, entry.destiny
        if self.as_copies and (known or self._names_only) and number and number.denominator == 1:
            if printed is not None:
                self.report.note("ccg.destiny.note.as_copies", line, text, count=int(number), destiny=printed)
            return int(number), None
        if not number == printed == 1:
            self.report.note("ccg.destiny.note.as_destiny", line, text, number=number)
        return 1, number

    def _tell_guesses(self, entry: Entry, copies: int, cards: Sequence[Listing], *, printed: bool) -> None:
        card, shortened = cards[0], spelling(entry.name) in cards[0].short.split()
        if printed and card.id in HIGHER_DESTINY:
            self._note("deck.note.two_destinies", entry, number=HIGHER_DESTINY[card.id])
            self._doubt(entry, copies, cards)
        if len({each.side for each in cards}) < len(cards) or entry.remark:
            self._note("deck.note.guessed", entry, card=pool.describe(card), quote=entry.text)
            self._doubt(entry, copies, cards)
        elif printed and shortened and spelling(entry.name) != spelling(card.title.partition(" (")[0]):
            self._note("ccg.destiny.note.read_as", entry, name=card.title)

    def _doubt(self, entry: Entry, copies: int, cards: Sequence[Listing], problem: Phrase | None = None) -> None:
        key = _key(entry)
        before = self.doubts.get(key)
        if before and before.problem and problem:
            self.doubts[key] = before._replace(copies=before.copies + copies)
        elif problem or not before:
            self.doubts[key] = Doubt(entry.line, key, copies, tuple(cards), problem)

    def _note(self, key: str, entry: Entry, quote: str = "", **values: Phrase | Fraction | int | str) -> None:
        """Once for each name, since GEMP gives a line to every copy."""
        if (key, entry.name) not in self._told:
            self._told.add((key, entry.name))
            self.report.note(key, entry.line, quote or entry.name, **values)


def _key(entry: Entry) -> str:
    return entry.name[:_LONGEST_KEY]


def _may_have(card: Listing, destiny: Fraction) -> bool:
    return card.id in HIGHER_DESTINY or destiny_of(card) == destiny


def _held(entry: Entry, copies: int, destiny: Fraction | None, card: Listing | None) -> Held:
    marks = entry.marks
    held = Held(copies, destiny, entry.name, None, marks.category, marks.side, min(marks.starting, copies))
    if card:
        held = held._replace(name=card.title, card=pool.by_id(card.id), category=card.category, side=card.side)
        marks = marks._replace(id=card.id)
    return held._replace(outside=marks.outside or held.category == "defensive_shield", id=marks.id)


def _problem(entry: Entry, cards: Sequence[Listing]) -> Phrase:
    if len(cards) > 1:
        return Phrase(
            "deck.read.which", text=quoted(entry.name), cards=tuple(map(pool.describe, cards[:_MOST_OFFERED]))
        )
    return Phrase("destiny.read.card", text=quoted(entry.text))
