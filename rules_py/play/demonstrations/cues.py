"""What a scene is made of: who stands where, and what each tries to do."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, NamedTuple

from rules_py.minis.terrain.board import Square


class Verb(StrEnum):
    """What a cue asks for. Its message is `abilities.cue.VERB`."""

    ATTACK = auto()
    """As often as the figure may."""
    HELP = auto()
    USE = auto()
    CHARGE = auto()
    """A use if it has one, and otherwise an attack."""
    STEP = auto()
    RETREAT = auto()
    APPROACH = auto()
    PASS = auto()
    END = auto()
    BEGIN = auto()
    INITIATIVE = auto()
    PHASE = auto()
    SHORT_PHASE = auto()
    """One that ends as soon as it may."""


class Cue(NamedTuple):
    """One line of a script. `who` and `whom` are ids of pieces."""

    verb: Verb
    who: str = ""
    whom: str = ""


@dataclass(frozen=True)
class Scene:
    """A few moments of a skirmish, in which A is at the centre of things. A to E are its side, and X to Z the enemy."""

    about: tuple[object, ...]
    """The terms, facts and kinds of effect that it can show: any one, or all those of a set. With none, any row."""
    script: tuple[Cue, ...]
    distances: tuple[int, ...] = (4,)
    """The ranges from A to X that are worth trying."""
    cast: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """How figures differ from the plain one. One that no cue names is present only if it is listed here."""
    places: Mapping[str, Square] = field(default_factory=dict)
    """Other squares than the usual ones. The columns count from A's for its side, and from X's for the enemy."""
    ground: Callable[[int, int], Mapping[str, Any]] = lambda near, far: {}
    """The terrain, given the columns of A and X."""
    covered: str = ""
    """The pieces that stand among low objects."""
    activated: str = ""
    other: str = "X"
    """Whom A's conditions call the target, or the attacker."""
    faces: tuple[tuple[int, ...], ...] = ()
    """The rolls to try before the usual ones."""
    room: int = 2
    """The columns behind X."""
    force: bool = False
    """Whether it is about Force points, so that they are spent on rerolls, and counted at the end."""

    def suits(self, words: Set[object]) -> bool:
        """Whether it could show a row that has these words."""
        return not self.about or any(each <= words if isinstance(each, set) else each in words for each in self.about)
