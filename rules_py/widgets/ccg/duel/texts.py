"""A card's text in our words, with what cannot come into play between these two decks set apart."""

from __future__ import annotations

from collections.abc import Collection

from rules_py.ccg.cards.printed import Card, Location, Printed
from rules_py.ccg.effects.conditions import At, Fact, Located
from rules_py.ccg.effects.filters import CARRIER, DRIVEN, PILOTED, Is
from rules_py.ccg.effects.logic import All, Either, Not
from rules_py.ccg.effects.wording import clause_of
from rules_py.play.duel import Game
from rules_py.ruling import Phrase


def sorted_out(game: Game, card: Card | Location) -> tuple[list[Phrase], list[Phrase]]:
    """The clauses that can matter in this game, and the others.

    >>> from rules_py.play.duel import Setup, start
    >>> game = start(Setup())
    >>> [str(clause) for clause in sorted_out(game, game.cards["L5"])[0]]
    ['this card ignores attrition below 3']
    """
    cards = list(game.cards.values())
    live: list[Phrase] = []
    idle: list[Phrase] = []
    for effect in card.text.effects:
        parts: list[object] = [getattr(effect, name, All()) for name in ("on", "when")]
        (live if all(_can_hold(part, cards) for part in parts) else idle).append(clause_of(effect))
    return live, idle


def _can_hold(term: object, cards: Collection[Printed]) -> bool:
    """A filter or a condition. In doubt, it can."""
    if isinstance(term, Fact):
        return _can_hold(term.what, cards)
    if isinstance(term, Not) and isinstance(term.part, At | Located):
        return any(_fits(term.part.what, card) is not True for card in cards if isinstance(card, Location))
    if isinstance(term, All) and not all(_can_hold(part, cards) for part in term.parts):
        return False
    return any(_fits(term, card) is not False for card in cards)


def _fits(term: object, card: Printed) -> bool | None:
    """Whether a card fits a filter by what is printed on it; `None` if that depends on the table."""
    if isinstance(term, Is):
        return card.has(term.trait)
    if isinstance(term, Not):
        fits = _fits(term.part, card)
        return None if fits is None else not fits
    if isinstance(term, All | Either):
        deciding, found = isinstance(term, Either), {_fits(part, card) for part in term.parts}
        return deciding if deciding in found else None if None in found else not deciding
    if term in (PILOTED, DRIVEN, CARRIER) and not (isinstance(card, Card) and card.is_craft):
        return False
    return None
