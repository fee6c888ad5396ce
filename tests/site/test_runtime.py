import doctest
import gzip
import json
import shutil
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import pytest

import rules_py
from rules_site.runtime import bytecode, node, packages
from rules_site.runtime.bundle import bundle
from tests.support.browser import ROOT

COMPILERS = list(dict.fromkeys([bytecode.by_node, bytecode.compiler()]))


def doctests_in_cpython():
    names = ["rules_py", *(module.name for module in walk_packages(rules_py.__path__, "rules_py."))]
    names = [name for name in names if not name.startswith("rules_py.pool.sources")]  # the build alone runs these
    return sum(len(test.examples) for name in names for test in doctest.DocTestFinder().find(import_module(name)))


def test_pyodide_build_compiles_on_pyodides_own_python_and_node_elsewhere():
    assert bytecode.compiler() is (bytecode.by_pyodide_build if sys.version_info[:2] == (3, 14) else bytecode.by_node)


@pytest.mark.parametrize("compiler", COMPILERS, ids=lambda compiler: compiler.__name__)
def test_every_doctest_passes_inside_pyodide_and_the_rules_need_only_the_core(compiler, tmp_path):
    runtime = bundle(compiler)
    for name in ("core.zip", "rules_py.tar"):
        (tmp_path / name).write_bytes(gzip.decompress(runtime.files[name]))
    (tmp_path / "library.zip").write_bytes(runtime.library)
    shutil.copy(ROOT / "docs/assets/js/runtime/install.js", tmp_path / "install.mjs")
    script = Path(__file__).with_name("doctests.mjs")
    output = node.run(script, packages.installed(), tmp_path, purpose="run the doctests in Pyodide")
    expected = {"platform": "emscripten", "fetched": [], "classes compiled": 0}
    expected |= {"failed": 0, "attempted": doctests_in_cpython()}
    assert json.loads(output.splitlines()[-1]) == expected, output


def test_the_same_source_compiles_to_the_same_bytes():
    first, second = (bytecode.compiled({"a.py": b"x = 1"}, optimize=0, by=bytecode.compiler()) for _ in range(2))
    assert list(first) == ["a.pyc"]
    assert first == second
