"""Read a card or a location: its id or title, or an object of its printed numbers."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any, TypeVar

from rules_py.calculators.ccg.reading.arms import with_arms
from rules_py.calculators.ccg.reading.personas import with_persona
from rules_py.calculators.field import Field
from rules_py.ccg.cards import lookup
from rules_py.ccg.cards.locations import shield_traits
from rules_py.ccg.cards.printed import Capacity, Card, Location
from rules_py.ccg.cards.text_fields import Modifier, Transit
from rules_py.ccg.effects.filters import trait_of
from rules_py.ccg.effects.kinds import TextMove
from rules_py.ccg.effects.terms import FREE, PHASES, SIDES, Price, Side, whole
from rules_py.ccg.table.capacity import size
from rules_py.ccg.texts.stock import HOTH
from rules_py.names import OWN, fold
from rules_py.ruling import Json

LARGEST = 99
TITLE_LENGTH = 80
TYPES = ("character", "vehicle", "starship", "creature", "interrupt", "weapon", "device")
SUBTYPES = {
    "vehicle": ("combat", "transport", "creature", "shuttle"),
    "starship": ("starfighter", "capital", "squadron"),
}
KINDS = ("site", "sector", "system")
REACTS = {"to_battle_or_drain": "reacts", "to_hoth_sites": "reacts", "away_from_battle": "reacts_away"}

#: Keys that say yes or no, and the trait that each stands for.
CARD_FLAGS = {
    **{name: name for name in ("pilot", "spy", "astromech", "droid", "presence_icon", "nav_computer", "enclosed")},
    **{name: name for name in ("cannot_move", "may_drain", "may_battle", "ship_docking", "deploys_as_react")},
    "jedi_master": "jedi_master",
    "is_tie": "tie",
    "moves_like_starfighter": "like_starfighter",
    "grants_deploy_react": "calls_reacts",
}
_LOCATION_FLAGS = {name: name for name in ("interior", "exterior", "docking_bay", "mobile", "shielded")}
_NUMBERS = {
    **{name: name for name in ("deploy", "forfeit", "power", "landspeed", "hyperspeed", "permanent_pilots")},
    "immune_to_attrition_below": "immune_below",
}
#: For each type, the words of a card's subtype, model or kind of droid that the rules care about.
_KEYWORDS = {
    "character": {
        **{name: name for name in ("rebel", "imperial", "alien", "droid", "astromech")},
        **dict.fromkeys(("protocol droid", "battle droid", "vehicle droid"), "drives"),
    },
    "vehicle": {"cloud car": "cloud_car", "patrol craft": "cloud_car", "at at": "at_at"},
    "starship": {"tie": "tie", "star destroyer": "star_destroyer"},
}
_FLEET_BONUS = "controller_power_bonus_per_starship_at_related_sites"
#: Printed on cards, and so accepted, though no rule here reads them.
_UNREAD = ("id", "set", "note", "destiny")
#: These were once accepted unread, so a value of another type is passed over.
_LENIENT = ("armor", "maneuver", "warrior")
#: What a reader adds to the text of any card.
ADDED_KEYS = ("effects", "complete")
_SHARED = ("card", "title", "side", "type", "subtype", "uniqueness", *_UNREAD, *_LENIENT, *ADDED_KEYS)
_CARD_KEYS = (
    *_SHARED, *CARD_FLAGS, *_NUMBERS, "ability", "permanent_pilot_ability", "pilot_power_bonus", "capacity",
    "react_move", "model", "droid_type", "persona", "defense_value", "deploys_on", "weapon",
)  # fmt: skip
_LOCATION_KEYS = (
    *_SHARED, *_LOCATION_FLAGS, "kind", "planet", "light_icons", "dark_icons", "parsec", "hyperspeed", "marker",
    "sector_type", "transit", "drain_modifier", "move_text", _FLEET_BONUS,
)  # fmt: skip
_Printed = TypeVar("_Printed", bound=Card | Location)
_FRACTION = re.compile(r"\d{1,2}(/[1-9]\d?|\.\d{1,4})?", re.ASCII)


def own_cards(entries: list[Json]) -> dict[str, Json]:
    """The objects that a question's entries give as their `card`, by id. Of two with one title, it is the first."""
    cards = (entry.get("card") for entry in reversed(entries))
    titled = (card for card in cards if isinstance(card, dict) and isinstance(card.get("title"), str))
    return {OWN + card["title"].strip(): card for card in titled}


def spelt_out(card: Json, own: Mapping[str, Json]) -> Json:
    """A `card`, with the object itself where it says `own:NAME`."""
    if isinstance(card, dict) and isinstance(base := card.get("card"), str) and base in own:
        return own[base] | {key: value for key, value in card.items() if key != "card"}
    return own.get(card, card) if isinstance(card, str) else card


def read_card(entry: Field) -> Card:
    """A card. An object with `card` starts from that known card, and changes what it gives."""
    if not isinstance(entry.value, dict):
        with entry.blamed():
            return lookup.card(entry.text())
    entry.only(*_CARD_KEYS)
    if is_printed(entry):
        return amended(entry, read_card(entry["card"]))
    card = read_card(Field(entry["card"].text(), entry["card"].path)) if "card" in entry else _blank_card(entry)
    changes: dict[str, Any] = {name: _number(entry[key]) for key, name in _NUMBERS.items() if key in entry}
    for key in "ability", "permanent_pilot_ability":
        if key in entry:
            changes["ability"] = read_ability(entry[key])
    card = replace(
        card, **changes, id=OWN, title=_title(entry, card.title), traits=_traits(entry, card.traits, CARD_FLAGS)
    )
    if card.is_craft and card.ability and not card.has("mount") and not card.permanent_pilots:
        card = replace(card, ability=0) if "permanent_pilots" in entry else replace(card, permanent_pilots=size(card))
    return amended(entry, with_arms(entry, with_persona(entry, _with_text(entry, card))))


def read_location(entry: Field, side: Side | None) -> Location:
    """A location, in that side's version if it is a known one."""
    if not isinstance(entry.value, dict):
        with entry.blamed():
            return lookup.location(entry.text(), side)
    entry.only(*_LOCATION_KEYS)
    return amended(entry, read_location(entry["card"], side) if is_printed(entry) else _own_location(entry, side))


def is_printed(entry: Field) -> bool:
    """Whether an object only adds to the text of a known card, which so keeps its id."""
    keys = entry.value.keys()
    return isinstance(entry.value.get("card"), str) and {"card"} < keys <= {"card", *ADDED_KEYS}


def amended(entry: Field, card: _Printed) -> _Printed:
    """The card with what an object adds to its text."""
    if not any(key in entry for key in ADDED_KEYS):
        return card
    from rules_py.calculators.ccg.reading.added import with_added  # few tables have any

    return with_added(entry, card)


def _own_location(entry: Field, side: Side | None) -> Location:
    side = side or entry.get("side", "light").choice(SIDES)
    kind = entry["subtype" if "subtype" in entry and "kind" not in entry else "kind"].choice(KINDS)
    title = _title(entry, kind.title())
    planet = entry["planet"].text(TITLE_LENGTH) if "planet" in entry else None
    drains = _by_side(entry.get("drain_modifier", {}))
    return Location(
        title,
        side,
        _location_traits(entry, title, kind, planet),
        planet,
        _number(entry.get("light_icons", 0)),
        _number(entry.get("dark_icons", 0)),
        parsec=_number(entry["parsec"]) if kind == "system" else None,
        hyperspeed=_number(entry["hyperspeed"]) if "hyperspeed" in entry else None,
        transit={side: _transit(part) for side, part in _by_side(entry.get("transit", {})).items()},
        text_move=_text_move(entry["move_text"]) if "move_text" in entry else None,
        fleet_bonus=_number(entry.get(_FLEET_BONUS, 0)),
        modifiers=tuple(Modifier("drain", by.integer(-LARGEST, LARGEST), "here", side) for side, by in drains.items()),
    )


def _blank_card(entry: Field) -> Card:
    side, kind = entry["side"].choice(SIDES), entry["type"].choice(TYPES)
    traits = {side, kind}
    if kind in SUBTYPES:
        subtype = entry.get("subtype", SUBTYPES[kind][0]).choice(SUBTYPES[kind])
        traits.add("mount" if subtype == "creature" else subtype)
    described = fold(" / ".join(entry.get(key, "").text(blank=True) for key in ("subtype", "model", "droid_type")))
    traits.update(trait for words, trait in _KEYWORDS.get(kind, {}).items() if f" {words} " in f" {described} ")
    return Card(kind.title(), side, frozenset(traits), landspeed=int(kind in ("character", "creature")))


def _with_text(entry: Field, card: Card) -> Card:
    if card.has("starship"):
        card = replace(card, traits=card.traits | {"enclosed"})
    if "capacity" in entry:
        slots = entry["capacity"].only(*Capacity._fields)
        card = replace(card, capacity=Capacity(*(_number(slots.get(name, 0)) for name in Capacity._fields)))
    if "pilot_power_bonus" in entry:
        others = (each for each in card.modifiers if each.target != "piloted")
        card = replace(card, modifiers=(*others, Modifier("power", _number(entry["pilot_power_bonus"]), "piloted")))
    if "react_move" in entry:
        react = entry["react_move"].choice(REACTS)
        traits = card.traits.difference(REACTS.values()) | {REACTS[react]}
        card = replace(card, traits=traits, reacts_to=f"{HOTH.trait} site" if react == "to_hoth_sites" else "")
    if "uniqueness" in entry:
        card = replace(card, copies=sum(map(entry["uniqueness"].text(9).count, "*•")) or None)
    return card


def _location_traits(entry: Field, title: str, kind: str, planet: str | None) -> frozenset[str]:
    traits = {kind, *([trait_of(planet)] if planet else [])}
    if kind == "sector":
        traits.add(entry.get("sector_type", "cloud").choice(("cloud", "asteroid")))
    if kind == "site" and not entry.get("interior", False).boolean():
        traits.add("exterior")
    if entry.get("docking_bay", False).boolean():
        traits.update(("interior", "exterior"))
    traits |= shield_traits(title, _number(entry["marker"]) if "marker" in entry else None)
    return _traits(entry, frozenset(traits), _LOCATION_FLAGS)


def _traits(entry: Field, traits: frozenset[str], flags: dict[str, str]) -> frozenset[str]:
    given = {trait: entry[key].boolean() for key, trait in flags.items() if key in entry}
    return traits.difference(given).union(trait for trait, holds in given.items() if holds)


def _title(entry: Field, default: str) -> str:
    return entry.get("title", default).text(TITLE_LENGTH).strip()


def _number(entry: Field) -> int:
    return entry.integer(0, LARGEST)


def read_ability(entry: Field) -> int | Fraction:
    """A whole number, a decimal with either mark, or a fraction such as 1/4."""
    typed = entry.shown.strip().replace(",", ".")
    if not _FRACTION.fullmatch(typed):
        raise entry.error("ccg.setup.ability", value=entry.shown)
    ability = Fraction(typed)
    return int(ability) if ability.denominator == 1 else ability


def read_destiny(entry: Field) -> int | Fraction:
    """A destiny number: whole, or written as an ability is, or with “½”."""
    typed = entry.shown.strip().replace(",", ".")
    if typed.endswith("½"):
        typed = f"{typed[:-1].strip() or 0}.5"
    if not any(mark in typed for mark in "./"):
        return _number(entry)
    if not _FRACTION.fullmatch(typed):
        raise entry.error("ccg.setup.destiny", value=entry.shown)
    return whole(Fraction(typed))


def _price(entry: Field) -> Price:
    return FREE if entry.value == FREE else _number(entry)


def _by_side(entry: Field) -> dict[Side, Field]:
    return {Field(key, part.path).choice(SIDES): part for key, part in entry.items(len(SIDES))}


def _transit(entry: Field) -> Transit:
    entry.only("from", "to_extra")
    return Transit(_price(entry.get("from", 0)), _number(entry.get("to_extra", 0)))


def _text_move(entry: Field) -> TextMove:
    entry.only("side", "phase", "cost", "other_site", "both_ways")
    return TextMove(
        entry["side"].choice(SIDES),
        entry.get("phase", "move").choice(PHASES),
        _price(entry.get("cost", 1)),
        entry["other_site"].text(TITLE_LENGTH),
        entry.get("both_ways", True).boolean(),
    )
