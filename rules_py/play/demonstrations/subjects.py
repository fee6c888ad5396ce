"""What a demonstration is about, and what it comes to."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from rules_py import minis
from rules_py.minis import Figure, Position
from rules_py.minis.abilities.printed import row_of
from rules_py.minis.cards.in_force import commander_row
from rules_py.minis.cards.listings import speed_of
from rules_py.minis.effects.details import Open
from rules_py.minis.effects.kinds import Effect, Use
from rules_py.minis.effects.rows import Power, Row
from rules_py.play.demonstrations.cues import Cue
from rules_py.play.demonstrations.scenes import DETAILS, NUMBERS, PLAIN
from rules_py.play.skirmish.game import Entry
from rules_py.ruling import Phrase

KINDS = ("ability", "power", "commander")


class Subject(NamedTuple):
    """An `ability` or a `power` by its printed name, or the effect of a `commander` by the card's id."""

    kind: str
    name: str

    @property
    def printed(self) -> str:
        """Its name, with the number that is shown."""
        return NUMBERS.get(self.name, self.name)

    @property
    def row(self) -> Row | None:
        """Its row, completed by a sample detail if it needs one."""
        card = self.given(PLAIN)
        return commander_row(card) if card.commander else card.rows[self.printed]

    @property
    def effects(self) -> tuple[Effect, ...]:
        """That row's effects."""
        return self.row.effects if self.row else ()

    def readied(self, figure: Figure) -> Figure:
        """A figure with the Force points to pay for it. A commander has his card's name, and no more of it."""
        figure = replace(figure, name=minis.figure(self.name).name) if self.kind == "commander" else figure
        costs = [word.force for effect in self.effects for word in effect.words() if isinstance(word, Use)]
        return replace(figure, force=max(figure.force, int(isinstance(self.row, Power)), *costs))

    def given(self, figure: Figure) -> Figure:
        """A figure that has it."""
        if self.kind == "commander":
            return replace(figure, commander=True, id=self.name)
        if self.kind == "power":
            return replace(figure, powers=(*figure.powers, self.printed))
        details = [each for each in DETAILS if each.ability == self.name and isinstance(row_of(self.name), Open)]
        abilities = (*figure.abilities, self.printed)
        return replace(figure, abilities=abilities, speed=speed_of(abilities), details=(*figure.details, *details))


@dataclass(frozen=True)
class Result:
    """How one of the two playings ends, and how it got there."""

    news: tuple[Phrase, ...]
    log: tuple[Entry, ...]
    position: Position | None = None
    dice: int = 0
    """How many were thrown."""


@dataclass(frozen=True)
class Demonstration:
    """One scene, played with its subject and without."""

    holder: str
    """The id of the figure that has the subject."""
    figures: dict[str, Figure]
    settings: dict[str, int]
    """What a reader may change, by the keys of `BOUNDS`."""
    with_it: Result
    without: Result
    start: Position | None = None
    script: tuple[Cue, ...] = ()

    @property
    def differs(self) -> bool:
        """Whether the subject has changed how it ends."""
        return self.with_it.news != self.without.news
