"""A game is a frozen value, so what remains to be done is data: an agenda, and the question that holds it up."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Protocol, Self, TypeVar, cast

from rules_py.ruling import Phrase

_Game = TypeVar("_Game")


class Task(Protocol[_Game]):
    """Something that remains to be settled."""

    def run(self, game: _Game) -> _Game:
        """Settle it. That may add tasks, or ask a question."""


@dataclass(frozen=True)
class Question:
    """A choice that play waits for: what it is about, whose it is, and the rule that gives it."""

    topic: str
    side: str
    prompt: Phrase
    rule: str


class WithAgenda:
    """A base for the frozen dataclass of a game, which has the field `agenda`."""

    agenda: tuple[Task[Any], ...]

    def then(self, *tasks: Task[Self]) -> Self:
        """Put tasks at the head of the agenda."""
        return self._with_agenda(tasks + self.agenda)

    def advanced(self) -> Self:
        """Settle the first task."""
        first: Task[Self] = self.agenda[0]
        return first.run(self._with_agenda(self.agenda[1:]))

    def _with_agenda(self, agenda: tuple[Task[Self], ...]) -> Self:
        return cast(Self, replace(cast(Any, self), agenda=agenda))
