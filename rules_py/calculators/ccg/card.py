"""The calculator `ccg.card`: what one card prints, what its text does, and how much of that we apply."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from rules_py.calculators.ccg.reading.cards import KINDS, amended, is_printed, read_card, read_location
from rules_py.calculators.field import Field
from rules_py.ccg.cards import pool
from rules_py.ccg.cards.listings import listing_of
from rules_py.ccg.cards.printed import UNLIMITED, Capacity, Card, Location
from rules_py.ccg.effects.conditions import ALWAYS
from rules_py.ccg.effects.filters import PILOTED, SELF
from rules_py.ccg.effects.kinds import Change, Immune
from rules_py.ccg.effects.wording import sentence
from rules_py.ccg.table.left_out import missed
from rules_py.ruling import Json, Phrase, Ruling, Step

_NUMBERS = (
    "deploy", "forfeit", "power", "ability", "armor", "maneuver", "defense_value", "landspeed", "hyperspeed",
    "permanent_pilots",
)  # fmt: skip
_CARD_FLAGS = ("pilot", "warrior", "spy", "droid", "astromech", "nav_computer", "enclosed")
_LOCATION_FLAGS = ("interior", "exterior", "docking_bay", "mobile")


@dataclass(frozen=True, kw_only=True)
class CardRuling(Ruling):
    """Its result also has what the card prints."""

    card: Card | Location = field(repr=False)
    pilot_bonus: int
    """What it adds to the power of any craft that it pilots."""
    immune_below: int
    """Its immunity to attrition that depends on nothing."""
    text: Literal["all", "part", "none"]

    @property
    def result(self) -> dict[str, Json]:
        return _printed(self.card) | super().result


def answer(question: Field) -> CardRuling:
    return explained(read_any(question.only("calculator", "card")["card"]))


def read_any(entry: Field) -> Card | Location:
    """A card or a location, whichever it turns out to be."""
    if not isinstance(entry.value, dict):
        with entry.blamed():
            return pool.find(entry.text()).card
    if is_printed(entry) or list(entry.value) == ["card"]:
        found = read_any(Field(entry["card"].text(), entry["card"].path))
        return amended(entry, found)
    is_location = "kind" in entry or entry.value.get("subtype") in KINDS
    return read_location(entry, None) if is_location else read_card(entry)


def explained(card: Card | Location) -> CardRuling:
    """A step for each effect of a card's text, and one if there is more.

    >>> from rules_py.ccg import card
    >>> print(explained(card("Rebel Pilot")))
    Rebel Pilot: all of its text is applied.
    - Text of Rebel Pilot: a craft piloted by this card has power +2.
    """
    bonuses = (each.by for each in card.effects(Change) if each == Change("power", each.by, PILOTED))
    immunities = (each.below for each in card.effects(Immune) if (each.on, each.when) == (SELF, ALWAYS))
    return CardRuling(
        verdict=Phrase(f"ccg.card.applied.{card.text_applied}", card=card.title),
        steps=(*_steps(card), *missed([card])) or (Step("ccg.turn.text:numbers", card=card.title),),
        card=card,
        pilot_bonus=sum(map(int, bonuses)),
        immune_below=max(immunities, default=0),
        text=card.text_applied,
    )


def _steps(card: Card | Location) -> Iterator[Step]:
    if isinstance(card, Card) and any(card.capacity):
        slots = (
            Phrase(f"ccg.card.slots.{name}", number="∞" if count == UNLIMITED else count)
            for name, count in card.capacity._asdict().items()
            if count
        )
        yield Step("ccg.craft.capacity:slots", card=card.name, slots=tuple(slots))
    if isinstance(card, Card) and card.permanent_pilots:
        yield Step("ccg.presence.ability:permanent", card=card.name, ability=card.ability)
    yield from (Step("ccg.turn.text:says", text=sentence(card.name, effect)) for effect in card.text.effects)


def _printed(card: Card | Location) -> dict[str, Json]:
    """Under the keys of an own card. A number that it lacks, or prints as a star, is `None`."""
    listing = listing_of(card)
    shared: dict[str, Json] = {"id": card.id, "title": card.title, "side": card.side, "type": listing.category}
    shared |= {"uniqueness": card.uniqueness, "destiny": _number(listing.destiny), "parsec": None}
    if isinstance(card, Location):
        place = {name: getattr(card, name) for name in ("planet", "light_icons", "dark_icons", "parsec", "hyperspeed")}
        kind = next(filter(card.has, KINDS))
        blank: dict[str, Json] = {"kind": kind, "subtype": kind, "ability": 0, "capacity": Capacity()._asdict()}
        return shared | blank | place | {flag: card.has(flag) for flag in _LOCATION_FLAGS}
    fights = card.is_craft or card.has("character")
    absent = card.starred | (set() if fights else {"power", "forfeit"} | ({"deploy"} if not card.deploy else set()))
    numbers = {name: None if name in absent else _number(getattr(card, name)) for name in _NUMBERS}
    subtype = listing.types[-1].replace("mount", "creature") if card.is_craft and listing.types else None
    more: dict[str, Json] = {"subtype": subtype, "capacity": card.capacity._asdict()}
    return shared | numbers | more | {flag: card.has(flag) for flag in _CARD_FLAGS}


def _number(value: int | Fraction | None) -> Json:
    """As the table gives a total."""
    return float(value) if isinstance(value, Fraction) else value
