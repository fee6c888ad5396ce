"""Force drains."""

from __future__ import annotations

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.actions.using import use_weapon
from rules_py.ccg.effects.kinds import DrainBonus
from rules_py.ccg.effects.terms import Side, opponent, word
from rules_py.ccg.table.control import has_presence, presence_step
from rules_py.ccg.table.position import is_present
from rules_py.ccg.table.state import Drain, Table
from rules_py.ccg.table.text import changes, holds_ground, stand_in
from rules_py.ccg.table.tree import Line, Place
from rules_py.ruling import Phrase, Step


def drain(attempt: Attempt) -> None:
    """Begin a Force drain, which stays open to reacts."""
    table, side = attempt.table, attempt.side
    place = table.place(attempt.action.location or "")
    attempt.require_phase("control")
    attempt.faults += why_no_drain(table, side, place)
    if has_presence(table, side, place):
        attempt.note("ccg.drain.when:controls", side=word(side), place=place)
    elif droid := stand_in(table, "drain", side, place):
        attempt.note("ccg.presence.droids:text", card=droid[0], text=droid[1])
    drainers = table.participants(place, side)
    if attempt.require(not table.has("drained", place.id), "ccg.drain.when:again", place=place):
        for piece in drainers:
            attempt.require(not table.has("drained", piece.id), "ccg.drain.when:spoiled", card=piece, place=place)
    attempt.note("ccg.drain.amount:icons", side=word(opponent(side)), count=place.card.icons(opponent(side)))
    attempt.add_up("ccg.drain.amount:text", changes(table, "drain", place, side))
    attempt.report["amount"] = amount = drain_amount(table, side, place, _weapon_bonus(attempt, place))
    attempt.note("ccg.drain.amount:total", side=word(opponent(side)), amount=amount)
    attempt.upshot = table.phrase("ccg.do.drains", side=word(side), place=place, amount=amount)
    attempt.record("drained", [place, *drainers])
    attempt.change(drain=Drain(place.id, amount))


def why_no_drain(table: Table, side: Side, place: Place) -> list[Step]:
    """Every reason why a side does not hold a location well enough to drain there."""
    reasons = []
    if not holds_ground(table, "drain", side, place):
        reasons.append(table.step("ccg.drain.when:no_presence", side=word(side), place=place))
        reasons.append(presence_step(table, side, place))
    if has_presence(table, opponent(side), place):
        reasons.append(table.step("ccg.drain.when:opposed", side=word(opponent(side)), place=place))
    return reasons + [table.step("ccg.deploy.spy:blocks", card=spy) for spy in table.undercover(place, opponent(side))]


def drain_amount(table: Table, side: Side, place: Place, bonus: int = 0) -> int:
    """What a drain by this side would take: the opponent's icons, and what text adds."""
    added = sum(change.amount for change in changes(table, "drain", place, side))
    return max(0, place.card.icons(opponent(side)) + added + bonus)


def complete_drain(attempt: Attempt) -> None:
    """Let the open drain take its toll. Any action but a react does so too."""
    if open_drain := attempt.before.drain:
        attempt.upshot = Phrase("ccg.do.loses", side=word(opponent(attempt.turn)), amount=open_drain.amount)
    else:
        attempt.refuse("ccg.drain.when:none_open")


def finish_open_drain(attempt: Attempt) -> None:
    """The chance to react is over."""
    if open_drain := attempt.table.drain:
        place = attempt.table.places[open_drain.location]
        attempt.note("ccg.drain.amount:lost", side=word(opponent(attempt.turn)), amount=open_drain.amount, place=place)
        attempt.change(drain=None)


def _weapon_bonus(attempt: Attempt, place: Place) -> int:
    """What the weapon that the drain is `using` adds to it."""
    if not attempt.action.using:
        return 0
    table, weapon = attempt.table, attempt.table.cards[attempt.action.using]
    for bonus in weapon.card.effects(DrainBonus):
        attempt.require_own(weapon)
        attempt.require(is_present(table, weapon, place), "ccg.weapon.use:absent", card=weapon, place=place)
        use_weapon(attempt, weapon)
        attempt.note("ccg.drain.amount:text", change=bonus.amount, text=Line(weapon, bonus))
        return bonus.amount
    attempt.refuse("ccg.weapon.use:no_bonus", card=weapon)
    return 0
