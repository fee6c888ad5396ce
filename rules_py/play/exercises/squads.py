"""The figures and the maps that the Miniatures exercises are set with."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from typing import Any

from rules_py.minis import Board, Figure, Move, Position, figure, move, reach
from rules_py.minis.terrain.board import Square
from rules_py.play.engine.chance import Lot
from rules_py.play.exercises.exercise import Exercise, Marking
from rules_py.ruling import Phrase

#: Figures with no special ability, so that the basic rules settle all that they do.
REBELS = ("Rebel Trooper", "Elite Rebel Trooper", "Hoth Trooper", "Elite Hoth Trooper")
IMPERIALS = ("Stormtrooper", "Elite Stormtrooper", "Snowtrooper", "Elite Snowtrooper")
#: The id of the reader's own piece.
OWN = "own"
WIDTH, HEIGHT = 8, 6


def duel(lot: Lot) -> tuple[Figure, Figure]:
    """An attacker and a target."""
    attacker, target = lot.shuffled([lot.pick(REBELS), lot.pick(IMPERIALS)])
    return figure(attacker), figure(target)


def columns(first: int, last: int) -> list[Square]:
    """The squares of some columns of the map."""
    return [(x, y) for x in range(first, last + 1) for y in range(HEIGHT)]


def board(**terrain: Iterable[Square]) -> Board:
    """A map small enough for a thumb on a phone."""
    features: dict[str, Any] = {kind: frozenset(squares) for kind, squares in terrain.items()}
    return Board(WIDTH, HEIGHT, **features)


def map_task(
    prompt: Phrase, position: Position, squares: Iterable[Square], judge: Callable[[Square], Marking], **scene: Any
) -> Exercise:
    """A task whose answer is one of these squares."""
    named = {f"{x},{y}": (x, y) for x, y in squares}
    return Exercise(
        prompt=prompt,
        answers={key: key for key in named},
        judge=cache(lambda answer: judge(named[answer])),
        is_task=True,
        on_map=True,
        position=position,
        **scene,
    )


def move_task(prompt: Phrase, position: Position, judge: Callable[[Move], Marking], **scene: Any) -> Exercise:
    """A task of moving the reader's piece by the shortest way, in a turn in which it then attacks."""
    own = position.piece(OWN)
    ways = reach(position, own, WIDTH * HEIGHT)

    def walk(square: Square) -> Marking:
        path = ways.path(square)
        walked = move(position, OWN, path, attack_after=len(path) - 1)
        taught = tuple(step for step in walked.steps if step.rule != "minis.move.opportunity")
        walked = replace(walked, steps=taught)
        return judge(walked) if walked.legal else Marking(walked, "minis.move.speed")

    return map_task(prompt, position, sorted(ways.costs.keys() - {own.at}), walk, focus=(OWN,), **scene)
