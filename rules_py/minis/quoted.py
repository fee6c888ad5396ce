"""Numbers that the pages quote, but that the rules work out or keep in a table. None is a second copy."""

from rules_py.minis.cards.commanding import EFFECTS
from rules_py.minis.cards.figures import Figure
from rules_py.minis.combat.force import FORCE_COSTS
from rules_py.minis.combat.strikes import BLASTS
from rules_py.minis.movement.footing import DIAGONAL_COST, ROUGH_FACTOR, STRAIGHT_COST
from rules_py.minis.movement.mover import allowance
from rules_py.minis.rounds.order import ACTIVATIONS, TARKIN

DOUBLE_SPEED = allowance(Figure(), attacks=False)
ROUGH_STRAIGHT_COST = ROUGH_FACTOR * STRAIGHT_COST
ROUGH_DIAGONAL_COST = ROUGH_FACTOR * DIAGONAL_COST

JABBA_BONUS = EFFECTS["Jabba the Hutt"].attack
LEIA_MOVE = EFFECTS["Princess Leia, Senator"].squares
REBEL_OFFICER_BONUS = EFFECTS["Rebel Officer"].attack
STORMTROOPER_OFFICER_BONUS = EFFECTS["Stormtrooper Officer"].attack
TARKIN_ACTIVATIONS = ACTIVATIONS + EFFECTS[TARKIN].activations

GRENADE_RANGE = BLASTS["Grenades"].reach
GRIP_DAMAGE = BLASTS["Force Grip"].damage
LIGHTNING_DAMAGE = BLASTS["Force Lightning"].damage
LIGHTNING_RANGE = BLASTS["Force Lightning"].reach
STORM_DAMAGE = BLASTS["Force Storm"].damage

BARRAGE_COST = FORCE_COSTS["Blaster Barrage"]
GRIP_COST = FORCE_COSTS["Force Grip"]
HEAL_COST = FORCE_COSTS["Heal"]
LEAP_COST = FORCE_COSTS["Force Leap"]
LIGHTNING_COST = FORCE_COSTS["Force Lightning"]
STORM_COST = FORCE_COSTS["Force Storm"]
SWEEP_COST = FORCE_COSTS["Lightsaber Sweep"]
