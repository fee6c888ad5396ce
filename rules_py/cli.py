"""The `rules-py` command. Its exit status is 0 for an answer and 2 for input that cannot be read."""

from __future__ import annotations

import io
import json
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module
from pkgutil import iter_modules

from rules_py import commands
from rules_py.calculators import ask, refusal
from rules_py.language import language, languages
from rules_py.ruling import InputError, Json
from rules_py.terminal import guarded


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
    parser = ArgumentParser(prog="rules-py", description="Rulings for Star Wars Miniatures and the Star Wars CCG.")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for found in iter_modules(commands.__path__):
        command = import_module(f"{commands.__name__}.{found.name}")
        about = command.__doc__ or ""
        subparser = subparsers.add_parser(
            found.name, help=about.partition("\n")[0], description=about, formatter_class=RawDescriptionHelpFormatter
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
