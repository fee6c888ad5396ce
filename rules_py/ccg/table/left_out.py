"""Name the cards whose text is not wholly applied. Text can reach across the table, so every card in play counts."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence

from rules_py.ccg.cards.printed import Card, Location
from rules_py.ccg.table.tree import Tree
from rules_py.ruling import Step

_UNAPPLIED, _STARRED, _AMENDED = KEYS = "ccg.turn.text:unapplied", "ccg.turn.text:starred", "ccg.turn.text:amended"


def left_out(table: Tree, concerned: Container[str | None]) -> tuple[Step, ...]:
    """What is missed of the cards in play, and of those others whose ids are given."""
    pieces = (piece.card for piece in table.pieces if piece.on or piece.id in concerned)
    return missed([*pieces, *(place.card for place in table.places.values())])


def missed(cards: Iterable[Card | Location]) -> tuple[Step, ...]:
    """A step for those of these cards that have text left out, and for those with a star or a reader's text."""
    cards = list(cards)
    partial = [card for card in cards if card.text.unapplied]
    starred = [card for card in partial if isinstance(card, Card) and card.starred]
    amended = [card for card in cards if card.amended]
    named: dict[str, Sequence[Card | Location]] = {_AMENDED: amended, _UNAPPLIED: partial, _STARRED: starred}
    return tuple(Step(key, cards=tuple({card.title: 0 for card in each})) for key, each in named.items() if each)
