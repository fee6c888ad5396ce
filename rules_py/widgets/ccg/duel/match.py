"""A game as the widget holds it: a record in JSON, and who plays each side."""

from __future__ import annotations

from functools import lru_cache

from rules_py.ccg.effects.terms import Side
from rules_py.play.duel import STRENGTHS, Action, Game, Setup, apply, choose, read_action, start
from rules_py.widgets.kit import State
from rules_py.widgets.kit.match import HUMAN, Recorded

OPPONENTS = (*STRENGTHS, HUMAN)


class Match(Recorded[Game]):
    """A record (`seed`, `edition`, the reader's `side`, `opponent`, `actions`, `warned`) and its games.

    That of the guided game also has the lessons `taught`.
    """

    def __init__(self, record: State) -> None:
        self.side: Side = record["side"]
        super().__init__(record, _line(Setup(seed=record["seed"], edition=record["edition"])))

    @property
    def games(self) -> list[Game]:
        """The game at its start, and after each action."""
        return [game for _, game in self._line]

    def play(self, action: Action) -> None:
        """Take a player's action."""
        self._add(action.text)

    def _after(self, game: Game, text: str) -> Game:
        return apply(game, read_action(text))

    def _choice(self) -> str:
        return choose(self.game, self.opponent).text

    def _is_computers(self, game: Game) -> bool:
        return self.opponent != HUMAN and game.side != self.side


@lru_cache(maxsize=1)
def _line(setup: Setup) -> list[tuple[str, Game]]:
    """The list outlives the event, so that the next one need not replay it."""
    return [("", start(setup))]
