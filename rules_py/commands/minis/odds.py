"""Work out the exact odds of attacks in Star Wars Miniatures."""

from argparse import ArgumentParser, Namespace

from rules_py.commands.minis import scenes
from rules_py.commands.minis.attack import add_matchup, matchup_question
from rules_py.ruling import Json


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = scenes.ODDS
    parser.add_argument("--attacks", metavar="N", help="how many attacks (default: 1)")
    parser.add_argument("--rerolls", metavar="N", help="Force rerolls, spent on the earliest misses (default: 0)")
    add_matchup(parser)


def question(arguments: Namespace) -> Json:
    series = {"attacks": arguments.attacks, "rerolls": arguments.rerolls}
    return {"calculator": "minis.odds", **matchup_question(arguments), **series}
