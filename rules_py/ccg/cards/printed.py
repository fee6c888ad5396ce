"""What is printed on a card. Its icons, types and keywords are its traits; its game text is traits and modifiers."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from rules_py.ccg.effects.terms import Phase, Price, Side

Figure: TypeAlias = Literal["power", "hyperspeed", "destiny", "drain", "deploy", "move", "walk_in"]


class Capacity(NamedTuple):
    """A craft's slots, on top of its permanent pilots."""

    pilots: int = 0
    drivers: int = 0
    passengers: int = 0
    pilots_or_passengers: int = 0
    astromechs: int = 0
    vehicles: int = 0
    starfighters: int = 0
    ties: int = 0


class Modifier(NamedTuple):
    """Game text that changes a figure. Each condition is a list of traits, all of which are needed."""

    changes: Figure
    by: Price
    target: Literal["self", "carrier", "piloted", "here"] = "self"
    only: str = ""
    """What the target must be."""
    at: str = ""
    """What the location must be."""
    beside: str = ""
    """What some card at the location must be, with an ability of at least `beside_ability`."""
    beside_ability: int = 0
    carrying: str = ""
    """What some card aboard the source must be."""
    on_table: str = ""
    """What some card or location on the table must be."""
    defending: bool = False


class TextMove(NamedTuple):
    """A location's own way to another site."""

    side: Side
    phase: Phase
    cost: Price
    other_site: str
    both_ways: bool = True


class Transit(NamedTuple):
    """What one side pays for docking bay transit: from this bay, and on top of that to this bay."""

    leaving: Price = 0
    arriving: int = 0


@dataclass(frozen=True)
class Printed:
    """What every card has."""

    title: str
    side: Side
    traits: frozenset[str]
    modifiers: tuple[Modifier, ...] = field(default=(), kw_only=True)

    @property
    def name(self) -> str:
        """The title without its ending in brackets."""
        return self.title.partition(" (")[0]

    def has(self, trait: str) -> bool:
        """Whether it has this icon, type or keyword."""
        return trait in self.traits

    def matches(self, traits: str) -> bool:
        """Whether it has every one of these traits."""
        return self.traits.issuperset(traits.split())


@dataclass(frozen=True)
class Card(Printed):
    """A character, vehicle, starship, creature or Interrupt. A craft's ability is that of its permanent pilots."""

    deploy: int = 0
    forfeit: int = 0
    power: int = 0
    ability: int | Fraction = 0
    landspeed: int = 0
    hyperspeed: int | None = None
    """`None` without a hyperdrive, which is not the same as 0."""
    capacity: Capacity = field(default_factory=Capacity)
    permanent_pilots: int = 0
    immune_below: int = 0
    copies: int | None = None
    """How many may be on the table at once: 1 for a unique card."""
    deploys_at: str = ""
    stays_at: str = ""
    reacts_to: str = ""
    """These three are the traits that a location needs, where the card's text asks for any."""
    needs_on_table: str = ""
    pair_bonus: tuple[str, str, int] | None = None
    """Two traits, and the power that each such pair present at its site adds."""

    @property
    def is_craft(self) -> bool:
        """Whether it is a vehicle or a starship."""
        return "vehicle" in self.traits or "starship" in self.traits

    @property
    def is_nimble(self) -> bool:
        """Whether it deploys and moves like a starfighter."""
        return not self.traits.isdisjoint(("starfighter", "squadron", "like_starfighter"))

    @property
    def flies_in_clouds(self) -> bool:
        """Whether it may be at a cloud sector."""
        return self.is_nimble or not self.traits.isdisjoint(("shuttle", "cloud_car"))


@dataclass(frozen=True)
class Location(Printed):
    """A site, a sector or a system. `side` says whose version it is."""

    planet: str | None = None
    light_icons: int = 0
    dark_icons: int = 0
    parsec: int | None = None
    hyperspeed: int | None = None
    transit: Mapping[Side, Transit] = field(default_factory=dict, hash=False)
    text_move: TextMove | None = None
    fleet_bonus: int = 0
    """The power that each starship of whoever controls this system adds at its sites."""

    def icons(self, side: Side) -> int:
        """That side's Force icons."""
        return self.light_icons if side == "light" else self.dark_icons
