"""Weapons and devices: deploying one on a card, and transferring it to another."""

from __future__ import annotations

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.effects.kinds import Borne
from rules_py.ccg.table.gear import terms_for, user_of
from rules_py.ccg.table.position import are_present_together
from rules_py.ccg.table.text import changes
from rules_py.ccg.table.tree import Line, Piece, Place


def transfer(attempt: Attempt) -> None:
    """Hand a weapon or a device to a card present with its bearer, for its deploy cost."""
    table, target = attempt.table, attempt.target
    attempt.require_phase("deploy")
    attempt.require_own(*attempt.pieces)
    for gear in attempt.pieces:
        bearer = user_of(table, gear)
        if not attempt.require(bearer.id != gear.id, "ccg.weapon.transfer:not_borne", card=gear):
            continue
        near = are_present_together(table, bearer, target)
        attempt.require(near, "ccg.weapon.transfer:apart", card=gear, bearer=bearer)
        attempt.note("ccg.weapon.transfer:handed", card=gear, bearer=bearer, other=target)
        arm(attempt, gear, target)
        if table.has("used", gear.id):
            attempt.change(deeds={**attempt.table.deeds, "used": attempt.table.deeds["used"] - {gear.id}})


def arm(attempt: Attempt, gear: Piece, bearer: Place | Piece) -> None:
    """Put a weapon or a device on a card, on the terms of its text. It takes no icon and no presence."""
    table, offered = attempt.table, gear.card.effects(Borne)
    place = table.location_of(bearer)
    if not offered:
        attempt.refuse("ccg.weapon.deploy:unread", card=gear)
    elif isinstance(bearer, Place) or bearer.card.side != gear.card.side:
        attempt.refuse("ccg.weapon.deploy:own", card=gear)
    elif place and (line := terms_for(table, gear, bearer)):
        attempt.note("ccg.weapon.deploy:borne", card=gear, bearer=bearer, text=line)
        attempt.cost += attempt.price(gear, line.effect.cost, changes(table, "deploy", place, gear))
        attempt.put(gear, bearer)
    else:
        for terms in offered:
            attempt.refuse("ccg.weapon.deploy:unfit", card=gear, bearer=bearer, text=Line(gear, terms))
