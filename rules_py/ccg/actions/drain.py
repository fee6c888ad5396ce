"""Force drains."""

from __future__ import annotations

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.effects.terms import Side, opponent, word
from rules_py.ccg.table.control import has_presence, presence_step
from rules_py.ccg.table.state import Drain, Table
from rules_py.ccg.table.text import Texts
from rules_py.ccg.table.tree import Place
from rules_py.ruling import Phrase


def drain(attempt: Attempt) -> None:
    """Begin a Force drain, which stays open to reacts."""
    table, side = attempt.table, attempt.side
    place = table.place(attempt.action.location or "")
    attempt.require_phase("control")
    _require_control(attempt, place)
    drainers = [piece for piece in table.active(place, side) if not piece.card.has("creature")]
    if attempt.require(not table.has("drained", place.id), "ccg.drain.when:again", place=place):
        for piece in drainers:
            attempt.require(not table.has("drained", piece.id), "ccg.drain.when:spoiled", card=piece, place=place)
    attempt.note("ccg.drain.amount:icons", side=word(opponent(side)), count=place.card.icons(opponent(side)))
    for change in attempt.texts(place, "drain").for_side(side):
        attempt.note("ccg.drain.amount:text", source=change.source, change=change.amount)
    attempt.report["amount"] = amount = drain_amount(table, side, place)
    attempt.note("ccg.drain.amount:total", side=word(opponent(side)), amount=amount)
    attempt.upshot = Phrase("ccg.do.drains", side=word(side), place=table.name(place.id), amount=amount)
    attempt.record("drained", [place, *drainers])
    attempt.change(drain=Drain(place.id, amount))


def drain_amount(table: Table, side: Side, place: Place) -> int:
    """What a drain by this side would take: the opponent's icons, and any modifiers."""
    changes = Texts(table, place, "drain").for_side(side)
    return max(0, place.card.icons(opponent(side)) + sum(change.amount for change in changes))


def could_drain(table: Table, side: Side, place: Place) -> bool:
    """Whether a side holds a location well enough to drain there in its control phase."""
    spied_on = any(piece.undercover and piece.card.side != side for piece in table.on(place.id))
    opposed = has_presence(table, opponent(side), place)
    return has_presence(table, side, place, "may_drain") and not opposed and not spied_on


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


def _require_control(attempt: Attempt, place: Place) -> None:
    table, side = attempt.table, attempt.side
    if has_presence(table, side, place):
        attempt.note("ccg.drain.when:controls", side=word(side), place=place)
    elif has_presence(table, side, place, "may_drain"):
        droid = next(piece for piece in table.active(place, side) if piece.card.has("may_drain"))
        attempt.note("ccg.presence.droids:may_drain", card=droid)
    else:
        attempt.refuse("ccg.drain.when:no_presence", side=word(side), place=place)
        attempt.faults.append(presence_step(table, side, place))
    opposed = has_presence(table, opponent(side), place)
    attempt.require(not opposed, "ccg.drain.when:opposed", side=word(opponent(side)), place=place)
    for piece in table.on(place.id):
        attempt.require(not piece.undercover or piece.card.side == side, "ccg.deploy.spy:blocks", card=piece)
