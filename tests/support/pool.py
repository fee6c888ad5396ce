"""A map with a figure that the core lacks."""

from rules_py.formats import share

ZAM = "Zam Wesell (cs-60)"
MAP = {"map": {"width": 6, "height": 4}, "figures": [{"id": "A1", "side": "a", "card": ZAM, "at": [1, 1]}]}
LINK = "minis/map/#" + share.fragment("battle_map", MAP | {"attacker": "A1"})
