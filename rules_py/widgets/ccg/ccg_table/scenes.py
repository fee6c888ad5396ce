"""The ready scenes, as starting positions of the `ccg.table` calculator."""

from __future__ import annotations

from rules_py.ruling import Json


def _row(**locations: str) -> list[Json]:
    return [{"id": id, "card": name} for id, name in locations.items()]


def _at(location: str, **cards: str) -> list[Json]:
    return [{"id": id, "card": name, "at": location} for id, name in cards.items()]


def _aboard(craft: str, **cards: str) -> list[Json]:
    return [{"id": id, "card": name, "aboard": craft} for id, name in cards.items()]


def _in_hand(**cards: str) -> list[Json]:
    return [{"id": id, "card": name, "in_hand": True} for id, name in cards.items()]


_HOTH = {
    "locations": [
        _row(
            generators="Main Power Generators",
            perimeter="Defensive Perimeter",
            ridge="North Ridge",
            ice="Ice Plains",
            mountains="Mountains",
            hoth="Hoth",
        )
    ],
    "cards": [
        *_at("generators", snowspeeder="Snowspeeder", threepio="C-3PO"),
        *_at("perimeter", rogue="Rogue 1", luke="Luke Skywalker"),
        *_at("ridge", walker="Imperial Walker"),
        *_aboard("walker", veers="General Veers"),
        *_at("ice", tauntaun="Tauntaun", trooper="Stormtrooper"),
        *_aboard("tauntaun", han="Han Solo"),
        *_at("hoth", destroyer="Imperial-Class Star Destroyer"),
        *_in_hand(chewie="Chewbacca", xwing="X-wing", vader="Darth Vader", scout="Blizzard Scout 1"),
    ],
    "turn": "light",
    "phase": "deploy",
    "force": {"light": 10, "dark": 6},
}

_TATOOINE = {
    "locations": [
        _row(
            cantina="Cantina",
            bay="Docking Bay 94",
            eisley="Mos Eisley",
            farm="Lars' Moisture Farm",
            tatooine="Tatooine",
        ),
        _row(base="Yavin 4: Docking Bay"),
    ],
    "cards": [
        *_at("cantina", obiwan="Obi-Wan Kenobi", arcona="Arcona", trooper="Stormtrooper"),
        *_at("bay", falcon="Millennium Falcon", han="Han Solo", leia="Leia Organa"),
        *_aboard("falcon", chewie="Chewbacca"),
        *_at("eisley", speeder="Luke's X-34 Landspeeder", seezee="CZ-3"),
        *_aboard("speeder", luke="Luke Skywalker"),
        *_at("farm", bantha="Bantha", bossk="Bossk"),
        *_at("tatooine", destroyer="Imperial-Class Star Destroyer"),
        *_aboard("destroyer", tarkin="Grand Moff Tarkin"),
        *_in_hand(rebel="Rebel Trooper", nabrun="Nabrun Leids", garindan="Garindan", probe="Probe Droid"),
    ],
    "turn": "dark",
    "phase": "control",
    "force": {"light": 6, "dark": 9},
}

_SPACE = {
    "locations": [
        _row(base="Yavin 4: Docking Bay", clouds="Clouds", yavin="Yavin 4"),
        _row(trench="Trench", station="Death Star"),
        _row(kessel="Kessel"),
    ],
    "cards": [
        *_at("base", leia="Leia Organa", ywing="Y-wing"),
        *_at("yavin", corvette="Corellian Corvette", falcon="Millennium Falcon"),
        *_aboard("corvette", han="Han Solo"),
        *_at("station", red="Red 5", black="Black 2", tie="TIE Fighter"),
        *_aboard("red", luke="Luke Skywalker", artoo="R2-D2"),
        *_aboard("black", mithel="DS-61-2"),
        *_at("kessel", destroyer="Imperial-Class Star Destroyer"),
        *_aboard("destroyer", bast="Chief Bast", escort="TIE Fighter"),
        *_in_hand(xwing="X-wing", vader="Darth Vader"),
    ],
    "orbit": {"station": "yavin"},
    "turn": "light",
    "phase": "move",
    "force": {"light": 8, "dark": 6},
}

#: The table opens with the first.
SCENES: dict[str, Json] = {"hoth": _HOTH, "tatooine": _TATOOINE, "space": _SPACE}
EMPTY: Json = {"locations": [], "cards": [], "turn": "dark", "phase": "deploy"}
#: The card that the finder's page shows of its own accord.
FIRST_SHOWN = "Luke Skywalker"
#: The categories of card that the table takes.
ON_TABLE = ("character", "starship", "vehicle", "creature", "weapon", "device", "interrupt", "location")
