"""Weapons and devices: who may bear one, and how many weapons a card may use in a turn."""

from __future__ import annotations

from rules_py.ccg.effects.kinds import Borne
from rules_py.ccg.effects.terms import FREE
from rules_py.ccg.table.capacity import size
from rules_py.ccg.table.state import Table
from rules_py.ccg.table.tree import Line, Piece
from rules_py.ccg.table.viewpoint import Viewpoint


def terms_for(table: Table, gear: Piece, bearer: Piece) -> Line[Borne] | None:
    """The cheapest line of a weapon's or a device's text that lets it go on this card."""
    if not gear.card.suits(bearer.card):
        return None
    view = Viewpoint.of(table, gear, bearer)
    fitting = [terms for terms in gear.card.effects(Borne) if view.means(terms.by, bearer)]
    best = min(fitting, key=lambda terms: -1 if terms.cost == FREE else terms.cost, default=None)
    return best and Line(gear, best)


def user_of(table: Table, weapon: Piece) -> Piece:
    """The card that bears a weapon. One with a permanent weapon is its own bearer."""
    return table.cards.get(weapon.on or "", weapon) if weapon.card.is_gear else weapon


def may_use(table: Table, weapon: Piece) -> bool:
    """Whether its bearer may use it this turn: one weapon, or one for each ship of a squadron, or any on a capital."""
    user = user_of(table, weapon)
    if user.card.has("capital") or table.has("used", weapon.id):
        return True
    used = sum(table.has("used", each.id) for each in (user, *table.gear(user.id)))
    return max(used, table.has("used_weapon", user.id)) < size(user.card)
