"""Answer a question written in JSON, and print the answer as JSON."""

from argparse import ArgumentParser, Namespace

from rules_py.commands import add_encoding, file_json
from rules_py.ruling import Json


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the question's file, or - for standard input")
    add_encoding(parser)
    parser.set_defaults(json=True)


def question(arguments: Namespace) -> Json:
    return file_json(arguments)
