"""The 60 figures of Rebel Storm, in the form that `listings.entered` reads.

The numbers were read in a fan database (github.com/diomeneus/SW_Minis_Drafter) and were not checked against the cards.
"""

from rules_py.minis.cards.listings import entered

_ROWS = {
    "Rebel": """
        1 Bothan Spy | 7 10 11 4 10 0 | Grenades 10
        2 C-3PO | 6 30 15 0 0 0 | Unique, Droid, Draw Fire
        3 Chewbacca | 24 100 17 8 20 0 | Unique, Cleave, Momentum
        4 Commando on Speeder Bike | 21 30 15 6 20 0 | large, Flight, Accelerate, Strafe Attack
        5 Elite Hoth Trooper | 12 30 16 6 20 0 |
        6 Elite Rebel Trooper | 7 20 13 7 10 0 |
        7 Han Solo | 28 80 17 8 20 1 | Unique, Accurate Shot, Cunning Attack
        8 Hoth Trooper | 7 20 15 5 10 0 |
        9 Luke Skywalker, Jedi Knight | 27 90 18 10 20 3 | Unique, Double Attack, Melee Attack | Force Leap, \
            Lightsaber Sweep
        10 Luke Skywalker, Rebel | 17 40 17 7 20 2 | Unique, Impulsive Shot
        11 Obi-Wan Kenobi | 38 100 19 14 20 5 | Unique, Double Attack, Melee Attack | Force Spirit 8, Heal 20, \
            Lightsaber Sweep
        12 Princess Leia, Captive | 13 60 13 7 10 2 | Unique, Melee Attack
        13 Princess Leia, Senator | 13 40 15 7 10 1 | commander, Unique
        14 R2-D2 | 8 30 17 0 0 0 | small, Unique, Droid, Override, Repair 10
        15 Rebel Commando | 14 40 15 5 10 0 | Grenades 10, Stealth
        16 Rebel Officer | 13 30 15 7 10 0 | commander
        17 Rebel Pilot | 10 20 14 7 10 0 | Grenades 10
        18,19 Rebel Trooper | 5 10 13 5 10 0 |
        20 Wookiee Soldier | 7 30 12 6 10 0 | Cleave, Melee Attack
    """,
    "Imperial": """
        21 Darth Vader, Dark Jedi | 55 140 22 14 20 5 | commander, Unique, Double Attack, Melee Attack | Force Grip, \
            Lightsaber Sweep
        22 Darth Vader, Sith Lord | 60 140 23 16 20 5 | Unique, Triple Attack, Melee Attack | Lightsaber Sweep
        23 Elite Snowtrooper | 12 30 17 6 20 0 |
        24 Elite Stormtrooper | 11 20 16 8 20 0 |
        25 Emperor Palpatine | 40 130 20 0 0 4 | commander, Unique | Force Lightning 2, Force Renewal 1, Force Storm
        26 General Veers | 21 70 16 6 10 0 | commander, Unique
        27 Grand Moff Tarkin | 11 40 14 3 10 0 | commander, Unique
        28 Heavy Stormtrooper | 12 20 16 6 30 0 | Heavy Weapon
        29 Imperial Officer | 14 30 14 5 10 0 | commander
        30 Mara Jade, Emperor's Hand | 20 60 18 9 10 3 | Unique, Cunning Attack, Hand of the Emperor | Blaster Barrage
        31 Probe Droid | 8 30 14 1 10 0 | large, Droid, Flight, Recon, Self-Destruct 10
        32 Royal Guard | 11 30 17 8 20 0 | Emperor's Bodyguard, Melee Attack
        33 Scout Trooper | 8 20 15 5 10 0 | Stealth
        34 Scout Trooper on Speeder Bike | 21 30 17 5 20 0 | large, Flight, Accelerate, Strafe Attack
        35 Snowtrooper | 7 20 16 4 10 0 |
        36,37,38 Stormtrooper | 5 10 16 4 10 0 |
        39 Stormtrooper Officer | 14 30 18 8 10 0 | commander, Double Attack
        40 Sandtrooper on Dewback | 15 60 17 4 10 0 | large, Momentum
    """,
    "Fringe": """
        41 Bespin Guard | 5 10 12 3 10 0 | Advantageous Cover
        42 Boba Fett | 50 110 20 12 20 0 | Unique, Flight, Accurate Shot, Bounty Hunter +4, Double Attack
        43 Dengar | 15 40 17 8 20 0 | Unique, Bounty Hunter +4
        44 Duros Mercenary | 6 10 14 6 10 0 |
        45 Ewok | 3 10 12 1 10 0 | small, Melee Attack, Swarm +1
        46 4-LOM | 21 70 18 8 20 0 | Unique, Droid, Bounty Hunter +4, Careful Shot +4
        47 Gamorrean Guard | 9 30 12 4 20 0 | Melee Attack, Mighty Swing
        48 IG-88 | 37 80 19 11 20 0 | Unique, Droid, Bounty Hunter +4, Double Attack
        49 Ithorian Scout | 6 20 11 4 10 0 | Cunning Attack, Melee Attack, Stealth
        50 Jabba the Hutt | 50 80 17 7 10 0 | large, commander, Unique, Speed 2, Fringe Reinforcements 30, Melee Attack
        51 Jawa | 5 10 11 4 10 0 | small, Ion Gun +20
        52 Lando Calrissian | 16 50 16 7 10 0 | commander, Unique, Double Attack
        53 Mon Calamari Mercenary | 10 10 13 7 10 0 | Double Attack
        54 Quarren Assassin | 12 30 13 7 10 0 | Cunning Attack, Mobile Attack
        55 Greedo | 12 30 15 6 10 0 | Unique, Bounty Hunter +4, Cunning Attack
        56 Bossk | 17 40 17 7 20 0 | Unique, Bounty Hunter +4, Double Claw Attack
        57 Tusken Raider | 4 10 13 5 10 0 | Melee Attack, Mighty Swing
        58 Twi'lek Bodyguard | 10 30 15 4 10 0 | Bodyguard, Melee Attack
        59 Twi'lek Scoundrel | 7 20 14 5 10 0 | Cunning Attack, Melee Attack
        60 Wampa | 13 50 16 7 10 0 | large, Savage, Double Attack, Melee Attack, Rend +20
    """,
}
LISTINGS = entered(_ROWS, "rs")
