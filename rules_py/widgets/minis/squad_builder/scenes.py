"""The squads that the builder offers as examples."""

#: A legal squad for each side, to try things with.
EXAMPLES = {
    "A": {
        "Han Solo": 1,
        "Luke Skywalker, Jedi Knight": 1,
        "Rebel Officer": 1,
        "Wookiee Soldier": 1,
        "Rebel Trooper": 5,
    },
    "B": {"Darth Vader, Dark Jedi": 1, "Stormtrooper Officer": 1, "Elite Stormtrooper": 1, "Stormtrooper": 4},
}
