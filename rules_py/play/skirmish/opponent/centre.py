"""What the centre of the map is worth in a tournament, in squad points."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

from rules_py.minis import GAMBIT_POINTS, Board, Piece
from rules_py.minis.rounds.gambit import GAMBIT_COST, gambit_squares
from rules_py.minis.terrain.board import Square
from rules_py.minis.terrain.ranges import ranges
from rules_py.play.skirmish.game import Game

#: The share of the points that a figure can count on, since it may fall before the round ends.
_LIKELY = 0.6
#: The share for a second figure there, which scores only if the first falls.
_SPARE = 0.1
#: The share that being next to the centre earns, and the squares over which that fades.
_APPROACH, _FADING = 0.5, 16


def pull(game: Game, piece: Piece, walkable: Board) -> Mapping[Square, float]:
    """What a piece gains by ending its turn on each square. Those that gain nothing are left out."""
    if not game.setup.tournament or game.cost(piece.id) < GAMBIT_COST:
        return {}
    centre = gambit_squares(walkable)
    settled = (ally for ally in game.position.allies(piece) if ally.activated and game.cost(ally.id) >= GAMBIT_COST)
    held = any(not centre.isdisjoint(ally.squares) for ally in settled)
    return _pull(walkable, piece.span, GAMBIT_POINTS * (_SPARE if held else _LIKELY))


@lru_cache(maxsize=16)
def _pull(walkable: Board, span: int, worth: float) -> Mapping[Square, float]:
    found: dict[Square, float] = {}
    for (x, y), steps in ranges(walkable, gambit_squares(walkable)).items():
        gain = worth * (_APPROACH * max(0, 1 - steps / _FADING) if steps else 1)
        for at in ((x - dx, y - dy) for dx in range(span) for dy in range(span) if gain):
            found[at] = max(found.get(at, 0), gain)
    return found
