"""What is on the screen at one moment: which game, from whose seat, and what may be tapped."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from rules_py.ccg.effects.terms import Side, word
from rules_py.play.duel import Action, Entry, Game, Kind, legal_actions
from rules_py.play.duel.coach import Lesson, lesson
from rules_py.play.duel.interrupts import is_wasted
from rules_py.ruling import Phrase
from rules_py.widgets.ccg.duel.match import Match
from rules_py.widgets.kit import State
from rules_py.widgets.kit.match import HUMAN

#: What `picked` is while the piles are being explained.
PILES = "piles"
_AIMED = (Kind.DEPLOY, Kind.TRANSFER, Kind.MOVE, Kind.REACT, Kind.SEND, Kind.LEAVE, Kind.FIRE)


@dataclass(frozen=True)
class Sight:
    """A widget's state, as its views need it."""

    match: Match
    pointing: State
    holder: str | None
    """Of two players, the one who last said that they have the device."""
    at: int | None
    """In a replay, how many actions have been shown."""

    @cached_property
    def game(self) -> Game:
        """The game that is shown."""
        return self.match.game if self.at is None else self.match.games[self.at]

    @property
    def seat(self) -> Side:
        """The side that sits at the bottom."""
        at_play = self.match.opponent == HUMAN and self.at is None and not self.game.outcome
        return self.game.side if at_play else self.match.side

    @property
    def is_veiled(self) -> bool:
        """Whether the hand is hidden, because the other player may be looking."""
        if self.match.opponent != HUMAN or self.match.game.outcome:
            return False
        return self.at is not None or self.holder != self.game.side

    @property
    def decides(self) -> bool:
        """Whether the game waits for the reader."""
        return self.at is None and not (self.is_veiled or self.match.thinking or self.game.outcome)

    @cached_property
    def actions(self) -> list[Action]:
        """What the reader may do."""
        return legal_actions(self.game) if self.decides else []

    @cached_property
    def inviting(self) -> list[Action]:
        """Those that the screen points out. An Interrupt that would be wasted waits for a tap on its card."""
        return [action for action in self.actions if not is_wasted(self.game, action)]

    @property
    def hand(self) -> tuple[str, ...]:
        """The hand that is on show. Before the deal, it is the sites to choose from."""
        if not self.game.turn:
            return tuple(action.card for action in self.actions)
        return () if self.is_veiled else self.game.piles[self.seat].hand

    @property
    def picked(self) -> str:
        """The card that the reader has tapped, if it is in sight; or `PILES`."""
        picked: str = self.pointing.get("card", "")
        offered = (action.card for action in self.actions)
        return picked if picked in (PILES, *self.hand, *self.game.table.ids, *offered) else ""

    @cached_property
    def targets(self) -> dict[str, Action]:
        """What a tap on each site or character would do with the picked card."""
        return {each.to: each for each in self.actions if each.card == self.picked and each.kind in _AIMED and each.to}

    @property
    def fresh(self) -> range:
        """The numbers of the log's entries that the last event added."""
        return range(self.pointing.get("told", len(self.game.log)), len(self.game.log))

    @property
    def news(self) -> tuple[Entry, ...]:
        """What has happened since a player last decided something; in a replay, since the last step."""
        return self.game.log[self.match.known if self.at is None else self.fresh.start :]

    @cached_property
    def lesson(self) -> Lesson | None:
        """In the guided game, the idea that is due."""
        taught = self.match.record.get("taught")
        return None if taught is None or self.at is not None else lesson(self.game, self.match.side, taught)

    def player(self, side: Side) -> Phrase:
        """Who plays a side, in a word or two."""
        if self.match.opponent == HUMAN:
            return word(side)
        return Phrase("duel.player.you" if side == self.match.side else "duel.player.computer")
