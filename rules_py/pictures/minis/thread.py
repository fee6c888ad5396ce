"""The thread across a green square. The rules choose its corner, and give the bonus."""

from __future__ import annotations

from rules_py.language import Language
from rules_py.markup import Content, Markup
from rules_py.minis import COVER_BONUS, Board, Piece, Position, figure
from rules_py.minis.terrain.board import Corner
from rules_py.minis.terrain.cover import best_cone
from rules_py.pictures import battle
from rules_py.pictures.battle import CELL
from rules_py.pictures.battle.marks import corner
from rules_py.pictures.minis import scenes
from rules_py.pictures.minis.miniature import stroke
from rules_py.pictures.svg import ACCENT, INK, PAPER, WALL, YES, text


def diagram(say: Language) -> Markup:
    """An attacker's thread to a target behind low objects, with a wall beside them for comparison."""
    attacking, attacked = map(figure, scenes.THREAD)
    rebel = Piece("rebel", "Rebel", (0, 2), attacking)
    target = Piece("target", "Imperial", (6, 1), attacked)
    board = Board(8, 4, low_objects={(5, 1)}, wall_edges={((5, 3), (8, 3))})
    position = Position(board, [rebel, target])
    return battle.frame(
        board,
        say("drawing.thread.alternative", bonus=COVER_BONUS),
        battle.tokens(position),
        _thread(best_cone(position, rebel, target).corner, target),
        _note(3.15, 2.6, say("drawing.thread.corner"), ACCENT),
        _note(3.2, 1.45, say("drawing.thread.thread"), INK),
        _note(5.5, 0.7, say("drawing.thread.green", bonus=COVER_BONUS), YES),
        _note(6.5, 3.65, say("drawing.thread.wall"), WALL),
    )


def _thread(start: Corner, target: Piece) -> Content:
    x, y = target.at
    line = f"M{start[0] * CELL} {start[1] * CELL} {x * CELL} {y * CELL + CELL // 2}"
    return [stroke(line, PAPER, 5), stroke(line, INK, 2.5), corner(start)]


def _note(column: float, row: float, words: str, colour: str) -> Markup:
    halo = {"stroke": PAPER, "stroke_width": 5, "paint_order": "stroke"}
    return text(column * CELL, row * CELL, words, 14, fill=colour, font_weight=700, **halo)
