"""Check a squad of Star Wars Miniatures, from a list or a CSV file."""

from argparse import ArgumentParser, Namespace

from rules_py.commands import add_encoding, file_text
from rules_py.commands.minis import scenes
from rules_py.ruling import Json


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = scenes.SQUAD
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("file", nargs="?", metavar="FILE", help="the list's file, or - for standard input")
    source.add_argument("--list", metavar="TEXT", help="the list itself")
    add_encoding(parser)
    parser.add_argument("--limit", metavar="POINTS", help="the points agreed on (default: 100)")
    parser.add_argument("--era", help="allow only the factions of an era, such as galactic_civil_war")


def question(arguments: Namespace) -> Json:
    text = file_text(arguments) if arguments.list is None else arguments.list
    return {"calculator": "minis.squad", "text": text, "limit": arguments.limit, "era": arguments.era}
