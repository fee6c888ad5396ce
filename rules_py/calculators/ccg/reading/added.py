"""Read the `effects` that a question adds to a card's text, and write them back."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, TypeVar

from rules_py.calculators.field import Field
from rules_py.ccg.cards.printed import Card, Location
from rules_py.ccg.effects.added import NAMING, PLAIN, SHAPES, Added
from rules_py.ccg.effects.kinds import Text
from rules_py.names import fold
from rules_py.ruling import Json

MOST_EFFECTS = 12
_LARGEST, _MOST_DRAWS, _NAME_LENGTH = 98, 5, 80
_Printed = TypeVar("_Printed", bound=Card | Location)


def with_added(entry: Field, card: _Printed) -> _Printed:
    """The card with its `effects`. It counts as wholly applied only if it is said to be `complete`."""
    added = tuple(dict.fromkeys(each.meaning for each in read_effects(entry)))
    unapplied = 0 if entry.get("complete", False).boolean() else card.text.unapplied
    text = Text(*dict.fromkeys((*card.text.effects, *added)), unapplied=unapplied)
    return replace(card, text=text, amended=True) if text != card.text else card


def read_effects(entry: Field) -> list[Added]:
    """Those of a card's object."""
    return [read_added(each) for each in entry.get("effects", []).entries(MOST_EFFECTS)]


def read_added(entry: Field) -> Added:
    """One effect, with only the keys that its kind takes."""
    name = entry["effect"].choice(SHAPES)
    shape, keys = SHAPES[name], SHAPES[name].keys.split()
    on = entry.get("on", shape.on[0]).choice(shape.on) if shape.on else ""
    when = entry.get("when", "always").choice((*PLAIN, *NAMING)) if "when" in keys else "always"
    added = Added(name, on=on, when=when)
    entry.only("effect", *added.keys)
    given: dict[str, Any] = {key: entry[key].boolean() for key in ("unless", "no_forfeit") if key in entry}
    if "amount" in keys:
        amount = entry.get("amount", 0) if name == "weapon" else entry["amount"]
        given["amount"] = amount.integer(-_LARGEST if shape.signed else 0, _LARGEST)
    given["only"] = _name(entry["only"]) if "only" in entry else ""
    given["named"] = _name(entry["named"]) if when in NAMING else ""
    given["cost"] = entry.get("cost", 0).integer(0, _LARGEST)
    given["draws"] = entry.get("draws", 1).integer(1, _MOST_DRAWS)
    return added._replace(**given)


def written_added(added: Added) -> dict[str, Json]:
    """An effect as a question gives it, less what goes without saying.

    >>> written_added(Added("immune", 4, "self"))
    {'effect': 'immune', 'amount': 4, 'on': 'self'}
    """
    said = (key for key in added.keys if key == "amount" or getattr(added, key) != Added._field_defaults[key])
    return {"effect": added.effect} | {key: getattr(added, key) for key in said}


def _name(entry: Field) -> str:
    name = entry.text(_NAME_LENGTH).strip()
    if not fold(name):
        raise entry.error("added.no_name")
    return name
