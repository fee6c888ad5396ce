"""The course of a turn."""

from __future__ import annotations

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.effects.terms import PHASES, opponent, word
from rules_py.ccg.table.state import phase_named
from rules_py.ruling import Phrase

OPENING_HAND = 8
PERSONAL_FORCE = 1


def activate(attempt: Attempt) -> None:
    """Activate all the Force that the side generates."""
    table, side = attempt.table, attempt.side
    attempt.require_phase("activate")
    attempt.require("activated" not in table.deeds, "ccg.turn.activate:again", side=word(side))
    icons = sum(place.card.icons(side) for place in table.places.values())
    attempt.report["amount"] = amount = icons + PERSONAL_FORCE
    attempt.note("ccg.turn.activate:count", side=word(side), icons=icons, own=PERSONAL_FORCE, amount=amount)
    attempt.upshot = Phrase("ccg.do.activates", side=word(side), amount=amount)
    attempt.record("activated", [])
    if side in table.force:
        attempt.change(force={**table.force, side: table.force[side] + amount})


def go_to_phase(attempt: Attempt) -> None:
    """Go on to a later phase of the same turn."""
    now, phase = phase_named(attempt.table.phase or ""), phase_named(attempt.action.phase or "")
    attempt.require(PHASES.index(phase) >= PHASES.index(now), "ccg.turn.phases:past", phase=word(phase))
    if phase != now:
        _drop_battle(attempt)
    attempt.note("ccg.turn.phases:order", phases=tuple(map(word, PHASES)))
    attempt.upshot = Phrase("ccg.do.phase", side=word(attempt.turn), phase=word(phase))
    attempt.change(phase=phase)


def end_turn(attempt: Attempt) -> None:
    """Hand the turn over. Unspent Force stays, and pays for reacts."""
    _drop_battle(attempt)
    attempt.note("ccg.turn.phases:next", side=word(opponent(attempt.turn)))
    attempt.upshot = Phrase("ccg.do.phase", side=word(opponent(attempt.turn)), phase=word(PHASES[0]))
    attempt.change(turn=opponent(attempt.turn), phase=PHASES[0], deeds={})


def _drop_battle(attempt: Attempt) -> None:
    if battle := attempt.table.battle:
        attempt.note("ccg.battle.start:dropped", place=attempt.table.places[battle.location])
        attempt.change(battle=None)
