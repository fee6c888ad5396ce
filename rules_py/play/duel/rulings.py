"""Put an action to the table's rules, and move the piles as they rule."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from rules_py import ccg
from rules_py.ccg.effects.terms import SIDES, Number, Side
from rules_py.ccg.judge.play import attempted
from rules_py.ccg.table.state import Table
from rules_py.play.duel.actions import Terms
from rules_py.play.duel.decks import owner
from rules_py.play.duel.game import Game
from rules_py.ruling import Phrase


def terms_of(game: Game, action: ccg.Action) -> Terms:
    """What the table's rules make of an action."""
    attempt = attempted(_table_for(game, action), action)
    if attempt.faults:
        return Terms(attempt.cost, tuple(dict.fromkeys(attempt.faults)))
    return Terms(attempt.cost, notes=tuple(attempt.notes))


def ruled(
    game: Game, action: ccg.Action, event: str, rule: str, side: Side, headline: Callable[[ccg.Outcome], Phrase]
) -> Game:
    """Do a legal action, and log it. Its cost is paid first, then come the destinies that it names."""
    outcome = ccg.apply(_table_for(game, action), action)
    assert outcome.legal, outcome
    for payer in SIDES:
        game = game.dealt(payer, "force", "used", len(game.piles[payer].force) - outcome.table.force[payer])
    game = game.dealt(side, "reserve", "used", len(action.draws()), shown=True)
    about = tuple(id for id in (*outcome.focus, action.using) if id)
    game = _rearranged(game, outcome.table, _held(game, action))
    return game.noting(event, headline(outcome), rule, side, outcome.reasons, about=about, result=outcome.result)


def quietly(game: Game, action: ccg.Action) -> Game:
    """Do a legal action that moves no card, and needs no entry of its own."""
    attempt = attempted(game.table, action)
    assert not attempt.faults, attempt.faults
    return replace(game, table=attempt.table)


def next_destinies(game: Game, side: Side, count: int) -> tuple[Number, ...]:
    """The destinies that a side is about to draw, as far as its Reserve Deck lasts. A site's is 0."""
    return tuple(getattr(game.cards[id], "destiny", 0) for id in game.piles[side].reserve[:count])


def _held(game: Game, action: ccg.Action) -> str | None:
    """The card that the action plays from a hand."""
    return next((id for id in (*action.cards, action.using) if id and id not in game.table.cards), None)


def _table_for(game: Game, action: ccg.Action) -> Table:
    """The table never holds a hand. It is lent the one card, with those played this turn for their titles' sake."""
    held = _held(game, action)
    if held is None:
        return game.table
    if held not in game.memo:
        played = (id for id in sorted(game.table.deeds.get("played", ())) if id != held)
        lent = game.piece(held), *(game.piece(id)._replace(pile="lost") for id in played)
        game.memo[held] = game.table.changed(pieces=(*game.table.pieces, *lent))
    table: Table = game.memo[held]
    return table


def _rearranged(game: Game, table: Table, held: str | None) -> Game:
    """The cards that came to the table have left the hand, and those that left it go to their piles."""
    if held:
        played = table.cards[held]
        game = game.moved(owner(held), "hand", "table" if played.on else played.pile, held)
    gone = [piece for piece in table.pieces if not piece.on]
    for side in SIDES:
        lost = (piece.id for piece in gone if piece.id in game.table.cards and piece.card.side == side)
        game = game.moved(side, "table", "lost", *lost)
    if gone:
        table = table.changed(pieces=tuple(piece for piece in table.pieces if piece.on))
    return replace(game, table=table)
