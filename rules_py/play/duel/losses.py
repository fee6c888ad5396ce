"""Losing Force to a drain or a battle, and forfeiting."""

from __future__ import annotations

from collections.abc import Iterator

from rules_py import ccg
from rules_py.ccg.battles.losses import pending
from rules_py.ccg.effects.terms import word
from rules_py.play.duel.actions import Action, Kind, Terms
from rules_py.play.duel.game import Game, Topic
from rules_py.play.duel.piles import FACE_DOWN, Pile
from rules_py.play.duel.rulings import quietly, ruled, terms_of
from rules_py.ruling import Phrase


def from_hand(game: Game) -> Iterator[Action]:
    """Any card in hand."""
    return (Action(Kind.LOSE, id) for id in game.hand)


def from_piles(game: Game) -> Iterator[Action]:
    """The top card of any pile of Life Force, unseen."""
    return (Action(Kind.LOSE_TOP, pile=pile) for pile in FACE_DOWN if game.piles[game.side].of(pile))


def loss_terms(game: Game, _: Action) -> Terms:
    """In a battle, Force is lost only while damage is unpaid."""
    if game.asked.topic is not Topic.DAMAGE:
        return Terms()
    if "loss_terms" not in game.memo:
        game.memo["loss_terms"] = terms_of(game, _one_force(game))
    terms: Terms = game.memo["loss_terms"]
    return terms


def lose(game: Game, action: Action) -> Game:
    """Lose 1 Force, which both players then see."""
    side, in_battle = game.side, game.asked.topic is Topic.DAMAGE
    source: Pile = next((pile for pile in FACE_DOWN if pile == action.pile), "hand")
    card = action.card or game.piles[side].of(source)[0]
    headline = Phrase(f"ccg.game.log.lose.{source}", side=word(side), card=game.name(card))
    game = (quietly(game, _one_force(game)) if in_battle else game).moved(side, source, "lost", card)
    rule = "ccg.battle.damage" if in_battle else "ccg.game.life"
    return game.noting(action.kind, headline, rule, side, about=(card,))


def forfeits(game: Game) -> Iterator[Action]:
    """Each of the side's characters that are left in the battle, while it may pay anything."""
    if owed := pending(game.table, game.side):
        yield from (Action(Kind.FORFEIT, piece.id) for piece in game.table.pieces if piece.id in owed.fighters)


def as_forfeit(action: Action) -> ccg.Action:
    """The forfeit, as the table's rules take it."""
    return ccg.Action("forfeit", action.card)


def forfeit(game: Game, action: Action) -> Game:
    """Forfeit a character, with its weapons."""
    value = ccg.forfeit_value(game.table, action.card).total
    headline = Phrase("ccg.game.log.forfeit", side=word(game.side), card=game.name(action.card), value=value)
    return ruled(game, as_forfeit(action), Kind.FORFEIT, "ccg.battle.damage", game.side, lambda _: headline)


def decline(game: Game) -> Game:
    """A side that keeps its immune cards is not asked again after each of its opponent's losses."""
    if game.side not in game.table.excused:
        return game
    return game.with_table(excused={side: owed for side, owed in game.table.excused.items() if side != game.side})


def _one_force(game: Game) -> ccg.Action:
    return ccg.Action("lose_force", side=game.side, amount=1)
