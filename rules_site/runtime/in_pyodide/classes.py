"""Spares `dataclasses` the compiling of each class's methods. In the browser this is `holocron_classes`.

The build notes the text that it makes for each of our classes, and compiles that. Any other text is compiled as usual.
"""

import dataclasses
import marshal
from importlib import import_module
from pathlib import Path
from typing import Any

FILE = "classes.marshal"


def record(folder: str, modules: str) -> None:
    """Import these modules, and write the code of their classes' methods to the folder."""
    texts: set[str] = set()

    def noting(text: str, *scopes: Any) -> None:
        texts.add(text)
        exec(text, *scopes)

    vars(dataclasses)["exec"] = noting
    for name in modules.split():
        import_module(name)
    compiled = {text: marshal.dumps(compile(text, "<string>", "exec")) for text in sorted(texts)}
    Path(folder, FILE).write_bytes(marshal.dumps(compiled))


def install(folder: str) -> None:
    """Use what `record` wrote."""
    compiled = marshal.loads(Path(folder, FILE).read_bytes())

    def recalling(text: str, *scopes: Any) -> None:
        exec(marshal.loads(compiled[text]) if text in compiled else text, *scopes)

    vars(dataclasses)["exec"] = recalling
