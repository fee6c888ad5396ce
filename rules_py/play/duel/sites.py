"""The row of sites, and deploying one into it."""

from __future__ import annotations

from collections.abc import Iterator

from rules_py.ccg.cards.printed import Location
from rules_py.ccg.effects.terms import word
from rules_py.ccg.table.setup import row_of
from rules_py.play.duel.actions import Action, Kind, Terms
from rules_py.play.duel.decks import AT_AN_END, owner
from rules_py.play.duel.game import Game
from rules_py.ruling import Phrase, Step


def with_site(game: Game, id: str, place: int) -> Game:
    """The game with a site in the row, after so many others."""
    return game.with_table(rows=(row_of(_row_with(game, id, place)),))


def ways(game: Game) -> Iterator[Action]:
    """Each site in hand, at either end and between any two."""
    sites = (id for id in game.hand if game.cards[id].has("site"))
    return (Action(Kind.LAY, id, amount=place) for id in sites for place in range(len(game.table.places) + 1))


def terms(game: Game, action: Action) -> Terms:
    """A site is free and unique, and some must stay at an end."""
    name = game.name(action.card)
    if any(place.card.name == name for place in game.table.places.values()):
        return Terms(faults=(Step("ccg.deploy.unique:limit", card=name, count=1),))
    inner = (site for _, site in _row_with(game, action.card, action.amount)[1:-1])
    return Terms(faults=tuple(Step("ccg.game.sites:end", place=site.name) for site in inner if site.id in AT_AN_END))


def lay(game: Game, action: Action) -> Game:
    """Deploy a site."""
    side, site = owner(action.card), action.card
    game = with_site(game, site, action.amount).moved(side, "hand", "table", site)
    headline = Phrase("ccg.game.log.lay", side=word(side), place=game.name(site))
    return game.noting(Kind.LAY, headline, "ccg.game.sites", side, about=(site,))


def _row_with(game: Game, id: str, place: int) -> list[tuple[str, Location]]:
    row, site = [(each.id, each.card) for each in game.table.places.values()], game.cards[id]
    assert isinstance(site, Location)
    row.insert(place, (id, site))
    return row
