"""What a player can do, and how a record writes it."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import NamedTuple

from rules_py.minis.terrain.board import Square

#: The `option` of an attack that gives up a bonus for standing still, so that the attacker may move afterwards.
THEN_MOVE = "then move"


class Kind(StrEnum):
    """The kinds of action."""

    PLACE = auto()
    """Put a figure on another square: during set-up, or when an ability carries it."""
    READY = auto()
    """End one's set-up."""
    ROLL = auto()
    """Roll initiative, for both sides."""
    FIRST = auto()
    """Name the side that goes first."""
    ACTIVATE = auto()
    MOVE = auto()
    """Move by the cheapest path. A move may be made in several stretches."""
    ATTACK = auto()
    HELP = auto()
    """Combine fire with the attack that the active figure is about to make."""
    USE = auto()
    """Use the ability, Force power or Force move that `option` names."""
    MANOEUVRE = auto()
    """Use the ability or Force power that `option` names, which bears on moving, on a door, or on whose turn it is."""
    END = auto()
    PASS = auto()
    """End a phase early, as a commander may allow."""
    ACCEPT = auto()
    DECLINE = auto()
    TIME = auto()
    """In a tournament, call time. That is the clock's doing, and no player's."""


class Action(NamedTuple):
    """One decision. `who` and `target` are ids of pieces; for `FIRST`, `who` is a side.

    >>> step = Action(Kind.MOVE, "HS", to=(3, 4))
    >>> str(step), Action.read(str(step)) == step
    ('move|HS||3,4', True)
    """

    kind: Kind
    who: str = ""
    target: str = ""
    to: Square | None = None
    option: str = ""
    others: tuple[str, ...] = ()
    """Who else a blast catches; or a door, and what is done to it."""

    def __str__(self) -> str:
        square = f"{self.to[0]},{self.to[1]}" if self.to else ""
        return "|".join([self.kind, self.who, self.target, square, self.option, *self.others]).rstrip("|")

    @classmethod
    def read(cls, text: str) -> Action:
        """The action that `str` wrote. Anything else raises `ValueError`."""
        parts = text.split("|")
        kind, who, target, square, option, *others = parts + [""] * (5 - len(parts))
        x, _, y = square.partition(",")
        return cls(Kind(kind), who, target, (int(x), int(y)) if square else None, option, tuple(others))


END, DECLINE, TIME = Action(Kind.END), Action(Kind.DECLINE), Action(Kind.TIME)
