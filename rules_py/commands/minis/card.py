"""Say what a card of Star Wars Miniatures does, and what of it is not applied."""

from argparse import ArgumentParser, Namespace

from rules_py.ruling import Json


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("card", help="its name or its id")


def question(arguments: Namespace) -> Json:
    return {"calculator": "minis.card", "card": arguments.card}
