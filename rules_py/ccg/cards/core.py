"""The core's cards, by their ids and printed numbers, which agree with GEMP's database. Their text is in `texts`."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from rules_py.ccg.cards.printed import DOT, Capacity, Card
from rules_py.ccg.effects.kinds import NO_TEXT
from rules_py.ccg.effects.terms import Side
from rules_py.ccg.texts import TEXTS


def _card(id: str, title: str, traits: str, destiny: int | None, *numbers: Any, **more: Any) -> Card:
    """After destiny, the numbers are deploy cost, forfeit value, power and ability, then a vehicle's landspeed."""
    side: Side = "light" if traits.startswith("light") else "dark"
    more |= {"copies": 1} if "unique" in traits.split() else {}
    more["uniqueness"] = DOT * more.get("copies", 0)
    more["personas"] = frozenset(more.pop("persona", "").split())
    text = TEXTS.get(id, NO_TEXT)
    return Card(title, side, frozenset(traits.split()), *numbers, id=id, text=text, destiny=destiny, **more)


def _character(id: str, title: str, traits: str, destiny: int | None, *numbers: int, **more: Any) -> Card:
    return _card(id, title, f"{traits} character", destiny, *numbers, landspeed=1, **more)


def _craft(id: str, title: str, traits: str, destiny: int, *numbers: int, **more: Any) -> Card:
    """A craft with ability has a permanent pilot."""
    slots = Capacity(**{name: more.pop(name) for name in Capacity._fields if name in more})
    return _card(id, title, traits, destiny, *numbers, capacity=slots, permanent_pilots=1 if numbers[3] else 0, **more)


def _vehicle(id: str, title: str, traits: str, *numbers: int, **more: Any) -> Card:
    return _craft(id, title, f"{traits} vehicle", *numbers, **more)


def _starship(id: str, title: str, traits: str, *numbers: int, jump: int | None = None, **more: Any) -> Card:
    """All of these that have a hyperdrive have a nav computer too."""
    computer = "nav_computer" if jump else ""
    fleet = "rebel_starship" if traits.startswith("light") else "imperial_starship"
    return _craft(id, title, f"{traits} starship enclosed {fleet} {computer}", *numbers, hyperspeed=jump, **more)


# fmt: off
CARDS: tuple[Card, ...] = (
    _character("2_1", "Arcona", "light alien arcona scout", 3, 2, 2, 1, 1, copies=3),
    _character("1_5", "C-3PO (See-Threepio)", "light unique droid drives protocol_droid", 3, 3, 4, 1, persona="c3po"),
    _character("2_3", "Chewbacca", "light unique alien rebel pilot smuggler warrior wookiee",
               1, 4, 6, 6, 2, persona="chewie"),
    _character("1_6", "CZ-3 (Seezee-Three)", "light droid communications_droid", 3, 1, 4, 1),
    _character("1_11", "Han Solo", "light unique rebel pilot han corellian gambler pirate smuggler warrior",
               1, 3, 6, 3, 3, persona="han"),
    _character("1_17", "Leia Organa", "light unique rebel spy alderaanian female leader senator warrior",
               1, 3, 6, 3, 3, persona="leia"),
    _character("1_19", "Luke Skywalker", "light unique rebel pilot luke red_squadron warrior",
               1, 3, 7, 3, 4, persona="luke"),
    _character("1_21", "Obi-Wan Kenobi", "light unique rebel general warrior", 1, 5, 9, 5, 6, persona="obiwan"),
    _character("2_14", "R2-D2 (Artoo-Detoo)", "light unique droid astromech nav_computer spy astromech_droid",
               None, 3, 4, 1, persona="r2d2"),
    _character("1_26", "Rebel Guard", "light rebel guard", 3, 2, 1, 0, 1),
    _character("1_27", "Rebel Pilot", "light rebel pilot", 3, 2, 2, 0, 2),
    _character("1_28", "Rebel Trooper", "light rebel alderaanian trooper warrior", 1, 1, 2, 1, 1),
    _character("3_16", "Rebel Scout", "light rebel scout warrior", 2, 2, 3, 2, 1, copies=3),

    _character("4_92", "Bossk", "dark unique alien pilot bounty_hunter trandoshan warrior",
               1, 4, 3, 4, 2, persona="bossk"),
    _character("1_165", "Chief Bast", "dark unique imperial pilot", 2, 2, 3, 2, 2),
    _character("1_168", "Darth Vader", "dark unique imperial pilot black_squadron warrior",
               1, 6, 8, 6, 6, persona="vader"),
    _character("1_173", "DS-61-2", "dark unique imperial pilot black_squadron warrior",
               2, 2, 4, 2, 2, persona="ds_61_2"),
    _character("1_177", "Garindan", "dark unique alien spy kubaz", 4, 2, 3, 1, 1, persona="garindan"),
    _character("3_87", "General Veers", "dark unique imperial pilot general leader warrior",
               1, 3, 5, 3, 3, persona="veers"),
    _character("1_179", "Grand Moff Tarkin", "dark unique imperial pilot leader moff warrior",
               1, 4, 6, 4, 3, persona="tarkin"),
    _character("14_80", "Infantry Battle Droid",
               "dark droid drives presence_icon battle_droid episode_i infantry_battle_droid",
               3, 3, 3, 2, armor=4),
    _character("3_90", "Probe Droid", "dark droid spy probe_droid", 2, 2, 5, 2, armor=3),
    _character("1_194", "Stormtrooper", "dark imperial stormtrooper trooper warrior", 1, 1, 2, 1, 1),
    _character("1_178", "General Tagge", "dark unique imperial general leader warrior", 1, 3, 4, 3, 3),
    _character("7_201", "Sandtrooper", "dark imperial sandtrooper stormtrooper trooper warrior", 3, 2, 3, 2, 1),
    _character("1_181", "Imperial Trooper Guard", "dark imperial guard imperial_trooper_guard trooper", 3, 2, 1, 0, 1),

    _vehicle("1_149", "Luke's X-34 Landspeeder", "light unique transport landspeeder",
             3, 2, 4, 1, 0, 4, drivers=1, passengers=2, maneuver=5),
    _vehicle("104_3", "Rebel Snowspeeder", "light combat enclosed snowspeeder t_47",
             3, 1, 2, 2, 1, 4, pilots_or_passengers=1, maneuver=3),
    _vehicle("3_66", "Rogue 1", "light unique combat enclosed rogue_squadron snowspeeder t_47",
             2, 2, 6, 3, 0, 4, pilots_or_passengers=2, maneuver=4),
    _vehicle("3_69", "Snowspeeder", "light combat enclosed snowspeeder t_47",
             1, 2, 4, 3, 1, 4, pilots_or_passengers=1, maneuver=4),
    _card("3_70", "Tauntaun", "light vehicle mount tauntaun",
          4, 1, 3, 1, Fraction(1, 4), 2, capacity=Capacity(passengers=1), maneuver=2),

    _card("1_307", "Bantha", "dark vehicle mount bantha",
          3, 1, 3, 1, Fraction(1, 2), 1, capacity=Capacity(passengers=2), maneuver=2),
    _vehicle("2_156", "Bespin Motors Void Spider THX 1138", "dark shuttle enclosed",
             2, 2, 4, 1, 1, 3, passengers=3, maneuver=4),
    _vehicle("3_156", "Blizzard Scout 1", "dark unique combat enclosed at_st",
             4, 3, 5, 3, 1, 3, pilots_or_passengers=1, armor=4),
    _vehicle("104_5", "Imperial Walker", "dark combat enclosed at_at",
             2, 4, 4, 4, 1, 1, pilots=1, passengers=8, armor=6),
    _vehicle("1_308", "Lift Tube", "dark transport enclosed", 6, 1, 1, 0, 0, 3, passengers=4, maneuver=1),
    _vehicle("6_173", "Skiff", "dark transport skiff", 2, 3, 3, 3, 0, 3, drivers=1, passengers=5, maneuver=3),
    _vehicle("1_310", "Ubrikkian 9000 Z001", "dark transport enclosed landspeeder",
             2, 2, 4, 2, 0, 3, drivers=1, passengers=2, maneuver=6),

    _starship("1_140", "Corellian Corvette", "light capital corellian_corvette",
              1, 4, 8, 5, 1, jump=3, pilots=3, passengers=4, vehicles=1, armor=4),
    _starship("3_65", "Medium Transport", "light capital medium_transport",
              3, 2, 4, 1, 1, jump=4, pilots=1, passengers=4, vehicles=1, armor=3),
    _starship("1_143", "Millennium Falcon", "light unique starfighter modified_light_freighter freighter",
              2, 3, 7, 3, 0, jump=6, pilots=2, passengers=2, persona="falcon", maneuver=4),
    _starship("2_71", "Red 5", "light unique starfighter red_5 red_squadron x_wing",
              2, 3, 6, 3, 0, jump=5, pilots=1, astromechs=1, persona="red_5", maneuver=4),
    _starship("1_146", "X-wing", "light starfighter x_wing", 2, 2, 4, 3, 1, jump=5, maneuver=4),
    _starship("1_147", "Y-wing", "light starfighter y_wing", 3, 1, 2, 2, 1, jump=4, pilots_or_passengers=1, maneuver=3),

    _starship("1_299", "Black 2", "dark unique starfighter tie black_squadron tie_ln",
              2, 1, 3, 1, 0, pilots=1, persona="black_2", maneuver=4),
    _starship("1_302", "Imperial-Class Star Destroyer", "dark capital star_destroyer imperial_class_star_destroyer",
              1, 8, 9, 8, 1, jump=3, pilots=6, passengers=8, vehicles=2, ties=4, armor=6),
    _starship("1_304", "TIE Fighter", "dark starfighter tie tie_ln", 1, 1, 2, 1, 1, maneuver=3),

    _card("3_93", "Wampa", "dark creature wampa", 3, 4, landspeed=1, defense_value=3),
    _card("1_243", "Elis Helrot", "dark interrupt used_interrupt", 4),
    _card("1_97", "Nabrun Leids", "light interrupt used_interrupt", 4),
    _card("1_105", "Rebel Barrier", "light interrupt used_interrupt", 4),
    _card("1_106", "Rebel Reinforcements", "light interrupt lost_interrupt", 4),
    _card("1_116", "The Force Is Strong With This One", "light interrupt lost_interrupt", 5),
    _card("1_119", "Warrior's Courage", "light unique interrupt lost_interrupt", 4),
    _card("2_50", "Houjix", "light interrupt dejarik lost_interrupt", 1),
    _card("1_248", "I Have You Now", "dark interrupt lost_interrupt", 5),
    _card("1_249", "Imperial Barrier", "dark interrupt used_interrupt", 4),
    _card("1_251", "Imperial Reinforcements", "dark interrupt lost_interrupt", 4),
    _card("1_258", "Lone Warrior", "dark unique interrupt lost_interrupt", 4),
    _card("2_132", "Ghhhk", "dark interrupt dejarik lost_interrupt", 1),

    _card("1_152", "Blaster", "light weapon blaster character_weapon", 3),
    _card("1_153", "Blaster Rifle", "light weapon blaster blaster_rifle character_weapon", 3),
    _card("1_157", "Obi-Wan's Lightsaber", "light unique weapon character_weapon lightsaber", 1),
    _card("1_312", "Blaster Rifle", "dark weapon blaster blaster_rifle character_weapon", 3),
    _card("1_317", "Imperial Blaster", "dark weapon blaster character_weapon dh17_blaster", 3),
    _card("1_324", "Vader's Lightsaber", "dark unique weapon character_weapon lightsaber", 1,
          persona="vaders_lightsaber"),
)
# fmt: on
