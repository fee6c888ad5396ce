"""Run the code that a reader typed in an example's Python tab. Only that tab's own worker ever calls this."""

from __future__ import annotations

import ast
import linecache
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from typing import NoReturn

from rules_py.language import language, print_in
from rules_py.ruling import Ruling

MOST_OUTPUT = 20_000
_FILE = "example.py"


class _TooMuchOutput(BaseException):
    """Not an `Exception`, so that the reader's `except Exception` does not swallow it."""


class _NoKeyboard(BaseException):
    """Not an `Exception` either: a loop that asks again until it gets a number would never end."""


class _Input(StringIO):
    def _refuse(self, *_size: object) -> NoReturn:
        raise _NoKeyboard

    read = readline = readlines = __next__ = _refuse


class _Output(StringIO):
    def __init__(self, show: Callable[[str], object]) -> None:
        super().__init__()
        self.show, self.room = show, MOST_OUTPUT

    def write(self, text: str) -> int:
        if text and self.room > 0:
            self.show(text[: self.room])
        self.room -= len(text)
        if self.room < 0:
            raise _TooMuchOutput
        return len(text)


def run(code: str, lang: str, show: Callable[[str], object]) -> None:
    r"""Run a script, showing what it prints and then the value of its last line, even a false one.

    >>> shown = []
    >>> run("print('roll')\n17 >= 20", "en", shown.append)
    >>> "".join(shown)
    'roll\nFalse\n'
    """
    print_in(lang)
    linecache.cache[_FILE] = (len(code), None, code.splitlines(keepends=True), _FILE)
    output = _Output(show)
    keyboard, sys.stdin = sys.stdin, _Input()
    try:
        with redirect_stdout(output), redirect_stderr(output):
            _execute(code)
    except _TooMuchOutput:
        show("\n" + language(lang)("example.code.flood", count=MOST_OUTPUT))
    except _NoKeyboard:
        show(("\n" if output.room < MOST_OUTPUT else "") + language(lang)("example.code.input"))
    except BaseException as error:
        report = traceback.TracebackException.from_exception(error)
        report.stack[:] = [frame for frame in report.stack if frame.filename == _FILE]
        show("".join(report.format())[-MOST_OUTPUT:])
    finally:
        sys.stdin = keyboard


def _execute(code: str) -> None:
    script = ast.parse(code, _FILE)
    last = script.body[-1] if script.body else None
    names: dict[str, object] = {"__name__": "__main__"}
    if isinstance(last, ast.Expr):
        script.body.pop()
    exec(compile(script, _FILE, "exec", dont_inherit=True), names)
    value = eval(compile(ast.Expression(last.value), _FILE, "eval"), names) if isinstance(last, ast.Expr) else None
    if value is not None:
        print(value if isinstance(value, Ruling) else repr(value))
