"""A skirmish, in the browser: the record of its `game`, and whether one was ever `finished`."""

from __future__ import annotations

from rules_py.calculators.field import Field
from rules_py.formats.format import Format
from rules_py.ruling import Json


def _with_edition(saved: Field) -> Json:
    """A game of version 1 was played under the first edition of the rules."""
    game = saved.get("game").value
    return saved.value | {"game": game | {"edition": 1}} if isinstance(game, dict) else saved.value


FORMAT = Format("skirmish", version=2, upgrades={1: _with_edition})
