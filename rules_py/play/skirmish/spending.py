"""The stocks of Force points."""

from __future__ import annotations

from dataclasses import replace

from rules_py.minis import Piece, Spending, spend_force
from rules_py.minis.cards.commanding import PALPATINE
from rules_py.minis.combat.force import BORROWED
from rules_py.play.skirmish.game import Game, Level
from rules_py.ruling import Phrase


def can_spend(game: Game, piece: Piece, use: str) -> bool:
    """Whether a piece can pay for a use of the Force now."""
    has_stock = game.level is Level.FULL and bool(game.force[piece.id] or _emperor(game, piece))
    return has_stock and _spending(game, piece, use).legal


def spend(game: Game, piece: Piece, use: str) -> Game:
    """Pay for a use of the Force."""
    ruling = _spending(game, piece, use)
    payer = _emperor(game, piece) if ruling.source == BORROWED else piece.id
    game = replace(game, force={**game.force, payer: ruling.points_left})
    game = game.with_turn(spent=(*game.turn.spent, (piece.id, ruling.source)))
    headline = Phrase("skirmish.log.force", name=game.name(piece.id), count=ruling.cost)
    return game.noting(headline, "minis.force.points", piece.side, ruling.steps)


def _spending(game: Game, piece: Piece, use: str) -> Spending:
    return spend_force(
        piece.figure,
        use,
        points=game.force[piece.id],
        spent=[source for spender, source in game.turn.spent if spender == piece.id],
        palpatine=game.force.get(_emperor(game, piece)),
        spirit=piece.id in game.spirits,
    )


def _emperor(game: Game, piece: Piece) -> str:
    """The id of the Emperor, if he is this piece's ally."""
    return next((ally.id for ally in game.position.allies(piece) if ally.figure.name == PALPATINE), "")
