"""What an attack or an ability is worth, in squad points, from the exact odds."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from rules_py.minis import D20, Aim, Figure, Piece, odds
from rules_py.minis.cards.in_force import Effects
from rules_py.minis.cards.telling import result
from rules_py.minis.combat.blasts import blast_sequence
from rules_py.minis.combat.sequence import settled
from rules_py.minis.dice import lowest_success
from rules_py.minis.effects.deeds import Attacks, Blast
from rules_py.minis.effects.rows import Held
from rules_py.play.skirmish import aiming, powers
from rules_py.play.skirmish.actions import Action
from rules_py.play.skirmish.game import Game, hit_points

#: The share of a figure's cost that is won by wearing it down. The rest is won only by defeating it.
_WEARING = 0.7
#: What a Force point is worth when kept.
_FORCE_POINT = 1.0


def loss(victim: Figure, damage: int) -> float:
    """What so much damage costs a figure's side. It counts for more on a figure that has little left."""
    left = victim.hp or 1
    return victim.cost if damage >= left else _WEARING * victim.cost * damage / left


@lru_cache(maxsize=4096)
def expected_loss(attacker: Figure, target: Figure, **situation: Any) -> float:
    """The mean `loss` from attacks. The keywords are those of `odds`."""
    chances = odds(attacker, target, **situation).damage
    return sum(float(chance) * loss(target, damage) for damage, chance in chances.items())


def of_attack(game: Game, piece: Piece, aim: Aim, *, attacks: int = 1, helpers: int = 0) -> float:
    """The worth of attacking one target."""
    situation = aiming.situation(game, piece, aim, helpers)
    return expected_loss(piece.figure, aim.target.figure, attacks=attacks, **situation)


def of_use(game: Game, action: Action) -> float:
    """The worth of an ability that replaces attacks, less its Force points. Harm to allies counts against it."""
    piece, held = game.active, powers.power(game, action.option)
    assert held
    total = -_FORCE_POINT * held.effect.force
    for victim in map(game.position.piece, powers.affected(action)):
        if isinstance(held.effect.effect, Attacks):
            harm = of_attack(game, piece, aiming.aim_at(game, piece, victim.id))
        elif isinstance(held.effect.effect, Blast):
            harm = _blast_loss(result(held), game.position.effects(victim))
        else:
            healed = powers.healing(game, piece, victim).healed
            harm = -_WEARING * victim.figure.cost * healed / (hit_points(victim) + healed)
        total += -harm if victim.side == piece.side else harm
    return total


def _blast_loss(blast: Held[Blast], victim: Effects) -> float:
    saved = (D20 + 1 - lowest_success(blast.effect.save)) / D20 if blast.effect.save else 0
    return (1 - saved) * loss(victim.figure, settled(blast_sequence(blast, victim), [1]).damage)
