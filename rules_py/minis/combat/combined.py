"""Combined fire: allies give up their turns to help one attack."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rules_py.minis.cards.figures import Figure, unapplied
from rules_py.minis.cards.in_force import Effects, effects_of
from rules_py.minis.combat.support import fire_bonus
from rules_py.minis.effects.terms import Act, Stat
from rules_py.ruling import Phrase, Ruling, Step

_TERMS = (Act.COMBINE_FIRE, Act.BE_HELPED, Act.MAN_A_GUN, Stat.HELP, Stat.HELP_DAMAGE, Stat.HELPED)


@dataclass(frozen=True, kw_only=True)
class CombinedFire(Ruling):
    """Whether an ally can help an attack. One that does counts as activated."""

    legal: bool
    attack_bonus: int
    helper_activated: bool

    @property
    def succeeded(self) -> bool:
        return self.legal


def can_combine(attacker: Effects, helper: Effects, *, adjacent: bool = True) -> bool:
    """Whether the two cards allow it. The helper must also see the target, and not have activated."""
    return next(_objections(attacker, helper, adjacent), None) is None


def _objections(attacker: Effects, helper: Effects, adjacent: bool) -> Iterator[Step]:
    for key, figure in (("minis.attack.combined:melee", attacker), ("minis.attack.combined:melee_helper", helper)):
        if alone := figure.forbids(Act.COMBINE_FIRE):
            yield Step(key, ability=alone.label)
    mans = adjacent and helper.allows(Act.MAN_A_GUN)
    if not mans and (crewed := attacker.at(attacker.now, helper.figure).forbids(Act.BE_HELPED)):
        yield Step("minis.attack.combined:mounted", ability=crewed.label)
    if helper.figure.damage == 0:
        yield Step("minis.attack.combined:harmless")


def combined_fire(
    attacker: Figure, helper: Figure, *, sight: bool = True, activated: bool = False, adjacent: bool = True
) -> CombinedFire:
    """Whether an ally may combine fire, given whether it has `sight` of the target and has already `activated`.

    `adjacent` says whether it is next to the attacker, as a Gunner must be.

    >>> from rules_py.minis import figure
    >>> combined_fire(figure("Han Solo"), figure("Rebel Trooper")).attack_bonus
    4
    >>> combined_fire(figure("Han Solo"), figure("Ewok")).legal
    False
    """
    pair = effects_of(attacker), effects_of(helper)
    steps = list(_objections(*pair, adjacent))
    steps += [Step("minis.attack.combined:blind")] * (not sight) + [Step("minis.attack.combined:activated")] * activated
    legal = not steps
    help = fire_bonus(pair[0], [helper] * legal, known=1)
    steps += [*help.steps, Step("minis.attack.combined:price")] * legal
    return CombinedFire(
        verdict=Phrase(
            "minis.attack.verdict.helps" if legal else "minis.attack.verdict.cannot_help", name=helper.label
        ),
        steps=(*steps, *(step for each in pair for step in unapplied(each.figure, each.names(*_TERMS)))),
        legal=legal,
        attack_bonus=help.attack,
        helper_activated=legal or activated,
    )
