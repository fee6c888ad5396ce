"""Spares the browser the compiling that defining a class takes. There this is `holocron_classes`.

`dataclasses` and `namedtuple` write each class's methods as text, and `typing` compiles each field's annotation. The
build notes those texts for our classes, and compiles them. Any other text is compiled as usual.
"""

import marshal
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import CodeType
from typing import Any

FILE = "classes.marshal"


def record(folder: str, modules: str) -> None:
    """Import these modules, and write the code of their classes to the folder."""
    compiled: dict[str, bytes] = {}

    def noting(text: str, mode: str) -> CodeType:
        code: CodeType = compile(text, "<string>", mode)
        compiled[text] = marshal.dumps(code)
        return code

    _compile_with(noting)
    for name in modules.split():
        import_module(name)
    Path(folder, FILE).write_bytes(marshal.dumps(dict(sorted(compiled.items()))))


def install(folder: str) -> None:
    """Use what `record` wrote."""
    known = marshal.loads(Path(folder, FILE).read_bytes())
    _compile_with(lambda text, mode: marshal.loads(known[text]) if text in known else compile(text, "<string>", mode))


def _compile_with(code: Callable[[str, str], Any]) -> None:
    vars(import_module("dataclasses"))["exec"] = lambda text, *scopes: exec(code(text, "exec"), *scopes)
    vars(import_module("collections"))["eval"] = lambda text, *scopes: eval(code(text, "eval"), *scopes)
    vars(import_module("annotationlib"))["compile"] = lambda text, _, mode: code(text, mode)
