"""Whatever a program could import from the release, it still can, and call in the same way."""

import pkgutil
import tomllib
from importlib import import_module

from rules_py.ruling import plain
from tests.released.records import each_case, hold
from tests.released.signatures import call_breaks, class_breaks
from tests.support.browser import ROOT


def constant(given):
    """A constant's value. A list of choices may gain entries, so it is seen as an object."""
    value = getattr(import_module(given["module"]), given["name"])
    return dict.fromkeys(map(str, value), True) if given.get("choices") else plain(value)


@each_case("signatures")
def test_a_public_name_takes_the_calls_that_it_took(case):
    path, _, name = case["id"].rpartition(".")
    module = import_module(path)
    found = getattr(module, name)
    assert name in module.__all__ or not case["listed"]
    if "parameters" in case:
        assert list(call_breaks(case["parameters"], found)) == []
    if "methods" in case:
        assert list(class_breaks(case, found)) == []


@each_case("modules")
def test_a_module_imports_and_has_the_public_names_that_it_defined(case):
    module = import_module(case["module"])
    for name, package in case["defines"].items():
        assert getattr(module, name) == getattr(import_module(package), name)


@each_case("constants")
def test_a_constant_keeps_its_path_and_its_value(case):
    hold(case, constant(case["given"]))


@each_case("entry_points")
def test_an_entry_point_is_declared_and_its_old_target_imports(case):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    groups = {"scripts": project["scripts"], **project["entry-points"]}
    assert pkgutil.resolve_name(groups[case["group"]][case["name"]]) is pkgutil.resolve_name(case["target"])
