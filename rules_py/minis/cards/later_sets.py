"""The core's figures from the sets after Rebel Storm, in the form that `listings.entered` reads.

They give each faction a ready squad, show the common abilities, and answer the questions that players ask most.
The numbers were read in a fan database (github.com/diomeneus/SW_Minis_Drafter) and were not checked against the cards.
"""

from rules_py.minis.cards.listings import entered

_ROWS = {
    "Rebel": """
        uh-43 Admiral Ackbar | 21 70 14 4 10 0 | commander, Unique, It's a Trap!, Recon
        ae-5 C-3PO and R2-D2 | 18 60 17 0 0 0 | Unique, Droid, Disruptive, Draw Fire, Override, Regeneration 10
        uh-47 Han Solo, Rebel Hero | 35 90 19 11 20 1 | commander, Unique, Accurate Shot, Cunning Attack, \
            Mobile Attack
        bh-7 Han Solo, Scoundrel | 46 80 17 9 20 1 | Unique, Accurate Shot, Cunning Attack, Evade, Mobile Attack, \
            Twin Attack
        fu-12 K-3PO | 20 60 17 0 0 0 | commander, Unique, Droid, Droid Coordinator
        motf-16 Lando Calrissian, Rebel Leader | 34 70 17 8 20 0 | commander, Unique, Double Attack, Evade, \
            Opportunist
        uh-48 Luke Skywalker on Tauntaun | 16 60 17 8 10 3 | large, Unique, Lightsaber, Speed 8 | Use the Force
        ae-13 Luke's Landspeeder | 47 140 18 12 20 6 | large, Unique, Mobile Attack, Speed 10, Twin Attack | \
            Force Alter, Jedi Mind Trick, Lightsaber Deflect
        fu-17 Mon Calamari Medic | 8 10 12 0 10 0 | Heal 10, Melee Attack
        ae-16 Princess Leia | 20 50 14 7 20 2 | commander, Unique
        fu-19 Princess Leia of Cloud City | 14 60 16 8 20 2 | Unique | Force Sense
        fu-21 Rebel Troop Cart | 15 50 18 0 0 0 | huge, Speed 18, Troop Cart
        fu-22 Rebel Trooper on Tauntaun | 13 40 13 6 10 0 | large, Mobile Attack, Recon, Speed 8, Spotter +20
        ae-23 Wookiee Freedom Fighter | 14 50 14 7 10 0 | Charging Assault +10, Demolish, Momentum
        cotf-45 Yoda of Dagobah | 36 120 20 0 0 2 | small, commander, Unique, Light Tutor | Force Renewal 2, \
            Force Alter, Force Defense, Force Spirit 6, Force Stun, Master of the Force 3
    """,
    "Imperial": """
        ie-16 181st Imperial Pilot | 12 20 16 7 10 0 | Evade, Gunner +10, Rapport, Squad Assault, Twin Attack
        uh-33 AT-ST | 54 120 14 8 40 0 | huge, Damage Reduction 10, Double Attack, Grenades 20, Mobile Attack, \
            Mounted Weapon, Rigid
        rots-58 Darth Vader | 47 140 21 14 20 4 | Unique, Double Attack, Melee Attack | Force Burst, Sith Grip, \
            Sith Rage
        ae-25 Darth Vader, Imperial Commander | 53 140 23 15 20 5 | commander, Unique, Melee Attack, Double Attack | \
            Force Grip 1, Lightsaber Deflect, Lightsaber Riposte, Lightsaber Sweep
        kotor-33 Darth Vader, Scourge of the Jedi | 55 120 21 14 20 4 | Unique, Melee Attack, Double Attack, \
            Dark Armor, Djem So Style | Lightsaber Riposte, Lightsaber Throw 2
        uh-38 Grand Admiral Thrawn | 37 80 18 12 10 0 | commander, Unique, Master Tactician, Ysalamiri
        bh-13 Lord Vader | 71 130 21 14 20 2 | commander, Unique, Dark Armor, Melee Attack, Twin Attack | \
            Force Renewal 1, Force Leap, Lightsaber Assault, Lightsaber Sweep, Master of the Force 2, \
            Overwhelming Force, Sith Rage
        fu-38 Raxus Prime Trooper | 5 10 15 5 10 0 | Wall Climber
        cotf-50 Sandtrooper | 8 10 16 4 20 0 |
    """,
    "Fringe": """
        uh-13 Acklay | 49 130 15 8 20 0 | huge, Savage, Cleave, Damage Reduction 10, Melee Attack, Melee Reach 2, \
            Triple Attack
        bh-19 Boba Fett, Bounty Hunter | 62 120 20 12 20 0 | Unique, Flight, Accurate Shot, Bounty Hunter +6, \
            Disintegration, Evade, Flamethrower 20, Mobile Attack, Twin Attack
        ae-38 Boba Fett, Enforcer | 38 100 19 11 20 0 | Unique, Accurate Shot, Bounty Hunter +4, Evade, Missiles 30, \
            Mobile Attack, Net Gun 11
        bh-23 Calo Nord | 31 60 18 9 20 0 | Unique, Avoid Defeat, Bounty Hunter +4, Double Attack, Grenades 20
        bh-28 Defel Spy | 14 30 14 6 10 0 | Cunning Attack, Evade, Loner, Stealth
        bh-29 Dengar, Bounty Hunter | 30 50 17 9 30 0 | Unique, Bounty Hunter +4, Deadeye, Deadly Attack, Grenades 20
        bh-34 Garindan | 12 30 13 5 10 0 | Unique, Spotter +30, Stealth
        motf-29 Houjix | 21 90 15 11 20 0 | huge, Dejarik, Melee Attack, Bodyguard
        bh-35 Human Blaster-for-Hire | 5 10 12 4 10 0 | Black Sun
        lotf-47 Human Scoundrel | 12 10 13 5 10 0 | Opportunist +20
        lotf-48 Human Scout | 8 10 14 4 10 0 | Flanking Support, Stable Footing
        ae-46 Jabba, Crime Lord | 15 80 17 7 20 0 | large, commander, Unique, Cunning Attack, Melee Attack, \
            Mighty Swing, Speed 2
        ae-47 Jawa on Ronto | 11 50 14 4 10 0 | large, Ion Gun +20, Mighty Swing
        fu-51 Junk Golem | 23 80 14 8 20 0 | huge, Droid, Ambush, Melee Attack, Double Attack, Rapport, Shields 1, \
            Speed 8, Splash 10
        cs-54 Klatoonian Enforcer | 7 20 13 1 10 0 | Advantageous Attack
        lotf-51 Rodian Blaster-for-Hire | 13 10 15 5 20 0 | Deadeye
        cs-57 Rodian Mercenary | 9 20 16 4 10 0 | Double Attack, Mercenary
        ae-52 Rodian Scoundrel | 14 20 15 3 10 0 | Opportunist, Stealth, Twin Attack
        cotf-59 Ugnaught Demolitionist | 3 10 12 0 10 0 | small, Melee Attack, Satchel Charge
        uh-31 Vornskr | 27 70 18 10 10 0 | Jedi Hunter, Melee Attack, Paralysis, Poison +10, Stealth
    """,
    "Old Republic": """
        cotf-1 Bastila Shan | 46 110 19 13 20 4 | Unique, Melee Attack | Battle Meditation, Force Valor, \
            Lightsaber Deflect, Lightsaber Sweep
        kotor-3 Carth Onasi | 37 70 16 7 10 0 | Unique, Pilot, Deadeye, Double Attack, Industrial Repair 10, \
            Intuition, Twin Attack
        ja-1 Jedi Battlemaster | 27 110 19 11 20 4 | Melee Attack, Double Attack, Lightsaber Duelist | Force Leap, \
            Lightsaber Assault, Lightsaber Block, Lightsaber Deflect
        cotf-2 Jedi Consular | 16 60 18 9 20 3 | Melee Attack | Force Alter, Force Stun
        dt-1 Jedi Watchman | 24 70 17 9 20 2 | Melee Attack, Double Attack, Cloaked, Lightsaber Duelist | \
            Lightsaber Block
        lotf-2 Old Republic Recruit | 5 10 13 5 10 0 |
        cotf-6 Old Republic Soldier | 8 10 13 6 20 0 |
        kotor-12 Wookiee Trooper | 11 30 15 7 20 0 | Melee Attack, Cleave, Melee Reach 2, Mighty Swing
    """,
    "Republic": """
        cs-4 ARC Trooper | 18 40 16 10 20 0 | Grenades 10
        cw-2 Ahsoka Tano | 20 60 20 7 20 3 | Unique, Melee Attack, Double Attack, Flurry Attack, Impulsive Sweep, \
            Synergy | Lightsaber Deflect
        cs-3 Anakin Skywalker | 25 70 18 8 20 4 | Unique, Double Attack, Impulsive Sweep, Melee Attack | \
            Lightsaber Precision, Lightsaber Riposte
        rots-5 Bail Organa | 29 70 17 6 10 0 | commander, Unique, Alderaan Senator, Synchronized Fire
        cw-7 Captain Rex | 33 70 16 12 20 0 | commander, Unique, Order 66, Double Attack, Greater Mobile Attack, \
            Penetration 10, Twin Attack
        gaw-26 Captain Rex, 501st Commander | 41 80 16 13 30 0 | commander, Unique, Order 66, Flight, Double Attack, \
            Greater Mobile Attack
        cotf-23 Clone Commander Gree | 18 40 13 10 20 0 | commander, Unique, Order 66, Mobile Attack, Rapport, Speed 8
        cs-6 Clone Trooper | 9 10 13 6 20 0 | Order 66
        cs-8 Clone Trooper Commander | 13 30 14 10 10 0 | commander, Order 66
        cws-1 General Obi-Wan Kenobi | 55 120 22 14 20 2 | commander, Unique, Melee Attack, Double Attack, Mettle, \
            Soresu Style Mastery | Force Renewal 1, Force Push 3, Knight Speed, Master of the Force 2
        cs-19 Mace Windu | 63 150 22 16 20 5 | Unique, Melee Attack, Triple Attack, Vaapad-Style Fighting | \
            Lightsaber Block, Lightsaber Precision
        rots-15 Obi-Wan Kenobi, Jedi Master | 42 120 21 15 20 5 | commander, Unique, Melee Attack, Double Attack | \
            Force Heal 20, Lightsaber Assault, Lightsaber Deflect
        cs-21 Padmé Amidala | 15 60 17 9 10 0 | commander, Unique, Double Attack
        cs-23 Qui-Gon Jinn | 40 110 20 15 20 0 | Unique, Melee Attack, Double Attack
        motf-10 Rodian Diplomat | 5 20 13 0 0 0 | Diplomat, It's a Trap!
        cwb-4 Roron Corobb | 24 90 19 10 20 4 | Unique, Ithorian, Melee Attack, Double Attack | Force Repulse 3, \
            Lightsaber Deflect
        fu-3 Shaak Ti, Jedi Master | 47 130 20 13 20 2 | also Rebel, Unique, Melee Attack, Double Attack, Affinity, \
            Crowd Fighting, Cunning Attack, Lightsaber Duelist, Stealth | Force Renewal 1, Master of the Force 2, \
            Lightsaber Block, Lightsaber Riposte
        cs-26 Yoda | 55 140 22 15 20 3 | small, commander, Unique, Melee Attack, Double Attack, Flurry Attack | \
            Force Defense, Force Renewal 1, Lightsaber Reflect, Master of the Force 3
    """,
    "New Republic": """
        lotf-31 Galactic Alliance Scout | 13 10 13 5 10 0 | Door Gimmick, Flanking Support, Spotter +20, Stealth
        lotf-32 Galactic Alliance Trooper | 11 10 17 7 10 0 | Double Attack, Penetration 10
        uh-52 Kyle Katarn | 31 120 18 12 10 2 | Unique, Accurate Shot, Lightsaber, Stealth
        uh-53 Luke Skywalker, Jedi Master | 74 130 22 16 20 2 | commander, Unique, Melee Attack, Triple Attack | \
            Force Leap, Force Renewal 1, Lightsaber Block, Lightsaber Deflect, Lightsaber Sweep, Lightsaber Throw, \
            Master Speed
        ae-37 Mara Jade, Jedi | 45 110 20 12 10 4 | Unique, Cunning Attack, Deadly Attack, Lightsaber, Stealth, \
            Twin Attack | Lightsaber Assault, Lightsaber Block
        uh-55 New Republic Trooper | 10 10 13 7 20 0 | Advantageous Cover
        bh-14 Talon Karrde | 24 60 16 8 10 0 | Unique, Disruptive, Fringe Reserves 20, Recon, Twin Attack
        lotf-39 Wolf Sazen | 39 100 21 10 20 4 | Unique, Melee Attack, Double Attack, Opportunist | Force Push 2, \
            Surprise Move
        uh-56 Young Jedi Knight | 21 60 18 11 20 2 | Melee Attack | Knight Speed
    """,
    "Sith": """
        cotf-10 Darth Bane | 82 200 20 16 30 2 | Unique, Jedi Hunter, Melee Attack, Double Attack | Force Renewal 1, \
            Lightsaber Assault, Lightsaber Sweep, Lightsaber Throw, Master of the Force 2, Sith Rage, Sith Sorcery
        cotf-11 Darth Malak | 52 120 20 15 20 4 | commander, Unique, Melee Attack, Double Attack, Lightsaber Duelist | \
            Force Storm 2, Lightsaber Throw, Sith Rage
        ja-5 Darth Maul, Sith Apprentice | 43 110 20 11 20 2 | Unique, Melee Attack, Triple Attack, \
            Vaapad-Style Fighting | Knight Speed, Lightsaber Riposte, Sith Rage
        fu-1 Darth Revan | 88 140 21 16 20 2 | commander, Unique, Melee Attack, Triple Attack, Dark Armor, \
            Lightsaber Duelist, Master Tactician | Force Renewal 1, Force Storm 2, Lightsaber Block, \
            Force Corruption 2
        kotor-17 Sith Guard | 5 10 14 4 10 0 | Trooper, Quick Reactions
        kotor-19 Sith Marauder | 22 80 18 11 20 2 | Melee Attack, Double Attack | Lightsaber Deflect, Lightsaber Sweep
        kotor-20 Sith Operative | 10 10 14 4 10 0 | Trooper, Cunning Attack +20
        cotf-16 Sith Trooper | 8 10 14 5 20 0 |
    """,
    "Mandalorian": """
        bh-56 Mandalorian Blademaster | 18 40 16 8 20 0 | Melee Attack, Parry, Twin Attack
        lotf-55 Mandalorian Gunslinger | 17 50 17 9 10 0 | Cunning Attack, Deadly Attack, Double Attack, Evade
        kotor-60 Mandalorian Scout | 19 50 17 8 10 0 | Cloaked, Double Attack, Greater Mobile Attack, Opportunist
        bh-58 Mandalorian Soldier | 16 40 16 8 10 0 | Deadeye, Double Attack
        lotf-56 Mandalorian Trooper | 14 40 16 8 10 0 | Cunning Attack, Deadeye, Stealth
        motf-40 Taung Warrior | 8 40 14 6 20 0 | Melee Attack, Cleave
    """,
    "Separatist": """
        cs-27 Asajj Ventress | 34 100 20 12 20 2 | commander, Unique, Melee Attack, Double Attack, Loner | \
            Lightsaber Riposte
        cs-28 Battle Droid | 4 10 9 0 10 0 | Droid
        cs-31 Battle Droid Officer | 9 20 13 0 10 0 | Droid, Fire Control
        cw-23 Battle Droid Sniper | 10 10 9 5 20 0 | Droid, Accurate Shot, Heavy Weapon, Sniper
        gaw-5 Captain Mar Tuuk | 14 40 14 5 10 0 | commander, Unique, Opportunist
        cs-33 Count Dooku | 52 130 21 16 20 5 | Unique, Double Attack, Lightsaber Duelist, Melee Attack | \
            Lightsaber Block, Lightsaber Precision, Sith Lightning 30
        cs-35 Darth Maul | 55 140 21 14 20 3 | Unique, Deadly Attack, Melee Attack, Rolling Cleave, Triple Attack | \
            Sith Rage
        cs-37 Destroyer Droid | 30 40 16 8 20 0 | large, Droid, Double Attack, Shields 2, Wheel Form
        cs-40 General Grievous | 44 100 20 12 20 1 | commander, Unique, Cyborg, Double Attack
        rots-31 General Grievous, Jedi Hunter | 42 100 19 10 20 1 | Unique, Cyborg, Melee Attack, Quadruple Attack
        cw-28 IG-100 MagnaGuard | 16 60 18 8 20 0 | Droid, Melee Attack, Lightsaber Resistance, Electrostaff +10
        cs-45 Jango Fett | 47 120 19 13 20 0 | Unique, Flight, Bounty Hunter +4, Double Attack
        cs-46 Security Battle Droid | 8 20 13 3 10 0 | Droid, Cunning Attack
        cs-47 Super Battle Droid | 10 20 12 2 20 0 | Droid, Charging Fire, Synchronized Fire
    """,
    "Yuuzhan Vong": """
        ae-59 Advance Scout | 6 10 13 2 10 0 | Force Immunity, Melee Attack, Stealth, Thud Bug
        ja-39 Praetorite Vong Warrior | 22 60 16 8 10 0 | Melee Attack, Cunning Attack +20, Force Immunity, Thud Bug, \
            Twin Attack, Vonduun Crab Armor 11
        lotf-57 Yuuzhan Vong Elite Warrior | 14 50 15 7 10 0 | Force Immunity, Melee Attack, Thud Bug, Twin Attack, \
            Vonduun Crab Armor 11
        lotf-58 Yuuzhan Vong Jedi Hunter | 20 70 16 9 10 0 | Force Immunity, Jedi Hunter, Melee Attack, Thud Bug, \
            Twin Attack, Vonduun Crab Armor 6
        uh-60 Yuuzhan Vong Warrior | 8 30 13 3 10 0 | Force Immunity, Melee Attack, Thud Bug, Vonduun Crab Armor 16
    """,
}
LISTINGS = entered(_ROWS)
