"""A figure: what its card prints."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rules_py.minis.abilities.printed import ability, amounts, held_by, row_of
from rules_py.minis.effects.conditions import UNIQUE, Condition
from rules_py.minis.effects.kinds import Trait
from rules_py.ruling import Phrase, Step

#: The squares that a figure may move in a turn in which it also attacks, unless its card says otherwise.
SPEED = 6
FRINGE = "Fringe"
FACTIONS = (
    "Rebel",
    "Imperial",
    FRINGE,
    "Old Republic",
    "Republic",
    "New Republic",
    "Sith",
    "Mandalorian",
    "Separatist",
    "Yuuzhan Vong",
)
#: How many squares wide a base of each size is.
SIZES = {"small": 1, "medium": 1, "large": 2, "huge": 3}
MOST_ABILITIES = 30
NAME_LENGTH = 80
#: The lowest and the highest value of each number on a card.
BOUNDS = {
    "cost": (0, 9999),
    "hp": (0, 99_999),
    "defense": (0, 999),
    "attack": (-99, 999),
    "damage": (0, 9999),
    "speed": (0, 999),
    "force": (0, 99),
}


@dataclass(frozen=True)
class Figure:
    """A character. Give only the numbers that the question needs; `figure` looks up a printed card.

    >>> hunter = Figure("Aurra", attack=9, damage=20, abilities=("Unique", "Bounty Hunter +6"))
    >>> hunter.has("Unique"), hunter.amount("Bounty Hunter"), hunter.amount("Ion Gun")
    (True, 6, 0)
    """

    name: str = ""
    faction: str = FRINGE
    cost: int = 0
    hp: int | None = None
    """The Hit Points that it has left."""
    defense: int | None = None
    attack: int | None = None
    damage: int | None = None
    speed: int = SPEED
    force: int = 0
    """Its Force rating, which is the Force points that it starts with."""
    abilities: tuple[str, ...] = ()
    powers: tuple[str, ...] = ()
    """Its Force powers."""
    commander: bool = False
    """Whether it has a commander effect, and so is no follower."""
    size: str = "medium"
    moved: bool = False
    """Whether it moves in this turn."""
    id: str = field(default="", kw_only=True, repr=False, compare=False)
    """Which card it is, for good: its set and number at first printing, such as `rs-7`, or `own:` and its name."""

    def has(self, name: str) -> bool:
        """Whether it has the ability or Force power of this name, whatever its number."""
        return name in self._amounts

    def amount(self, name: str) -> int:
        """The number printed after one of its abilities; 0 if it lacks the ability."""
        return self._amounts.get(name, 0)

    @property
    def traits(self) -> frozenset[Condition]:
        """What its abilities make it, such as a Droid."""
        held = held_by(self.abilities + self.powers)
        return frozenset(each.effect.trait for each in held if isinstance(each.effect, Trait))

    @property
    def unique(self) -> bool:
        """Whether it is one person, whom a squad may have only once."""
        return UNIQUE in self.traits

    @property
    def width(self) -> int:
        """How many squares wide its base is."""
        return SIZES[self.size]

    @property
    def label(self) -> str | Phrase:
        """What a sentence calls it."""
        return self.name or Phrase("minis.ability.unnamed")

    @cached_property
    def _amounts(self) -> Mapping[str, int]:
        return amounts(self.abilities + self.powers)


def unapplied(figure: Figure, applied: Collection[str] = (), name: str | Phrase | None = None) -> tuple[Step, ...]:
    """The steps that name each ability of a figure which an answer left aside. `applied` holds names without numbers.

    >>> for step in unapplied(Figure("Aurra", abilities=("Flight", "Stealth", "Jedi Hunter")), {"Stealth"}):
    ...     print(step)
    Aurra: Flight is not applied in this answer.
    Aurra: Jedi Hunter is not an ability that we know, so it is not applied. Check its spelling, or apply it yourself.
    """
    printed = dict.fromkeys(figure.abilities + figure.powers)
    groups = {
        "minis.ability.unapplied:known": [
            each for each in printed if row_of(each) and ability(each).name not in applied
        ],
        "minis.ability.unapplied:unknown": [each for each in printed if not row_of(each)],
    }
    return tuple(
        Step(key, name=name or figure.label, abilities=tuple(named), count=len(named))
        for key, named in groups.items()
        if named
    )
