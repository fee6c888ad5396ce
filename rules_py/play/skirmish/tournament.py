"""A game under tournament rules: its score, the centre, and the call of time."""

from __future__ import annotations

from dataclasses import replace

from rules_py.minis import Victory, victory
from rules_py.minis.rounds.gambit import gambit
from rules_py.minis.rounds.tournaments import nearest_to_centre
from rules_py.play.skirmish.game import SIDES, Game, other
from rules_py.ruling import Phrase


def defeated_by(game: Game, side: str) -> int:
    """What the enemies that are off the map cost their squad."""
    enemies = [piece for piece in game.mustered.values() if piece.side == other(side)]
    return sum(game.cost(piece.id) for piece in enemies if not game.standing(piece.id))


def standings(game: Game, *, round_complete: bool = False) -> Victory:
    """The ruling on who has won, if anyone, with a tournament's scores."""
    return victory(
        {side: len(game.squad(side)) for side in SIDES},
        tournament=game.setup.tournament,
        defeated={side: defeated_by(game, side) for side in SIDES},
        gambits={side: game.gambits.count(side) for side in SIDES},
        limit=game.setup.limit,
        time_up=game.time_up,
        round_complete=round_complete,
        quiet_rounds=game.round - game.last_combat if round_complete else 0,
        nearest=nearest_to_centre(game.position, {piece.id: game.cost(piece.id) for piece in game.position.pieces}),
    )


def score_centre(game: Game) -> Game:
    """Give gambit to each side that ends the round near the centre."""
    ruling = gambit(game.position, game.paid)
    game = replace(game, gambits=(*game.gambits, *(side for side, points in ruling.points.items() if points)))
    return game.noting(ruling.verdict, "minis.tournament.gambit", steps=ruling.steps)


def on_the_clock(game: Game) -> bool:
    """Whether time may still be called."""
    return game.setup.tournament and not game.time_up and not game.outcome


def call_time(game: Game) -> Game:
    """Make the round under way the last."""
    return replace(game, time_up=True).noting(Phrase("skirmish.log.time"), "minis.tournament.time")
