"""A squad to take as it is for each faction: legal at 100 points, and made of the core's cards."""

#: How many of each card, by its name.
FACTION_SQUADS = {
    "Rebel": {
        "Han Solo, Rebel Hero": 1,
        "Luke Skywalker, Jedi Knight": 1,
        "Rebel Trooper on Tauntaun": 1,
        "Rebel Trooper": 5,
    },
    "Imperial": {
        "Darth Vader, Sith Lord": 1,
        "Stormtrooper Officer": 1,
        "Sandtrooper": 1,
        "Stormtrooper": 3,
    },
    "Fringe": {
        "4-LOM": 1,
        "Bossk": 1,
        "Greedo": 1,
        "Defel Spy": 1,
        "Rodian Scoundrel": 1,
        "Human Scoundrel": 1,
        "Human Blaster-for-Hire": 2,
    },
    "Old Republic": {
        "Jedi Battlemaster": 1,
        "Jedi Watchman": 1,
        "Wookiee Trooper": 1,
        "Old Republic Soldier": 1,
        "Old Republic Recruit": 6,
    },
    "Republic": {
        "Obi-Wan Kenobi, Jedi Master": 1,
        "ARC Trooper": 1,
        "Clone Trooper Commander": 1,
        "Clone Trooper": 3,
    },
    "New Republic": {
        "Mara Jade, Jedi": 1,
        "Young Jedi Knight": 1,
        "Galactic Alliance Trooper": 3,
    },
    "Sith": {
        "Darth Maul, Sith Apprentice": 1,
        "Sith Marauder": 1,
        "Sith Operative": 1,
        "Sith Trooper": 3,
    },
    "Mandalorian": {
        "Mandalorian Scout": 1,
        "Mandalorian Blademaster": 1,
        "Mandalorian Gunslinger": 1,
        "Mandalorian Soldier": 1,
        "Mandalorian Trooper": 1,
        "Taung Warrior": 2,
    },
    "Separatist": {
        "General Grievous, Jedi Hunter": 1,
        "IG-100 MagnaGuard": 1,
        "Battle Droid Sniper": 1,
        "Security Battle Droid": 2,
        "Battle Droid": 4,
    },
    "Yuuzhan Vong": {
        "Praetorite Vong Warrior": 1,
        "Yuuzhan Vong Jedi Hunter": 1,
        "Yuuzhan Vong Elite Warrior": 2,
        "Yuuzhan Vong Warrior": 3,
        "Advance Scout": 1,
    },
}
