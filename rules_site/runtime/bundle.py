"""The files that start Python in the browser, each compressed, and kept in the cache until its sources change."""

from __future__ import annotations

import ast
import gzip
import json
import sys
import tarfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import rules_py
from rules_py.ruling import Json
from rules_site.runtime import bytecode, packages
from rules_site.runtime.in_pyodide import classes
from rules_site.runtime.packages import digest
from rules_site.tools import programs

# Loaded by the standard library itself at run time, so no `import` of ours shows them.
_INDIRECT = (
    "_colorize",
    "encodings.cp437",
    "encodings.utf_8_sig",
    "locale",
    "warnings",
)
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_COMMAND_LINE = ("rules_py/cli.py", "rules_py/commands/", "rules_py/terminal.py", "rules_py/__main__.py")
_DATABASE_READERS = "rules_py/pool/sources/"
_WITHOUT_DOCSTRINGS = 2


class Bundle(NamedTuple):
    """The runtime."""

    files: dict[str, bytes]
    """What start-up needs, gzipped."""
    library: bytes
    """The whole standard library, as Pyodide ships it."""
    lock: Json
    """What Pyodide wants to know about itself. It lists no packages, so none can be fetched from another host."""


def bundle(by: bytecode.Compiler | None = None) -> Bundle:
    """Pyodide, the part of the standard library that we use, the rest of it, and `rules_py`."""
    by = by or bytecode.compiler()
    pyodide = packages.installed() / "pyodide"
    package = _package_files(Path(rules_py.__file__).parent)
    rules = {name: content for name, content in package.items() if not name.startswith(_DATABASE_READERS)}
    files = {name: _packed(name, [(pyodide / name).read_bytes()], (pyodide / name).read_bytes) for name in _PYODIDE}
    library = (pyodide / "python_stdlib.zip").read_bytes()
    imports = sorted({*_imports(rules), *_INDIRECT})
    recipe = [by.__name__.encode(), library, *_package_files(packages.HERE).values()]
    core_sources = [*recipe, " ".join(imports).encode()]
    files["core.zip"] = _packed("core", core_sources, lambda: _core(bytecode.unzipped(library), imports, by))
    code = {name: content for name, content in rules.items() if name.endswith(".py")}
    compiled = _packed("rules", [*recipe, bytecode.zipped(code)], lambda: _compiled_zip(code, by))
    data = {name: content for name, content in rules.items() if name not in code}
    installed = bytecode.unzipped(gzip.decompress(compiled)) | data
    core = files["core.zip"]
    methods = _packed("classes", [core, compiled], lambda: _classes(gzip.decompress(core), installed))
    files["rules_py.tar"] = gzip.compress(_tar(installed | {classes.FILE: gzip.decompress(methods)}), mtime=0)
    lock = {"info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    return Bundle(files, library, lock)


def _packed(name: str, sources: Iterable[bytes], make: Callable[[], bytes]) -> bytes:
    def fill(folder: Path) -> None:
        (folder / "content.gz").write_bytes(gzip.compress(make(), mtime=0))

    return (programs.cached(f"runtime/{name}-{digest(sources)}", fill) / "content.gz").read_bytes()


def _compiled_zip(code: Mapping[str, bytes], by: bytecode.Compiler) -> bytes:
    """`rules_py` keeps its docstrings, for `help()` and for the doctests."""
    return bytecode.zipped(bytecode.compiled(code, optimize=0, by=by))


def _core(library: Mapping[str, bytes], imports: list[str], by: bytecode.Compiler) -> bytes:
    """The modules that start-up and `rules_py` load, as bytecode, and the finder that fetches the others."""
    library = {**library, "sitecustomize.py": (packages.HERE / "in_pyodide/sitecustomize.py").read_bytes()}
    with TemporaryDirectory() as folder:
        archive = Path(folder, "library.zip")
        archive.write_bytes(bytecode.zipped(library))
        loaded = set(
            packages.run_script("imports.mjs", archive, *imports, purpose="start Pyodide under Node.js").split()
        )
    modules = {name.removesuffix(".py").removesuffix("/__init__").replace("/", "."): name for name in library}
    sources = {name: library[name] for module, name in modules.items() if module in loaded}
    others = " ".join(
        sorted(module for module, name in modules.items() if name.endswith(".py") and module not in loaded)
    )
    for name in ("library.py", "classes.py", "package.py"):
        sources[f"holocron_{name}"] = (packages.HERE / "in_pyodide" / name).read_bytes()
    sources["holocron_library_names.py"] = f"NAMES = {others!r}".encode()
    return bytecode.zipped(bytecode.compiled(sources, optimize=_WITHOUT_DOCSTRINGS, by=by))


def _classes(core: bytes, installed: Mapping[str, bytes]) -> bytes:
    """The methods that `dataclasses` would write and compile in every reader's browser."""
    paths = [name for name in installed if name.endswith(".pyc") and not name.startswith(_COMMAND_LINE)]
    modules = [name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".") for name in paths]
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, content in {**installed, "core.zip": core}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        packages.run_script("classes.mjs", folder / "core.zip", folder, *modules, purpose="import the rules in Pyodide")
        return (folder / classes.FILE).read_bytes()


def _imports(files: Mapping[str, bytes]) -> set[str]:
    """The standard modules that the browser's part of a package imports, anywhere in its code."""
    names: set[str] = set()
    for name, content in files.items():
        if name.endswith(".py") and not name.startswith(_COMMAND_LINE):
            for node in _statements(ast.parse(content, name)):
                if isinstance(node, ast.Import):
                    names.update(alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and node.module:
                    names.add(node.module)
    return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """As `ast.walk`, but not into expressions, which are most of the code and hold no import."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield child
            yield from _statements(child)


def _package_files(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    kept = [path for path in paths if not {"__pycache__", "node_modules"} & set(path.relative_to(folder).parts)]
    return {path.relative_to(folder.parent).as_posix(): path.read_bytes() for path in kept}


def _tar(files: Mapping[str, bytes]) -> bytes:
    buffer = BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name in sorted(files, key=lambda name: (Path(name).suffix, Path(name).name)):
            member = tarfile.TarInfo(name)
            member.size = len(files[name])
            archive.addfile(member, BytesIO(files[name]))
    return buffer.getvalue()
