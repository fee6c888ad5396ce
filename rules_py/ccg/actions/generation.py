"""Force generation, and activating it."""

from __future__ import annotations

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.effects.terms import Side, word
from rules_py.ccg.table.control import Total
from rules_py.ccg.table.state import Table, side_named
from rules_py.ccg.table.text import changes
from rules_py.ruling import Phrase

PERSONAL_FORCE = 1
MASTER_FORCE = 1


def force_generation(table: Table, side: Side) -> Total:
    """The most that a side may activate: its icons, its own Force, its Jedi Masters, and what text adds.

    >>> from rules_py.ccg import lay_out
    >>> force_generation(lay_out("Mos Eisley", "Hoth"), "light").total
    5
    """
    side = side_named(side)
    icons = sum(place.card.icons(side) for place in table.places.values())
    total = icons + PERSONAL_FORCE
    steps = [table.step("ccg.turn.activate:count", side=word(side), icons=icons, own=PERSONAL_FORCE, amount=total)]
    for piece in table.pieces:
        master = piece.card.has("jedi_master") or piece.card.has("dark_jedi_master")
        if master and piece.card.side == side and table.is_active(piece):
            total += MASTER_FORCE
            steps.append(table.step("ccg.turn.generation:master", card=piece, change=MASTER_FORCE))
    texts = {each.line: each for place in table.places.values() for each in changes(table, "generation", place, side)}
    steps += [table.step("ccg.turn.generation:text", change=each.amount, text=line) for line, each in texts.items()]
    total = max(0, total + sum(each.amount for each in texts.values()))
    verdict = Phrase("ccg.turn.generates", side=word(side), total=total)
    return Total(total=total, verdict=verdict, steps=tuple(steps), table=table, focus=())


def activate(attempt: Attempt) -> None:
    """Activate so much Force, or all that is left to. Generation is counted once a turn."""
    table, side = attempt.table, attempt.side
    attempt.require_phase("activate")
    if "activated" in table.deeds:
        most = table.left_to_activate
        if not attempt.require(most, "ccg.turn.activate:again", side=word(side)):
            return
    else:
        generation = force_generation(table, side)
        most = int(generation.total)
        attempt.notes += generation.reasons
    amount = most if attempt.action.amount is None else attempt.action.amount
    attempt.require(amount <= most, "ccg.turn.generation:too_much", side=word(side), most=most)
    if amount < most or table.left_to_activate:
        attempt.note("ccg.turn.generation:part", side=word(side), amount=amount, left=most - amount)
    attempt.report["amount"] = amount
    attempt.upshot = Phrase("ccg.do.activates", side=word(side), amount=amount)
    attempt.record("activated", [])
    attempt.change(left_to_activate=most - amount)
    if side in table.force:
        attempt.change(force={**table.force, side: table.force[side] + amount})
