"""What the computer has before it when it decides."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from rules_py import ccg
from rules_py.ccg.actions.drain import drain_amount
from rules_py.ccg.cards.printed import Card
from rules_py.ccg.effects.terms import SIDES, Side, opponent
from rules_py.play.duel.actions import PASS, WAIT, Action, Kind
from rules_py.play.duel.engine import legal_actions, terms
from rules_py.play.duel.opponent.worth import Band, Fighter, fighter
from rules_py.play.duel.view import View
from rules_py.ruling import Phrase


class Strength(NamedTuple):
    """A way of playing."""

    caution: float
    """How much it fears the cards that the opponent may deploy, from 0 to 1."""
    hand: int
    """The number of cards that it draws up to."""
    crafty: bool
    """Whether it plans several deployments at once, saves Force, walks, and plays Interrupts."""


class Advice(NamedTuple):
    """An action, why it is a good one, and the id of the rule to read."""

    action: Action
    reason: Phrase
    rule: str


def destinies(view: View, side: Side) -> ccg.Deck:
    """The cards that a side's next destiny may be, as far as the player knows."""
    return ccg.Deck.of(Counter(getattr(view.cards[id], "destiny", 0) for id in view.unseen(side)))


class Seat:
    """One decision. `game` only looks like the real one: its hidden cards are dealt by lot."""

    def __init__(self, view: View, style: Strength) -> None:
        self.view, self.style, self.table, self.game = view, style, view.table, view.imagined(0)
        self.side, self.enemy = view.side, opponent(view.side)
        self.force, self.life = view.size(view.side, "force"), view.life_force(view.side)

    def offered(self, *kinds: Kind) -> list[Action]:
        """The legal actions of these kinds."""
        return legal_actions(self.game, *kinds)

    def plays(self, effect: type) -> list[Action]:
        """The Interrupts with this kind of effect that can be played now."""
        return [action for action in self.offered(Kind.PLAY) if self.card(action.card).effects(effect)]

    def passing(self, reason: Phrase, rule: str) -> Advice:
        """Do nothing, and not be asked again where that is offered."""
        return Advice(WAIT if self.offered(Kind.WAIT) else PASS, reason, rule)

    def cost(self, action: Action) -> int:
        """The Force that an action uses."""
        return terms(self.game, action).cost

    def card(self, id: str) -> Card:
        """What is printed on a card that is no site."""
        return self.game.piece(id).card

    def name(self, id: str) -> str:
        """What sentences call a card."""
        return self.game.name(id)

    def held(self, trait: str) -> list[str]:
        """The cards in hand with a trait."""
        return [id for id in self.view.hand if self.view.cards[id].has(trait)]

    def fighter(self, id: str) -> Fighter:
        """A character's figures, with the weapons that it bears."""
        return fighter(self.card(id).id)._replace(armed=bool(self.table.gear(id)))

    def band(self, side: Side, site: str, *, fresh: bool = False) -> Band:
        """A side's characters at a site; if `fresh`, only those that may still fight this turn."""
        ids = [piece.id for piece in self.table.on(site) if piece.card.side == side]
        spent = [id for id in ids if fresh and (self.table.has("detained", id) or self.table.has("battled", id))]
        return tuple(self.fighter(id) for id in ids if id not in spent)

    @cached_property
    def drains(self) -> dict[tuple[Side, str], int]:
        """What each side would drain at each site, if it had control."""
        places = self.table.places.values()
        return {(side, place.id): drain_amount(self.table, side, place) for side in SIDES for place in places}

    @cached_property
    def income(self) -> dict[Side, int]:
        """The Force that each side may activate in a turn."""
        return {side: int(ccg.force_generation(self.table, side).total) for side in SIDES}

    def toll(self, side: Side) -> int:
        """What a side drains in a turn, as the table stands."""
        sites = (site for site in self.table.places if self.band(side, site) and not self.band(opponent(side), site))
        return sum(self.drains[side, site] for site in sites)
