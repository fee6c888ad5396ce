"""What both games' widgets do with a record: replay it, add to it, undo, and let the computer play at a pace."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sized
from typing import Generic, Protocol, TypeVar

from rules_py.calculators.field import Field
from rules_py.formats.troubles import LATER_EDITION
from rules_py.markup import Markup, tag
from rules_py.widgets.kit.screen import Screen
from rules_py.widgets.kit.widget import State

#: The `opponent` of a game for two players.
HUMAN = "human"
HIGHEST_SEED = 2**32 - 1
MOST_ACTIONS = 5000
_HIGHEST_EDITION = 10**6
_LONG_PAUSE_MS, _PAUSE_MS = 1700, 750


class Played(Protocol):
    """A game at one moment."""

    @property
    def log(self) -> Sized: ...

    @property
    def outcome(self) -> object: ...


_Game = TypeVar("_Game", bound=Played)


class Recorded(ABC, Generic[_Game]):
    """A record, which has an `opponent` and the texts of its `actions`, and its games. Play changes the record.

    `line` has each action with the game after it. It may hold another record of the same set-up, to save replaying.
    """

    def __init__(self, record: State, line: list[tuple[str, _Game]]) -> None:
        self.record, self.opponent, self._line = record, record["opponent"], line
        self._catch_up()

    @property
    def game(self) -> _Game:
        """The game as it stands."""
        return self._line[-1][1]

    @property
    def thinking(self) -> bool:
        """Whether it is for the computer to decide."""
        return self._is_computers(self.game) and not self.game.outcome

    @property
    def can_undo(self) -> bool:
        """Whether a player has decided anything."""
        return self._last_decision() is not None

    @property
    def known(self) -> int:
        """How long the log was before a player's last decision."""
        return len(self._line[self._last_decision() or 0][1].log)

    def think(self) -> None:
        """Let the computer play on until there is something to see."""
        known = len(self.game.log)
        while self.thinking and len(self.game.log) == known:
            self._add(self._choice())

    def undo(self) -> None:
        """Take back a player's last decision, and whatever the computer did after it."""
        if (index := self._last_decision()) is not None:
            del self.record["actions"][index:]
            self._catch_up()

    @abstractmethod
    def _after(self, game: _Game, text: str) -> _Game:
        """The game after the action that has this text."""

    @abstractmethod
    def _choice(self) -> str:
        """The text of the computer's next action."""

    @abstractmethod
    def _is_computers(self, game: _Game) -> bool:
        """Whether the side that has to decide is the computer's."""

    def _is_forced(self, before: _Game, text: str) -> bool:
        """Whether the widget takes this action for a player."""
        return False

    def _add(self, text: str) -> None:
        self._line.append((text, self._after(self.game, text)))
        self.record["actions"].append(text)

    def _catch_up(self) -> None:
        """Keep the games that this record shares with the one seen last, and play only the rest."""
        line, actions = self._line, self.record["actions"]
        differing = (index for index, (seen, _) in enumerate(line[1:]) if actions[index : index + 1] != [seen])
        del line[next(differing, len(line)) + 1 :]
        for text in actions[len(line) - 1 :]:
            line.append((text, self._after(self.game, text)))

    def _last_decision(self) -> int | None:
        """The index of the last action that a player chose."""
        for index in reversed(range(len(self._line) - 1)):
            before, text = self._line[index][1], self._line[index + 1][0]
            if not self._is_computers(before) and not self._is_forced(before, text):
                return index
        return None


def read_edition(given: Field, newest: int) -> int:
    """The edition of a record's rules, unless it is later than this site's."""
    edition = given.integer(1, _HIGHEST_EDITION)
    if edition > newest:
        raise given.error(LATER_EDITION, name=edition)
    return edition


def pause(*, long: bool) -> int:
    """How many milliseconds the reader gets to see what has happened: longer after a die or a destiny."""
    return _LONG_PAUSE_MS if long else _PAUSE_MS


def go_on(screen: Screen, *, long: bool) -> Markup:
    """The button that lets the computer play. It presses itself after a pause."""
    label = screen.say("skirmish.do.continue")
    return screen.button(label, "think", data_auto=pause(long=long), data_repeats=True, id=f"{screen.id}-go")


def way_back(screen: Screen) -> Markup:
    """In a lobby, the panel that leads back to the game under way."""
    back = screen.button(screen.say("skirmish.lobby.resume"), "lobby", False, kind="primary", data_focus=True)
    return tag("div", tag("p", screen.say("skirmish.lobby.replaces")), back, class_="h-panel h-stack")
