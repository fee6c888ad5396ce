"""Who wins: the last side standing, or in a tournament the better score."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rules_py.minis.rounds.gambit import GAMBIT_POINTS
from rules_py.minis.rounds.tournaments import FULL_WIN, TIMED_WIN, Nearest, break_tie
from rules_py.minis.squads.legality import SQUAD_LIMIT
from rules_py.ruling import Phrase, Ruling, Step

#: The rounds in a row with no attack, save or damage that end a skirmish.
STALEMATE_ROUNDS = 10


@dataclass(frozen=True, kw_only=True)
class Victory(Ruling):
    """Whether the skirmish is over. `winner` is `None` while it goes on, and if it ends with no winner."""

    over: bool
    winner: str | None
    scores: Mapping[str, int]
    draw: bool = False
    """A tournament has none: a tie that nothing breaks is a loss for both."""
    match_points: int = 0
    """What the winner of a tournament game earns."""


def victory(
    standing: Mapping[str, int],
    *,
    tournament: bool = False,
    defeated: Mapping[str, int] | None = None,
    gambits: Mapping[str, int] | None = None,
    limit: int = SQUAD_LIMIT,
    time_up: bool = False,
    round_complete: bool = True,
    quiet_rounds: int = 0,
    nearest: Mapping[str, tuple[int, int]] | None = None,
) -> Victory:
    """Judge a skirmish in which each side has so many figures `standing`. The other keywords are for a tournament.

    `defeated` gives the cost of the enemies that each side has defeated, and `gambits` the rounds that it ended with
    a figure near the centre. Scores decide only once the round is complete. `quiet_rounds` have gone by without
    combat. `nearest` breaks a tie: it has the range from the centre, and the cost, of each side's nearest figure.

    >>> victory({"A": 2, "B": 0}).winner
    'A'
    >>> points = {"tournament": True, "defeated": {"A": 60, "B": 90}, "gambits": {"B": 2}}
    >>> victory({"A": 2, "B": 1}, **points).winner, victory({"A": 2, "B": 1}, **points, round_complete=False).over
    ('B', False)
    """
    left = [side for side, count in standing.items() if count]
    if not tournament:
        return _last_standing(left)
    scores, steps = {}, []
    for side in standing:
        cost, gambit = (defeated or {}).get(side, 0), GAMBIT_POINTS * (gambits or {}).get(side, 0)
        scores[side] = cost + gambit
        steps.append(Step("minis.round.victory:score", side=side, cost=cost, gambit=gambit, score=scores[side]))
    best = max(scores.values(), default=0)
    reached, stalled = best >= limit, quiet_rounds >= STALEMATE_ROUNDS
    if len(left) == 1:
        return _won(left[0], FULL_WIN, scores, [*steps, Step("minis.round.victory:last")])
    if not left:
        return _decided(FULL_WIN, scores, [*steps, Step("minis.tournament.ties:nobody")], {})
    if not (reached or time_up or stalled):
        return _going_on(scores, [*steps, Step("minis.round.victory:below", limit=limit)])
    if not round_complete:
        key = "minis.tournament.points:wait" if reached or stalled else "minis.tournament.time:finish"
        return _going_on(scores, [*steps, Step(key)])
    if reached and len(leaders(scores)) == 1:
        steps.append(Step("minis.tournament.points:limit", limit=limit))
    elif time_up:
        steps.append(Step("minis.tournament.time:up"))
    elif stalled:
        steps.append(Step("minis.tournament.ties:stalemate", count=STALEMATE_ROUNDS))
    else:
        return _going_on(scores, [*steps, Step("minis.tournament.points:level")])
    return _decided(FULL_WIN if reached else TIMED_WIN, scores, steps, nearest)


def leaders(scores: Mapping[str, int]) -> list[str]:
    """The sides with the highest score."""
    return [side for side, score in scores.items() if score == max(scores.values())]


def _last_standing(left: Sequence[str]) -> Victory:
    if len(left) > 1:
        return _going_on({}, [Step("minis.round.victory:standing")])
    if left:
        return _won(left[0], 0, {}, [Step("minis.round.victory:last")])
    verdict, steps = Phrase("minis.round.verdict.draw"), (Step("minis.round.victory:nobody"),)
    return Victory(verdict=verdict, steps=steps, over=True, winner=None, scores={}, draw=True)


def _decided(
    points: int, scores: Mapping[str, int], steps: Sequence[Step], nearest: Mapping[str, tuple[int, int]] | None
) -> Victory:
    """The end of a tournament game: the higher score wins, and then the tie-breakers."""
    ahead = leaders(scores)
    if len(ahead) == 1:
        return _won(ahead[0], points, scores, steps)
    if nearest is None:
        verdict, step = Phrase("minis.tournament.verdict.tied"), Step("minis.tournament.ties:open")
    else:
        winner, step = break_tie({side: Nearest(*nearest[side]) for side in ahead if side in nearest})
        if winner:
            return _won(winner, points, scores, [*steps, step])
        verdict = Phrase("minis.tournament.verdict.both_lose")
    return Victory(verdict=verdict, steps=(*steps, step), over=True, winner=None, scores=scores)


def _won(side: str, points: int, scores: Mapping[str, int], steps: Sequence[Step]) -> Victory:
    if points:
        key = "minis.tournament.time:full" if points == FULL_WIN else "minis.tournament.time:short"
        steps = [*steps, Step(key, count=points)]
    verdict = Phrase("minis.round.verdict.wins", side=side)
    return Victory(verdict=verdict, steps=tuple(steps), over=True, winner=side, scores=scores, match_points=points)


def _going_on(scores: Mapping[str, int], steps: Sequence[Step]) -> Victory:
    verdict = Phrase("minis.round.verdict.goes_on")
    return Victory(verdict=verdict, steps=tuple(steps), over=False, winner=None, scores=scores)
