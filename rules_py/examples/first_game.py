"""The Miniatures tutorial apart from its shots: a squad, initiative, a move, a round, and the thread."""

from __future__ import annotations

from dataclasses import replace

from rules_py.examples.controls import Choice, Die, Number, example
from rules_py.minis import (
    Board,
    Initiative,
    Move,
    Phases,
    Piece,
    Position,
    Shot,
    Squad,
    figure,
    initiative,
    move,
    phases,
    shot,
    squad,
)


@example(troopers=Number(0, 12), guest=Choice((None, "Greedo", "Boba Fett", "Stormtrooper")))
def first_squad(troopers: int = 6, guest: str | None = None) -> Squad:
    """Han and Chewbacca recruit Rebel Troopers, and perhaps one figure of another faction.

    >>> first_squad().legal, first_squad().cost
    (True, 82)
    >>> first_squad(troopers=10).problems
    ('points',)
    >>> first_squad(guest="Greedo").legal, first_squad(guest="Stormtrooper").problems
    (True, ('factions',))
    """
    figures = {"Han Solo": 1, "Chewbacca": 1, "Rebel Trooper": troopers}
    if guest:
        figures[guest] = 1
    return squad(figures)


@example(roll_a=Die(), roll_b=Die())
def initiative_roll(roll_a: int = 14, roll_b: int = 9) -> Initiative:
    """The higher roll chooses who starts; a tie chooses nobody.

    >>> initiative_roll().winner, initiative_roll(roll_b=14).winner
    ('A', None)
    """
    return initiative(roll_a, roll_b)


@example(squares=Number(1, 14))
def first_move(squares: int = 5) -> Move:
    """A Rebel Trooper runs around a wall. With no enemy about, attacks of opportunity go unmentioned.

    >>> first_move(squares=12).legal, first_move(squares=13).legal
    (True, False)
    >>> print(first_move(squares=7).steps[-1])
    This is too far for it to attack in the same turn.
    """
    board = Board(7, 3, wall_squares={(x, 1) for x in range(6)})
    trooper = Piece("trooper", "Rebel", (0, 0), figure("Rebel Trooper"))
    route = [(x, 0) for x in range(7)] + [(6, 1)] + [(x, 2) for x in reversed(range(7))]
    ruling = move(Position(board, [trooper]), "trooper", route[: squares + 1])
    return replace(ruling, steps=tuple(step for step in ruling.steps if step.rule != "minis.move.opportunity"))


@example(figures_a=Number(1, 8), figures_b=Number(1, 8))
def round_order(figures_a: int = 3, figures_b: int = 7) -> Phases:
    """Side A starts. The bigger squad finishes the round by itself.

    >>> "".join(round_order().order)
    'AABBABBBBB'
    """
    return phases({"A": figures_a, "B": figures_b})


@example(obstacle=Choice(("green", "wall", None)), row=Number(0, 3))
def cover_thread(obstacle: str | None = "wall", row: int = 2) -> Shot:
    """Green squares give cover. A wall gives cover to a target that it half hides, and stops a shot at a hidden one.

    >>> [cover_thread("wall", row).targets["target"].cover for row in range(4)]
    [None, None, True, False]
    >>> [cover_thread("green", row).targets["target"].cover for row in range(4)]
    [True, True, True, False]
    """
    in_the_way = {(4, 0), (4, 1)}
    green = in_the_way if obstacle == "green" else set()
    walls = in_the_way if obstacle == "wall" else set()
    rebel = Piece("rebel", "Rebel", (0, 0), figure("Rebel Trooper"))
    target = Piece("target", "Imperial", (5, row), figure("Stormtrooper"))
    return shot(Position(Board(7, 4, low_objects=green, wall_squares=walls), [rebel, target]), "rebel", "target")
