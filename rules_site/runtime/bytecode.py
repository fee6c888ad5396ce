"""Compile Python for Pyodide ahead of time: compiling in the browser is most of stock Pyodide's start-up."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from rules_site.runtime import packages
from rules_site.tools import programs

PYODIDE_PYTHON = (3, 14)
_HEADER = 16

Compiler = Callable[[Path, int], None]


def by_pyodide_build(archive: Path, optimize: int) -> None:
    """Compile a zip in place with `pyodide py-compile`, which writes the host's bytecode: so only on Python 3.14."""
    command: list[str | Path] = [sys.executable, "-m", "pyodide_cli", "py-compile", "--compression-level", "0", archive]
    programs.call(command, "compile the runtime with pyodide-build", variables={"PYTHONOPTIMIZE": str(optimize)})


def by_node(archive: Path, optimize: int) -> None:
    """Compile a zip in place with Pyodide itself, on any host."""
    packages.run_script("compile.mjs", archive, str(optimize), purpose="compile the runtime under Node.js")


def compiler() -> Compiler:
    """The quicker of the two that works here."""
    return by_pyodide_build if sys.version_info[:2] == PYODIDE_PYTHON and find_spec("pyodide_build") else by_node


def compiled(files: Mapping[str, bytes], *, optimize: int, by: Compiler) -> dict[str, bytes]:
    """These files, with a `.pyc` in place of each `.py`."""
    with TemporaryDirectory() as folder:
        archive = Path(folder, "sources.zip")
        archive.write_bytes(zipped(files))
        by(archive, optimize)
        made = unzipped(archive.read_bytes())
    return {name: _undated(content) if name.endswith(".pyc") else content for name, content in made.items()}


def zipped(files: Mapping[str, bytes]) -> bytes:
    """A zip that is the same for the same files. It is not compressed: one gzip stream around it does better."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
    return buffer.getvalue()


def unzipped(content: bytes) -> dict[str, bytes]:
    """The files of a zip."""
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _undated(bytecode: bytes) -> bytes:
    """A `.pyc` records when its source was written. Without that, an unchanged file keeps its address and its cache."""
    return bytecode[:4].ljust(_HEADER, b"\0") + bytecode[_HEADER:]
