"""The effects that are left on figures for a while."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rules_py.minis.combat.uses import bearing
from rules_py.minis.effects.rows import Mark
from rules_py.minis.effects.terms import Span
from rules_py.play.skirmish.game import Game


def marked(game: Game, id: str, marks: Sequence[Mark]) -> Game:
    """Leave marks on a figure, if it is standing. One that it bears already does not add to itself."""
    if not marks or not (piece := game.standing(id)):
        return game
    figure = bearing(piece.figure, marks)
    if piece.figure.force and not figure.force:
        game = replace(game, force={**game.force, id: 0})
    return game.with_piece(id, figure=figure)


def unmarked(game: Game, id: str, name: str) -> Game:
    """Take off the marks that one ability has left on a figure."""
    figure = game.position.piece(id).figure
    return game.with_piece(
        id, figure=replace(figure, marks=tuple(each for each in figure.marks if each.held.name != name))
    )


def expired(game: Game, span: Span, id: str | None = None) -> Game:
    """Take off the marks whose span has ended, from every figure or from one."""
    for piece in game.position.pieces:
        if id in (None, piece.id) and any(mark.until is span for mark in piece.figure.marks):
            kept = tuple(mark for mark in piece.figure.marks if mark.until is not span)
            game = game.with_piece(piece.id, figure=replace(piece.figure, marks=kept))
    return game
