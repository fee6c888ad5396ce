"""From two lists of cards to two squads on a map."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from rules_py.minis import SQUAD_LIMITS, Figure, Piece, Position, figure, ready_map, squad
from rules_py.minis.cards.in_force import effects_of
from rules_py.minis.effects.terms import Act
from rules_py.minis.rounds.deployment import starting_squares
from rules_py.minis.terrain.board import Square
from rules_py.play.skirmish.game import SIDES, Game, Level, Setup
from rules_py.play.skirmish.playable import is_playable
from rules_py.ruling import InputError, Phrase

#: The most figures on one side. The computer's turn takes longer with each.
MOST_FIGURES = 20


def start(setup: Setup) -> Game:
    """A game at its set-up, with both squads lined up in their zones for the players to rearrange.

    A squad that cannot play raises `InputError`, whose field is its side.
    """
    cards = [
        (side, _at_level(card, setup.level))
        for side, names in zip(SIDES, setup.squads, strict=True)
        for card in checked_squad(side, names, setup.level)
    ]
    marks = _marks([card for _, card in cards])
    pieces = [Piece(mark, side, (0, 0), card) for mark, (side, card) in zip(marks, cards, strict=True)]
    board = ready_map(setup.map).board
    position = Position(board if setup.level is Level.FULL else replace(board, closed_doors=()))
    for piece in sorted(pieces, key=lambda each: -each.span):
        position = Position(position.board, [*position.pieces, _lined_up(position, piece, setup)])
    placed = {piece.id: position.piece(piece.id) for piece in pieces}
    force = {piece.id: piece.figure.force for piece in pieces if setup.level is Level.FULL}
    return Game(setup, Position(position.board, list(placed.values())), placed, force)


def zone(setup: Setup, side: str) -> frozenset[Square]:
    """The squares on which a side sets up."""
    return ready_map(setup.map).zones[SIDES.index(side)]


def checked_squad(side: str, names: Sequence[str], level: Level) -> list[Figure]:
    """The cards of a squad, if it is legal and the game can play it at this level."""
    check_size(side, len(names))
    cards = [figure(name) for name in names]
    distinct = dict.fromkeys(cards)
    if unfit := tuple(card.name for card in distinct if not is_playable(card)):
        raise InputError(side, Phrase("skirmish.squad.unplayable", names=unfit))
    if level < Level.FULL and (unarmed := tuple(card.name for card in distinct if not card.damage)):
        raise InputError(side, Phrase("skirmish.squad.unarmed", names=unarmed))
    ruling = squad(Counter(names), limit=max(SQUAD_LIMITS))
    if not ruling.legal:
        raise InputError(side, ruling.verdict)
    return cards


def check_size(side: str, figures: int) -> None:
    """Refuse a squad with no figure, or with too many."""
    if not 0 < figures <= MOST_FIGURES:
        raise InputError(side, Phrase("skirmish.squad.size", figures=figures, most=MOST_FIGURES))


def _at_level(card: Figure, level: Level) -> Figure:
    """A card less what is not switched on yet."""
    if level < Level.ABILITIES:
        melee = tuple(sorted(effects_of(card).names(Act.SHOOT)))
        card = replace(card, abilities=melee, commander=False, force=0)
    return card if level is Level.FULL else replace(card, powers=())


def _marks(cards: Sequence[Figure]) -> list[str]:
    """An id for each figure that fits on its base: its initials, numbered if another has the same."""
    initials = ["".join(re.findall(r"(?:^| )[^A-Z]*([A-Z])", card.name.partition(",")[0])[:2]) for card in cards]
    return [
        f"{each}{initials[: index + 1].count(each)}" if initials.count(each) > 1 else each
        for index, each in enumerate(initials)
    ]


def _lined_up(position: Position, piece: Piece, setup: Setup) -> Piece:
    """The piece on the free square of its zone that is nearest to the middle of the map, front rank first."""
    squares = starting_squares(position, piece, zone(setup, piece.side))
    if not squares:
        raise InputError(piece.side, Phrase("skirmish.squad.crowded"))
    board = position.board
    mirror = 1 if piece.side == SIDES[0] else -1

    def remoteness(at: Square) -> tuple[int, int, int]:
        across, down = 2 * at[0] + piece.span - board.width, 2 * at[1] + piece.span - board.height
        return abs(across), abs(down), mirror * down

    return replace(piece, at=min(squares, key=remoteness))
