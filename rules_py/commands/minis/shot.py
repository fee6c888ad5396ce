"""Whom a figure on a battle map may attack: sight, range, cover and the chance to hit.

MAP is a JSON file with "map" and "figures", such as the battle map page saves:

  rules-py shot battle.json A1
  rules-py shot battle.json A1 B2 --helpers 1
"""

from argparse import ArgumentParser, Namespace

from rules_py.commands import add_encoding, file_json
from rules_py.formats.battle_map import saved_question
from rules_py.ruling import Json


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="MAP", help="the map's file, or - for standard input")
    add_encoding(parser)
    parser.add_argument("attacker", metavar="ATTACKER", nargs="?", help="a figure's id (default: the file's shot)")
    parser.add_argument("target", metavar="TARGET", nargs="?", help="an enemy's id (default: every enemy)")
    parser.add_argument("--helpers", metavar="N", help="how many allies combine fire on the target")


def question(arguments: Namespace) -> Json:
    saved = saved_question(file_json(arguments))
    if arguments.attacker:
        saved |= {"attacker": arguments.attacker, "target": arguments.target, "helpers": None}
    return saved | {"calculator": "minis.shot", "helpers": arguments.helpers or saved.get("helpers")}
