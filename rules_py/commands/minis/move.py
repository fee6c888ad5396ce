"""What a move on a battle map costs, whether it is legal, and whom it provokes.

MAP is a JSON file with "map" and "figures", such as the battle map page saves. Begin the path where the figure is:

  rules-py move battle.json A1 1,2 2,2 3,3
"""

from argparse import ArgumentParser, Namespace

from rules_py.commands import add_encoding, file_json
from rules_py.formats.battle_map import saved_question
from rules_py.ruling import Json


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="MAP", help="the map's file, or - for standard input")
    add_encoding(parser)
    parser.add_argument("mover", metavar="MOVER", help="a figure's id")
    parser.add_argument("path", metavar="X,Y", nargs="+", help="the squares of the path, the start included")
    parser.add_argument("--attack-after", metavar="STEPS", help="it also attacks, after so many steps")
    parser.add_argument("--force", metavar="speed|leap", help="what it spends a Force point on")
    parser.add_argument("--strafe", action="store_true", help="it attacks the enemies that it flies over")
    parser.add_argument("--extra", action="store_true", help="these are the extra squares of a commander effect")


def question(arguments: Namespace) -> Json:
    saved = saved_question(file_json(arguments))
    asked = {key: part for key, part in saved.items() if key not in ("attacker", "target", "helpers")}
    path = [square.strip("()[] ").split(",") for square in arguments.path]
    plan = {key: getattr(arguments, key) for key in ("mover", "attack_after", "force", "strafe", "extra")}
    return asked | plan | {"calculator": "minis.move", "path": path}
