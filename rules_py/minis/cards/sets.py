"""The sets in the order of their printing, by the codes that begin the ids of their cards."""

SETS = {
    "rs": "Rebel Storm",
    "cs": "Clone Strike",
    "rots": "Revenge of the Sith",
    "uh": "Universe",
    "cotf": "Champions of the Force",
    "bh": "Bounty Hunters",
    "ae": "Alliance and Empire",
    "boh": "Battle of Hoth",
    "fu": "The Force Unleashed",
    "lotf": "Legacy of the Force",
    "kotor": "Knights of the Old Republic",
    "cw": "The Clone Wars",
    "cws": "Clone Wars Starter",
    "cwb": "Clone Wars Battles",
    "cwsc": "Clone Wars Scenario",
    "ie": "Imperial Entanglements",
    "ja": "Jedi Academy",
    "gaw": "Galaxy at War",
    "dt": "The Dark Times",
    "motf": "Masters of the Force",
}
