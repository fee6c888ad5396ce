"""The text of locations, both halves together. Where the halves say the same, it is there once."""

from __future__ import annotations

from rules_py.ccg.effects.conditions import CONTROLLING, OnTable, Present
from rules_py.ccg.effects.filters import (
    CHARACTER,
    COMBAT_VEHICLE,
    DARK,
    HERE,
    IMPERIAL,
    LIGHT,
    STARSHIP,
    Is,
    titled,
)
from rules_py.ccg.effects.kinds import Change, Rule, Text, TextMove
from rules_py.ccg.effects.terms import FREE
from rules_py.ccg.texts.stock import GENERATORS, LUKE, TUSKEN, aim, drain, fleet, transit_from, transit_to

_ALIEN = Is("alien")
_SCOUNDRELS = (Is("spy") | Is("thief") | Is("bounty_hunter") | Is("smuggler")) & DARK & HERE

ROWS = {
    # Hoth
    "3_58": Text(unapplied=1),  # Echo Corridor
    "3_59": Text(transit_from("light", 1), transit_from("dark", 3), transit_to("dark", 4)),  # Echo Docking Bay, Light's
    "3_147": Text(transit_from("light", 1), transit_from("dark", 2)),  # Echo Docking Bay, Dark's
    "3_61": Text(Rule.ENERGY_SHIELD, unapplied=2),  # Main Power Generators
    "3_63": Text(aim("light", 1), Change("generation", 1, DARK & HERE, CONTROLLING)),  # Snow Trench
    "3_56": Text(  # Defensive Perimeter, Light's
        drain("light", 1), drain("dark", 1), Change("deploy", -1, Is("echo_base_trooper") & LIGHT & HERE)
    ),
    "3_144": Text(  # Defensive Perimeter, Dark's
        drain("dark", 1), aim("dark", 1), Change("forfeit", -1, Is("trooper") & LIGHT & HERE)
    ),
    "3_62": Text(unapplied=1),  # North Ridge
    "3_148": Text(  # Ice Plains
        drain("light", -1, when=OnTable(GENERATORS)), TextMove("dark", "move", FREE, "Hoth: Mountains (6th Marker)")
    ),
    "104_4": Text(  # Mountains
        drain("light", 1),
        Change("deploy", -1, on=DARK & IMPERIAL & HERE),
        Change("deploy", -1, on=DARK & COMBAT_VEHICLE & HERE),
    ),
    "3_150": Text(  # Wampa Cave
        drain("light", -1, when=OnTable(GENERATORS)), Change("deploy", FREE, Is("wampa") & DARK & HERE)
    ),
    # Tatooine
    "1_128": Text(  # Cantina
        Change("power", 1, _ALIEN & LIGHT & HERE), Change("forfeit", 1, _ALIEN & DARK & HERE & ~TUSKEN)
    ),
    "1_129": Text(transit_from("light", 1), transit_from("dark", 2)),  # Docking Bay 94
    "1_133": Text(TextMove("light", "control", FREE, "Tatooine: Cantina")),  # Mos Eisley
    "1_132": Text(  # Lars' Moisture Farm
        Change("deploy", -1, (titled("Beru Lars") | LUKE & CHARACTER) & HERE), aim("dark", 1)
    ),
    "1_295": Text(Change("power", 1, _SCOUNDRELS), Change("forfeit", 1, _SCOUNDRELS)),  # Mos Eisley
    "1_131": Text(  # Jawa Camp
        Change("deploy", FREE, Is("jawa") & LIGHT & HERE, Present(Is("sandcrawler"))), unapplied=1
    ),
    "106_8": Text(drain("light", 1), drain("dark", 1, Present(TUSKEN & DARK)), unapplied=1),  # Jundland Wastes
    "106_18": Text(drain("dark", 1), drain("dark", 1, Present(titled("Gaderffi Stick")))),  # Tusken Canyon
    "6_170": Text(unapplied=1),  # Great Pit Of Carkoon
    # Other sites, and sectors
    "1_136": Text(transit_from("light", FREE), transit_from("dark", 2)),  # Yavin 4: Docking Bay
    "1_285": Text(transit_from("light", 2), transit_from("dark", FREE)),  # Docking Bay 327
    "2_62": Text(Rule.ATTACK_RUNS, unapplied=2),  # Trench
    "5_85": Text(  # Clouds
        drain("dark", 1), Change("power", -2, STARSHIP & HERE), Change("maneuver", -2, STARSHIP & HERE), unapplied=1
    ),
    # Systems
    "2_143": Text(unapplied=3),  # Death Star
    "3_55": Text(fleet(1)),  # Hoth
    "1_126": Text(drain("light", 1), unapplied=1),  # Kessel
    "1_127": Text(fleet(1)),  # Tatooine
    "1_135": Text(fleet(1)),  # Yavin 4
}
