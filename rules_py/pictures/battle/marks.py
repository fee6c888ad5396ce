"""What answers draw over the map: the thread, the cone of cover, a path, the squares within reach."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import accumulate

from rules_py.markup import Markup, tag
from rules_py.minis import Piece
from rules_py.minis.movement.paths import Stride
from rules_py.minis.terrain.board import Corner, Square
from rules_py.minis.terrain.cover import Cone
from rules_py.minis.terrain.sight import Line
from rules_py.pictures import svg
from rules_py.pictures.battle.ground import CELL, area, border, path, stamped

_TO_CENTRE = f"m{CELL // 2} {CELL // 2}h0"
_SWERVE = 18


def thread(line: Line, *, legal: bool = True) -> Markup:
    """A line of sight. It is dashed if its target may not be attacked."""
    (x1, y1), (x2, y2) = ((float(x * CELL), float(y * CELL)) for x, y in line)
    drawn = f"M{x1:g} {y1:g}L{x2:g} {y2:g}"
    core = path(drawn, stroke=svg.INK, stroke_width=2, stroke_dasharray=None if legal else "5 6")
    knots = path(f"M{x1:g} {y1:g}h0M{x2:g} {y2:g}h0", stroke=svg.INK, stroke_width=6)
    return tag("g", path(drawn, stroke=svg.PAPER, stroke_width=4, opacity=0.7), core, knots, class_="h-map__thread")


def cone(lines_from: Cone, target: Piece) -> tuple[Markup, Markup]:
    """Two layers: the best corner's lines and what gives cover, to go under the figures; that corner, over."""
    (x, y), span = target.at, target.span
    hull = _hull([lines_from.corner, (x, y), (x + span, y), (x, y + span), (x + span, y + span)])
    shape = "M" + "L".join(f"{x * CELL} {y * CELL}" for x, y in hull) + "z"
    under = path(shape, fill=svg.ACCENT, fill_opacity=0.22, stroke=svg.ACCENT, stroke_width=1.5, class_="h-map__cone")
    squares = lines_from.wall_squares.union(lines_from.low_objects, *(piece.squares for piece in lines_from.pieces))
    things = border(squares) + "".join(map(_around, sorted(lines_from.wall_edges)))
    return tag("g", under, obstacles(things)), corner(lines_from.corner)


def obstacles(drawn: str) -> Markup:
    """The heavy line that goes round whatever is in the way."""
    halo = path(drawn, stroke=svg.PAPER, stroke_width=7)
    return tag("g", halo, path(drawn, stroke=svg.NO, stroke_width=4, class_="h-map__obstacle"))


def corner(at: Corner) -> Markup:
    """The diamond on the attacker's best corner."""
    diamond = stamped([at], "m0-9l9 9-9 9-9-9z")
    return path(diamond, fill=svg.ACCENT, stroke=svg.PAPER, stroke_width=2, class_="h-map__corner")


def dots(near: Collection[Square], far: Collection[Square] = ()) -> Markup:
    """A full dot on each of the `near` squares, and a hollow one on each of the `far` ones."""
    hollow = stamped(far, _TO_CENTRE)
    full = path(stamped(near, _TO_CENTRE) + hollow, stroke=svg.ACCENT, stroke_width=10)
    return tag("g", full, path(hollow, stroke=svg.PAPER, stroke_width=6.5), class_="h-map__reach")


def outline(squares: Collection[Square], colour: str = svg.ACCENT) -> Markup:
    """Squares picked out by a tint and a dashed line, such as a start zone or where a move ends."""
    edge = path(border(squares), stroke=colour, stroke_width=2.5, stroke_dasharray="4 5")
    return tag("g", path(area(squares), fill=colour, opacity=0.14), edge)


def trail(mover: Piece, strides: Sequence[Stride], taken: Collection[Square] = ()) -> Markup:
    """A path, with the cost so far on each square and a cross on each forbidden step.

    It swerves on the squares that are `taken`, to leave the figures there legible.
    """
    half = mover.span * CELL // 2
    stops = [each.stance.at for each in strides]
    points = [(x * CELL + half, y * CELL + half + _SWERVE * ((x, y) in taken)) for x, y in stops]
    if not points:
        return Markup()
    (x, y), (next_x, next_y) = mover.at, stops[0]
    rim = (x * CELL + half + _sign(next_x - x) * 14, y * CELL + half + _sign(next_y - y) * 14)
    line = path("M" + "L".join(f"{x} {y}" for x, y in (rim, *points)), stroke=svg.ACCENT, stroke_width=4)
    costs = accumulate(stride.cost for stride in strides)
    beads = [
        (
            tag("circle", cx=x, cy=y, r=11, fill=svg.NO if stride.fault else svg.ACCENT, stroke=svg.PAPER),
            svg.text(x, y + 4.5, "✕" if stride.fault else cost, fill=svg.PAPER),
        )
        for (x, y), stride, cost in zip(points, strides, costs, strict=True)
    ]
    return tag("g", line, beads, font_weight=700, class_="h-map__trail")


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _around(edge: tuple[Corner, Corner]) -> str:
    (x1, y1), (x2, y2) = edge
    return f"M{x1 * CELL - 6} {y1 * CELL - 6}H{x2 * CELL + 6}V{y2 * CELL + 6}H{x1 * CELL - 6}z"


def _hull(points: Sequence[Corner]) -> list[Corner]:
    """The convex hull, by Andrew's monotone chain."""
    hull: list[Corner] = []
    for ordered in (sorted(set(points)), sorted(set(points), reverse=True)):
        chain: list[Corner] = []
        for x, y in ordered:
            while len(chain) > 1 and _turn(chain[-2], chain[-1], (x, y)) <= 0:
                chain.pop()
            chain.append((x, y))
        hull += chain[:-1]
    return hull


def _turn(a: Corner, b: Corner, c: Corner) -> int:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
