"""Filters say which cards or locations an effect means. `table.viewpoint` interprets them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache, reduce
from operator import or_
from typing import Literal, TypeAlias

from rules_py.ccg.effects.logic import All, Term
from rules_py.names import fold

Filter: TypeAlias = Term[Literal["cards"]]
#: How the trait begins that every card has by its title.
TITLE = "title:"
#: The same for a name that a reader typed, which may be a title, a persona, a planet or a keyword.
CALLED = "called:"
_TYPES = (
    "character", "rebel", "imperial", "alien", "droid", "pilot", "spy", "warrior", "creature", "vehicle", "starship",
    "starfighter", "weapon", "site", "interior", "exterior", "docking_bay", "sector", "system",
)  # fmt: skip


@dataclass(frozen=True)
class Is(Filter):
    """It has this side, type, icon or keyword."""

    trait: str


@dataclass(frozen=True, init=False)
class Named(Is):
    """It is this persona or card, which a trait marks: by default, that of the name."""

    name: str

    def __init__(self, name: str, trait: str = "") -> None:
        self.__dict__.update(name=name, trait=trait or trait_of(name))


class OnPlanet(Named):
    """It is one of this planet's locations."""


@dataclass(frozen=True)
class Ability(Filter):
    """Its ability is at least, or exactly, so much."""

    amount: int
    exactly: bool = False


@dataclass(frozen=True)
class Relation(Filter):
    """It stands so to the card that has the text."""

    name: Literal[
        "self", "yours", "theirs", "piloted", "carrier", "here", "adjacent", "related_site", "present", "present_with",
        "aboard", "driven",
    ]  # fmt: skip


def trait_of(name: str) -> str:
    """The trait that marks a persona, or the locations of a planet.

    >>> trait_of("Yavin 4")
    'yavin_4'
    """
    return fold(name).replace(" ", "_")


@lru_cache(maxsize=1024)
def title_trait(name: str) -> str:
    """The trait of the cards of this name, with “(V)” or without."""
    return TITLE + trait_of(name)


def titled(name: str) -> Named:
    """The cards of this name. Another version of the same persona is not one."""
    return Named(name, title_trait(name))


def called(name: str) -> Filter:
    """The cards that a reader may mean by a name. An “or” parts several, as on the cards.

    >>> called("Rebels or exterior site") == Is("rebel") | Is("exterior")
    True
    """
    names = [each.strip() for each in name.split(" or ") if fold(each)] or [name]
    return reduce(or_, map(_called, names))


def _called(name: str) -> Filter:
    trait = trait_of(name)
    kind = trait.removesuffix("s").removesuffix("_site")
    return Is(kind) if kind in _TYPES else Named(name, CALLED + trait)


ANY: Filter = All()

SELF = Relation("self")
#: A location's text speaks to either player, so there "yours" is whichever side is concerned.
YOURS, THEIRS = Relation("yours"), Relation("theirs")
PILOTED, DRIVEN, CARRIER, ABOARD = Relation("piloted"), Relation("driven"), Relation("carrier"), Relation("aboard")
HERE, ADJACENT, RELATED_SITE = Relation("here"), Relation("adjacent"), Relation("related_site")
PRESENT, PRESENT_WITH = Relation("present"), Relation("present_with")

LIGHT, DARK = Is("light"), Is("dark")
CHARACTER, REBEL, IMPERIAL, DROID = Is("character"), Is("rebel"), Is("imperial"), Is("droid")
COMBAT_VEHICLE = Is("combat")
STARSHIP, STARFIGHTER, CAPITAL = Is("starship"), Is("starfighter"), Is("capital")
SITE, SYSTEM, INTERIOR, MOBILE = Is("site"), Is("system"), Is("interior"), Is("mobile")
