"""Finds the modules of `rules_py` from a list. In the browser this is `holocron_package`.

Python's own finder asks the file system several times for each module, which takes a tenth of a first answer there.
"""

import sys
from importlib.machinery import ModuleSpec, SourcelessFileLoader


class Package:
    """A finder for some compiled files, given by their paths inside a folder."""

    def __init__(self, folder: str, paths: list[str]) -> None:
        names = (path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".") for path in paths)
        self.files = {name: f"{folder}/{path}" for name, path in zip(names, paths, strict=True)}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not (file := self.files.get(name)):
            return None
        spec = ModuleSpec(name, SourcelessFileLoader(name, file), origin=file)
        spec.has_location = True
        if file.endswith("/__init__.pyc"):
            spec.submodule_search_locations = [file.rpartition("/")[0]]
        return spec


def install(folder: str, paths: str) -> None:
    """Put the finder first. `paths` has a line for each file."""
    sys.meta_path.insert(0, Package(folder, [path for path in paths.split("\n") if path.endswith(".pyc")]))
