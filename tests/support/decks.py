"""One small deck of core cards, in each shape that players save."""

XML = """<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<deck>
    <card blueprintId="1_168" horizontal="false" title="Darth Vader"/>
    <card blueprintId="1_168" horizontal="false" title="Darth Vader"/>
    <card blueprintId="1_194" horizontal="false" title="Stormtrooper"/>
    <card blueprintId="1_194" horizontal="false" title="Stormtrooper"/>
    <card blueprintId="1_194" horizontal="false" title="Stormtrooper"/>
    <card blueprintId="1_312" horizontal="false" title="Blaster Rifle"/>
    <card blueprintId="1_295" horizontal="true" title="Tatooine: Mos Eisley"/>
    <cardOutsideDeck blueprintId="999_1" horizontal="false" title="Shields &amp; Such"/>
</deck>
"""
SHAPES = {
    "xml": XML,
    "ids": "1_194,1_168,1_312,1_194,1_168^,1_295,1_194|999_1\n",
    "listing": "Patrol\n\nDeck:\nCHARACTER\n2x Darth Vader (AI)\n3x Stormtrooper\n\n"
    "LOCATION\n1x Tatooine: Mos Eisley\n\n"
    "WEAPON\n1x Blaster Rifle\n\nOutside Deck:\nDEFENSIVE_SHIELD\n1x Some Shield\n\nEFFECT\n1x Some Effect\n",
    "tournament": "2031 Harbour Cup Day 2 DS\n4 June 2031\nhttps://example.org/patrol/\n\n\nCHARACTERS\n"
    "2x Darth Vader\n3x Stormtrooper\nLOCATIONS\n1x Tatooine: Mos Eisley\nWEAPONS\n1x Blaster Rifle\n",
    "holotable": "back imp.gif\n"
    + "".join(
        f'card "/starwars/Premiere-Dark/t_x" "{title}\\nDark {kind} [C] \\n\\nText: "Hi" (2)" {copies}\n'
        for title, kind, copies in (
            ("•Darth Vader (1)", "Character - Imperial", 2),
            ("Stormtrooper (1)", "Character - Imperial", 3),
            ("Blaster Rifle (3)", "Weapon - Character", 1),
            ("•Tatooine: Mos Eisley (0)", "Location - Site", 1),
        )
    ),
    "holotable 2": 'ver 2\nback imp.gif\ncard "/starwars/Premiere-Dark/t_darthvader" 2\n'
    'card "/starwars/Premiere-Dark/t_stormtrooper" 3\ncard "/starwars/Premiere-Dark/t_blasterrifle" 1\n'
    'card "/starwars/Premiere-Dark/t_tatooinemoseisley" 1 1 1\n',
    "swccgdb": "Patrol 2.1\n\nSide: Dark\n\nSets: From Premiere to Premiere\n\nCharacters\n2x Darth Vader [Premiere]\n"
    "3x Stormtrooper [Premiere]\n\nLocation\n1x Tatooine: Mos Eisley [Premiere]\n\n"
    "Weapon\n1x Blaster Rifle [Premiere]\n",
    "forum": "Title: my patrol\nBy: a player\n\n[b]Starting(1)[/b]\nmos eisley (start)\n\nDudes (5)\nDarth Vaderx2\n"
    "Stormtrooper x3 (cheap)\n\n--Weapons/Devices (1)--\nBlaster Rifle\n\nStrategy:\nWalk in.\nDarth Vader\n",
}
