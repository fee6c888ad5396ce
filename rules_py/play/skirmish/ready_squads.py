"""The squads that the game offers ready-made."""

#: Squads to take as they are. The first two are small, and a match for each other; the rest are full size.
READY_SQUADS = {
    "patrol": ("Han Solo", *["Rebel Trooper"] * 3),
    "garrison": ("Stormtrooper Officer", "Elite Stormtrooper", "Scout Trooper", *["Stormtrooper"] * 2),
    "heroes": ("Luke Skywalker, Jedi Knight", "Han Solo", "Chewbacca", "Princess Leia, Senator", "Elite Rebel Trooper"),
    "vader": ("Darth Vader, Sith Lord", "Stormtrooper Officer", "Elite Stormtrooper", *["Stormtrooper"] * 3),
    "commandos": (
        *("Obi-Wan Kenobi", "Luke Skywalker, Rebel", "Rebel Officer"),
        *("Rebel Commando", "Rebel Pilot", "Bothan Spy"),
    ),
    "emperor": (
        *("Emperor Palpatine", "Mara Jade, Emperor's Hand", "Royal Guard"),
        *("Heavy Stormtrooper", "Probe Droid", "Scout Trooper"),
    ),
    "hunters": ("Boba Fett", "Bossk", "Dengar", "Greedo", "Duros Mercenary"),
}
