"""The course of a turn."""

from __future__ import annotations

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.actions.leaving import end_battle_early
from rules_py.ccg.effects.terms import PHASES, opponent, word
from rules_py.ccg.table.state import phase_named
from rules_py.ruling import Phrase

OPENING_HAND = 8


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
    attempt.change(turn=opponent(attempt.turn), phase=PHASES[0], deeds={}, left_to_activate=0)


def _drop_battle(attempt: Attempt) -> None:
    if battle := attempt.table.battle:
        attempt.note("ccg.battle.start:dropped", place=attempt.table.places[battle.location])
        end_battle_early(attempt)
