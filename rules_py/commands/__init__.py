"""The plain commands of `rules-py`, for people. Each only turns its arguments into a question.

`rules-py attack` is the module `commands.minis.attack`. Its docstring is the command's help, and it has two functions:
`add_arguments(parser)` and `question(arguments) -> dict`. Leave checking to the calculator, whose messages are
translated: take numbers as text.
"""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rules_py.calculators.field import ENCODING, QUESTION_BYTES, decode, read_json, too_large
from rules_py.names import quoted
from rules_py.ruling import InputError, Json, Phrase

_PATH_LENGTH = 300


def add_encoding(parser: ArgumentParser) -> None:
    """The option of every command that reads a file."""
    about = f"the file's encoding, such as cp1250, cp1252 or utf-16 (default: {ENCODING})"
    parser.add_argument("--encoding", default=ENCODING, metavar="NAME", help=about)


def file_text(arguments: Namespace) -> str:
    """The text of a command's file."""
    with _chosen_encoding(arguments) as encoding:
        return decode(_start_of(arguments.file, QUESTION_BYTES), encoding=encoding)


def file_json(arguments: Namespace) -> Json:
    """The JSON data in a command's file."""
    with _chosen_encoding(arguments) as encoding:
        data = _start_of(arguments.file, QUESTION_BYTES)
        return read_json(data, "file" if len(data) > QUESTION_BYTES else "question", encoding=encoding)


def read_file(name: str, limit: int = QUESTION_BYTES) -> bytes:
    """The bytes of a file, or of standard input for `-`."""
    data = _start_of(name, limit)
    if len(data) > limit:
        raise too_large("file", limit)
    return data


def _start_of(name: str, limit: int) -> bytes:
    """No more is read than it takes to see the limit passed."""
    shown = quoted(name, _PATH_LENGTH)
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as stream:
            return stream.read(limit + 1)
    except FileNotFoundError:
        raise InputError("file", Phrase("input.file.missing", name=shown)) from None
    except OSError as error:
        raise InputError("file", Phrase("input.file.unreadable", name=shown, detail=error.strerror or "")) from None


@contextmanager
def _chosen_encoding(arguments: Namespace) -> Iterator[str]:
    """The encoding that was asked for. If the file is not in it, the refusal names the option, which pages lack."""
    encoding = getattr(arguments, "encoding", ENCODING)
    try:
        "".encode(encoding)
    except (LookupError, ValueError):
        raise InputError("encoding", Phrase("input.encoding.unknown", name=quoted(encoding))) from None
    try:
        yield encoding
    except InputError as error:
        if dict(error.problem.values).get("kind") != Phrase("input.kind.encoding", encoding=encoding):
            raise
        raise InputError(error.field, Phrase("input.encoding.option", problem=error.problem)) from None
