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
from rules_py.widgets.minis.clock import Clock
from rules_py.widgets.minis.skirmish import fielded

#: The `opponent` of a game for two players.
HUMAN = "human"
OPPONENTS = (*STRENGTHS, HUMAN)
LEVELS = {level.name.lower(): level for level in Level}


class Match:
    """A record (`squads`, `map`, `level`, `seed`, `edition`, `opponent`, `actions`) and its games. Play changes it.

    That of a tournament game also has its `limit`, and may have a `clock`.
    """

    def __init__(self, record: State) -> None:
        first, second = (tuple(fielded.read(Field(each)) for each in squad) for squad in record["squads"])
        self.record, self.opponent = record, record["opponent"]
        level, edition = LEVELS[record["level"]], record["edition"]
        setup = Setup((first, second), record["map"], level, record["seed"], edition=edition)
        self._line = _line(replace(setup, tournament="limit" in record, limit=record.get("limit", SQUAD_LIMIT)))
        self._catch_up()

    @property
    def game(self) -> Game:
        """The game as it stands."""
        return self._line[-1][1]

    @property
    def clock(self) -> Clock | None:
        """The clock, if the game has one."""
        return Clock(**self.record["clock"]) if "clock" in self.record else None

    @property
    def thinking(self) -> bool:
        """Whether it is for the computer to decide."""
        return self._is_computers(self.game) and not self.game.outcome

    @property
    def just_activated(self) -> bool:
        """Whether the active figure has done nothing yet."""
        return self._line[-1][0].startswith(Kind.ACTIVATE)

    @property
    def can_undo(self) -> bool:
        """Whether a player has decided anything."""
        return self._last_decision() is not None

    @property
    def news(self) -> tuple[Entry, ...]:
        """What has happened since a player last decided something."""
        return self.game.log[len(self._line[self._last_decision() or 0][1].log) :]

    def play(self, action: Action) -> None:
        """Take a player's action. If that leaves nothing to do but end the turn, end it."""
        self._add(action)
        self._end_if_spent()

    def think(self) -> None:
        """Let the computer play on until there is something to see."""
        known = len(self.game.log)
        while self.thinking and len(self.game.log) == known:
            self._add(choose(self.game, self.opponent))
        self._end_if_spent()

    def undo(self) -> None:
        """Take back a player's last decision, and whatever the computer did after it."""
        if (index := self._last_decision()) is not None:
            del self.record["actions"][index:]
            self._catch_up()

    def keep_time(self, now: int) -> None:
        """Call time if the clock has run out, and stop the clock once the game is over."""
        if not (clock := self.clock):
            return
        if self.game.outcome:
            self.record["clock"] = clock.paused(now).data
        elif not clock.left(now) and legal_actions(self.game, Kind.TIME):
            self._add(TIME)

    def _add(self, action: Action) -> None:
        self._line.append((str(action), apply(self.game, action)))
        self.record["actions"].append(str(action))

    def _end_if_spent(self) -> None:
        if not self.thinking and _is_spent(self.game):
            self._add(END)

    def _catch_up(self) -> None:
        """Keep the games that this record shares with the one seen last, and play only the rest."""
        line, actions = self._line, self.record["actions"]
        differing = (index for index, (seen, _) in enumerate(line[1:]) if actions[index : index + 1] != [seen])
        del line[next(differing, len(line)) + 1 :]
        for text in actions[len(line) - 1 :]:
            line.append((text, apply(self.game, Action.read(text))))

    def _is_computers(self, game: Game) -> bool:
        return self.opponent != HUMAN and game.side == SIDES[1]

    def _last_decision(self) -> int | None:
        """The index of the last action that a player chose."""
        for index in reversed(range(len(self._line) - 1)):
            before, action = self._line[index][1], self._line[index + 1][0]
            forced = action == str(TIME) or (action == str(END) and _is_spent(before))
            if not self._is_computers(before) and not forced:
                return index
        return None


def _is_spent(game: Game) -> bool:
    return legal_actions(game) == [END]


@lru_cache(maxsize=1)
def _line(setup: Setup) -> list[tuple[str, Game]]:
    """Each action with the game after it. The list outlives the event, so that the next one need not replay it."""
    return [("", start(setup))]
