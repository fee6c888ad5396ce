"""Effects as JSON values, which is how the pool's file holds them: a list of a kind's name and its fields."""

from __future__ import annotations

from dataclasses import fields, is_dataclass
from enum import Enum
from fractions import Fraction
from typing import Any

from rules_py.ccg.effects import conditions, filters, kinds, logic

_KINDS = {
    name: kind
    for module in (logic, filters, conditions, kinds)
    for name, kind in vars(module).items()
    if isinstance(kind, type) and kind.__module__ == module.__name__
} | {"Fraction": Fraction}


def written(value: Any) -> Any:
    """An effect, or any part of one, as JSON.

    >>> written(kinds.Habitat(filters.SITE))
    ['Habitat', ['Is', 'site']]
    """
    name = type(value).__name__
    if isinstance(value, Enum):
        return [name, value.value]
    if isinstance(value, Fraction):
        return [name, str(value)]
    if isinstance(value, filters.Named):
        return [name, value.name, value.trait]
    if is_dataclass(value):
        return [name, *(written(getattr(value, each.name)) for each in fields(value))]
    if isinstance(value, tuple):
        return ["" if type(value) is tuple else name, *map(written, value)]
    return value


def read(value: Any) -> Any:
    """What `written` was given. It trusts its input, so it is not for what a reader stored."""
    if not isinstance(value, list):
        return value
    name, parts = value[0], tuple(map(read, value[1:]))
    made = _KINDS[name](*parts) if name else parts
    return filters.SELF if made == filters.SELF else made
