"""Uniqueness and personas: how many of a card may be on the table, and replacing a character by another version."""

from __future__ import annotations

from collections.abc import Iterable

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.cards.printed import Card
from rules_py.ccg.effects.kinds import Borne
from rules_py.ccg.table.gear import terms_for
from rules_py.ccg.table.text import forbidding
from rules_py.ccg.table.tree import Piece


def is_version(first: Card, second: Card) -> bool:
    """Whether two cards have a persona in common. Unique cards of one name do."""
    return bool(first.personas & second.personas) or (first.copies == second.copies == 1 and first.name == second.name)


def require_unique(attempt: Attempt, piece: Piece, others: Iterable[Piece]) -> None:
    """Refuse a card that may not join these others. Titles count across both sides, personas within one."""
    card, others = piece.card, list(others)
    if card.copies and sum(each.card.name == card.name for each in others) >= card.copies:
        attempt.refuse("ccg.deploy.unique:limit", card=card.name, count=card.copies)
        return
    for other in others:
        if other.card.side == card.side and is_version(card, other.card):
            attempt.refuse("ccg.deploy.persona:taken", card=piece, other=other)


def replace_persona(attempt: Attempt) -> None:
    """A character from the hand takes the place of another version of itself. That is no deployment, and is free."""
    table, new, old = attempt.table, attempt.pieces[0], attempt.target
    place = table.location_of(old)
    attempt.require_phase("deploy")
    attempt.require_own(new, old)
    attempt.require(new.on is None and new.pile == "hand", "ccg.deploy.where:not_in_hand", card=new)
    attempt.require(place, "ccg.place.at:off_table", card=old)
    if not (isinstance(old, Piece) and len(attempt.pieces) == 1 and replaces(new.card, old.card)):
        attempt.refuse("ccg.deploy.persona:stranger", cards=attempt.pieces, other=old)
    if attempt.faults or not place or not isinstance(old, Piece):
        return
    strong = new.card.power >= old.card.power and new.card.ability >= old.card.ability
    attempt.require(strong, "ccg.deploy.persona:weaker", card=new, power=old.card.power, ability=old.card.ability)
    require_unique(attempt, new, (each for each in table.pieces if each.on and each.id != old.id))
    for line in forbidding(table, "deploy", new._replace(on=old.on, slot=old.slot), place):
        attempt.refuse("ccg.turn.text:no_deploy", card=new, place=place, text=line)
    attempt.note("ccg.deploy.persona:replaced", card=new, other=old)
    attempt.put(old._replace(undercover=False), None, pile="lost")
    if craft := table.cards.get(old.on or ""):
        attempt.seat(new, craft, old.slot)
    else:
        attempt.put(new._replace(undercover=old.undercover and new.card.has("spy")), place)
    _inherit(attempt, new, old)


def replaces(new: Card, old: Card) -> bool:
    """Whether these are two different versions of one character."""
    return new.has("character") and old.has("character") and new.id != old.id and is_version(new, old)


def _inherit(attempt: Attempt, new: Piece, old: Piece) -> None:
    """The new version keeps the weapons that it may bear, and has done what the old one did this turn."""
    for gear in attempt.table.gear(old.id):
        if terms_for(attempt.table, gear, new) or not gear.card.effects(Borne):
            attempt.note("ccg.deploy.persona:keeps", card=new, gear=gear)
            attempt.put(gear, new)
        else:
            attempt.note("ccg.deploy.persona:drops", card=new, gear=gear)
            attempt.put(gear, None, pile="lost")
    for deed, ids in attempt.table.deeds.items():
        if old.id in ids:
            attempt.record(deed, [new])
