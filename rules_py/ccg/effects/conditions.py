"""Conditions say when an effect works. `table.viewpoint` interprets them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

from rules_py.ccg.effects.filters import ANY, Filter
from rules_py.ccg.effects.logic import All, Term

Condition: TypeAlias = Term[Literal["table"]]


@dataclass(frozen=True)
class Fact(Condition):
    """A plain condition. Its `name` is that of its message."""

    name: ClassVar[str]
    what: Filter = ANY


class At(Fact):
    """The location that the card is at, or is bound for, is such."""

    name = "at"


class Beside(Fact):
    """Such a card is at the location of the card that has the text."""

    name = "beside"


class Carrying(Fact):
    """Such a card is directly aboard the card that has the text."""

    name = "carrying"


class OnTable(Fact):
    """Such a card or location is on the table."""

    name = "on_table"


class Defending(Fact):
    """The opponent has started a battle here."""

    name = "defending"


class Controlling(Fact):
    """You control the location of the card that has the text."""

    name = "controlling"


ALWAYS: Condition = All()
DEFENDING, CONTROLLING = Defending(), Controlling()
