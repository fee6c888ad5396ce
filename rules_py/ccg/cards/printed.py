"""What is printed on a card. Its icons, types and keywords are its traits; its game text is a row of effects."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple, TypeVar

from rules_py.ccg.cards.text_fields import BLANK, NO_FORMS, Forms, Modifier, Transit, agreed
from rules_py.ccg.effects.filters import CALLED, TITLE, title_trait, trait_of
from rules_py.ccg.effects.kinds import NO_TEXT, Rule, Text, TextMove
from rules_py.ccg.effects.terms import Side
from rules_py.ccg.texts.traits import TEXT_TRAITS
from rules_py.names import OWN

_Kind = TypeVar("_Kind")
DOT, DIAMOND = "•", "◇"
#: The capacity of a craft that sets no limit.
UNLIMITED = 99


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


@dataclass(frozen=True)
class Printed:
    """What every card has. The rules know its game text by `text` alone.

    `modifiers`, traits such as `reacts` and fields such as `immune_below` also give that text, and show it.
    """

    title: str
    side: Side
    traits: frozenset[str]
    modifiers: tuple[Modifier, ...] = field(default=(), kw_only=True)
    id: str = field(default="", kw_only=True, repr=False)
    """GEMP's id, such as `1_11`; for a reader's own card, `own:` and its title."""
    text: Text = field(default=NO_TEXT, kw_only=True, repr=False, hash=False)
    personas: frozenset[str] = field(default=frozenset(), kw_only=True, repr=False)
    """Who or what it is a version of, such as `luke` or `falcon`. Many unique cards have none, and go by their name."""
    uniqueness: str = field(default="", kw_only=True, repr=False, compare=False)
    """The marks before the title of a printed card. The rules go by `copies`."""
    amended: bool = field(default=False, kw_only=True, repr=False)
    """Whether a reader has added to its text, or has said that nothing is missing from it."""
    _forms: Forms = field(default=NO_FORMS, kw_only=True, repr=False, compare=False)

    def __post_init__(self) -> None:
        held = vars(self)
        given = {name: held.get(name) for name in BLANK} | {"traits": frozenset(TEXT_TRAITS.keys() & self.traits)}
        forms = agreed(Forms(self.text, {name: value for name, value in given.items() if value}), self._forms)
        traits = frozenset(self.traits).difference(TEXT_TRAITS).union(forms.fields.get("traits", ()))
        held.update({name: forms.fields.get(name, blank) for name, blank in BLANK.items() if name in held})
        held.update(traits=traits, text=forms.text, _forms=forms)
        if not self.id or self.id.startswith(OWN):
            held["id"] = OWN + self.title

    @property
    def name(self) -> str:
        """The title without its ending in brackets."""
        return self.title.partition(" (")[0]

    @property
    def text_applied(self) -> Literal["all", "part", "none"]:
        """How much of its text the rules apply. A craft's capacity and ability are text too."""
        held = vars(self)
        in_numbers = any(held.get("capacity", ())) or held.get("permanent_pilots") or self.has("mount")
        return "all" if not self.text.unapplied else "part" if self.text.effects or in_numbers else "none"

    def has(self, trait: str) -> bool:
        """Whether it has this icon, type, keyword or persona, or the title that `titled` asks for."""
        if trait.startswith(TITLE):
            return trait == title_trait(self.name)
        if trait.startswith(CALLED):
            return self._is_called(trait.removeprefix(CALLED))
        return trait in self.traits or trait in self.personas

    def _is_called(self, typed: str) -> bool:
        """By its title, with or without its planet, or by any trait; in the plural too, and however it is spaced."""
        titles = self.title, self.name, self.name.rpartition(": ")[2]
        names = {each.replace("_", "") for each in (*map(trait_of, titles), *self.traits, *self.personas)}
        wanted = typed.replace("_", "")
        return not names.isdisjoint((wanted, wanted.removesuffix("s"), wanted.removesuffix("site")))

    def matches(self, traits: str) -> bool:
        """Whether it has every one of these traits."""
        return self.traits.issuperset(traits.split())

    def effects(self, kind: type[_Kind]) -> list[_Kind]:
        """The effects of one kind in its text."""
        return [effect for effect in self.text.effects if isinstance(effect, kind)]

    def invokes(self, rule: Rule) -> bool:
        """Whether its text calls up this rule."""
        return rule in self.text.effects


@dataclass(frozen=True)
class Card(Printed):
    """Any card but a location. A craft's ability is that of its permanent pilots."""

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
    destiny: int | Fraction | None = field(default=None, kw_only=True, repr=False)
    """`None` if it has no single number, or we do not know it."""
    armor: int | None = field(default=None, kw_only=True, repr=False)
    maneuver: int | None = field(default=None, kw_only=True, repr=False)
    defense_value: int | None = field(default=None, kw_only=True, repr=False)
    """These three are `None` unless the card prints them."""
    starred: frozenset[str] = field(default=frozenset(), kw_only=True, repr=False)
    """The numbers, such as `power`, that it prints as a star and leaves to its text. They count as 0."""

    @property
    def is_craft(self) -> bool:
        """Whether it is a vehicle or a starship."""
        return "vehicle" in self.traits or "starship" in self.traits

    @property
    def is_gear(self) -> bool:
        """Whether it is a weapon or a device, which another card bears."""
        return "weapon" in self.traits or "device" in self.traits

    @property
    def fights(self) -> bool:
        """Whether it is of a type that battles and drains: a character or a craft."""
        return "character" in self.traits or self.is_craft

    def suits(self, bearer: Card) -> bool:
        """Whether a weapon or a device is of a kind that such a card could bear, whatever its text asks besides."""
        kinds = [kind for kind in ("character", "vehicle", "starship") if self.has(f"{kind}_weapon")]
        return bearer.side == self.side and bearer.fights and (not kinds or any(map(bearer.has, kinds)))

    @property
    def is_nimble(self) -> bool:
        """Whether it deploys and moves like a starfighter."""
        return self.has("starfighter") or self.has("squadron") or self.invokes(Rule.LIKE_STARFIGHTER)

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

    @property
    def is_station(self) -> bool:
        """Whether it is a system that moves."""
        return self.has("system") and self.has("mobile")

    @property
    def is_planet(self) -> bool:
        """Whether it is a system that stays at its parsec, and so can be orbited."""
        return self.has("system") and not self.has("mobile")

    def icons(self, side: Side) -> int:
        """That side's Force icons."""
        return self.light_icons if side == "light" else self.dark_icons
