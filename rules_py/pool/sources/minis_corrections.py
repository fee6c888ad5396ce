"""Where the database of Miniatures differs from the cards, or spells one thing in two ways."""

#: Its sets in the order of their printing, with the codes that begin the ids of their cards.
SETS = {
    "Rebel Storm": "rs",
    "Clone Strike": "cs",
    "Revenge of the Sith": "rots",
    "Universe": "uh",
    "Champions of the Force": "cotf",
    "Bounty Hunters": "bh",
    "Alliance and Empire": "ae",
    "Battle of Hoth": "boh",
    "The Force Unleashed": "fu",
    "Legacy of the Force": "lotf",
    "Knights of the Old Republic": "kotor",
    "The Clone Wars": "cw",
    "Clone Wars Starter": "cws",
    "Clone Wars Battles": "cwb",
    "Clone Wars Scenario": "cwsc",
    "Imperial Entanglements": "ie",
    "Jedi Academy": "ja",
    "Galaxy at War": "gaw",
    "Dark Times": "dt",
    "Masters of the Force": "motf",
}
#: No set: its rows repeat a figure under another faction that it may join.
SECOND_FACTIONS = "Affinity"
#: A flag, which it files among the abilities or the powers.
COMMANDER = "Commander Effect"

FACTIONS = {"Seperatist": "Separatist", "The Old Republic": "Old Republic", "The New Republic": "New Republic"}

#: A title in brackets is printed after a comma, but for these.
BRACKETED = ("Tamtel Skreej (Lando Calrissian)", "Thrawn (Mitth'raw'nuruodo)")
NAMES = {
    "Arc Trooper": "ARC Trooper",
    "Battle Droid on Stap": "Battle Droid on STAP",
    "C-3PO & R2-D2": "C-3PO and R2-D2",
    "Commando On Speeder Bike": "Commando on Speeder Bike",
    "Dark Hellion Swoop Bike Gang member": "Dark Hellion Swoop Bike Gang Member",
    "Darth Side Acolyte": "Dark Side Acolyte",
    "Emperor palpatine on Throne": "Emperor Palpatine on Throne",
    "General Han Solo": "General Solo",
    "Grievous (Kaleesh)": "Grievous, Kaleesh Warlord",
    "Gungan Calvary on Kaadu": "Gungan Cavalry on Kaadu",
    "Han Solo (Stormtrooper Armor)": "Han Solo in Stormtrooper Armor",
    "Hoth Tropper with Atgar Cannon": "Hoth Trooper with Atgar Cannon",
    "Lando Calrissan (Rebel Leader)": "Lando Calrissian, Rebel Leader",
    "Lumiya (The Dark lady)": "Lumiya, the Dark Lady",
    "Maser K'Kruhk": "Master K'Kruhk",
    "Neomoidian Warrior": "Neimoidian Warrior",
    "Obi-Wan Kenobi (Force Spirit)": "Obi-Wan Kenobi, Jedi Spirit",
    "Padme Amidala": "Padmé Amidala",
    "Qui-Gon Jinn (jedi Trainer)": "Qui-Gon Jinn, Jedi Trainer",
    "Rodian Blaster-For-Hire": "Rodian Blaster-for-Hire",
    "Star Destroyer officer": "Star Destroyer Officer",
    "Twi'Lek Scout": "Twi'lek Scout",
    "Wookie Commando": "Wookiee Commando",
    "Wookiee warrior": "Wookiee Warrior",
}

#: What an entry stands for, which may be two.
ABILITIES = {
    "Cunning Attack 10": "Cunning Attack",
    "Flux Destiny 10": "Flux Density 10",
    "Immediate Droid Reserve": "Immediate Droid Reserves",
    "Opportunist 10": "Opportunist",
    "Pheremones": "Pheromones",
    "Playeryin Bol": "Plaeryin Bol",
    "Recon Squad Cover": "Recon;Squad Cover",
    "Teras Kesai Style": "Teräs Käsi Style",
}
POWERS = {
    "Force Grip": "Force Grip 1",
    "Force Renewal": "Force Renewal 1",
    "Force Storm": "Force Storm 2",
    "Heal 20": "Force Heal 20",
    "Indescriminate Rage": "Indiscriminate Rage",
}
#: Abilities that it files among the powers.
NOT_POWERS = ("Cloaked",)
#: What has a number on every card. Where the database lacks it, we print a question mark, and no rule applies it.
NUMBERED = (
    "Bounty Hunter",
    "Careful Shot",
    "Droid Reinforcements",
    "Electric Shock",
    "Flamethrower",
    "Force Heal",
    "Force Push",
    "Grenades",
    "Gunner",
    "Heal",
    "Immediate Droid Reserves",
    "Industrial Repair",
    "Ion Gun",
    "Repair",
    "Speed",
)
#: What has a plus sign before its number, since that is a bonus.
BONUSES = (
    "Bounty Hunter",
    "Careful Shot",
    "Charging Assault",
    "Cunning Attack",
    "Electrostaff",
    "Gang",
    "Gunner",
    "Ion Gun",
    "Long Shot",
    "Merciless",
    "Opportunist",
    "Poison",
    "Protective",
    "Rend",
    "Shaper",
    "Spotter",
    "Swarm",
    "Virulent Poison",
)

DEFENSE = {"Wicket": 18}
MORE_ABILITIES = {"Luke Skywalker, Champion of the Force": "Flurry Attack"}
MORE_POWERS = {"Darth Revan": "Force Corruption 2"}
