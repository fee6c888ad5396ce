"""What GEMP's database lacks, and the words in it that stand for others."""

#: A mobile system's is the one that it starts at.
PARSECS = {
    "Ahch-To": 9, "Alderaan": 2, "Anoat": 5, "Aquaris": 4, "Bespin": 6, "Bothawui": 2, "Carida": 1, "Chandrila": 4,
    "Christophsis": 6, "Clak'dor VII": 7, "Corellia": 1, "Corulag": 4, "Coruscant": 0, "Crait": 8, "D'Qar": 5,
    "Dagobah": 9, "Dantooine": 5, "Death Star": 0, "Death Star (V)": 4, "Death Star II": 8, "Endor": 8, "Eriadu": 1,
    "Fondor": 6, "Gall": 9, "Geonosis": 7, "Hosnian Prime": 1, "Hoth": 5, "Jakku": 4, "Jedha": 4, "Kamino": 7,
    "Kashyyyk": 6, "Kessel": 8, "Kiffex": 2, "Kijimi": 6, "Kirdo III": 1, "Kuat": 1, "Lothal": 6, "Malachor": 6,
    "Malastare": 3, "Mandalore": 4, "Mon Calamari": 6, "Mustafar": 7, "Naboo": 5, "Nal Hutta": 3, "Nar Shaddaa": 3,
    "Ord Mantell": 7, "Polis Massa": 8, "Raithal": 3, "Ralltiir": 3, "Rendezvous Point": 13, "Rendili": 2, "Roche": 7,
    "Scarif": 7, "Starkiller Base": 1, "Sullust": 7, "Takodana": 5, "Tatooine": 7, "Tibrin": 2, "Wakeelmui": 2,
    "Yavin 4": 4,
}  # fmt: skip
#: The places that begin a site's title, and are on a planet.
PLANETS = {
    "Cloud City": "Bespin",
    "Jabba's Palace": "Tatooine",
    "Maz's Castle": "Takodana",
    "Xizor's Palace": "Coruscant",
}
#: Cards with a choice of two destiny numbers, of which it keeps one.
TWO_DESTINIES = ("2_14", "6_3", "14_3", "111_2", "201_6", "204_1", "211_28")

#: What a keyword or a model also makes a card.
BROADER = {
    **dict.fromkeys(("sandtrooper", "snowtrooper", "death_trooper"), "stormtrooper trooper"),
    **dict.fromkeys(("stormtrooper", "death_star_trooper", "echo_base_trooper", "cloud_city_trooper"), "trooper"),
    **dict.fromkeys(("protocol_droid", "battle_droid", "vehicle_droid"), "drives"),
    **dict.fromkeys(("twin_pod_cloud_car", "talon_i_combat_cloud_car"), "cloud_car"),
    **dict.fromkeys(("blaster_rifle", "dh17_blaster"), "blaster"),
    "biker_scout": "stormtrooper trooper scout",
    "clone_trooper": "trooper",
    "imperial_trooper_guard": "trooper guard",
    "coruscant_guard": "trooper guard",
    "astromech_droid": "astromech nav_computer",
    "modified_z_95_headhunter": "z_95_headhunter",
    "sandspeeder": "t_47",
}
