"""The table of released names: the cards and abilities that released arguments and constants are named after."""

#: `spend_force(palpatine=…)`
PALPATINE = "rs-25"
#: `phases(tarkin=…)`
TARKIN = "rs-27"
#: `reach(leap=True)` and `move(force="leap")`
LEAP = "Force Leap"

#: For each constant of `minis.quoted` that stands in a row: the ability or the commander's id, and which number it is.
QUOTED = {
    "ABILITY_ATTACK_BONUS": ("Cunning Attack", "by"),
    "ABILITY_DAMAGE_BONUS": ("Mighty Swing", "by"),
    "ACCELERATE_MOVE": ("Accelerate", "to"),
    "ADVANTAGEOUS_COVER_BONUS": ("Advantageous Cover", "to"),
    "BARRAGE_COST": ("Blaster Barrage", "force"),
    "DRAW_FIRE_RANGE": ("Draw Fire", "reach"),
    "GRENADE_RANGE": ("Grenades", "reach"),
    "GRIP_COST": ("Force Grip", "force"),
    "GRIP_DAMAGE": ("Force Grip", "damage"),
    "HEAL_COST": ("Heal", "force"),
    "JABBA_BONUS": ("rs-50", "by"),
    "LEAP_COST": (LEAP, "force"),
    "LEIA_MOVE": ("rs-13", "by"),
    "LIGHTNING_COST": ("Force Lightning", "force"),
    "LIGHTNING_DAMAGE": ("Force Lightning", "damage"),
    "LIGHTNING_RANGE": ("Force Lightning", "reach"),
    "REBEL_OFFICER_BONUS": ("rs-16", "by"),
    "STEALTH_RANGE": ("Stealth", "value"),
    "STORM_COST": ("Force Storm", "force"),
    "STORM_DAMAGE": ("Force Storm", "damage"),
    "STORMTROOPER_OFFICER_BONUS": ("rs-39", "by"),
    "SWEEP_COST": ("Lightsaber Sweep", "force"),
    "VADER_BONUS": ("rs-21", "by"),
}
