"""The `rules-py` command. It exits with 0 for an answer, 2 for input that cannot be read, or as `terminal` says."""

from __future__ import annotations

import io
import json
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from typing import NoReturn

from rules_py import commands
from rules_py.calculators import ask, refusal
from rules_py.language import language, languages
from rules_py.loading import GAMES, listed, of_either_game
from rules_py.names import quoted
from rules_py.ruling import InputError, Json
from rules_py.terminal import guarded

_USAGE_ERROR_LENGTH = 300


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """The message quotes what was typed, which may be a whole list that was pasted without quotes."""
        super().error(quoted(message, _USAGE_ERROR_LENGTH))


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command."""
    return guarded(lambda: _run(argv))


def _run(argv: Sequence[str] | None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    arguments = _parser().parse_args(argv)
    try:
        answer = ask(arguments.question(arguments), arguments.lang)
    except InputError as error:
        answer = refusal(error, language(arguments.lang if arguments.lang in languages() else "en"))
    if arguments.json:
        print(json.dumps(answer, ensure_ascii=False, indent=2))
    elif "error" in answer:
        print("{field}: {text}".format_map(answer["error"]), file=sys.stderr)
    else:
        print(_for_people(answer))
    return 2 if "error" in answer else 0


def _parser() -> ArgumentParser:
    parser = _Parser(prog="rules-py", description="Rulings for Star Wars Miniatures and the Star Wars CCG.")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    names = {name for folder in GAMES for name in listed(f"{commands.__name__}.{folder}")}
    for name in sorted(names.union(listed(commands.__name__, folders=False))):
        command = of_either_game(commands.__name__, name)
        about = command.__doc__ or ""
        subparser = subparsers.add_parser(
            name, help=about.partition("\n")[0], description=about, formatter_class=RawDescriptionHelpFormatter
        )
        subparser.add_argument("--lang", default="en", help=f"the answer's language: {', '.join(languages())}")
        subparser.add_argument("--json", action="store_true", help="print the whole answer as JSON")
        subparser.set_defaults(question=command.question)
        command.add_arguments(subparser)
    return parser


def _for_people(answer: dict[str, Json]) -> str:
    lines, about = [answer["verdict"]], None
    for step in answer["steps"]:
        if step.get("about") != about:
            about = step.get("about")
            lines.append("")
        lines.append(f"- {step['text']} [{step['rule']}]")
    return "\n".join(lines)
