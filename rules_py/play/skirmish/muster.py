"""From two lists of cards to two squads on a map."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from rules_py.minis import SQUAD_LIMIT, Board, Figure, Piece, Position, Squad, figure, ready_map, squad
from rules_py.minis.cards.in_force import commander_row, effects_of
from rules_py.minis.combat.force import starting_points
from rules_py.minis.effects.terms import Act
from rules_py.minis.rounds.deployment import starting_squares
from rules_py.minis.rounds.tournaments import paid_costs
from rules_py.minis.terrain.board import Square
from rules_py.names import fold
from rules_py.play.skirmish.game import SIDES, Game, Level, Setup
from rules_py.play.skirmish.playable import is_playable
from rules_py.ruling import InputError, Phrase

#: The most figures on one side. The computer's turn takes longer with each.
MOST_FIGURES = 60
#: The characters that fit on a base.
_MARK_LENGTH = 4


class Unplayable(InputError):
    """Some of a squad's cards have what a game does not apply."""

    def __init__(self, side: str, cards: Sequence[Figure]) -> None:
        super().__init__(side, Phrase("skirmish.squad.unplayable", names=tuple(map(_obstacle, cards))))
        #: Whether that includes a commander effect that we do not know, and that a reader can fill in.
        self.is_open = any(card.commander and not commander_row(card) for card in cards)


def start(setup: Setup) -> Game:
    """A game at its set-up, with both squads lined up in their zones for the players to rearrange.

    A squad that cannot play raises `InputError`, whose field is its side.
    """
    enlisted = []
    for side, given in zip(SIDES, setup.squads, strict=True):
        cards = cards_of(given)
        paid = paid_costs(checked_squad(side, cards, setup.level, setup.limit if setup.tournament else None))
        enlisted += [(side, _at_level(card, setup.level), paid[card]) for card in cards]
    marked = dict(zip(_marks([card for _, card, _ in enlisted]), enlisted, strict=True))
    shown = _plainer_marks({mark: card.name for mark, (_, card, _) in marked.items()})
    pieces = [Piece(mark, side, (0, 0), card, mark=shown.get(mark, "")) for mark, (side, card, _) in marked.items()]
    board = ready_map(setup.map).board
    board = board if setup.level is Level.FULL else replace(board, closed_doors=())
    lined_up = {piece.id: piece for side in SIDES for piece in _lined_up(board, pieces, side, setup)}
    placed = {mark: lined_up[mark] for mark in marked}
    position = Position(board, list(placed.values()))
    force = {id: starting_points(position.effects(each)) for id, each in placed.items() if setup.level is Level.FULL}
    discounted = {mark: cost for mark, (_, card, cost) in marked.items() if cost != card.cost}
    return Game(setup, position, placed, force, paid=discounted)


def cards_of(given: Iterable[str | Figure]) -> list[Figure]:
    """The cards of one of a `Setup`'s squads."""
    return [figure(each) if isinstance(each, str) else each for each in given]


def zone(setup: Setup, side: str) -> frozenset[Square]:
    """The squares on which a side sets up."""
    return ready_map(setup.map).zones[SIDES.index(side)]


def starts(position: Position, piece: Piece, setup: Setup) -> list[Square]:
    """Where a piece may be set up. A base that is wider than the zone is deep stands against the map's edge."""
    squares = zone(setup, piece.side)
    inwards = 1 if piece.side == SIDES[0] else -1
    lacking = max(piece.span - len({x for x, _ in squares}), 0)
    deepened = {(x + inwards * more, y) for x, y in squares for more in range(lacking + 1)}
    return starting_squares(position, piece, deepened)


def checked_squad(side: str, cards: Sequence[Figure], level: Level, limit: int | None = None) -> Squad:
    """The ruling on a squad, if it is legal and the game can play it at this level. Without a `limit` any cost is."""
    check_size(side, len(cards))
    counts = Counter(cards)
    if blank := tuple(card.label for card in counts if _is_blank(card)):
        raise InputError(side, Phrase("skirmish.squad.blank", names=blank))
    if unfit := [card for card in counts if not is_playable(card)]:
        raise Unplayable(side, unfit)
    if level < Level.FULL and (unarmed := tuple(card.label for card in counts if not card.damage)):
        raise InputError(side, Phrase("skirmish.squad.unarmed", names=unarmed))
    ruling = squad(counts.items(), limit=limit or max(sum(card.cost for card in cards), SQUAD_LIMIT))
    if not ruling.legal:
        raise InputError(side, ruling.verdict)
    return ruling


def check_size(side: str, figures: int) -> None:
    """Refuse a squad with no figure, or with too many."""
    if not 0 < figures <= MOST_FIGURES:
        raise InputError(side, Phrase("skirmish.squad.size", figures=figures, most=MOST_FIGURES))


def is_fit(card: Figure) -> bool:
    """Whether a card has the numbers that a game needs, and nothing that a game would leave out."""
    return not _is_blank(card) and is_playable(card)


def _is_blank(card: Figure) -> bool:
    return not card.hp or None in (card.defense, card.attack, card.damage)


def _obstacle(card: Figure) -> Phrase:
    """A card that is not playable, with what makes it so."""
    bare = replace(card, abilities=(), powers=(), commander=False)
    causes: list[str | Phrase] = [each for each in card.abilities if not is_playable(replace(bare, abilities=(each,)))]
    causes += [each for each in card.powers if not is_playable(replace(bare, powers=(each,)))]
    if card.commander and not is_playable(replace(bare, commander=True)):
        causes.append(Phrase("skirmish.squad.commander"))
    return Phrase("skirmish.squad.obstacle", name=card.label, causes=tuple(causes))


def _at_level(card: Figure, level: Level) -> Figure:
    """A card less what is not switched on yet."""
    if level < Level.ABILITIES:
        melee = tuple(sorted(effects_of(card).names(Act.SHOOT)))
        card = replace(card, abilities=melee, commander=False, force=0)
    return card if level is Level.FULL else replace(card, powers=())


def _marks(cards: Sequence[Figure]) -> list[str]:
    """An id for each figure that fits on its base: its initials, numbered if another has the same."""
    initials = [_initials(card.name) for card in cards]
    counts = Counter(initials)
    initials = [each[: _MARK_LENGTH - len(str(counts[each]))] for each in initials]
    return [
        f"{each}{initials[: index + 1].count(each)}" if initials.count(each) > 1 else each
        for index, each in enumerate(initials)
    ]


def _plainer_marks(names: dict[str, str]) -> dict[str, str]:
    """For different cards whose ids start alike: the start of a word that only that card has, and the copy's number.

    >>> _plainer_marks({"S1": "Stormtrooper", "S2": "Stormtrooper", "SO": "Stormtrooper Officer", "HS": "Han Solo"})
    {'S1': 'St1', 'S2': 'St2', 'SO': 'Off'}
    """
    made, taken = dict[str, str](), set[str]()
    for name in dict.fromkeys(names.values()):
        ids = [id for id, each in names.items() if each == name]
        rivals = " ".join(each for id, each in names.items() if id[0] == ids[0][0] and each != name)
        words = re.findall(r"[^\W\d_]{2,}", name)
        words.sort(key=lambda word: word in rivals.split())
        starts = (word[: 2 if ids[1:] else 3].title() for word in words)
        if rivals and (start := next((each for each in starts if each[:2] not in taken), None)):
            taken.add(start[:2])
            made |= {id: f"{start}{number if ids[1:] else ''}" for number, id in enumerate(ids, 1)}
    return made


def _initials(name: str) -> str:
    """One or two letters, even for a name that has no capital, or no letter at all."""
    name = name.partition(",")[0]
    letters = re.findall(r"(?:^| )[^A-Z]*([A-Z])", name) or re.findall(r"\b[A-Z]", fold(name).upper())
    return "".join(letters[:2]) or "X"


def _lined_up(board: Board, pieces: Sequence[Piece], side: str, setup: Setup) -> Sequence[Piece]:
    """A side's pieces, the biggest first, each as near to the middle of the map as it can be, front rank first.

    If big bases leave no room that way, they are packed from a corner.
    """
    mirror = 1 if side == SIDES[0] else -1

    def remoteness(span: int, at: Square) -> tuple[int, ...]:
        across, down = 2 * at[0] + span - board.width, 2 * at[1] + span - board.height
        return abs(across), abs(down), mirror * down

    def cornered(span: int, at: Square) -> tuple[int, ...]:
        return mirror * at[0], mirror * at[1]

    for order in (remoteness, cornered):
        position = Position(board)
        for piece in sorted((each for each in pieces if each.side == side), key=lambda each: -each.span):
            if not (squares := starts(position, piece, setup)):
                break
            at = min(squares, key=partial(order, piece.span))
            position = Position(board, [*position.pieces, replace(piece, at=at)])
        else:
            return position.pieces
    raise InputError(side, Phrase("skirmish.squad.crowded"))
