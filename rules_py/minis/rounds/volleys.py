"""The odds of all the attacks that a figure makes on one target in a turn."""

from __future__ import annotations

from dataclasses import replace
from typing import Unpack

from rules_py.minis.cards.figures import Figure
from rules_py.minis.combat.chances import MOST_ATTACKS, Odds, odds
from rules_py.minis.combat.matchups import Circumstances, Matchup, matchup
from rules_py.minis.effects.terms import Act, Stat
from rules_py.minis.rounds.turns import attacks_allowed
from rules_py.ruling import Step

_COUNTED = (Stat.ATTACKS, Act.ATTACK_TWICE, Act.KEEP_ATTACKS, Act.POUNCE)


def attacks_made(terms: Matchup) -> int:
    """How often the attacker rolls against this target, extra attacks included. Out of its turn, it attacks once.

    >>> gunner = Figure(attack=5, damage=10, abilities=("Double Attack", "Twin Attack"))
    >>> [attacks_made(matchup(gunner, Figure(defense=15), opportunity=each)) for each in (False, True)]
    [4, 2]
    """
    now, attacker = terms.situation, terms.attacker
    moves, unwary = attacker.moved or now.then_move, not now.target_activated
    allowed = attacks_allowed(attacker, moves=moves, adjacent=now.adjacent, commanders=now.commanders, unwary=unwary)
    each = 2 if terms.effects[0].allows(Act.ATTACK_TWICE) else 1
    return min(each * (max(allowed, 1) if now.own_turn else 1), MOST_ATTACKS)


def volley(
    attacker: Figure, target: Figure, *, rerolls: int = 0, defences: int = 0, **situation: Unpack[Circumstances]
) -> Odds:
    """`odds`, for as many attacks as the attacker makes."""
    attacks = attacks_made(matchup(attacker, target, **situation))
    chances = odds(attacker, target, attacks=attacks, rerolls=rerolls, defences=defences, **situation)
    terms = chances.matchup
    if not (names := sorted(terms.effects[0].names(*_COUNTED))):
        return chances
    told = replace(terms, applied=terms.applied | {("attacker", name) for name in names})
    aside = terms.left_aside()
    steps = [step for step in chances.steps if step not in aside and step.key != "minis.attack.odds:twin"]
    counted = Step("minis.attack.odds:volley", count=attacks, abilities=tuple(names))
    return replace(chances, steps=(counted, *steps, *told.left_aside()), matchup=told)
