"""Positions for tests: drawn as text, made at random, turned and mirrored."""

import random
from dataclasses import replace
from itertools import product

from rules_py import InputError
from rules_py.minis import Board, Figure, Piece, Position
from rules_py.minis.terrain.board import RUNS, TERRAINS

SIGNS = dict(zip("#o~X", TERRAINS, strict=True))
#: The eight turns and mirrors, as (mirror x, mirror y, then swap x and y).
SYMMETRIES = list(product((False, True), repeat=3))


def drawn(rows, *, walls=(), doors=(), **figures):
    """A position from rows of text. Capitals up to W are side a and small letters side b; keywords give their cards."""
    rows = rows.split()
    signs = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    terrain = {kind: [square for square in signs if signs[square] == sign] for sign, kind in SIGNS.items()}
    board = Board(len(rows[0]), len(rows), **terrain, wall_edges=walls, closed_doors=doors)
    pieces = [
        Piece(sign, "a" if sign.isupper() else "b", at, figures.get(sign, Figure()))
        for at, sign in signs.items()
        if sign not in SIGNS and sign != "."
    ]
    return Position(board, pieces)


def having(*abilities, **numbers):
    return Figure(abilities=abilities, **numbers)


def random_position(seed, longest=8, abilities=("Flight", "Stealth", "Accurate Shot", "Melee Attack", "Savage")):
    """A crowded little map. The first piece is on side a."""
    dice = random.Random(seed)
    width, height = dice.randint(3, longest), dice.randint(3, longest)
    squares = list(product(range(width), range(height)))

    def runs(most):
        for x, y in dice.sample(squares, dice.randint(0, most)):
            length = dice.choice((1, 1, 2, 3))
            yield (x, y), dice.choice([(min(x + length, width), y), (x, min(y + length, height))])

    terrain = {kind: dice.sample(squares, dice.randint(0, len(squares) // 9)) for kind in TERRAINS}
    board = Board(width, height, **terrain, wall_edges=list(runs(len(squares) // 6)), closed_doors=list(runs(1)))
    position = Position(board)
    for at in dice.sample(squares, len(squares)):
        count = len(position.pieces)
        size = dice.choices(("medium", "large", "huge"), (5, 4, 2))[0]
        figure = having(*[each for each in abilities if dice.random() < 0.15], size=size)
        piece = Piece(f"P{count}", "abbab"[count], at, figure)
        try:
            if piece.squares.isdisjoint(board.pits):
                position = Position(board, [*position.pieces, piece])
        except InputError:
            continue
        if len(position.pieces) == 2 + seed % 4:
            break
    return position


def turn(point, board, symmetry, span=1):
    """Where a symmetry takes a base of that span, or with a span of 0 a grid corner."""
    mirror_x, mirror_y, swap = symmetry
    x = board.width - span - point[0] if mirror_x else point[0]
    y = board.height - span - point[1] if mirror_y else point[1]
    return (y, x) if swap else (x, y)


def turned(position, symmetry):
    board = position.board
    parts = {kind: [turn(square, board, symmetry) for square in getattr(board, kind)] for kind in TERRAINS}
    parts |= {kind: [[turn(end, board, symmetry, 0) for end in run] for run in getattr(board, kind)] for kind in RUNS}
    size = (board.height, board.width) if symmetry[2] else (board.width, board.height)
    pieces = [replace(piece, at=turn(piece.at, board, symmetry, piece.span)) for piece in position.pieces]
    return Position(Board(*size, **parts), pieces)
