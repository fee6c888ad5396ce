"""What the table of one squad against another starts with."""

SQUAD_ODDS = {
    "attackers": "Han Solo\nLuke Skywalker, Jedi Knight\nRebel Commando\nRebel Trooper x6",
    "targets": "Darth Vader, Dark Jedi\nStormtrooper Officer\nElite Stormtrooper\nStormtrooper x4",
}
