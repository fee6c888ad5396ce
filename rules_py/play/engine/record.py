"""A set-up and a list of actions are a game's whole record."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import reduce
from typing import TypeVar

_Game = TypeVar("_Game")
_Action = TypeVar("_Action")


def replayed(opening: _Game, actions: Iterable[_Action], apply: Callable[[_Game, _Action], _Game]) -> _Game:
    """The game that these actions lead to. The first that is not legal raises what `apply` raises."""
    return reduce(apply, actions, opening)
