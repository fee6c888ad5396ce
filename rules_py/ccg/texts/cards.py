"""The text of characters, vehicles, starships, creatures and Interrupts."""

from __future__ import annotations

from rules_py.ccg.effects.conditions import DEFENDING, At, Beside, Carrying, OnTable
from rules_py.ccg.effects.filters import (
    ADJACENT,
    CAPITAL,
    CARRIER,
    COMBAT_VEHICLE,
    DARK,
    DROID,
    HERE,
    IMPERIAL,
    INTERIOR,
    LIGHT,
    MOBILE,
    REBEL,
    SITE,
    STARFIGHTER,
    SYSTEM,
    YOURS,
    Ability,
    Is,
)
from rules_py.ccg.effects.kinds import Allow, Change, Forbid, Habitat, Immune, Rule, Text
from rules_py.ccg.effects.terms import FREE
from rules_py.ccg.texts.stock import EVACUATE, HAN, HOTH_SITE, LUKE, RED_5, SEND_AWAY, TRANSPORT, pairs, pilot

ROWS = {
    # Light's characters
    "2_1": Text(Allow("react_away"), unapplied=1),  # Arcona
    "1_5": Text(pairs(DROID, REBEL, 2), unapplied=1),  # C-3PO
    "2_3": Text(pilot(2), Change("power", 1, when=Beside(HAN)), unapplied=2),  # Chewbacca
    "1_6": Text(Allow("deploy_react", on=YOURS & (HERE | ADJACENT))),  # CZ-3
    "1_11": Text(pilot(2), unapplied=2),  # Han Solo
    "1_17": Text(unapplied=2),  # Leia Organa
    "1_19": Text(pilot(3), Immune(3), unapplied=2),  # Luke Skywalker
    "1_21": Text(SEND_AWAY, Immune(5)),  # Obi-Wan Kenobi
    "2_14": Text(  # R2-D2
        Change("power", 2, on=STARFIGHTER & CARRIER),
        Change("power", 1, on=RED_5 & CARRIER),
        Change("hyperspeed", 2, on=STARFIGHTER & CARRIER),
        Change("hyperspeed", 1, on=RED_5 & CARRIER),
        unapplied=2,
    ),
    "1_26": Text(Change("power", 4, when=DEFENDING), Forbid("move")),  # Rebel Guard
    "1_27": Text(pilot(2)),  # Rebel Pilot
    "1_28": Text(Change("deploy", FREE, when=At(SITE) & Beside(LIGHT & REBEL & Ability(3)))),  # Rebel Trooper
    # Dark's characters
    "4_92": Text(pilot(2), unapplied=3),  # Bossk
    "1_165": Text(pilot(2), EVACUATE, unapplied=1),  # Chief Bast
    "1_168": Text(pilot(3), Change("destiny", 1), Immune(5), unapplied=1),  # Darth Vader
    "1_173": Text(pilot(3), unapplied=1),  # DS-61-2
    "1_177": Text(  # Garindan
        Change("deploy", -1, on=IMPERIAL & HERE, when=Beside(REBEL & Ability(3))),
        Change("walk_in", FREE, on=IMPERIAL & HERE, when=Beside(REBEL & Ability(3))),
    ),
    "3_87": Text(  # General Veers
        pilot(3, COMBAT_VEHICLE), Change("power", 1, on=IMPERIAL & HERE, when=At(HOTH_SITE)), unapplied=2
    ),
    "1_179": Text(pilot(2), unapplied=1),  # Grand Moff Tarkin
    "14_80": Text(unapplied=3),  # Infantry Battle Droid
    "3_90": Text(  # Probe Droid
        Forbid("deploy", when=~OnTable(Is("star_destroyer"))), Allow("drain"), Allow("battle"), unapplied=1
    ),
    "1_194": Text(Change("deploy", FREE, when=At(SITE) & Beside(DARK & IMPERIAL & Ability(3)))),  # Stormtrooper
    # Vehicles
    "1_149": Text(Change("move", FREE, when=Carrying(LUKE)), Allow("react")),  # Luke's X-34 Landspeeder
    "3_66": Text(Allow("react", when=At(HOTH_SITE)), unapplied=1),  # Rogue 1
    "3_69": Text(Allow("react", when=At(HOTH_SITE))),  # Snowspeeder
    "3_70": Text(Forbid("deploy", when=~At(HOTH_SITE)), Allow("react_away"), unapplied=1),  # Tauntaun
    "1_307": Text(Allow("react"), unapplied=1),  # Bantha
    "2_156": Text(Allow("react")),  # Bespin Motors Void Spider THX 1138
    "3_156": Text(Allow("react"), Change("power", 1, when=At(HOTH_SITE))),  # Blizzard Scout 1
    "1_308": Text(Habitat(INTERIOR & MOBILE & SITE), Rule.DRIVERLESS, Allow("react")),  # Lift Tube
    "6_173": Text(Allow("react"), unapplied=2),  # Skiff
    "1_310": Text(Allow("react")),  # Ubrikkian 9000 Z001
    # Starships
    "3_65": Text(Rule.LIKE_STARFIGHTER),  # Medium Transport
    "1_143": Text(Rule.SHIP_DOCKING, unapplied=1),  # Millennium Falcon
    "2_71": Text(unapplied=2),  # Red 5
    "1_304": Text(Change("deploy", -1, when=At(SYSTEM) & Beside(DARK & CAPITAL))),  # TIE Fighter
    # Creatures and Interrupts
    "3_93": Text(Habitat(HOTH_SITE), unapplied=3),  # Wampa
    "1_243": Text(TRANSPORT, unapplied=1),  # Elis Helrot
    "1_97": Text(TRANSPORT, unapplied=1),  # Nabrun Leids
    # The rest of the teaching decks
    "3_16": Text(unapplied=1),  # Rebel Scout
    "1_178": Text(unapplied=1),  # General Tagge
    "7_201": Text(unapplied=1),  # Sandtrooper
    "1_181": Text(unapplied=1),  # Imperial Trooper Guard
    "1_105": Text(unapplied=1),  # Rebel Barrier
    "1_106": Text(unapplied=1),  # Rebel Reinforcements
    "2_50": Text(unapplied=1),  # Houjix
    "1_249": Text(unapplied=1),  # Imperial Barrier
    "1_251": Text(unapplied=1),  # Imperial Reinforcements
    "2_132": Text(unapplied=1),  # Ghhhk
}
