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


class Attacking(Fact):
    """You have started a battle here."""

    name = "attacking"


class Reacting(Fact):
    """The opponent's drain or battle is open, so whatever you move or deploy is a react."""

    name = "reacting"


class Located(Fact):
    """The location of the card that has the text is such, wherever the cards that it affects may be."""

    name = "located"


class With(Fact):
    """Another such card is at the location of the card that has the text."""

    name = "with"


class Present(Fact):
    """Such a card is present at the location of the card that has the text."""

    name = "present"


class PresentWith(Fact):
    """Such a card is present with the card that has the text."""

    name = "present_with"


class Aboard(Fact):
    """The card that has the text is aboard such a craft, or is deploying aboard it."""

    name = "aboard"


class Piloting(Fact):
    """The card that has the text acts as the pilot of such a craft, which is neither landed nor crashed."""

    name = "piloting"


class PilotedBy(Fact):
    """Such a card acts as the pilot of the craft that has the text."""

    name = "piloted_by"


class Armed(Fact):
    """The card that has the text bears such a weapon."""

    name = "armed"


class Alone(Fact):
    """You have no other character here, and no other card with ability."""

    name = "alone"


class Controls(Fact):
    """The side that `what` admits controls the location of the card that has the text."""

    name = "controls"


class Occupies(Fact):
    """The side that `what` admits has presence at the location of the card that has the text."""

    name = "occupies"


ALWAYS: Condition = All()
REACTING = Reacting()
DEFENDING, ATTACKING, CONTROLLING, ALONE = Defending(), Attacking(), Controlling(), Alone()
