"""Read what an own card has to do with weapons: its defenses, who bears it, and how it fires."""

from __future__ import annotations

from dataclasses import replace
from functools import reduce
from operator import or_
from typing import Any

from rules_py.calculators.field import Field
from rules_py.ccg.cards.printed import Card
from rules_py.ccg.effects.filters import Filter, Is
from rules_py.ccg.effects.kinds import Borne, Effect, Text, Weapon
from rules_py.ccg.effects.terms import FREE

BEARERS = ("character", "warrior", "droid", "vehicle", "starship", "starfighter", "capital")
TARGETS = ("character", "creature", "vehicle", "starship", "starfighter", "capital")
MOST_WEAPON_DRAWS = 5
_LARGEST = 99


def with_arms(entry: Field, card: Card) -> Card:
    """The card with the `armor`, `maneuver`, `defense_value`, `warrior`, `deploys_on` and `weapon` that are given."""
    given: dict[str, Any] = {key: entry[key].value for key in ("armor", "maneuver") if key in entry}
    changes: dict[str, Any] = {key: n for key, n in given.items() if type(n) is int and 0 <= n <= _LARGEST}
    if "defense_value" in entry:
        changes["defense_value"] = entry["defense_value"].integer(0, _LARGEST)
    if "warrior" in entry:
        changes["traits"] = card.traits | {"warrior"} if entry["warrior"].value else card.traits - {"warrior"}
    added: list[Effect] = []
    if "deploys_on" in entry or (card.is_gear and "card" not in entry):
        added.append(Borne(_any_of(entry.get("deploys_on", "character"), BEARERS), card.deploy or FREE))
    if "weapon" in entry:
        added.append(_weapon(entry["weapon"]))
    if added:
        kept = (effect for effect in card.text.effects if type(effect) not in map(type, added))
        changes["text"] = Text(*kept, *added, unapplied=card.text.unapplied)
    return replace(card, **changes) if changes else card


def _weapon(entry: Field) -> Weapon:
    entry.only("targets", "cost", "draws", "bonus", "no_forfeit")
    return Weapon(
        _any_of(entry.get("targets", "character"), TARGETS),
        entry.get("cost", 0).integer(0, _LARGEST) or FREE,
        entry.get("draws", 1).integer(1, MOST_WEAPON_DRAWS),
        entry.get("bonus", 0).integer(-_LARGEST, _LARGEST),
        entry.get("no_forfeit", False).boolean(),
    )


def _any_of(entry: Field, traits: tuple[str, ...]) -> Filter:
    named = entry.entries(len(traits), 1) if isinstance(entry.value, list) else [entry]
    filters: list[Filter] = [Is(each.choice(traits)) for each in named]
    return reduce(or_, filters)
