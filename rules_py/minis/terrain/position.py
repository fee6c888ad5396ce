"""Figures on a map."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypedDict, Unpack

from rules_py.minis.cards.figures import Figure
from rules_py.minis.cards.in_force import Effects, effects_of
from rules_py.minis.terrain.board import Board, Square, block, named
from rules_py.minis.terrain.surroundings import Surroundings
from rules_py.names import quoted, suggestions
from rules_py.ruling import InputError, Phrase

_MARK_LENGTH = 4


@dataclass(frozen=True)
class Piece:
    """A figure placed on a map. Pieces of the same `side` are allies, and all others are enemies."""

    id: str
    side: str
    at: Square
    """The square of its base with the lowest x and y."""
    figure: Figure = field(default_factory=Figure)
    activated: bool = False
    """Whether it has had its turn in this round."""
    mark: str = field(default="", compare=False, repr=False)
    """What its base and sentences show in place of its id, if anything."""

    @property
    def span(self) -> int:
        """How many squares wide its base is."""
        return self.figure.width

    @cached_property
    def squares(self) -> frozenset[Square]:
        """Its space."""
        return block(self.at, self.span)

    @property
    def marked(self) -> bool:
        """Whether its id is a mark like `B2`, which fits on its base in a picture."""
        return len(self.id) <= _MARK_LENGTH and self.id == self.id.upper()


class PieceChanges(TypedDict, total=False):
    """The fields of a `Piece` that can change, as keywords."""

    side: str
    at: Square
    figure: Figure
    activated: bool


@dataclass(frozen=True)
class Position:
    """A map with figures on it. One that could not stand on a table raises `InputError`.

    >>> Position(Board(4, 4), [Piece("a", "red", (1, 1)), Piece("b", "blue", (1, 1))])
    Traceback (most recent call last):
    rules_py.ruling.InputError: b and a overlap: both take up the square (1,\xa01).
    """

    board: Board
    pieces: Sequence[Piece] = ()
    occupants: Mapping[Square, Piece] = field(init=False, repr=False, compare=False)
    """The piece on each square that has one."""

    def __post_init__(self) -> None:
        occupants: dict[Square, Piece] = {}
        self.__dict__.update(pieces=tuple(self.pieces), occupants=occupants)
        ids = set()
        for index, piece in enumerate(self.pieces):
            if piece.id in ids:
                raise InputError(f"figures[{index}].id", Phrase("map.figure.repeated", id=piece.id))
            if problem := self._misplaced(piece):
                raise InputError(f"figures[{index}].at", problem)
            ids.add(piece.id)
            occupants.update(dict.fromkeys(piece.squares, piece))

    def piece(self, id: str) -> Piece:
        """The piece with this id."""
        for piece in self.pieces:
            if piece.id == id:
                return piece
        ids = [piece.id for piece in self.pieces]
        close = suggestions(id, ids) or tuple(ids[:4])
        raise InputError("id", Phrase("map.figure.unknown" if ids else "map.figure.none", id=quoted(id), ids=close))

    def enemies(self, piece: Piece) -> list[Piece]:
        """The pieces of every other side."""
        return [other for other in self.pieces if other.side != piece.side]

    def allies(self, piece: Piece) -> list[Piece]:
        """The other pieces of its side."""
        return [other for other in self.pieces if other.side == piece.side and other.id != piece.id]

    def commanders(self, piece: Piece) -> tuple[Figure, ...]:
        """The allied commanders whose effects carry as far as this piece."""
        return self._surroundings.commanders(piece)

    def figure(self, piece: Piece) -> Figure:
        """A piece's figure with its `company`: the auras that reach it, and whoever its abilities count."""
        company = self._surroundings.company(piece)
        return piece.figure if company == piece.figure.company else replace(piece.figure, company=company)

    def effects(self, piece: Piece, using: Sequence[str] = ()) -> Effects:
        """The effects in force on a piece where it stands. See `effects_of`."""
        return effects_of(self.figure(piece), self.commanders(piece), using=using)

    def within(self, piece: Piece, other: Piece, reach: int | None) -> bool:
        """Whether two pieces are within a reach, counted around walls: 1 means adjacent, and `None` anywhere."""
        return self._surroundings.within(piece, other, reach)

    def changed(self, id: str, **changes: Unpack[PieceChanges]) -> Position:
        """The position in which one piece has other values, such as another `at`."""
        after = replace(self.piece(id), **changes)
        return Position(self.board, [after if piece.id == id else piece for piece in self.pieces])

    def without(self, id: str) -> Position:
        """The position with one piece taken off the map."""
        return Position(self.board, [piece for piece in self.pieces if piece.id != id])

    def name(self, piece: Piece) -> str:
        """What sentences call a piece: its card's name, and its id where that helps to find it."""
        card = piece.figure.name
        if card in ("", piece.id):
            return piece.id
        return f"{card} ({piece.mark or piece.id})" if piece.marked or self._cards.count(card) > 1 else card

    @cached_property
    def _surroundings(self) -> Surroundings:
        return Surroundings(self.board, self.pieces)

    @cached_property
    def _cards(self) -> list[str]:
        return [piece.figure.name for piece in self.pieces]

    def _misplaced(self, piece: Piece) -> Phrase | None:
        board, walls = self.board, self.board.walls
        if not all(square in board for square in piece.squares):
            return Phrase("map.figure.outside", name=self.name(piece), square=named(piece.at), **board.extent)
        if solid := piece.squares & walls.solid:
            return Phrase("map.figure.walled", name=self.name(piece), square=named(min(solid)))
        if piece.span > 1 and walls.within(piece.squares):
            return Phrase("map.figure.astride", name=self.name(piece), square=named(piece.at))
        if shared := self.occupants.keys() & piece.squares:
            other = self.name(self.occupants[min(shared)])
            return Phrase("map.figure.overlap", name=self.name(piece), other=other, square=named(min(shared)))
        return None
