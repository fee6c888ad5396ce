"""A skirmish, in the browser: the record of its `game`, and whether one was ever `finished`.

Its link has the record alone.
"""

from __future__ import annotations

from rules_py.calculators.field import Field
from rules_py.formats.format import Format
from rules_py.ruling import Json


def _with_edition(saved: Field) -> Json:
    """A game of version 1 was played under the first edition of the rules."""
    game = saved.get("game").value
    return saved.value | {"game": game | {"edition": 1}} if isinstance(game, dict) else saved.value


#: Version 3 only adds: a tournament's `limit` and `clock`, and whole cards among a squad's names.
FORMAT = Format("skirmish", version=3, upgrades={1: _with_edition, 2: lambda saved: saved.value})
