"""Follow a path step by step: what it costs, and all that is wrong with it on the map."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from rules_py.minis.movement.footing import DIAGONAL_COST, ROUGH_FACTOR, STRAIGHT_COST, Stance, footing, step_cost
from rules_py.minis.movement.mover import Mover
from rules_py.minis.terrain.board import Square, block, named, sides
from rules_py.ruling import Step


class Stride(NamedTuple):
    """One step of a path."""

    stance: Stance
    diagonal: bool
    open_cost: int
    """What it would cost on open ground."""
    cost: int
    fault: Step | None


def follow(mover: Mover, path: Sequence[Square]) -> tuple[Stride, ...]:
    """The strides of a path. After a forbidden one the count goes on, as if it had been made."""
    strides, stance = [], mover.footing.stance(path[0])
    for at, to in pairwise(path):
        dx, dy = abs(to[0] - at[0]), abs(to[1] - at[1])
        diagonals = min(dx, dy)
        open_cost = diagonals * DIAGONAL_COST + (max(dx, dy) - diagonals) * STRAIGHT_COST
        after = mover.footing.step(stance, to) if max(dx, dy) == 1 else None
        left, stance = stance.held, after or mover.footing.stance(to)
        held, aloft = stance.held, mover.climbs(left, stance.held)
        fault = (None if aloft else _in_the_way(mover, held)) if after else _map_fault(mover, at, to)
        strides.append(Stride(stance, diagonals > 0, open_cost, open_cost * (aloft or mover.factor(held)), fault))
    return tuple(strides)


def _in_the_way(mover: Mover, held: frozenset[Square]) -> Step | None:
    if pits := held & mover.pits:
        return Step("minis.move.terrain:pit", square=named(min(pits)))
    if blocked := held & mover.barred:
        name = mover.position.name(mover.position.occupants[min(blocked)])
        return Step("minis.move.figures:enemy", name=name, square=named(min(blocked)))
    return None


def _map_fault(mover: Mover, at: Square, to: Square) -> Step:
    """Why the map forbids a step."""
    ground, span = mover.footing, mover.piece.span
    start, end, base = named(at), named(to), block(to, span)
    if max(abs(to[0] - at[0]), abs(to[1] - at[1])) != 1:
        return Step("minis.move.cost:jump", start=start, end=end)
    if not ground.on_map(to, span):
        return Step("minis.move.walls:outside", square=end)
    if not ground.squeezes and footing(ground.walls, ground.pits, span, True).step(ground.stance(at), to):
        return Step("minis.move.big:rigid", square=end)
    if pits := base & ground.pits:
        return Step("minis.move.terrain:pit", square=named(min(pits)))
    if span > 1 and not ground.fits(to, span):
        return Step("minis.move.big:blocked", start=start, end=end)
    if to in ground.walls.solid:
        return Step("minis.move.walls:square", square=end)
    if at[0] != to[0] and at[1] != to[1]:
        return Step("minis.move.walls:corner", start=start, end=end)
    if span == 1 and any(sides(edge) in ((at, to), (to, at)) for edge in mover.position.board.door_edges):
        return Step("minis.move.doors:shut", start=start, end=end)
    return Step("minis.move.walls:edge", start=start, end=end)


def stopping_fault(mover: Mover, stride: Stride) -> Step | None:
    """Why a figure cannot stand where a stride leaves it."""
    position, square = mover.position, named(stride.stance.at)
    if stride.stance.cores:
        return Step("minis.move.big:stuck", square=square)
    if stride.fault:
        return None
    if not stride.stance.held.isdisjoint(position.board.pits):
        return Step("minis.move.terrain:landing", square=square)
    if not stride.stance.held.isdisjoint(position.board.wall_squares) or position.board.walls.within(
        stride.stance.held
    ):
        return Step("minis.move.walls:inside", square=square)
    if taken := stride.stance.held & mover.no_stopping:
        return Step("minis.move.figures:taken", name=position.name(position.occupants[min(taken)]), square=square)
    return None


def costing(mover: Mover, strides: Sequence[Stride]) -> Iterator[Step]:
    """How a path's cost comes about, and what it passes through."""
    counts = Counter(stride.diagonal for stride in strides if stride.open_cost == step_cost(1, stride.diagonal))
    for diagonal, key in enumerate(("minis.move.cost:straight", "minis.move.cost:diagonal")):
        if count := counts[bool(diagonal)]:
            yield Step(key, count=count, each=step_cost(1, diagonal), cost=count * step_cost(1, diagonal))
    if extras := [stride.cost - stride.open_cost for stride in strides if stride.cost > stride.open_cost]:
        yield Step("minis.move.terrain:rough", count=len(extras), factor=ROUGH_FACTOR, extra=sum(extras))
    if any(stride.stance.cores for stride in strides):
        yield Step("minis.move.big:squeezes", width=mover.piece.span - 1)
    crossed = {square for stride in strides[:-1] for square in stride.stance.held}
    if allies := [each for each in mover.position.allies(mover.piece) if not crossed.isdisjoint(each.squares)]:
        yield Step("minis.move.figures:allies", names=tuple(map(mover.position.name, allies)), count=len(allies))
