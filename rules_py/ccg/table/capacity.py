"""Who may take which slot of a craft, and when it is full."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from rules_py.ccg.cards.printed import Card
from rules_py.ccg.effects.terms import SLOTS, Slot, word
from rules_py.ccg.table.tree import Piece
from rules_py.ruling import Step

SQUADRON_SIZE = 3
#: The places that take these cards once their own are full.
_OVERFLOW = {"pilots": "pilots_or_passengers", "passengers": "pilots_or_passengers", "ties": "starfighters"}


def misfit(craft: Card, crew: Iterable[Piece], card: Card, slot: Slot) -> Step | None:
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


def usual_slot(craft: Card, crew: list[Piece], card: Card) -> Slot:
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


def _berth(card: Card, slot: Slot | None) -> str:
    """The kind of place that a card takes up, as `Capacity` calls it. No hold takes a capital starship."""
    if slot != "cargo":
        return f"{slot}s"
    if card.has("starfighter") or card.has("squadron"):
        return "ties" if card.has("tie") else "starfighters"
    return "capitals" if card.has("starship") else "vehicles"


def _room(craft: Card, crew: Iterable[Piece], card: Card, slot: Slot) -> int:
    """How many places of the kind that this card needs are left, its own and shared ones."""
    left: dict[str, int] = defaultdict(int, craft.capacity._asdict())
    for each in crew:
        left[_berth(each.card, each.slot)] -= size(each.card)
    for berth, shared in _OVERFLOW.items():
        if left[berth] < 0:
            left[shared] += left.pop(berth)
    berth = _berth(card, slot)
    return left[berth] + left[_OVERFLOW.get(berth, "")]
