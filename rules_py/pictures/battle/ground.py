"""The map itself: grid, terrain, walls and doors, in a few long paths. Each terrain has a pattern of its own."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import lru_cache

from rules_py.language import Language
from rules_py.markup import Content, Markup, join, tag
from rules_py.minis import Board, Position
from rules_py.minis.terrain.board import Run, Square, named
from rules_py.pictures import svg

#: The side of a square, in the picture's units. The grid corner (0, 0) is at their origin.
CELL = 40
#: The room for the numbers of the columns and rows, and the room on the other two sides.
MARGIN, RIM = 26, 6

#: For each terrain: its colour, the opacity of its fill, and its pattern, drawn from a square's top left corner.
_TERRAINS = {
    "difficult": (svg.GOLD, 0.14, "m7 16l6.5-6 6.5 6 6.5-6 6.5 6m-26 14l6.5-6 6.5 6 6.5-6 6.5 6"),
    "low_objects": (svg.YES, 0.2, "m8 21h11v11h-11zm13 0h11v11h-11zm-6.5-13h11v11h-11z"),
    "pits": (svg.PIT, 0.3, "m6 6l28 28m0-28l-28 28m6-22h16v16h-16z"),
}
_MASONRY = "m0 10h40m-40 20h40m-30-20v20m20-30v10m0 20v10"


def frame(
    board: Board, alternative: str, *layers: Content, lit: Collection[Square] | None = None, **attributes: object
) -> Markup:
    """A map with layers over it. If `lit` is given, all other squares lie in shadow."""
    width, height = board.width * CELL + MARGIN + RIM, board.height * CELL + MARGIN + RIM
    own = {
        "viewBox": f"{-MARGIN} {-MARGIN} {width} {height}",
        "class_": "h-picture h-map",
        "style": f"max-width:{width * 5 // 4}px",
        "fill": "none",
        "stroke_linecap": "round",
        "stroke_linejoin": "round",
    }
    floor = tag("rect", width=board.width * CELL, height=board.height * CELL, fill=svg.PAPER)
    return svg.svg(width, height, alternative, floor, _light(board, lit), _ground(board), *layers, **own | attributes)


def described(position: Position, say: Language, most: int = 12) -> str:
    """A position in words, for those who cannot see its picture."""
    board, pieces = position.board, position.pieces
    sentences = [say("map.picture.size", width=board.width, height=board.height)]
    sentences += [say("map.picture.piece", name=position.name(each), square=named(each.at)) for each in pieces[:most]]
    if len(pieces) > most:
        sentences.append(say("map.picture.more", count=len(pieces) - most))
    return " ".join(sentences)


def path(drawn: str, **attributes: object) -> Markup:
    """A path, unless there is nothing to draw."""
    return tag("path", d=drawn, **attributes) if drawn else Markup()


def area(squares: Collection[Square]) -> str:
    """The path data that fills squares, a rectangle to each stretch of a row."""
    parts = []
    for x, y in sorted([(x, y) for x, y in squares if (x - 1, y) not in squares]):
        length = 1
        while (x + length, y) in squares:
            length += 1
        parts.append(f"M{x * CELL} {y * CELL}h{length * CELL}v{CELL}h{-length * CELL}z")
    return "".join(parts)


def border(squares: Collection[Square]) -> str:
    """The path data that goes round squares."""
    ordered = sorted(squares)
    across = [(x, y + (dy > 0)) for x, y in ordered for dy in (-1, 1) if (x, y + dy) not in squares]
    down = [(x + (dx > 0), y) for x, y in ordered for dx in (-1, 1) if (x + dx, y) not in squares]
    return stamped(across, f"h{CELL}") + stamped(down, f"v{CELL}")


def stamped(squares: Iterable[Square], pattern: str) -> str:
    """The path data that repeats a pattern from the top left corner of each square."""
    return "".join([f"M{x * CELL} {y * CELL}{pattern}" for x, y in squares])


def lines(runs: Iterable[Run]) -> str:
    """The path data of runs."""
    return "".join(f"M{x1 * CELL} {y1 * CELL}L{x2 * CELL} {y2 * CELL}" for (x1, y1), (x2, y2) in sorted(runs))


def shadow(drawn: str) -> Markup:
    """The shade over what is out of sight."""
    return path(drawn, fill="#0b1226", opacity=0.2, class_="h-map__shadow")


def _light(board: Board, lit: Collection[Square] | None) -> Markup:
    if lit is None:
        return tag("g")
    light = area(lit)
    whole = f"M0 0v{board.height * CELL}h{board.width * CELL}V0z"
    return tag("g", path(light, fill=svg.GOLD_WASH, opacity=0.4, class_="h-map__light"), shadow(whole + light))


@lru_cache(maxsize=8)
def _ground(board: Board) -> Markup:
    width, height = board.width * CELL, board.height * CELL
    grid = stamped([(x, 0) for x in range(board.width)], f"v{height}")
    grid += stamped([(0, y) for y in range(board.height)], f"h{width}")
    return tag(
        "g",
        path(grid, stroke=svg.MUTED, stroke_opacity=0.35),
        tag("rect", width=width, height=height, stroke=svg.MUTED, stroke_width=2),
        _numbers(board),
        features(board),
    )


def features(board: Board) -> Markup:
    """A map's terrain, walls and doors."""
    drawn = []
    for kind, (colour, opacity, pattern) in _TERRAINS.items():
        squares = getattr(board, kind)
        drawn.append(path(area(squares), fill=colour, opacity=opacity))
        drawn.append(path(stamped(sorted(squares), pattern) + border(squares), stroke=colour, stroke_width=1.6))
    solid, shut, open_ = area(board.wall_squares), lines(board.closed_doors), lines(board.open_doors)
    posts = stamped(sorted(end for door in (*board.closed_doors, *board.open_doors) for end in door), "h0")
    return join(
        drawn,
        path(solid, fill=svg.PAPER),
        path(solid, fill=svg.WALL, opacity=0.55),
        path(stamped(sorted(board.wall_squares), _MASONRY), stroke=svg.WALL, stroke_width=1.5),
        path(border(board.wall_squares), stroke=svg.WALL, stroke_width=3.5),
        path(open_, stroke=svg.LIGHT_SIDE, stroke_width=3, stroke_dasharray="1 7"),
        path(lines(board.wall_edges), stroke=svg.WALL, stroke_width=6),
        path(shut, stroke=svg.LIGHT_SIDE, stroke_width=9, stroke_linecap="butt"),
        path(shut, stroke=svg.PAPER, stroke_width=3, stroke_linecap="butt"),
        path(posts, stroke=svg.LIGHT_SIDE, stroke_width=10, stroke_linecap="square"),
    )


def _numbers(board: Board) -> Markup:
    columns = [tag("text", x, x=x * CELL + CELL // 2, y=-8) for x in range(board.width)]
    rows = [tag("text", y, x=-MARGIN // 2, y=y * CELL + CELL // 2 + 5) for y in range(board.height)]
    size = 14 if board.width <= 10 else 17
    return tag("g", columns, rows, fill=svg.MUTED, font_size=size, text_anchor="middle", aria_hidden="true")
