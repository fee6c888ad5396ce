"""Defences and saves."""

from rules_py.minis.dice import SAVE
from rules_py.minis.effects.blows import Avoid, Reduce
from rules_py.minis.effects.conditions import Attacker
from rules_py.minis.effects.facts import ADJACENT, CUTS, LIGHTSABER
from rules_py.minis.effects.kinds import N, Trait
from rules_py.minis.effects.rows import Ability

ROWS = (
    Ability("Damage Reduction 10", Reduce(N, pierced=True), when=~Attacker(CUTS)),
    Ability("Evade", Avoid(SAVE), when=~ADJACENT),
    Ability("Lightsaber", Trait(LIGHTSABER)),
)
