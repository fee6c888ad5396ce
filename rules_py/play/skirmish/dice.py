"""A game's dice, which follow from its seed."""

from rules_py.minis import D20
from rules_py.play.engine.chance import drawn


def die(seed: int, index: int) -> int:
    """The face of a game's die number `index`.

    >>> [die(0, index) for index in range(3)]
    [16, 1, 20]
    """
    return drawn(seed, index) % D20 + 1
