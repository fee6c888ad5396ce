"""A game as the widget holds it: a record in JSON, and who plays each side."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from rules_py.calculators.field import Field
from rules_py.minis import SQUAD_LIMIT
from rules_py.play.skirmish import STRENGTHS, Action, Game, Kind, Level, Setup, apply, choose, legal_actions, start
from rules_py.play.skirmish.actions import END, TIME
from rules_py.play.skirmish.game import SIDES, Entry
from rules_py.widgets.kit import State
from rules_py.widgets.kit.match import HUMAN, Recorded
from rules_py.widgets.minis.clock import Clock
from rules_py.widgets.minis.skirmish import fielded

OPPONENTS = (*STRENGTHS, HUMAN)
LEVELS = {level.name.lower(): level for level in Level}


class Match(Recorded[Game]):
    """A record (`squads`, `map`, `level`, `seed`, `edition`, `opponent`, `actions`) and its games. Play changes it.

    That of a tournament game also has its `limit`, and may have a `clock`.
    """

    def __init__(self, record: State) -> None:
        first, second = (tuple(fielded.read(Field(each)) for each in squad) for squad in record["squads"])
        level, edition = LEVELS[record["level"]], record["edition"]
        setup = Setup((first, second), record["map"], level, record["seed"], edition=edition)
        setup = replace(setup, tournament="limit" in record, limit=record.get("limit", SQUAD_LIMIT))
        super().__init__(record, _line(setup))

    @property
    def clock(self) -> Clock | None:
        """The clock, if the game has one."""
        return Clock(**self.record["clock"]) if "clock" in self.record else None

    @property
    def just_activated(self) -> bool:
        """Whether the active figure has done nothing yet."""
        return self._line[-1][0].startswith(Kind.ACTIVATE)

    @property
    def news(self) -> tuple[Entry, ...]:
        """What has happened since a player last decided something."""
        return self.game.log[self.known :]

    def play(self, action: Action) -> None:
        """Take a player's action. If that leaves nothing to do but end the turn, end it."""
        self._add(str(action))
        self._end_if_spent()

    def think(self) -> None:
        super().think()
        self._end_if_spent()

    def keep_time(self, now: int) -> None:
        """Call time if the clock has run out, and stop the clock once the game is over."""
        if not (clock := self.clock):
            return
        if self.game.outcome:
            self.record["clock"] = clock.paused(now).data
        elif not clock.left(now) and legal_actions(self.game, Kind.TIME):
            self._add(str(TIME))

    def _end_if_spent(self) -> None:
        if not self.thinking and _is_spent(self.game):
            self._add(str(END))

    def _after(self, game: Game, text: str) -> Game:
        return apply(game, Action.read(text))

    def _choice(self) -> str:
        return str(choose(self.game, self.opponent))

    def _is_computers(self, game: Game) -> bool:
        return self.opponent != HUMAN and game.side == SIDES[1]

    def _is_forced(self, before: Game, text: str) -> bool:
        return text == str(TIME) or (text == str(END) and _is_spent(before))


def _is_spent(game: Game) -> bool:
    return legal_actions(game) == [END]


@lru_cache(maxsize=1)
def _line(setup: Setup) -> list[tuple[str, Game]]:
    """Each action with the game after it. The list outlives the event, so that the next one need not replay it."""
    return [("", start(setup))]
