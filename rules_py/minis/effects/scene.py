"""All that a condition may look at: a figure, its company, and the moment."""

from __future__ import annotations

from collections.abc import Sequence, Set
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol


class Company(NamedTuple):
    """Who is around a figure, as far as its effects ask. The counts are of those within 6 squares."""

    allies: int | None = None
    """`None` where nobody has counted."""
    kin: int = 0
    """The allies that share its name."""
    enemies: int = 0
    partners: tuple[str, ...] = ()
    """Of the allies that its abilities name, those that are where they must be."""
    gang: int = 0
    """Its kin within 6 squares of its target."""
    crowd: int = 0
    """The figures that are adjacent to it, other than its target."""
    auras: tuple[Any, ...] = ()
    """The effects that other figures' abilities have on it, each a `Held`."""
    apart: int | None = 0
    """For a commander, the range to the ally in question; for a helper in combined fire, to the target."""


class Character(Protocol):
    """What a condition may ask of a figure."""

    @property
    def name(self) -> str: ...
    @property
    def faction(self) -> str: ...
    @property
    def cost(self) -> int: ...
    @property
    def hp(self) -> int | None: ...
    @property
    def starting_hp(self) -> int: ...
    @property
    def damage(self) -> int | None: ...
    @property
    def force(self) -> int: ...
    @property
    def commander(self) -> bool: ...
    @property
    def size(self) -> str: ...
    @property
    def width(self) -> int: ...
    @property
    def moved(self) -> bool: ...
    @property
    def traits(self) -> Set[object]: ...
    @property
    def company(self) -> Company: ...
    def keeps(self, name: str) -> bool: ...
    def answers_to(self, word: str) -> bool: ...


@dataclass(frozen=True, kw_only=True)
class Moment:
    """What a condition may ask of the table."""

    cover: bool = False
    adjacent: bool = False
    """Whether the target is next to the attacker. With Melee Attack it always is."""
    range: int | None = None
    """The squares from the attacker to the target, where they have been counted."""
    target_activated: bool = True
    own_turn: bool = True
    """False for an attack that is made in someone else's turn."""
    then_move: bool = False
    """Whether the attacker, who has not moved yet, will move later in this turn."""
    swarm: int = 0
    """For Swarm: the attacker's allies of its own kind that are adjacent to the target."""
    after_hit: bool = False
    """For Rend: whether the attacker's first attack of this turn hit the same target."""
    fallen: int = 0
    """The allies that Darth Vader's commander effect has defeated so far."""
    opportunity: bool = False
    """Whether it is an attack of opportunity, which is made on an adjacent enemy in that enemy's turn."""
    thrown: bool = False
    """Whether the attacker throws its lightsaber."""
    target_cost: int = 0
    """Filled in by `matchup`, for an attacker that asks."""
    helpers: int = 0
    """The allies who combine fire."""
    support: Sequence[Character] = ()
    """Who they are, where that is known."""
