"""Special abilities that came after Rebel Storm."""

from rules_py.minis.dice import SAVE
from rules_py.minis.effects.conditions import ADJACENT, LIGHTSABER, Attacker
from rules_py.minis.effects.kinds import Avoid, Forbid, N, Reduce, Trait
from rules_py.minis.effects.rows import Ability
from rules_py.minis.effects.terms import Act

ROWS = (
    Ability("Damage Reduction 10", Reduce(N), when=~(ADJACENT & Attacker(LIGHTSABER))),
    Ability("Evade", Avoid(SAVE), when=~ADJACENT),
    Ability("Lightsaber", Trait(LIGHTSABER)),
    Ability("Rigid", Forbid(Act.SQUEEZE)),
)
