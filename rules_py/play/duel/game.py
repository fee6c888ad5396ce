"""The state of a duel, and the small changes that all the others are made of."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias, Unpack

from rules_py.ccg.cards.printed import Card, Location
from rules_py.ccg.effects.terms import SIDES, Phase, Side
from rules_py.ccg.table.state import Fields, Table
from rules_py.ccg.table.tree import Piece
from rules_py.play.duel import editions
from rules_py.play.duel.decks import TEACHING_DECKS, Decks, cards_of
from rules_py.play.duel.piles import Move, Pile, Piles, Zone, witnesses
from rules_py.play.engine import agenda, log
from rules_py.ruling import Json, Phrase, Step

Task: TypeAlias = agenda.Task["Game"]


@dataclass(frozen=True, kw_only=True)
class Setup:
    """All that is agreed before a game. The `seed` shuffles both decks."""

    seed: int = 0
    decks: Decks = TEACHING_DECKS
    edition: int = editions.NEWEST
    """The edition of the rules under which it is played, and replayed."""


class Topic(StrEnum):
    """What a game can wait for."""

    START = "start"
    PHASE = "phase"
    """An action in `game.table.phase`, by either player."""
    DEPLOYED = "deployed"
    """A response to the deployment of the `subject`."""
    LOSS = "loss"
    """One card of the Force that a drain takes, of which so much is still `owed`."""
    BATTLE = "battle"
    """A response to the start of a battle."""
    SENT_AWAY = "sent_away"
    """What becomes of the `subject`, which the text of the `source` sends away. That has cost what is `owed`."""
    WEAPONS = "weapons"
    DESTINY = "destiny"
    """Whether to draw battle destiny: `owed` is the number of draws."""
    DAMAGE = "damage"
    """A step of the damage segment. `game.table.losses` says what is owed."""
    RETRIEVAL = "retrieval"
    """Which card the Interrupt `source` retrieves next, of the number still `owed`."""


@dataclass(frozen=True)
class Question(agenda.Question):
    """What the game waits for. `passed` is whether the other player has just passed, so that a pass now closes it."""

    topic: Topic
    side: Side
    passed: bool = False
    subject: str = ""
    source: str = ""
    owed: int = 0


@dataclass(frozen=True, kw_only=True)
class Entry(log.Entry):
    """One thing that happened. Both players may read it all, but for the cards of a move that they did not see."""

    event: str
    """The value of an action's `Kind`, or `deal`, `turn`, `result`, `recirculate`, `search`, `spent` or `end`."""
    turn: int
    phase: Phase | None
    life: tuple[int, int]
    """Light's Life Force and Dark's, after it."""
    moves: tuple[Move, ...] = ()
    about: tuple[str, ...] = ()
    """The ids of the cards and sites that it concerns."""
    result: Mapping[str, Json] = field(default_factory=dict, hash=False)
    """What the table's ruling reported, such as a drain's `amount` or a battle's `total_power`."""


class Outcome(NamedTuple):
    """How a game ended. Only one that runs `out_of_turns` can have no winner."""

    winner: Side | None
    verdict: Phrase
    out_of_turns: bool = False


@dataclass(frozen=True)
class Game(agenda.WithAgenda):
    """A duel at one moment, with all that is hidden. `side` decides next, and `outcome` is `None` until the end."""

    setup: Setup
    table: Table
    """The sites and the cards at them, whose turn and phase it is, and any battle."""
    piles: Mapping[Side, Piles]
    turn: int = 0
    """The number of the turn, counting both players'."""
    agenda: tuple[Task, ...] = ()
    question: Question | None = None
    outcome: Outcome | None = None
    drawn: bool = False
    """Whether this turn's cards have been drawn."""
    searched: frozenset[str] = frozenset()
    """The titles of the cards whose search of a Lost Pile has failed this turn."""
    waiting: frozenset[Side] = frozenset()
    """The players who chose `Kind.WAIT` this turn."""
    log: tuple[Entry, ...] = field(default=(), repr=False)
    unlogged: tuple[Move, ...] = field(default=(), repr=False)
    """The moves that the next entry will tell."""

    @property
    def side(self) -> Side:
        """The side that has to decide."""
        return self.question.side if self.question else self.active

    @property
    def active(self) -> Side:
        """The side whose turn it is. Dark has the first."""
        return self.table.turn or "dark"

    @property
    def asked(self) -> Question:
        """The question, in a game that is not over."""
        assert self.question
        return self.question

    @property
    def hand(self) -> tuple[str, ...]:
        """The hand of the side that has to decide."""
        return self.piles[self.side].hand

    @cached_property
    def cards(self) -> Mapping[str, Card | Location]:
        """What is printed on each card of both decks, by its id in this game."""
        return cards_of(self.setup.decks)

    @cached_property
    def memo(self) -> dict[object, Any]:
        """What has been worked out about this very moment."""
        return {}

    def piece(self, id: str) -> Piece:
        """A card that is no site, as the table's rules take it: where it is on the table, or else in hand."""
        card = self.cards[id]
        assert isinstance(card, Card)
        return self.table.cards.get(id) or Piece(id, card)

    def name(self, id: str) -> str:
        """What sentences call a card."""
        return self.cards[id].name

    def life_force(self, side: Side) -> int:
        """The cards in a side's Reserve Deck, Force Pile and Used Pile."""
        return self.piles[side].life_force

    def with_table(self, **fields: Unpack[Fields]) -> Game:
        """Change the table."""
        return replace(self, table=self.table.changed(**fields))

    def moved(
        self, side: Side, source: Zone, target: Zone, *cards: str, seen_by: tuple[Side, ...] | None = None
    ) -> Game:
        """Move some of a side's cards. The table's own part in that is its rules' to change."""
        if not cards:
            return self
        seen_by = witnesses(side, source, target) if seen_by is None else seen_by
        move = Move(side, source, target, len(cards), cards if seen_by else (), seen_by)
        piles = {**self.piles, side: self.piles[side].after(source, target, cards)}
        return replace(self, piles=piles, unlogged=(*self.unlogged, move))

    def dealt(self, side: Side, source: Pile, target: Pile, amount: int, *, shown: bool = False) -> Game:
        """Move so many cards from the top of a pile, or all that it has."""
        cards = self.piles[side].of(source)[:amount]
        return self.moved(side, source, target, *cards, seen_by=SIDES if shown else None)

    def noting(
        self, event: str, headline: Phrase, rule: str, side: str = "", steps: Iterable[Step] = (), **more: Any
    ) -> Game:
        """Add an `Entry` with the moves since the last one, and tell the table the sizes of the Force Piles."""
        life = self.life_force("light"), self.life_force("dark")
        when: dict[str, Any] = {"turn": self.turn, "phase": self.table.phase, "life": life}
        entry = Entry(headline, rule, side, tuple(steps), event=str(event), moves=self.unlogged, **when, **more)
        force = {each: len(piles.force) for each, piles in self.piles.items()}
        table = self.table if force == self.table.force else self.table.changed(force=force)
        return replace(self, table=table, log=(*self.log, entry), unlogged=())
