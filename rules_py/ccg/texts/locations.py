"""The text of locations, both halves together. Where the halves say the same, it is there once."""

from __future__ import annotations

from rules_py.ccg.effects.conditions import OnTable
from rules_py.ccg.effects.filters import COMBAT_VEHICLE, DARK, HERE, IMPERIAL, STARSHIP
from rules_py.ccg.effects.kinds import Change, Rule, Text, TextMove
from rules_py.ccg.effects.terms import FREE
from rules_py.ccg.texts.stock import GENERATORS, drain, fleet, transit_from, transit_to

ROWS = {
    # Hoth
    "3_58": Text(unapplied=1),  # Echo Corridor
    "3_59": Text(transit_from("light", 1), transit_from("dark", 3), transit_to("dark", 4)),  # Echo Docking Bay, Light's
    "3_147": Text(transit_from("light", 1), transit_from("dark", 2)),  # Echo Docking Bay, Dark's
    "3_61": Text(Rule.ENERGY_SHIELD, unapplied=2),  # Main Power Generators
    "3_63": Text(unapplied=2),  # Snow Trench
    "3_56": Text(drain("light", 1), drain("dark", 1), unapplied=1),  # Defensive Perimeter, Light's
    "3_144": Text(drain("dark", 1), unapplied=2),  # Defensive Perimeter, Dark's
    "3_62": Text(unapplied=1),  # North Ridge
    "3_148": Text(  # Ice Plains
        drain("light", -1, when=OnTable(GENERATORS)), TextMove("dark", "move", FREE, "Hoth: Mountains (6th Marker)")
    ),
    "104_4": Text(  # Mountains
        drain("light", 1),
        Change("deploy", -1, on=DARK & IMPERIAL & HERE),
        Change("deploy", -1, on=DARK & COMBAT_VEHICLE & HERE),
    ),
    "3_150": Text(unapplied=2),  # Wampa Cave
    # Tatooine
    "1_128": Text(unapplied=2),  # Cantina
    "1_129": Text(transit_from("light", 1), transit_from("dark", 2)),  # Docking Bay 94
    "1_133": Text(TextMove("light", "control", FREE, "Tatooine: Cantina")),  # Mos Eisley
    "1_132": Text(unapplied=2),  # Lars' Moisture Farm
    "1_295": Text(unapplied=1),  # Mos Eisley
    "1_131": Text(unapplied=1),  # Jawa Camp
    "106_8": Text(unapplied=1),  # Jundland Wastes
    "106_18": Text(unapplied=1),  # Tusken Canyon
    "6_170": Text(unapplied=1),  # Great Pit Of Carkoon
    # Other sites, and sectors
    "1_136": Text(transit_from("light", FREE), transit_from("dark", 2)),  # Yavin 4: Docking Bay
    "1_285": Text(transit_from("light", 2), transit_from("dark", FREE)),  # Docking Bay 327
    "2_62": Text(Rule.ATTACK_RUNS, unapplied=2),  # Trench
    "5_85": Text(drain("dark", 1), Change("power", -2, on=STARSHIP & HERE), unapplied=2),  # Clouds
    # Systems
    "2_143": Text(unapplied=3),  # Death Star
    "3_55": Text(fleet(1)),  # Hoth
    "1_126": Text(drain("light", 1), unapplied=1),  # Kessel
    "1_127": Text(fleet(1)),  # Tatooine
    "1_135": Text(fleet(1)),  # Yavin 4
}
