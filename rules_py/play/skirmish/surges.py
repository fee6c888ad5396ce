"""The bonuses that a figure may buy for an attack in another's turn, such as Sith Rage."""

from __future__ import annotations

from collections.abc import Iterator

from rules_py.minis import Piece
from rules_py.minis.cards.telling import result
from rules_py.minis.effects.deeds import Suffer
from rules_py.minis.effects.kinds import Lasting
from rules_py.play.skirmish.cancelling import Invoke
from rules_py.play.skirmish.deeds import Deed, choices
from rules_py.play.skirmish.game import Game
from rules_py.play.skirmish.spending import can_spend


def surges(game: Game, piece: Piece) -> Iterator[Invoke]:
    """The task that buys each. One with a price to pay at the end of its own turn is for that turn only."""
    for use in game.position.effects(piece).uses(Lasting):
        own_turn = use.effect.replaces_attacks or any(isinstance(word, Suffer) for word in use.effect.words())
        if not own_turn and choices(game, piece, use) and can_spend(game, piece, use.name):
            yield Invoke(piece, use, (Deed(piece, result(use)),))
