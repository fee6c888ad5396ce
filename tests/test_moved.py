"""A released import path works in each of the ways that Python offers."""

import pickle
from importlib import import_module

import pytest

from rules_py.loading import GAMES
from rules_py.moved import MOVED


@pytest.mark.parametrize("old", MOVED)
def test_an_old_path_leads_to_the_names_of_its_new_homes(old):
    module = import_module(old)
    for home in map(import_module, MOVED[old].split()):
        defined = [name for name, value in vars(home).items() if getattr(value, "__module__", "") == home.__name__]
        assert all(getattr(module, name) is getattr(home, name) for name in defined)


def test_a_module_inside_a_moved_package_has_moved_with_it():
    old, new = (import_module(f"rules_py.widgets.{home}battle_map.table") for home in ("", "minis."))
    assert old.opened is new.opened


def test_an_old_module_is_an_attribute_of_its_package_and_gives_a_star_import():
    import rules_py.minis

    names = {}
    exec("from rules_py.minis.attacks import *", names)
    assert rules_py.minis.attacks.attack is names["attack"] is rules_py.minis.attack


def test_what_was_pickled_under_an_old_path_loads():
    assert pickle.loads(b"crules_py.minis.figures\nFigure\n.") is import_module("rules_py.minis").Figure


@pytest.mark.parametrize("name", ["minis.nothing", "minis.attacks.nothing", "widgets.battle_map.nothing"])
def test_a_path_that_never_was_is_not_found(name):
    with pytest.raises(ModuleNotFoundError):
        import_module(f"rules_py.{name}")


@pytest.mark.parametrize("game", GAMES)
def test_no_folder_or_old_module_takes_a_public_name(game):
    package = import_module(f"rules_py.{game}")
    modules = {old.split(".")[2] for path in MOVED.items() for old in path if old.startswith(f"{package.__name__}.")}
    assert not modules & set(package.__all__)
