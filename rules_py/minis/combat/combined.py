"""Combined fire: allies give up their turns to help one attack."""

from __future__ import annotations

from dataclasses import dataclass

from rules_py.minis.cards.figures import Figure, unapplied
from rules_py.minis.combat.matchups import COMBINED_FIRE_BONUS
from rules_py.ruling import Phrase, Ruling, Step


@dataclass(frozen=True, kw_only=True)
class CombinedFire(Ruling):
    """Whether an ally can help an attack. One that does counts as activated."""

    legal: bool
    attack_bonus: int
    helper_activated: bool

    @property
    def succeeded(self) -> bool:
        return self.legal


def can_combine(attacker: Figure, helper: Figure) -> bool:
    """Whether the two cards allow it. The helper must also see the target, and not have activated."""
    return not (attacker.has("Melee Attack") or helper.has("Melee Attack") or helper.damage == 0)


def combined_fire(attacker: Figure, helper: Figure, *, sight: bool = True, activated: bool = False) -> CombinedFire:
    """Whether an ally may combine fire, given whether it has `sight` of the target and has already `activated`.

    >>> from rules_py.minis import figure
    >>> combined_fire(figure("Han Solo"), figure("Rebel Trooper")).attack_bonus
    4
    >>> combined_fire(figure("Han Solo"), figure("Ewok")).legal
    False
    """
    legal = can_combine(attacker, helper) and sight and not activated
    obstacles = {
        "minis.attack.combined:melee": attacker.has("Melee Attack"),
        "minis.attack.combined:melee_helper": helper.has("Melee Attack"),
        "minis.attack.combined:harmless": helper.damage == 0,
        "minis.attack.combined:blind": not sight,
        "minis.attack.combined:activated": activated,
    }
    steps = [Step(key) for key, holds in obstacles.items() if holds]
    if legal:
        steps = [Step("minis.attack.combined:added", count=1, bonus=COMBINED_FIRE_BONUS)]
        steps.append(Step("minis.attack.combined:price"))
    return CombinedFire(
        verdict=Phrase(
            "minis.attack.verdict.helps" if legal else "minis.attack.verdict.cannot_help", name=helper.label
        ),
        steps=(*steps, *unapplied(attacker, {"Melee Attack"}), *unapplied(helper, {"Melee Attack"})),
        legal=legal,
        attack_bonus=COMBINED_FIRE_BONUS if legal else 0,
        helper_activated=legal or activated,
    )
