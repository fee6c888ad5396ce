"""The order in which a blast is settled on one of its victims. See `sequence`."""

from __future__ import annotations

from typing import Any

from rules_py.minis.cards.in_force import Effects
from rules_py.minis.combat.requests import Outcome, Settling
from rules_py.minis.combat.wounds import Dice, survival, wound
from rules_py.minis.effects.deeds import Blast, Suffer
from rules_py.minis.effects.kinds import Forbid
from rules_py.minis.effects.rows import Held, Power, marks_of
from rules_py.minis.effects.terms import Act


def immunity(cause: Held[Any], enemy: Effects) -> Held[Forbid] | None:
    """What keeps a Force power from affecting an enemy of its user."""
    return enemy.forbids(Act.SUFFER_FORCE) if isinstance(cause.row, Power) else None


def affects(blast: Held[Blast], victim: Effects, *, enemy: bool = True) -> bool:
    """Whether a blast does anything to a figure that it catches."""
    return victim.holds(blast.effect.whom) and not (enemy and immunity(blast, victim))


def blast_sequence(blast: Held[Blast], victim: Effects, user: Effects | None = None) -> Settling:
    """It is no attack, so it has no attack roll and nobody can take it instead. The `user` is given if an enemy."""
    dice, effect = Dice(), blast.effect
    saved = effect.save and (yield from dice.save(victim, effect.save, blast, user))
    if saved and not effect.halves:
        return dice.outcome()
    outcome, hp = Outcome(()), victim.figure.hp
    if isinstance(effect, Suffer) and effect.fatal:
        outcome = Outcome((), victim, hp or 0, survives=(yield from survival(dice, victim, hp or 0, None)))
    elif effect.damage:
        outcome = yield from wound(dice, victim, effect.damage // 2 if saved else effect.damage, user)
    if hp and not outcome.hp_left(hp):
        return dice.outcome(outcome)
    stunned = effect.stuns is not None and victim.holds(effect.stuns)
    if stunned and effect.resist:
        stunned = not (yield from dice.save(victim, effect.resist, blast, user))
    marks = marks_of(Held(effect.lasting, *blast[1:])) if effect.lasting else ()
    return dice.outcome(outcome, stunned=stunned, marks=marks)


def is_pushed(blast: Blast, victim: Effects) -> bool:
    """Whether a blast pushes a victim that it leaves standing."""
    return bool(blast.push) and victim.holds(blast.pushes) and not victim.forbids(Act.BE_MOVED)
