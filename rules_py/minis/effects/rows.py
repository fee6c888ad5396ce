"""A row is all that we know of one ability, Force power or commander effect."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Generic, NamedTuple, Self, TypeVar

from rules_py.minis.effects.conditions import ALWAYS, Condition
from rules_py.minis.effects.kinds import Effect, Lasting
from rules_py.minis.effects.terms import Span
from rules_py.ruling import Phrase

E_co = TypeVar("E_co", bound=Effect, covariant=True)


class Basis(StrEnum):
    """How sure a row is."""

    SOURCE = auto()
    PARTLY = auto()
    """A source confirms some of it, or leaves a part open."""
    OUR_READING = auto()
    CARD = auto()
    """The reader has filled it in from the card."""


@dataclass(frozen=True, init=False)
class Row:
    """Its effects, each under the condition `when` as well as its own.

    `our_reading` marks what no source confirms, and `partly` what a source confirms only in part.
    """

    printed: str
    """Its name, with the number that it has when none is given. Without `N` in the row, no other number fits."""
    effects: tuple[Effect, ...]
    basis: Basis

    def __init__(
        self, printed: str, *effects: Effect, when: Condition = ALWAYS, our_reading: bool = False, partly: bool = False
    ) -> None:
        basis = Basis.OUR_READING if our_reading else Basis.PARTLY if partly else Basis.SOURCE
        vars(self).update(printed=printed, effects=tuple(each.only(when) for each in effects), basis=basis)

    def __hash__(self) -> int:
        return hash(self.printed)

    @property
    def our_reading(self) -> bool:
        """Whether no source confirms it."""
        return self.basis is Basis.OUR_READING

    def from_card(self, *effects: Effect) -> Self:
        """The same row with the effects that a reader has found on the card."""
        row = object.__new__(type(self))
        vars(row).update(vars(self), effects=effects, basis=Basis.CARD)
        return row

    def words(self) -> Iterator[object]:
        """All that its effects are made of."""
        return (word for effect in self.effects for word in effect.words())

    def label(self, name: str | Phrase) -> str | Phrase:
        """What a sentence calls it, given its name or its commander's."""
        return name if self.basis is Basis.SOURCE else Phrase(f"minis.ability.{self.basis}", name=name)


class Ability(Row):
    """A special ability."""


class Tag(Ability):
    """An ability with no rule of its own, which other effects may ask for."""


class Power(Row):
    """A Force power."""


class Commander(Row):
    """A commander effect. It has no name. Its effects other than an `Aura` concern the side as a whole."""

    def __init__(self, *effects: Effect, our_reading: bool = False, partly: bool = False) -> None:
        super().__init__("", *effects, our_reading=our_reading, partly=partly)


class Held(NamedTuple, Generic[E_co]):
    """An effect that a figure has, and where it comes from."""

    effect: E_co
    name: str
    """The ability's, without its number, or the commander's."""
    row: Row
    amount: int = 0
    """The number printed after the name."""
    via: str = ""
    """The ability that grants it, if one does."""

    @property
    def label(self) -> str | Phrase:
        """What a sentence calls its source."""
        return self.row.label(self.name or Phrase("minis.ability.unnamed"))

    @property
    def commanded(self) -> bool:
        """Whether it is a commander effect."""
        return isinstance(self.row, Commander)


class Mark(NamedTuple):
    """An effect that something has left on a figure. A game takes it off when its span ends."""

    held: Held[Effect]
    until: Span


def marks_of(lasting: Held[Lasting]) -> tuple[Mark, ...]:
    """The marks that a lasting effect leaves."""
    return tuple(Mark(Held(each, *lasting[1:]), lasting.effect.until) for each in lasting.effect.effects)
