"""A move on its map: the path with its running cost, where it ends, and who gets an attack of opportunity."""

from __future__ import annotations

from rules_py.language import Language
from rules_py.markup import Markup, join
from rules_py.minis import Move
from rules_py.pictures import battle, svg


def draw(ruling: Move, say: Language) -> Markup:
    position = ruling.position
    under, over = layers(ruling)
    alternative = f"{battle.described(position, say)} {say(ruling.verdict)}"
    return battle.frame(position.board, alternative, under, battle.tokens(position, ruling.mover.id), over)


def layers(ruling: Move) -> tuple[Markup, Markup]:
    """What a move draws under the figures, and what over them."""
    position, strides = ruling.position, ruling.strides
    end = battle.outline(strides[-1].stance.held, svg.ACCENT if ruling.legal else svg.NO) if strides else None
    provoked = [battle.outline(position.piece(enemy).squares, svg.NO) for enemy in ruling.provokes]
    taken = position.occupants.keys() - ruling.mover.squares
    return join(end, provoked), battle.trail(ruling.mover, strides, taken)
