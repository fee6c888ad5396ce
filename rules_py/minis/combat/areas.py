"""Who is caught when a blast goes off on a map, and where it can push them."""

from __future__ import annotations

from itertools import combinations

from rules_py.minis.effects.deeds import Blast
from rules_py.minis.effects.kinds import TOUCH
from rules_py.minis.movement.footing import ROUGH_FACTOR, footing
from rules_py.minis.terrain.board import Square, block
from rules_py.minis.terrain.position import Piece, Position
from rules_py.minis.terrain.ranges import beside, ranges


def neighbours(position: Position, piece: Piece) -> list[Piece]:
    """The other pieces that are adjacent to one, of any side."""
    around = beside(position.board, piece.squares)
    return [other for other in position.pieces if other.id != piece.id and not around.isdisjoint(other.squares)]


def caught(position: Position, blast: Blast, centre: Piece) -> list[tuple[Piece, ...]]:
    """Each group of victims that the user of a blast may choose. `centre` is its target, or else its user.

    >>> from rules_py.minis import Board
    >>> row = Position(Board(4, 1), [Piece(id, "b", (x, 0)) for x, id in enumerate("wxyz")])
    >>> [[each.id for each in group] for group in caught(row, Blast(10), row.piece("x"))]
    [['x', 'w', 'y']]
    """
    if not blast.aimed:
        reach = blast.reach or (None if blast.anywhere else TOUCH)
        others = position.enemies(centre) if blast.enemies else position.without(centre.id).pieces
        return [tuple(each for each in others if position.within(centre, each, reach))]
    around, most = neighbours(position, centre), blast.victims
    count = len(around) if most is None else min(most - 1, len(around))
    return [(centre, *group) for group in combinations(around, count)]


def landings(position: Position, blast: Blast, user: Piece, victim: Piece) -> list[Square]:
    """The squares among which the user of a blast chooses where a victim is pushed to: the farthest that it can go.

    Each step leads away from the user and pays for terrain, so the victim slides along walls and figures.

    >>> from rules_py.minis import Board
    >>> me, foe = Piece("me", "a", (0, 0)), Piece("foe", "b", (1, 0))
    >>> landings(Position(Board(6, 2, difficult={(2, 0)}), [me, foe]), Blast(20, push=2), me, foe)
    [(2, 1)]
    """
    board, counts = position.board, ranges(position.board, user.squares)
    steps = footing(board.walls, frozenset(board.pits), victim.span, False)
    taken = {square for square, piece in position.occupants.items() if piece.id != victim.id}

    def away(at: Square) -> int:
        return min(counts.get(square, 0) for square in block(at, victim.span))

    costs, ahead = {victim.at: 0}, [victim.at]
    for at in ahead:
        for stance, cost in steps.exits(steps.stance(at)):
            to, total = stance.at, costs[at] + cost * (1 if stance.held.isdisjoint(board.rough) else ROUGH_FACTOR)
            allowed = (total if blast.aimed else away(to)) <= blast.push and stance.held.isdisjoint(taken)
            if allowed and away(to) > away(at) and total < costs.get(to, total + 1):
                costs[to] = total
                ahead.append(to)
    farthest = max(map(away, costs))
    return sorted(at for at in costs if at != victim.at and away(at) == farthest)
