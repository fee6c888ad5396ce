"""Follow a stored game through a step that the table allowed when it was played, and has since learnt to refuse."""

from __future__ import annotations

from rules_py.ccg.actions.action import Outcome
from rules_py.ccg.judge.play import attempted, concluded

_ONCE_ALLOWED = {"ccg.react.away:landing", "ccg.move.sector:no_landspeed", "ccg.deploy.persona:taken"}
#: A battle may now come out otherwise, since more text is applied.
_ONCE_OWED = {"ccg.battle.damage:nothing_owed", "ccg.battle.damage:no_damage"}


def as_played(refused: Outcome) -> Outcome:
    """The outcome with those faults overlooked, and kept among its reasons. With any other fault, it stays refused."""
    table, action = refused.before, refused.action
    overlooked = _ONCE_ALLOWED | (_ONCE_OWED if table.fought else set())
    if all(table.cards[id].card.has("creature") for id in action.cards):
        overlooked.add("ccg.turn.text:no_deploy")
    attempt = attempted(table, action)
    if not overlooked.issuperset(fault.key for fault in attempt.faults):
        return refused
    attempt.notes, attempt.faults = [*attempt.faults, *attempt.notes], []
    return concluded(attempt)
