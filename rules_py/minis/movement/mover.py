"""Where a figure can go among the other figures, and whom it provokes. No words are made here."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from heapq import heappop, heappush
from itertools import count, pairwise

from rules_py.minis.cards.figures import Figure
from rules_py.minis.cards.in_force import Effects, effects_of
from rules_py.minis.cards.released import LEAP
from rules_py.minis.effects.kinds import TOUCH, Add, Forbid, Set
from rules_py.minis.effects.rows import Held
from rules_py.minis.effects.scene import Moment
from rules_py.minis.effects.terms import Act, Stat
from rules_py.minis.movement.footing import ROUGH_FACTOR, Stance, footing, handholds
from rules_py.minis.terrain.board import Board, Square, block
from rules_py.minis.terrain.cover import has_cover
from rules_py.minis.terrain.position import Piece, Position
from rules_py.minis.terrain.ranges import beside, distance
from rules_py.minis.terrain.sight import visible

#: The squares that a Force point adds to a move.
FORCE_MOVE = 2
#: The moment of a figure that moves in this turn, and has an enemy at hand.
MOVING = Moment(adjacent=True, then_move=True)


def allowance(
    figure: Figure, *, attacks: bool, force: int = False, commanders: Sequence[Figure] = (), using: Sequence[str] = ()
) -> int:
    """The most that a figure's move may cost, in a turn with an attack or without, and with a Force point or not.

    `using` names the powers that it has paid for in this turn.

    >>> allowance(Figure(), attacks=True), allowance(Figure(), attacks=False, force=True)
    (6, 14)
    """
    effects = effects_of(figure, commanders, using=using)
    if effects.forbids(Act.MOVE) or (attacks and effects.at(MOVING).forbids(Act.MAKE_ATTACK)):
        return 0
    return (speed(effects) if attacks else full_move(effects)) + bought(effects, using) + FORCE_MOVE * force


def speed(figure: Effects) -> int:
    """The squares that it may move in a turn with an attack. A Speed that it is given replaces its own."""
    given = [each.effect.to for each in figure.active(Set, Stat.SPEED) if each not in figure.figure.held]
    return max(min(given, default=figure.figure.speed) + figure.bonus(Stat.SPEED), 0)


def full_move(figure: Effects) -> int:
    """The squares that it may move in a turn with no attack: twice its Speed, unless an ability gives more."""
    if figure.forbids(Act.RUN):
        return speed(figure)
    return max(2 * speed(figure), figure.base(Stat.FULL_MOVE, 0)) + figure.bonus(Stat.FULL_MOVE)


def double_move(figure: Effects, using: Sequence[str] = (), force: int = False) -> int:
    """The squares of a move that goes with attacks of its own, as a charge does. No ability makes that longer."""
    return 0 if figure.forbids(Act.MOVE) else 2 * speed(figure) + bought(figure, using) + FORCE_MOVE * force


def bought(figure: Effects, using: Sequence[str]) -> int:
    """The squares that powers add to its move. One that is paid for twice counts twice."""
    return sum(each.effect.by * max(using.count(each.name), 1) for each in figure.active(Add, Stat.MOVE))


def may_spend(figure: Effects) -> bool:
    """Whether there are Force points that it could spend on a move: its own, or a commander's."""
    barred = figure.forbids(Act.SPEND_FORCE) or figure.forbids(Act.SPEND_PLAINLY)
    return not barred and bool(figure.figure.force or figure.allows(Act.BORROW_FORCE))


class Mover:
    """One piece about to move, with what its effects, and the powers that it is `using`, make of the map.

    One that is `strafing` enters enemies' spaces.
    """

    def __init__(self, position: Position, piece: Piece, *, using: Sequence[str] = (), strafing: bool = False) -> None:
        self.position, self.piece, self.using = position, piece, using
        self.effects = effects = position.effects(piece, using)
        board, flies, passes = position.board, effects.allows(Act.IGNORE_TERRAIN), effects.allows(Act.PASS_ENEMIES)
        self.evades = bool(passes or effects.forbids(Act.PROVOKE))
        self.holds = handholds(board) if effects.allows(Act.CLIMB) else frozenset()
        """The squares between which it climbs."""
        self.pits = frozenset(() if flies else board.pits)
        walls = Board(board.width, board.height).walls if effects.allows(Act.PASS_WALLS) else board.walls
        pits = frozenset() if self.holds else self.pits
        self.footing = footing(walls, pits, piece.span, not effects.forbids(Act.SQUEEZE))
        self.rough = frozenset() if flies or effects.allows(Act.IGNORE_ROUGH) else board.rough
        self.enemies = position.enemies(piece)
        self.barred = frozenset(square for each in self.enemies for square in each.squares if not (passes or strafing))

    @cached_property
    def beside_enemies(self) -> frozenset[Square]:
        """The squares that are adjacent to an enemy."""
        return frozenset(square for each in self.enemies for square in beside(self.position.board, each.squares))

    @cached_property
    def no_stopping(self) -> frozenset[Square]:
        """The squares on which no move may end: pits, walls, and those of other figures."""
        taken = (square for square, piece in self.position.occupants.items() if piece.id != self.piece.id)
        return frozenset(taken).union(self.position.board.pits, self.position.board.wall_squares)

    def may_stop(self, stance: Stance) -> bool:
        """Whether a move can end in a stance."""
        if stance.cores or not stance.held.isdisjoint(self.no_stopping):
            return False
        return self.piece.span == 1 or not self.position.board.walls.within(stance.held)

    def climbs(self, left: frozenset[Square], held: frozenset[Square]) -> bool:
        """Whether it makes the step between two spaces along a wall, above all that is in the way."""
        return not (self.holds.isdisjoint(left) or self.holds.isdisjoint(held))

    def factor(self, held: frozenset[Square]) -> int:
        """What multiplies the cost of a step that ends on these squares."""
        return 1 if held.isdisjoint(self.rough) else ROUGH_FACTOR

    def exposed(self, spaces: Sequence[frozenset[Square]]) -> list[frozenset[Square]]:
        """Of the spaces along a path, those that it leaves on the ground."""
        return [left for left, held in pairwise(spaces) if not self.climbs(left, held)]

    def passed(self, left: Sequence[frozenset[Square]]) -> tuple[Piece, ...]:
        """The enemies adjacent to any of these spaces: leaving them gives each one attack of opportunity."""
        board, squares = self.position.board, {square for space in left for square in space}
        return tuple(enemy for enemy in self.enemies if not squares.isdisjoint(beside(board, enemy.squares)))

    @cached_property
    def must_charge(self) -> bool:
        """Whether it may not hold back, as with Savage, and some move can end beside an enemy."""
        if not self.effects.forbids(Act.HOLD_BACK) or self.rooted:
            return False
        return any(map(self.engages, self.explore(full_move(self.effects) + bought(self.effects, self.using)).costs))

    @cached_property
    def rooted(self) -> Held[Forbid] | None:
        """What keeps it from moving in a turn that it starts here."""
        paid = self.effects.forbids(Act.LEAVE_A_TARGET)
        return self.effects.forbids(Act.MOVE) or (paid if paid and any(map(self._exposes, self.enemies)) else None)

    def _exposes(self, enemy: Piece) -> bool:
        """Whether an enemy shows that it has a target: that one, or else a nearer one."""
        position, piece = self.position, self.piece
        adjacent = position.within(piece, enemy, TOUCH)
        if not adjacent and (
            not self.effects.shoots or visible(position.board, piece.squares).isdisjoint(enemy.squares)
        ):
            return False
        cover, count = has_cover(position, piece, enemy), distance(position.board, piece.squares, enemy.squares)
        now = Moment(adjacent=adjacent, cover=cover and not adjacent, range=count)
        seen = position.effects(enemy).at(now, piece.figure)
        hidden = seen.forbids(Act.COUNT_AS_NEAREST) and now.cover and not self.effects.allows(Act.AIM_PAST_NEAREST)
        return not (hidden or seen.forbids(Act.BE_TARGETED) or self.effects.at(now).forbids(Act.MAKE_ATTACK))

    def engages(self, at: Square) -> bool:
        """Whether it would be adjacent to an enemy there."""
        return not self.beside_enemies.isdisjoint(block(at, self.piece.span))

    def explore(self, squares: int, start: Stance | None = None, behind: Square | None = None) -> Reach:
        """Find the cheapest way to each square, and among those the one that leaves enemies' sides least often.

        It may `start` in mid-move, and not step back to the square `behind` it.
        """
        threatened = frozenset() if self.evades else self.beside_enemies
        exits, factors, order, holds = self.footing.exits, _Factors(self), count(1), self.holds
        home = self.footing.stance(self.piece.at)
        start = start or home
        best, previous = {start: (0, 0)}, {start: start}
        queue, costs, ends = [(0, 0, 0, start)], {}, {}
        while queue:
            cost, risk, _, stance = heappop(queue)
            if (cost, risk) > best[stance]:
                continue
            if stance is home or self.may_stop(stance):
                costs[stance.at], ends[stance.at] = cost, stance
            if cost == squares:
                continue
            exposed = risk + (not stance.held.isdisjoint(threatened))
            for after, step in exits(stance):
                aloft = holds and self.climbs(stance.held, after.held)
                way = (cost + step, risk) if aloft else (cost + step * factors[after], exposed)
                if cost < way[0] <= squares and (after not in best or way < best[after]):
                    if not cost and after.at == behind:
                        continue
                    best[after], previous[after] = way, stance
                    heappush(queue, (*way, next(order), after))
        return Reach(costs, ends, previous, best)


class _Factors(dict[Stance, int]):
    """`Mover.factor` for each stance, or 0 where an enemy or a pit bars it, worked out on first use."""

    def __init__(self, mover: Mover) -> None:
        self.mover, self.barred = mover, mover.barred | mover.pits if mover.holds else mover.barred

    def __missing__(self, stance: Stance) -> int:
        self[stance] = self.mover.factor(stance.held) if stance.held.isdisjoint(self.barred) else 0
        return self[stance]


@dataclass(frozen=True)
class Reach:
    """The squares on which a move can end, each with its least cost."""

    costs: Mapping[Square, int]
    _ends: Mapping[Square, Stance] = field(repr=False)
    _previous: Mapping[Stance, Stance] = field(repr=False)
    crossed: Mapping[Stance, tuple[int, int]] = field(default_factory=dict, repr=False, compare=False)
    """Every stance that it can pass through, with the cost of that, and how often it leaves an enemy's side."""

    def path(self, to: Square) -> tuple[Square, ...]:
        """A cheapest path to one of those squares, the start included."""
        return self.way(self._ends[to])

    def way(self, to: Stance) -> tuple[Square, ...]:
        """A cheapest path to a stance that it can pass through."""
        stances = [to]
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
    most = full_move(mover.effects) + bought(mover.effects, using) if squares is None else squares
    found = mover.explore(0 if mover.rooted else most)
    if not mover.must_charge:
        return found
    return replace(found, costs={at: cost for at, cost in found.costs.items() if mover.engages(at)})


def extra_squares(position: Position, piece: Piece) -> int:
    """The squares that a commander effect lets a piece move at the end of its turn, from where it stands."""
    effects = position.effects(piece)
    return 0 if effects.forbids(Act.MOVE) else effects.bonus(Stat.EXTRA_MOVE)
