"""The text of characters, vehicles, starships, creatures and Interrupts."""

from __future__ import annotations

from rules_py.ccg.effects.conditions import (
    ATTACKING,
    DEFENDING,
    REACTING,
    At,
    Beside,
    Carrying,
    Located,
    Occupies,
    OnTable,
    PilotedBy,
    With,
)
from rules_py.ccg.effects.filters import (
    ADJACENT,
    CAPITAL,
    CARRIER,
    CHARACTER,
    COMBAT_VEHICLE,
    DARK,
    DROID,
    HERE,
    IMPERIAL,
    INTERIOR,
    LIGHT,
    MOBILE,
    PILOTED,
    PRESENT,
    PRESENT_WITH,
    REBEL,
    SITE,
    STARFIGHTER,
    SYSTEM,
    THEIRS,
    YOURS,
    Ability,
    Is,
    Named,
    OnPlanet,
    titled,
)
from rules_py.ccg.effects.kinds import (
    Allow,
    CancelDamage,
    Change,
    Detain,
    Forbid,
    Habitat,
    Immune,
    Retrieve,
    Rule,
    Text,
)
from rules_py.ccg.effects.terms import FREE
from rules_py.ccg.texts.stock import (
    EVACUATE,
    HAN,
    HOTH_SITE,
    LUKE,
    RED_5,
    SEND_AWAY,
    TRANSPORT,
    TUSKEN,
    ace,
    nimbler,
    pairs,
    pilot,
)

_FALCON, _BLACK_2, _BLIZZARD_1 = Named("Falcon"), Named("Black 2"), Named("Blizzard 1")
_CUSTOM_TIE, _TATOOINE = Named("Vader's Custom TIE"), OnPlanet("Tatooine")
_ON_TATOOINE = Located(_TATOOINE & ~SYSTEM)

# fmt: off
ROWS = {
    # Light's characters
    "2_1": Text(Allow("react_away"), unapplied=1),  # Arcona
    "1_5": Text(pairs(DROID, REBEL, 2), Change("forfeit", 2, Named("R2-D2", "r2d2") & CHARACTER & PRESENT)),  # C-3PO
    "2_3": Text(pilot(2), Change("power", 1, when=Beside(HAN)), nimbler(1, _FALCON), unapplied=1),  # Chewbacca
    "1_6": Text(Allow("deploy_react", on=YOURS & (HERE | ADJACENT))),  # CZ-3
    "1_11": Text(pilot(2), nimbler(2, _FALCON), ace(_FALCON), unapplied=1),  # Han Solo
    "1_17": Text(  # Leia Organa
        Change("power", 1, REBEL & PRESENT_WITH, Located(OnPlanet("Death Star") & SITE)), Immune(2)
    ),
    "1_19": Text(  # Luke Skywalker
        pilot(3), nimbler(2, RED_5), Immune(3), Change("generation", 1, YOURS, ~_ON_TATOOINE)
    ),
    "1_21": Text(SEND_AWAY, Immune(5)),  # Obi-Wan Kenobi
    "2_14": Text(  # R2-D2
        *(
            Change(stat, by, on=craft & CARRIER)
            for stat in ("power", "hyperspeed", "maneuver")
            for craft, by in ((STARFIGHTER, 2), (RED_5, 1))
        ),
        unapplied=1,
    ),
    "1_26": Text(Change("power", 4, when=DEFENDING), Forbid("move")),  # Rebel Guard
    "1_27": Text(pilot(2)),  # Rebel Pilot
    "3_16": Text(  # Rebel Scout
        Allow("react", when=DEFENDING & Beside((REBEL & Ability(3) | Is("leader")) & YOURS)),
        Change("move", FREE, when=REACTING),
    ),
    "1_28": Text(Change("deploy", FREE, when=At(SITE) & Beside(LIGHT & REBEL & Ability(3)))),  # Rebel Trooper
    # Dark's characters
    "4_92": Text(  # Bossk
        pilot(2), ace(Named("Hound's Tooth")), Change("attrition", 1, YOURS & HERE, Located(SITE)), unapplied=1
    ),
    "1_165": Text(pilot(2), EVACUATE, Change("power", 1, when=Located(SITE) & With(Named("Tarkin")))),  # Chief Bast
    "1_168": Text(  # Darth Vader
        pilot(3), pilot(1, _CUSTOM_TIE), nimbler(3, _CUSTOM_TIE), Change("destiny", 1), Immune(5)
    ),
    "1_173": Text(pilot(3), nimbler(1, _BLACK_2), ace(_BLACK_2)),  # DS-61-2
    "1_177": Text(  # Garindan
        Change("deploy", -1, on=IMPERIAL & HERE, when=Beside(REBEL & Ability(3))),
        Change("walk_in", FREE, on=IMPERIAL & HERE, when=Beside(REBEL & Ability(3))),
    ),
    "1_178": Text(  # General Tagge
        Change("forfeit", 1, when=Located(SITE), per=(IMPERIAL & Is("trooper") & PRESENT_WITH,))
    ),
    "3_87": Text(  # General Veers
        pilot(3, COMBAT_VEHICLE),
        Change("power", 1, on=IMPERIAL & HERE, when=At(HOTH_SITE)),
        Change("power", 1, when=Located(SITE) & With(Named("Ozzel"))),
        Change("armor", 1, _BLIZZARD_1 & PILOTED),
        ace(_BLIZZARD_1),
    ),
    "1_179": Text(pilot(2), unapplied=1),  # Grand Moff Tarkin
    "1_181": Text(Change("power", 4, when=DEFENDING), Forbid("move")),  # Imperial Trooper Guard
    "14_80": Text(  # Infantry Battle Droid
        Change("power", 1, when=ATTACKING),
        Change("forfeit", -1, CHARACTER & (Is("gungan") | Is("republic")) & THEIRS & PRESENT),
        unapplied=1,
    ),
    "3_90": Text(  # Probe Droid
        Forbid("deploy", when=~OnTable(Is("star_destroyer"))), Allow("drain"), Allow("battle"), unapplied=1
    ),
    "7_201": Text(  # Sandtrooper
        Forbid("deploy", when=~At(_TATOOINE | Is("desert"))), Change("power", -1, when=~_ON_TATOOINE), unapplied=1
    ),
    "1_194": Text(Change("deploy", FREE, when=At(SITE) & Beside(DARK & IMPERIAL & Ability(3)))),  # Stormtrooper
    # Vehicles
    "1_149": Text(Change("move", FREE, when=Carrying(LUKE)), Allow("react")),  # Luke's X-34 Landspeeder
    "3_66": Text(Allow("react", when=At(HOTH_SITE)), Immune(3, when=PilotedBy(LUKE))),  # Rogue 1
    "3_69": Text(Allow("react", when=At(HOTH_SITE))),  # Snowspeeder
    "3_70": Text(Forbid("deploy", when=~At(HOTH_SITE)), Allow("react_away"), unapplied=1),  # Tauntaun
    "1_307": Text(Allow("react"), Change("power", 1, TUSKEN & HERE, Located(Is("exterior")))),  # Bantha
    "2_156": Text(Allow("react")),  # Bespin Motors Void Spider THX 1138
    "3_156": Text(Allow("react"), Change("power", 1, when=At(HOTH_SITE))),  # Blizzard Scout 1
    "1_308": Text(Habitat(INTERIOR & MOBILE & SITE), Rule.DRIVERLESS, Allow("react")),  # Lift Tube
    "6_173": Text(Allow("react"), Change("deploy", -1, when=At(_TATOOINE & SITE)), Rule.JUMP_OFF),  # Skiff
    "1_310": Text(Allow("react")),  # Ubrikkian 9000 Z001
    # Starships
    "3_65": Text(Rule.LIKE_STARFIGHTER),  # Medium Transport
    "1_143": Text(  # Millennium Falcon
        Rule.SHIP_DOCKING, Immune(5, when=PilotedBy(HAN | Named("Chewie") | Named("Lando")))
    ),
    "2_71": Text(Immune(4, when=PilotedBy(LUKE)), unapplied=1),  # Red 5
    "1_304": Text(Change("deploy", -1, when=At(SYSTEM) & Beside(DARK & CAPITAL))),  # TIE Fighter
    # Creatures and Interrupts
    "3_93": Text(  # Wampa
        Habitat(HOTH_SITE),
        Forbid("deploy", when=~At(Is("marker"))),
        Forbid("deploy", when=Occupies() & ~At(titled("Hoth: Wampa Cave"))),
        unapplied=2,
    ),
    "1_243": Text(TRANSPORT, unapplied=1),  # Elis Helrot
    "1_97": Text(TRANSPORT, unapplied=1),  # Nabrun Leids
    "1_105": Text(Detain(CHARACTER & THEIRS, 1), unapplied=1),  # Rebel Barrier
    "1_249": Text(Detain(CHARACTER & THEIRS, 1), unapplied=1),  # Imperial Barrier
    "1_106": Text(Retrieve(titled("Rebel Trooper"), 1), unapplied=2),  # Rebel Reinforcements
    "1_251": Text(Retrieve(Is("stormtrooper"), 1), unapplied=2),  # Imperial Reinforcements
    "2_50": Text(CancelDamage(), unapplied=1),  # Houjix
    "2_132": Text(CancelDamage(), unapplied=1),  # Ghhhk
}
# fmt: on
