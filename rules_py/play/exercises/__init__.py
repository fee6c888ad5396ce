"""Exercises: a seed sets the scene, and the rules judge every answer. Nothing here knows an answer in advance.

A kind of exercise is a function of a `Lot`, in the module of its stage in `rules_py.play.path`. It may return `None`
for a scene that would teach nothing, and is then asked again.
"""

from __future__ import annotations

from binascii import crc32
from functools import lru_cache
from importlib import import_module

from rules_py.play.engine.chance import Lot
from rules_py.play.exercises.exercise import Exercise, Marking
from rules_py.play.path import LESSONS

__all__ = ["Exercise", "Marking", "exercise"]

_MOST_TRIES = 500


@lru_cache(maxsize=64)
def exercise(kind: str, seed: int) -> Exercise:
    """The exercise of this kind and seed. It has a right answer and a wrong one.

    >>> question = exercise("hit_or_miss", 3)
    >>> [question.judge(answer).right for answer in question.answers].count(True)
    1
    """
    make = getattr(import_module(f"{__name__}.{LESSONS[kind].stage}"), kind)
    lot = Lot(seed + (crc32(kind.encode()) << 32))  # so that two kinds on a page do not start with the same cards
    for _ in range(_MOST_TRIES):
        made: Exercise | None = make(lot)
        if made and made.solution is not None and not all(made.judge(answer).right for answer in made.answers):
            return made
    raise RuntimeError(f"no exercise of the kind {kind} came of the seed {seed}")
