"""What a finder or a deck needs to know of a card, without building it. A pool has a line for each."""

from __future__ import annotations

import json
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from rules_py.ccg.cards.core import CARDS
from rules_py.ccg.cards.locations import LOCATIONS
from rules_py.ccg.cards.printed import Capacity, Card, Location
from rules_py.ccg.cards.sets import FIRST_VIRTUAL, set_name
from rules_py.ccg.cards.titles import VIRTUAL, short_spellings, spelling
from rules_py.ccg.effects import notation
from rules_py.ccg.effects.kinds import Text
from rules_py.ccg.effects.terms import Side
from rules_py.ccg.texts.traits import TEXT_TRAITS
from rules_py.names import fold

CATEGORIES = (
    "character", "starship", "vehicle", "location", "creature", "weapon", "device", "interrupt", "effect",
    "objective", "epic_event", "admirals_order", "defensive_shield", "jedi_test", "podracer", "game_aid",
)  # fmt: skip
TYPES = (
    "rebel", "imperial", "alien", "droid", "republic", "resistance", "first_order", "sith", "jedi_master",
    "dark_jedi_master", "starfighter", "capital", "squadron", "combat", "transport", "shuttle", "mount",
    "site", "sector", "system",
)  # fmt: skip
CORE: dict[str, Card | Location] = {each.id: each for each in CARDS}
CORE |= {each.id: each for each in LOCATIONS}
_NUMBERS = {
    Card: (
        "deploy", "forfeit", "power", "ability", "landspeed", "hyperspeed", "permanent_pilots", "copies", "armor",
        "maneuver", "defense_value",
    ),
    Location: ("planet", "light_icons", "dark_icons", "parsec", "hyperspeed"),
}  # fmt: skip


class Listing(NamedTuple):
    """One card of a pool."""

    id: str
    title: str
    """With “(V)” where the card has it."""
    side: Side
    category: str
    """One of `CATEGORIES`."""
    types: tuple[str, ...]
    """Those of `TYPES` that a character, a craft or a location has."""
    destiny: int | Fraction | None
    """`None` if it has no single number."""
    uniqueness: str
    """As printed before the title: a dot or a diamond for each copy allowed."""
    personas: tuple[str, ...]
    folded: str
    spelt: str
    """The title as `names.fold` and `titles.spelling` give it."""
    short: str
    """The spellings of its shorter names, between spaces."""
    back: str = ""
    """The title on the other side of a two-sided card."""
    reprint_of: str = ""
    """The id of an earlier card that differs only by its set or its picture."""
    rest: str = ""
    """All else, as JSON. The core's cards need none."""

    @property
    def set(self) -> int:
        """The number of its set."""
        return int(self.id.partition("_")[0])

    @property
    def set_name(self) -> str:
        """The name of its set."""
        return set_name(self.set)

    @property
    def virtual(self) -> bool:
        """Whether it is of a virtual set. Only some of those cards have “(V)”."""
        return self.set >= FIRST_VIRTUAL

    @property
    def has_v(self) -> bool:
        """Whether its title ends in “(V)”."""
        return self.title.endswith(VIRTUAL)

    @property
    def card(self) -> Card | Location:
        """The card itself, which is built when first asked for."""
        return CORE.get(self.id) or _built(self)


def listing_of(card: Card | Location) -> Listing:
    """The listing of a card, without what would rebuild it."""
    category = "location" if isinstance(card, Location) else next(filter(card.has, CATEGORIES))
    types = tuple(filter(card.has, TYPES)) if category in CATEGORIES[:4] else ()
    destiny = 0 if isinstance(card, Location) else card.destiny
    names = fold(card.title), spelling(card.title), " ".join(sorted(short_spellings(card.title)))
    personas = tuple(sorted(card.personas))
    return Listing(card.id, card.title, card.side, category, types, destiny, card.uniqueness, personas, *names)


def to_line(card: Card | Location, back: str = "", reprint_of: str = "") -> str:
    """A card as a line of a pool: the fields of its listing, between tabs."""
    blank = type(card)("", card.side, frozenset())
    names = [name for name in _NUMBERS[type(card)] if getattr(card, name) != getattr(blank, name)]
    rest: dict[str, Any] = {name: notation.written(getattr(card, name)) for name in names}
    rest["traits"] = " ".join(sorted(card.traits.difference(TEXT_TRAITS)))
    rest["text"] = [card.text.unapplied, *map(notation.written, card.text.effects)]
    if isinstance(card, Card) and any(card.capacity):
        rest["capacity"] = card.capacity
    if isinstance(card, Card) and card.starred:
        rest["starred"] = sorted(card.starred)
    listing = listing_of(card)._replace(back=back, reprint_of=reprint_of, rest=json.dumps(rest, separators=(",", ":")))
    return "\t".join(
        " ".join(each) if isinstance(each, tuple) else "" if each is None else str(each) for each in listing
    )


def from_line(line: str) -> Listing:
    """The listing that `to_line` wrote."""
    id, title, side, category, types, destiny, uniqueness, personas, *others = line.split("\t")
    number = int(destiny) if destiny.isdigit() else Fraction(destiny) if destiny else None
    fields = id, title, side, category, tuple(types.split()), number, uniqueness, tuple(personas.split()), *others
    return Listing._make(fields)


@lru_cache(maxsize=256)
def _built(listing: Listing) -> Card | Location:
    rest = json.loads(listing.rest)
    unapplied, *effects = rest.pop("text")
    kind = Location if listing.category == "location" else Card
    given = {name: notation.read(rest[name]) for name in _NUMBERS[kind] if name in rest}
    given |= {"id": listing.id, "personas": frozenset(listing.personas), "uniqueness": listing.uniqueness}
    given["text"] = Text(*map(notation.read, effects), unapplied=unapplied)
    if kind is Card:
        capacity, starred = Capacity(*rest.get("capacity", ())), frozenset(rest.get("starred", ()))
        given |= {"destiny": listing.destiny, "capacity": capacity, "starred": starred}
    return kind(listing.title, listing.side, frozenset(rest["traits"].split()), **given)
