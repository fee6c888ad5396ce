"""A row is all that we know of one ability, Force power or commander effect."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from rules_py.minis.effects.conditions import ALWAYS, Condition
from rules_py.minis.effects.kinds import Effect
from rules_py.ruling import Phrase

E_co = TypeVar("E_co", bound=Effect, covariant=True)


@dataclass(frozen=True, init=False)
class Row:
    """Its effects, each under the condition `when` as well as its own. `our_reading` marks what no source confirms."""

    printed: str
    """Its name, with the number that it has when none is given. Without `N` in the row, no other number fits."""
    effects: tuple[Effect, ...]
    our_reading: bool

    def __init__(self, printed: str, *effects: Effect, when: Condition = ALWAYS, our_reading: bool = False) -> None:
        vars(self).update(printed=printed, effects=tuple(each.only(when) for each in effects), our_reading=our_reading)

    def __hash__(self) -> int:
        return hash(self.printed)

    def words(self) -> Iterator[object]:
        """All that its effects are made of."""
        return (word for effect in self.effects for word in effect.words())

    def label(self, name: str | Phrase) -> str | Phrase:
        """What a sentence calls it, given its name or its commander's."""
        return Phrase("minis.ability.our_reading", name=name) if self.our_reading else name


class Ability(Row):
    """A special ability."""


class Power(Row):
    """A Force power."""


class Commander(Row):
    """A commander effect. It has no name, and at most one `Aura`."""

    def __init__(self, *effects: Effect, our_reading: bool = False) -> None:
        super().__init__("", *effects, our_reading=our_reading)


class Held(NamedTuple, Generic[E_co]):
    """An effect that a figure has, and where it comes from."""

    effect: E_co
    name: str
    """The ability's, without its number, or the commander's."""
    row: Row
    amount: int = 0
    """The number printed after the name."""

    @property
    def label(self) -> str | Phrase:
        """What a sentence calls its source."""
        return self.row.label(self.name or Phrase("minis.ability.unnamed"))

    @property
    def commanded(self) -> bool:
        """Whether it is a commander effect."""
        return isinstance(self.row, Commander)
