"""Imports point one way, and the browser's package needs nothing but the standard library."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib import import_module

import pytest

from tests.support.browser import ROOT

BASE = {"ruling", "names", "markup", "files", "lists", "loading", "moved", "catalogues", "pool"}
RULES = {*BASE, "minis", "ccg"}
WORDS = {*RULES, "language", "pictures"}
MAY_IMPORT = {
    **dict.fromkeys(BASE, BASE),
    "minis": BASE,
    "ccg": BASE,
    "sources": {*BASE, "ccg"},
    "language": RULES,
    "pictures": WORDS,
    "play": RULES,
    "examples": {*RULES, "play"},
    "calculators": {*WORDS, "play"},
    "formats": {*RULES, "play", "calculators"},
    "widgets": {*WORDS, "play", "examples", "calculators", "formats"},
    "commands": {*RULES, "calculators", "formats"},
    "terminal": set(),
    "cli": {*WORDS, "calculators", "commands", "terminal"},
    "__init__": {*BASE, "language", "calculators"},
    "__main__": {"cli"},
}
#: A game's chapters. Each imports only from those before it.
CHAPTERS = {
    "minis": "dice effects abilities commanders cards terrain movement combat squads rounds quoted __init__",
    "ccg": "effects texts cards table actions moves battles judge decks quoted __init__",
}
SOURCES = sorted((ROOT / "rules_py").rglob("*.py"))


def layer_of(path):
    return layer_named(".".join(path.relative_to(ROOT).with_suffix("").parts))


def layer_named(name):
    """Reading the catalogues makes no sentence, and is below the lists, whose words they hold.

    The readers of the databases make cards, so they are above the rules. `pool` loads them by name.
    """
    parts = name.split(".")
    if parts[1:3] == ["pool", "sources"]:
        return "sources"
    return "catalogues" if parts[1:3] in (["language", "catalogue"], ["language", "po"]) else parts[1]


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", sorted({*map(layer_of, SOURCES)}))
def test_a_layer_imports_only_from_below_and_from_the_standard_library(layer):
    strays = [
        f"{path.relative_to(ROOT)} imports {name}"
        for path in SOURCES
        if layer_of(path) == layer
        for name in imports_of(path)
        if name.split(".")[0] not in sys.stdlib_module_names
        and not (name.startswith("rules_py.") and layer_named(name) in {layer, *MAY_IMPORT[layer]})
    ]
    assert not strays


def module_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def modules_imported_by(path):
    """An imported name is a module, or else is in one."""
    known = {*map(module_of, SOURCES)}
    return {
        name if name in known else name.rpartition(".")[0] for name in imports_of(path) if name.startswith("rules_")
    }


@pytest.mark.parametrize("game", CHAPTERS)
def test_a_chapter_imports_only_from_those_before_it(game):
    order = CHAPTERS[game].split()

    def rank(module):
        return order.index([*module.split(".")[2:], "__init__"][0])

    assert not [
        f"{module_of(path)} imports {name}"
        for path in SOURCES
        if layer_of(path) == game
        for name in modules_imported_by(path)
        if name.startswith(f"rules_py.{game}") and rank(name) > rank(module_of(path))
    ]


def test_the_rules_have_no_cycle():
    rules = [path for path in SOURCES if layer_of(path) in (*RULES, "play", "formats")]
    graph = {module_of(path): modules_imported_by(path) for path in rules}
    assert set(TopologicalSorter(graph).static_order()) >= set(graph)


def test_nothing_of_ours_imports_from_an_old_path():
    known = {*map(module_of, SOURCES)}
    assert not {name for path in SOURCES for name in modules_imported_by(path)} - known


def test_the_rules_use_no_floats():
    floats = [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for path in SOURCES
        if layer_of(path) in ("minis", "ccg")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant) and isinstance(node.value, float)
    ]
    assert not floats


def test_a_single_attack_loads_no_map_rules():
    code = "import sys; from rules_py.minis import attack; print('rules_py.minis.terrain.board' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True).stdout == "False\n"


@pytest.mark.parametrize("game", CHAPTERS)
def test_each_name_that_loads_on_demand_is_the_one_that_is_declared(game):
    package = import_module(f"rules_py.{game}")
    declared = {
        alias.name: node.module
        for node in ast.walk(ast.parse((ROOT / f"rules_py/{game}/__init__.py").read_bytes()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith(package.__name__)
        for alias in node.names
    }
    assert sorted(declared) == sorted(package.__all__)
    assert all(getattr(package, name) is getattr(import_module(home), name) for name, home in declared.items())
