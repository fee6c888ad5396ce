"""Import a module only when it is named. In the browser, a reader waits for every import."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

GAMES = ("minis", "ccg")
#: The module that holds the cards which a folder's other modules show. It is itself no command, picture or widget.
_SCENES = "scenes"


def on_demand(package: str, homes: Mapping[str, str]) -> Callable[[str], object]:
    """A package's `__getattr__`. `homes` lists the public names of each of its modules."""
    home_of = {name: f"{package}.{home}" for home, names in homes.items() for name in names.split()}

    def find(name: str) -> object:
        if name in home_of:
            return vars(sys.modules[package]).setdefault(name, getattr(import_module(home_of[name]), name))
        from importlib.util import find_spec

        if name.isidentifier() and find_spec(f"{package}.{name}"):
            return import_module(f"{package}.{name}")
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find


@cache
def listed(package: str, *, folders: bool = True) -> tuple[str, ...]:
    """The names of the modules in one of our packages, but for its scenes. None of them is imported.

    >>> listed("rules_py.calculators.ccg", folders=False)[-2:]
    ('destiny', 'table')
    """
    paths = Path(__file__).parents[1].joinpath(*package.split(".")).iterdir()
    modules = (path for path in paths if path.suffix in (".py", ".pyc") or (folders and path.is_dir()))
    return tuple(sorted(path.stem for path in modules if not path.name.startswith("_") and path.stem != _SCENES))


@cache
def of_either_game(package: str, name: str) -> ModuleType:
    """The module of this name in a package, or in its folder for either game."""
    homes = (f"{package}.{game}" for game in GAMES)
    return import_module(f"{next((home for home in homes if name in listed(home)), package)}.{name}")
