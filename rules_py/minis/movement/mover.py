"""Where a figure can go among the other figures, and whom it provokes. No words are made here."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from heapq import heappop, heappush
from itertools import count

from rules_py.minis.cards.figures import Figure
from rules_py.minis.cards.in_force import Effects, effects_of
from rules_py.minis.cards.released import LEAP
from rules_py.minis.effects.scene import Moment
from rules_py.minis.effects.terms import Act, Stat
from rules_py.minis.movement.footing import ROUGH_FACTOR, Stance, footing
from rules_py.minis.terrain.board import Square, block
from rules_py.minis.terrain.position import Piece, Position
from rules_py.minis.terrain.ranges import beside

#: The squares that a Force point adds to a move.
FORCE_MOVE = 2
#: The moment of a figure that moves in this turn, and has an enemy at hand.
MOVING = Moment(adjacent=True, then_move=True)


def allowance(figure: Figure, *, attacks: bool, force: bool = False, commanders: Sequence[Figure] = ()) -> int:
    """The most that a figure's move may cost, in a turn with an attack or without, and with a Force point or not.

    >>> allowance(Figure(), attacks=True), allowance(Figure(), attacks=False, force=True)
    (6, 14)
    """
    effects = effects_of(figure, commanders)
    if attacks and effects.at(MOVING).forbids(Act.MAKE_ATTACK):
        return 0
    return (speed(effects) if attacks else full_move(effects)) + (FORCE_MOVE if force else 0)


def speed(figure: Effects) -> int:
    """The squares that it may move in a turn with an attack."""
    return max(figure.figure.speed + figure.bonus(Stat.SPEED), 0)


def full_move(figure: Effects) -> int:
    """The squares that it may move in a turn with no attack: twice its Speed, unless an ability gives more."""
    return max(2 * speed(figure), figure.base(Stat.FULL_MOVE, 0)) + figure.bonus(Stat.FULL_MOVE)


def may_spend(figure: Effects) -> bool:
    """Whether there are Force points that it could spend on a move: its own, or a commander's."""
    return bool(figure.figure.force or figure.allows(Act.BORROW_FORCE))


class Mover:
    """One piece about to move, with what its effects, and the powers that it is `using`, make of the map."""

    def __init__(self, position: Position, piece: Piece, *, using: Sequence[str] = ()) -> None:
        self.position, self.piece = position, piece
        self.effects = effects = position.effects(piece, using)
        board, flies = position.board, effects.allows(Act.IGNORE_TERRAIN)
        self.evades = bool(effects.allows(Act.PASS_ENEMIES))
        pits = frozenset(() if flies else board.pits)
        self.footing = footing(board.walls, pits, piece.span, not effects.forbids(Act.SQUEEZE))
        self.rough = frozenset() if flies else board.rough
        self.enemies = position.enemies(piece)
        self.barred = frozenset(() if self.evades else (square for each in self.enemies for square in each.squares))

    @cached_property
    def beside_enemies(self) -> frozenset[Square]:
        """The squares that are adjacent to an enemy."""
        return frozenset(square for each in self.enemies for square in beside(self.position.board, each.squares))

    @cached_property
    def no_stopping(self) -> frozenset[Square]:
        """The squares on which no move may end: pits, and those of other figures."""
        taken = (square for square, piece in self.position.occupants.items() if piece.id != self.piece.id)
        return frozenset(taken).union(self.position.board.pits)

    def factor(self, held: frozenset[Square]) -> int:
        """What multiplies the cost of a step that ends on these squares."""
        return 1 if held.isdisjoint(self.rough) else ROUGH_FACTOR

    def passed(self, left: Sequence[frozenset[Square]]) -> tuple[Piece, ...]:
        """The enemies adjacent to any of these spaces: leaving them gives each one attack of opportunity."""
        board, squares = self.position.board, {square for space in left for square in space}
        return tuple(enemy for enemy in self.enemies if not squares.isdisjoint(beside(board, enemy.squares)))

    @cached_property
    def must_charge(self) -> bool:
        """Whether it may not hold back, as with Savage, and some move can end beside an enemy."""
        if not self.effects.forbids(Act.HOLD_BACK):
            return False
        return any(map(self.engages, self.explore(full_move(self.effects)).costs))

    def engages(self, at: Square) -> bool:
        """Whether it would be adjacent to an enemy there."""
        return not self.beside_enemies.isdisjoint(block(at, self.piece.span))

    def explore(self, squares: int) -> Reach:
        """Find the cheapest way to each square, and among those the one that leaves enemies' sides least often."""
        threatened = frozenset() if self.evades else self.beside_enemies
        exits, factors, order = self.footing.exits, _Factors(self), count(1)
        start = self.footing.stance(self.piece.at)
        best, previous = {start: (0, 0)}, {start: start}
        queue, costs, ends = [(0, 0, 0, start)], {}, {}
        while queue:
            cost, risk, _, stance = heappop(queue)
            if (cost, risk) > best[stance]:
                continue
            if stance is start or (not stance.cores and stance.held.isdisjoint(self.no_stopping)):
                costs[stance.at], ends[stance.at] = cost, stance
            risk += not stance.held.isdisjoint(threatened)
            if cost == squares:
                continue
            for after, step in exits(stance):
                total = cost + step * factors[after]
                if cost < total <= squares and (after not in best or (total, risk) < best[after]):
                    best[after], previous[after] = (total, risk), stance
                    heappush(queue, (total, risk, next(order), after))
        return Reach(costs, ends, previous)


class _Factors(dict[Stance, int]):
    """`Mover.factor` for each stance, or 0 where an enemy bars it, worked out on first use."""

    def __init__(self, mover: Mover) -> None:
        self.mover = mover

    def __missing__(self, stance: Stance) -> int:
        self[stance] = self.mover.factor(stance.held) if stance.held.isdisjoint(self.mover.barred) else 0
        return self[stance]


@dataclass(frozen=True)
class Reach:
    """The squares on which a move can end, each with its least cost."""

    costs: Mapping[Square, int]
    _ends: Mapping[Square, Stance] = field(repr=False)
    _previous: Mapping[Stance, Stance] = field(repr=False)

    def path(self, to: Square) -> tuple[Square, ...]:
        """A cheapest path to one of those squares, the start included."""
        stances = [self._ends[to]]
        while (before := self._previous[stances[-1]]) is not stances[-1]:
            stances.append(before)
        return tuple(stance.at for stance in reversed(stances))


def reach(
    position: Position, piece: Piece, squares: int | None = None, *, leap: bool = False, using: Sequence[str] = ()
) -> Reach:
    """Where a piece can go with so many squares of movement: by default, all that it has in a turn with no attack.

    `using` names the powers that it has paid for in this turn, and `leap` is short for Force Leap.

    >>> from rules_py.minis import Board
    >>> me = Piece("me", "a", (0, 0))
    >>> found = reach(Position(Board(4, 1, difficult={(2, 0)}), [me]), me)
    >>> found.costs[3, 0], found.path((2, 0))
    (4, ((0, 0), (1, 0), (2, 0)))
    """
    mover = Mover(position, piece, using=[*using, *[LEAP] * leap])
    found = mover.explore(full_move(mover.effects) if squares is None else squares)
    if not mover.must_charge:
        return found
    return replace(found, costs={at: cost for at, cost in found.costs.items() if mover.engages(at)})


def extra_squares(position: Position, piece: Piece) -> int:
    """The squares that a commander effect lets a piece move at the end of its turn, from where it stands."""
    return position.effects(piece).bonus(Stat.EXTRA_MOVE)
