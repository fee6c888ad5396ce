"""The order in which a blast is settled on one of its victims. See `sequence`."""

from __future__ import annotations

from rules_py.minis.cards.in_force import Effects
from rules_py.minis.combat.requests import Settling
from rules_py.minis.combat.wounds import Dice, wound
from rules_py.minis.effects.deeds import Blast
from rules_py.minis.effects.rows import Held


def blast_sequence(blast: Held[Blast], victim: Effects, user: Effects | None = None) -> Settling:
    """It is no attack, so it has no attack roll and nobody can take it instead."""
    dice = Dice()
    if blast.effect.save and (yield from dice.save(victim, blast.effect.save, blast, user)):
        return dice.outcome()
    return (yield from wound(dice, victim, blast.effect.damage, user))
