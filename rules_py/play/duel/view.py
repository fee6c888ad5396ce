"""What one player may know of a game."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice

from rules_py.ccg.cards.printed import Card, Location
from rules_py.ccg.effects.terms import SIDES, Side
from rules_py.ccg.table.state import Table
from rules_py.play.duel.actions import Action
from rules_py.play.duel.engine import legal_actions
from rules_py.play.duel.game import Entry, Game, Outcome, Question
from rules_py.play.duel.piles import FACE_DOWN, Pile
from rules_py.play.engine.chance import Lot


@dataclass(frozen=True)
class View:
    """A game as `side` sees it. Two games that differ only in what is hidden from that side give equal views."""

    side: Side
    _game: Game = field(repr=False)
    """The game without its seed, and with the hidden cards in the order of their ids."""

    @property
    def table(self) -> Table:
        """The sites and the cards at them, whose turn and phase it is, and any battle."""
        return self._game.table

    @property
    def cards(self) -> Mapping[str, Card | Location]:
        """What is printed on each card. Both lists are known to both players."""
        return self._game.cards

    @property
    def turn(self) -> int:
        """The number of the turn, counting both players'."""
        return self._game.turn

    @property
    def question(self) -> Question | None:
        """What the game waits for, and from whom."""
        return self._game.question

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended."""
        return self._game.outcome

    @property
    def hand(self) -> tuple[str, ...]:
        """The player's own hand."""
        return self._game.piles[self.side].hand

    @property
    def log(self) -> tuple[Entry, ...]:
        """The log, less the cards that only the opponent saw."""
        return self._game.log

    @cached_property
    def actions(self) -> list[Action]:
        """The player's legal actions; none while the opponent decides."""
        return legal_actions(self._game) if self._game.side == self.side else []

    def size(self, side: Side, pile: Pile) -> int:
        """How many cards a pile or a hand holds."""
        return len(self._game.piles[side].of(pile))

    def life_force(self, side: Side) -> int:
        """The cards in a side's Reserve Deck, Force Pile and Used Pile."""
        return self._game.life_force(side)

    def top_lost(self, side: Side) -> str | None:
        """The one card of a Lost Pile that lies in sight."""
        return next(iter(self._game.piles[side].lost), None)

    def unseen(self, side: Side) -> list[str]:
        """A side's cards that are hidden from the player, who has seen each of the others played or lost."""
        return sorted(_hidden(self._game, self.side, side))

    def imagined(self, seed: int) -> Game:
        """A game that looks like this one, with the hidden cards dealt by lot. It can be played on."""
        return reshuffled(self._game, self.side, seed)


def seen(game: Game, side: Side) -> View:
    """What a player may know: the table, the size of every pile, their own hand, and what the log has shown them."""
    log = tuple(_as_seen(entry, side) if entry.moves else entry for entry in game.log)
    blank = replace(game, setup=replace(game.setup, seed=0), log=log, waiting=game.waiting & {side})
    return View(side, _dealt(blank, side, sorted))


def reshuffled(game: Game, side: Side, seed: int) -> Game:
    """The game with all the cards that are hidden from a side dealt afresh."""
    return _dealt(game, side, Lot(seed).shuffled)


def _hidden_piles(game: Game, viewer: Side, side: Side) -> tuple[Pile, ...]:
    if side == viewer:
        return FACE_DOWN
    return (*FACE_DOWN, "hand") if game.turn else ("playing", *FACE_DOWN)


def _hidden(game: Game, viewer: Side, side: Side) -> list[str]:
    return [card for pile in _hidden_piles(game, viewer, side) for card in game.piles[side].of(pile)]


def _dealt(game: Game, viewer: Side, ordered: Callable[[Iterable[str]], list[str]]) -> Game:
    piles = dict(game.piles)
    for side in SIDES:
        cards = ordered(_hidden(game, viewer, side))
        if not game.turn:  # a starting site that lies face down is still a site
            cards.sort(key=lambda id: not game.cards[id].has("site"))
        left, names = iter(cards), _hidden_piles(game, viewer, side)
        dealt: dict[str, tuple[str, ...]] = {name: tuple(islice(left, len(piles[side].of(name)))) for name in names}
        piles[side] = piles[side]._replace(**dealt)
    return replace(game, piles=piles)


def _as_seen(entry: Entry, side: Side) -> Entry:
    if all(side in move.seen_by or not move.cards for move in entry.moves):
        return entry
    return replace(
        entry, moves=tuple(move if side in move.seen_by else move._replace(cards=()) for move in entry.moves)
    )
