"""Show Griffe, which reads the code for the API reference, two kinds of public name that it would miss."""

from __future__ import annotations

import ast
from typing import Any

from griffe import Alias, Attribute, Extension, Module, Object


class UnpackedConstants(Extension):
    """The names of `CELL, MARGIN = 40, 18`."""

    def on_module_members(self, *, node: object, mod: Module, **_: Any) -> None:
        for statement in node.body if isinstance(node, ast.Module) else ():
            match statement:
                case ast.Assign(targets=[ast.Tuple(elts=names)], value=ast.Tuple(elts=values)):
                    for name, value in zip(map(ast.unparse, names), map(ast.unparse, values), strict=False):
                        mod.set_member(name, Attribute(name, value=value, lineno=statement.lineno))


class Namesakes(Extension):
    """A function in a package that has a file of the same name, which for Griffe takes its place."""

    def __init__(self) -> None:
        self.exported: list[tuple[Module, Object | Alias]] = []

    def on_module_members(self, *, mod: Module, **_: Any) -> None:
        self.exported += [(mod, mod.members[name]) for name in map(str, mod.exports or ()) if name in mod.members]

    def on_package(self, **_: Any) -> None:
        for _module, member in self.exported:
            if isinstance(member, Alias) and not member.resolved:
                member.resolve_target()  # while the path through the file still leads there
        for module, member in self.exported:
            module.members[member.name] = member
        self.exported.clear()
