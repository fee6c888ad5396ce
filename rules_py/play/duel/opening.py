"""The set-up: shuffled decks, a starting site each, and the opening hands."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rules_py.ccg.actions.turn import OPENING_HAND
from rules_py.ccg.effects.terms import PHASES, SIDES, word
from rules_py.ccg.table.state import Table
from rules_py.play.duel import editions
from rules_py.play.duel.actions import Action, Kind
from rules_py.play.duel.asking import Ask
from rules_py.play.duel.decks import cards_of, owner
from rules_py.play.duel.game import Game, Setup, Topic
from rules_py.play.duel.piles import Piles
from rules_py.play.duel.sites import with_site
from rules_py.play.duel.turns import BeginTurn
from rules_py.play.engine.chance import Lot
from rules_py.ruling import InputError, Phrase


def shuffled(setup: Setup) -> Game:
    """A game before its first question. Taking a site out of a shuffled deck leaves the rest as well shuffled."""
    if not 1 <= setup.edition <= editions.NEWEST:
        raise InputError("edition", Phrase("ccg.game.refused.edition", edition=setup.edition))
    cards, lot = cards_of(setup.decks), Lot(setup.seed)
    piles = {side: Piles(tuple(lot.shuffled(id for id in cards if owner(id) == side))) for side in SIDES}
    table = Table(((),), force=dict.fromkeys(SIDES, 0))
    return Game(setup, table, piles).then(Ask(Topic.START, "dark"), Ask(Topic.START, "light"), _Deal(), BeginTurn())


def starting_sites(game: Game) -> Iterator[Action]:
    """Any site of one's deck."""
    return (Action(Kind.START, id) for id, card in game.cards.items() if card.side == game.side and card.has("site"))


def pick_site(game: Game, action: Action) -> Game:
    """Set the site aside, face down until the other player has chosen too."""
    side = owner(action.card)
    game = game.moved(side, "reserve", "playing", action.card)
    return game.noting(Kind.START, Phrase("ccg.game.log.start", side=word(side)), "ccg.game.setup", side)


@dataclass(frozen=True)
class _Deal:
    def run(self, game: Game) -> Game:
        light, dark = sites = tuple(game.piles[side].playing[0] for side in SIDES)
        for place, (side, site) in enumerate(zip(SIDES, sites, strict=True)):
            game = with_site(game, site, place).moved(side, "playing", "table", site)
            game = game.dealt(side, "reserve", "hand", OPENING_HAND)
        headline = Phrase("ccg.game.log.deal", light=game.name(light), dark=game.name(dark), cards=OPENING_HAND)
        game = game.noting("deal", headline, "ccg.game.setup", about=sites)
        return game.with_table(turn=game.active, phase=PHASES[0])
