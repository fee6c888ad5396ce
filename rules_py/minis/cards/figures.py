"""A figure: what its card prints."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from rules_py.minis.abilities.printed import ability, amounts, held_by, row_of, rows_of
from rules_py.minis.effects.conditions import Condition
from rules_py.minis.effects.details import Detail
from rules_py.minis.effects.facts import UNIQUE
from rules_py.minis.effects.kinds import Alias, Effect, Kin, Lose, Trait
from rules_py.minis.effects.rows import Held, Mark, Row, Tag
from rules_py.minis.effects.scene import Company
from rules_py.names import NO_NUMBER, OWN, fold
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
    details: tuple[Detail, ...] = field(default=(), kw_only=True, repr=False)
    """What the card prints and our source omits, such as whom its Rapport names."""
    starting_hp: int = field(default=0, kw_only=True, repr=False, compare=False)
    """The Hit Points that it had unhurt. By default, the first `hp` that it was given."""
    marks: tuple[Mark, ...] = field(default=(), kw_only=True, repr=False)
    """The effects that a game has left on it for a while."""
    company: Company = field(default=Company(), kw_only=True, repr=False)
    """Who is around it. `Position.figure` fills this in."""

    def __post_init__(self) -> None:
        if not self.starting_hp:
            vars(self)["starting_hp"] = self.hp or 0

    def has(self, name: str) -> bool:
        """Whether it has the ability or Force power of this name, whatever its number."""
        return name in self._amounts

    def amount(self, name: str) -> int:
        """The number printed after one of its abilities; 0 if it lacks the ability."""
        return self._amounts.get(name, 0)

    def keeps(self, name: str) -> bool:
        """Whether it has an ability, and nothing has taken that away."""
        return self.has(name) and all(each.effect != Lose(name) for each in self.borne)

    def answers_to(self, word: str) -> bool:
        """Whether its name has this word in it, or counts as having it."""
        aliases = [each.effect.word for each in self.held if isinstance(each.effect, Alias)]
        return any(_folded(word) in _folded(name) for name in (self.name, *aliases))

    @property
    def rows(self) -> Mapping[str, Row | None]:
        """The row of each ability and power that it prints; `None` for one that no rule applies."""
        return rows_of(self.abilities, self.powers, self.details)

    @property
    def held(self) -> tuple[Held[Effect], ...]:
        """The effects that it prints."""
        return held_by(self.abilities, self.powers, self.details)

    @property
    def borne(self) -> tuple[Held[Effect], ...]:
        """The effects that come from its marks and its company."""
        return (*(mark.held for mark in self.marks), *self.company.auras) if self.marks else self.company.auras

    @cached_property
    def traits(self) -> frozenset[Condition]:
        """What its abilities make it, such as a Droid."""
        kept = (each for each in self.held if all(mark.held.effect != Lose(each.name) for mark in self.marks))
        return frozenset(each.effect.trait for each in kept if isinstance(each.effect, Trait))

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


_folded = lru_cache(maxsize=2048)(fold)


def kindred(figure: Figure, other: Figure) -> bool:
    """Whether another figure shares its name, or counts as sharing it."""
    words = [each.effect.word for each in figure.held if isinstance(each.effect, Kin)]
    return figure.name == other.name or any(figure.answers_to(word) and other.answers_to(word) for word in words)


def unapplied(figure: Figure, applied: Collection[str] = (), name: str | Phrase | None = None) -> tuple[Step, ...]:
    """The steps that name each ability of a figure which an answer left aside. `applied` holds names without numbers.

    >>> for step in unapplied(Figure("Aurra", abilities=("Flight", "Stealth", "Juggling")), {"Stealth"}):
    ...     print(step)
    Aurra: Flight is not applied in this answer.
    Aurra: Juggling is not an ability that we know, so it is not applied. Check its spelling, or apply it yourself.
    """
    groups: dict[str, list[str]] = {why: [] for why in ("known", "open", "unnumbered", "unsourced", "unknown")}
    for printed, row in figure.rows.items():
        if not row or not (isinstance(row, Tag) or ability(printed).name in applied):
            groups["known" if row else why_unapplied(figure, printed)].append(printed.removesuffix(NO_NUMBER).strip())
    return tuple(
        Step(f"minis.ability.unapplied:{why}", name=name or figure.label, abilities=tuple(named), count=len(named))
        for why, named in groups.items()
        if named
    )


def why_unapplied(figure: Figure, printed: str) -> str:
    """Why one of its abilities has no row: it is `open` to a detail, `unnumbered`, `unsourced`, or `unknown`."""
    if row_of(printed):
        return "open"
    if printed.endswith(NO_NUMBER):
        return "unnumbered"
    return "unsourced" if figure.id and not figure.id.startswith(OWN) and not figure.id.startswith("rs-") else "unknown"
