"""The stocks of Force points."""

from __future__ import annotations

from dataclasses import replace

from rules_py.minis import Piece, Spending, spend_force
from rules_py.minis.combat.force import BORROWED
from rules_py.minis.effects.terms import Act
from rules_py.play.skirmish.game import Game, Level
from rules_py.ruling import Phrase


def can_spend(game: Game, piece: Piece, use: str) -> bool:
    """Whether a piece can pay for a use of the Force now."""
    has_stock = game.level is Level.FULL and bool(game.force[piece.id] or _lender(game, piece))
    return has_stock and _spending(game, piece, use).legal


def spend(game: Game, piece: Piece, use: str) -> Game:
    """Pay for a use of the Force."""
    ruling = _spending(game, piece, use)
    lender = _lender(game, piece)
    payer = lender.id if lender and ruling.source == BORROWED else piece.id
    game = replace(game, force={**game.force, payer: ruling.points_left})
    game = game.with_turn(spent=(*game.turn.spent, (piece.id, ruling.source)))
    headline = Phrase("skirmish.log.force", name=game.name(piece.id), count=ruling.cost)
    return game.noting(headline, "minis.force.points", piece.side, ruling.steps)


def _spending(game: Game, piece: Piece, use: str) -> Spending:
    lender = _lender(game, piece)
    return spend_force(
        game.position.figure(piece),
        use,
        points=game.force[piece.id],
        spent=[source for spender, source in game.turn.spent if spender == piece.id],
        lender=replace(lender.figure, force=game.force[lender.id]) if lender else None,
        spirit=piece.id in game.spirits,
    )


def _lender(game: Game, piece: Piece) -> Piece | None:
    """The ally whose Force points this piece may spend: of several, the one who has most."""
    position, effects = game.position, game.position.effects(piece)
    if not effects.about(Act.BORROW_FORCE, Act.SHARE_FORCE, Act.SPEND_BOTH_STOCKS):
        return None
    loans = {each.name for each in effects.about(Act.BORROW_FORCE, Act.SHARE_FORCE)}
    lenders = (
        ally
        for ally in position.allies(piece)
        if ally.figure.name in loans
        or any(map(ally.figure.has, loans))
        or effects.at(effects.now, ally.figure).allows(Act.SPEND_BOTH_STOCKS)
    )
    return max(lenders, key=lambda ally: game.force[ally.id], default=None)
