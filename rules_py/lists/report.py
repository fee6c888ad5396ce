"""What was guessed, left out or refused in a list. However long the list, the report on it stays short."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field

from rules_py.names import quoted
from rules_py.ruling import Phrase, Value

MOST_PROBLEMS = 10
#: The limit is for each kind of note, so that many of one kind cannot hide one of another.
MOST_NOTES = 20


@dataclass(kw_only=True)
class Report:
    """Notes and problems each carry the number of their line.

    >>> report = Report()
    >>> report.note("lists.note.summary", 4, "Average")
    >>> print(*report.told())
    Line 4: “Average” was taken as a total or an average, and not counted.
    """

    notes: list[tuple[int, Phrase]] = field(default_factory=list)
    problems: list[tuple[int, Phrase]] = field(default_factory=list)

    def note(self, key: str, line: int, text: str = "", **values: Value) -> None:
        """Say how a line was taken."""
        self.notes.append((line, Phrase(key, line=line, text=quoted(text), **values)))

    def refuse(self, key: str, line: int, text: str = "", **values: Value) -> None:
        """Say why a line cannot be read."""
        self.problems.append((line, Phrase(key, line=line, text=quoted(text), **values)))

    def told(self) -> tuple[Phrase, ...]:
        """The notes, in the order of their lines."""
        kinds = defaultdict(list)
        for line, note in _in_order(self.notes):
            kinds[note.key].append((line, note))
        kept = []
        for notes in kinds.values():
            if len(notes) > MOST_NOTES:
                line, last = notes[MOST_NOTES - 1]
                more = Phrase("lists.note.more", note=last, count=len(notes) - MOST_NOTES)
                notes[MOST_NOTES - 1 :] = [(line, more)]
            kept += notes
        return tuple(note for _, note in _in_order(kept))

    def refused(self) -> tuple[Phrase, ...]:
        """The first problems, and how many more there are."""
        first = tuple(problem for _, problem in _in_order(self.problems)[:MOST_PROBLEMS])
        more = len(self.problems) - len(first)
        return (*first, Phrase("lists.problem.more", count=more)) if more else first


def _in_order(entries: list[tuple[int, Phrase]]) -> list[tuple[int, Phrase]]:
    return sorted(entries, key=lambda each: each[0])
