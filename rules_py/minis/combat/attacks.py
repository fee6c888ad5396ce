"""One attack, from the roll to the Hit Points left."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Unpack

from rules_py.minis.abilities.printed import ability
from rules_py.minis.cards.figures import Figure
from rules_py.minis.combat.accounts import aftermath, doom_step, roll_steps, verdict
from rules_py.minis.combat.matchups import Circumstances, Matchup, matchup
from rules_py.minis.combat.requests import Outcome
from rules_py.minis.combat.sequence import attack_sequence, settled
from rules_py.minis.dice import checked
from rules_py.minis.effects.blows import Avoid
from rules_py.minis.effects.terms import Act
from rules_py.ruling import Ruling


@dataclass(frozen=True, kw_only=True)
class Attack(Ruling):
    """How an attack came out. `hp_left` and `defeated` are `None` if the target's Hit Points were not given."""

    total: int
    defense: int
    hit: bool
    critical: bool
    """A natural 20, or less with some abilities, against anything that is not immune, as a Droid is."""
    damage: int
    hp_left: int | None
    defeated: bool | None
    roll: int
    """The roll that counts: the second, after a reroll."""
    legal: bool
    attacker_defeated: bool
    """Darth Vader's commander effect does not forgive a natural 1."""
    stunned: bool = False
    """Whether the target counts as activated in this round."""
    rebound: int = 0
    """The damage that comes back on the attacker."""
    answers: int = 0
    """The attacks that the target earns on the attacker."""
    matchup: Matchup = field(repr=False)
    """The two figures, the situation and the bonuses."""

    picture = "attack"

    @property
    def succeeded(self) -> bool:
        return self.hit


def attack(
    attacker: Figure,
    target: Figure,
    *,
    roll: int,
    reroll: int | None = None,
    save: int | None = None,
    saves: Sequence[int] = (),
    paying: Sequence[str] | None = None,
    altered: int | None = None,
    **situation: Unpack[Circumstances],
) -> Attack:
    """Settle one attack: it hits when d20 + Attack reaches the target's Defense.

    `reroll` is the second roll, if a Force point buys one; `altered` is the one that Force Alter forces. `save` is
    the roll of a target with Evade or the like, and `saves` has any further ones, in order. `paying` names the powers
    for which the target spends Force points: by default, one that a save which is given could be for. The other
    keywords are the fields of `Situation`, such as `cover`, `helpers` and `target_activated`.

    >>> from rules_py.minis import figure
    >>> shot = attack(figure("Rebel Trooper"), figure("Stormtrooper"), roll=12)
    >>> shot.total, shot.defense, shot.hit
    (17, 16, True)
    >>> print(attack(figure("Rebel Trooper"), figure("Stormtrooper"), roll=12, cover=True).verdict)
    Miss: 17 < 20.
    """
    terms = matchup(attacker, target, **situation)
    mine, theirs = terms.effects
    given = [*([] if save is None else [save]), *saves]
    faces = [*[checked(roll)] * (not mine.allows(Act.ROLL_TWENTY)), *given]
    if paying is None:
        paying = [each.name for each in theirs.paid(Avoid)] if len(given) > len(theirs.active(Avoid)) else []
    outcome = settled(
        attack_sequence(terms),
        faces,
        None if reroll is None else checked(reroll, "reroll"),
        altered=None if altered is None else checked(altered, "altered"),
        paying=[ability(each).name for each in paying] if paying else (),
    )
    throw = outcome.throws[0]
    for each in outcome.throws[1:]:
        checked(each.face, "save")
    hit, steps = terms.legal and throw.succeeded, [*terms.steps, *roll_steps(terms, throw)]
    told: list[tuple[str, str]] = []
    if terms.legal:
        later, told = aftermath(terms, outcome, rerolled=reroll is not None)
        steps += later
    doomed = [each for each in outcome.throws if terms.legal and each.doom]
    steps += [doom_step(each) for each in doomed]
    most = max(target.hp or 0, target.starting_hp)
    hp_left = None if target.hp is None else min(outcome.hp_left(target.hp) + outcome.healed, most)
    if hp_left and any(each.roll.by is theirs for each in doomed):
        hp_left = 0
    rebound = outcome.rebound or Outcome(())
    struck_down = attacker.hp is not None and bool(rebound.damage) and not rebound.hp_left(attacker.hp)
    return Attack(
        verdict=verdict(terms, throw),
        steps=(*steps, *terms.left_aside(told)),
        total=throw.face + throw.bonus + terms.bonus,
        defense=terms.defense,
        hit=hit,
        critical=outcome.critical,
        damage=outcome.damage,
        hp_left=hp_left,
        defeated=None if hp_left is None else hp_left == 0,
        roll=throw.face,
        legal=terms.legal,
        attacker_defeated=struck_down or any(each.roll.by is mine for each in doomed),
        stunned=outcome.stunned,
        rebound=rebound.damage,
        answers=len(outcome.retorts),
        matchup=terms,
    )
