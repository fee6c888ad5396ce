"""Who may take which slot of a craft, and when it is full."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from rules_py.ccg.cards.printed import Card
from rules_py.ccg.effects.terms import SLOTS, Slot, word
from rules_py.ruling import Step

SQUADRON_SIZE = 3


def misfit(craft: Card, crew: Iterable[tuple[Card, Slot | None]], card: Card, slot: Slot) -> Step | None:
    """Why a card cannot take this slot beside those already aboard, or `None` if it can."""
    if card.side != craft.side:
        return Step("ccg.craft.capacity:opposing", card=card.name, craft=craft.name)
    room = _room(craft, (), card, slot)
    if not room:
        return Step("ccg.craft.capacity:none", card=card.name, craft=craft.name, slot=word(slot))
    if not _qualifies(card, slot):
        return Step(f"ccg.craft.capacity:not_{slot}", card=card.name)
    if _room(craft, crew, card, slot) < size(card):
        return Step("ccg.craft.capacity:full", card=card.name, craft=craft.name, slot=word(slot), count=room)
    return None


def slots_for(craft: Card, card: Card) -> list[Slot]:
    """The slots that a card could take if the craft were empty, the most useful first."""
    return [slot for slot in SLOTS if _qualifies(card, slot) and _room(craft, (), card, slot)]


def usual_slot(craft: Card, crew: list[tuple[Card, Slot | None]], card: Card) -> Slot:
    """The slot that a card takes when its owner names none: a pilot flies if a pilot's seat is free."""
    slots = slots_for(craft, card) or ["cargo" if card.is_craft else "passenger"]
    return next((slot for slot in slots if not misfit(craft, crew, card, slot)), slots[-1])


def size(card: Card) -> int:
    """How many ships, slots or pilots a card stands for."""
    return SQUADRON_SIZE if card.has("squadron") else 1


def _qualifies(card: Card, slot: Slot) -> bool:
    if slot == "cargo":
        return card.is_craft
    if slot == "driver":
        return card.has("character") and (not card.has("droid") or card.has("drives") or card.has("pilot"))
    return card.has("character") and (slot == "passenger" or card.has(slot))


def _hold(card: Card) -> str:
    if card.has("starfighter") or card.has("squadron"):
        return "tie" if card.has("tie") else "starfighter"
    return "capital" if card.has("starship") else "vehicle"


def _room(craft: Card, crew: Iterable[tuple[Card, Slot | None]], card: Card, slot: Slot) -> int:
    """How many places of the kind that this card needs are left. Two kinds can draw on one shared pool."""
    slots = craft.capacity
    taken: Counter[str | None] = Counter()
    for other, its_slot in crew:
        taken[_hold(other) if its_slot == "cargo" else its_slot] += size(other)
    match _hold(card) if slot == "cargo" else slot:
        case "pilot":
            shared = slots.pilots_or_passengers - max(0, taken["passenger"] - slots.passengers)
            return slots.pilots + shared - taken["pilot"]
        case "passenger":
            shared = slots.pilots_or_passengers - max(0, taken["pilot"] - slots.pilots)
            return slots.passengers + shared - taken["passenger"]
        case "driver":
            return slots.drivers - taken["driver"]
        case "astromech":
            return slots.astromechs - taken["astromech"]
        case "vehicle":
            return slots.vehicles - taken["vehicle"]
        case "tie":
            return slots.ties + slots.starfighters - taken["tie"] - taken["starfighter"]
        case "starfighter":
            return slots.starfighters - taken["starfighter"] - max(0, taken["tie"] - slots.ties)
    return 0
