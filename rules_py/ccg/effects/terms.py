"""The game's basic terms: sides, phases, slots and prices."""

from __future__ import annotations

from fractions import Fraction
from typing import Final, Literal, TypeAlias

from rules_py.ruling import Phrase

Side: TypeAlias = Literal["light", "dark"]
Phase: TypeAlias = Literal["activate", "control", "deploy", "battle", "move", "draw"]
Slot: TypeAlias = Literal["pilot", "driver", "passenger", "astromech", "cargo"]
Price: TypeAlias = int | Literal["free"]
Number: TypeAlias = int | Fraction

SIDES: Final[tuple[Side, ...]] = ("light", "dark")
PHASES: Final[tuple[Phase, ...]] = ("activate", "control", "deploy", "battle", "move", "draw")
SLOTS: Final[tuple[Slot, ...]] = ("pilot", "driver", "astromech", "passenger", "cargo")
FREE: Final = "free"


def opponent(side: Side) -> Side:
    """The other side of the Force."""
    return "dark" if side == "light" else "light"


def word(term: str) -> Phrase:
    """The name of a side, a phase or a slot."""
    return Phrase(f"ccg.word.{term}")


def whole(number: Number) -> Number:
    """The same number, as an `int` where it is whole."""
    return int(number) if number == int(number) else number
