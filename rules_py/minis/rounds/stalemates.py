"""A skirmish in which nobody fights any more has to end somehow."""

from __future__ import annotations

from collections.abc import Mapping

from rules_py.minis.rounds.victories import STALEMATE_ROUNDS, Victory, leaders
from rules_py.ruling import Phrase, Step


def stalemate(quiet_rounds: int, defeated: Mapping[str, int]) -> Victory | None:
    """How a skirmish ends after so many rounds without combat, if it does.

    `defeated` is the cost of the enemies that each side has defeated. For a tournament, ask `victory`.

    >>> stalemate(9, {"A": 12, "B": 5}), stalemate(10, {"A": 12, "B": 5}).winner
    (None, 'A')
    """
    if quiet_rounds < STALEMATE_ROUNDS:
        return None
    ahead = leaders(defeated)
    winner = ahead[0] if len(ahead) == 1 else None
    verdict = Phrase("minis.round.verdict.wins", side=winner) if winner else Phrase("minis.round.verdict.draw")
    steps = [Step("minis.skirmish.stalemate:reached", count=STALEMATE_ROUNDS)]
    steps += [Step("minis.skirmish.stalemate:score", side=side, count=score) for side, score in defeated.items()]
    return Victory(verdict=verdict, steps=tuple(steps), over=True, winner=winner, scores=defeated, draw=not winner)
