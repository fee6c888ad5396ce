"""A side's own list in the lobby, and the finder that adds playable cards to it."""

from __future__ import annotations

from rules_py.markup import Markup, join
from rules_py.minis.cards.pool import label
from rules_py.play.skirmish.muster import is_fit
from rules_py.widgets.kit import Event, Screen, State, Store
from rules_py.widgets.kit.search import Found, Search
from rules_py.widgets.minis import finder, own_cards
from rules_py.widgets.minis.skirmish import sources


def controls(form: State, side: str, screen: Screen) -> Markup:
    """The finder, and the list as text."""
    say = screen.say
    return join(
        finder.box(screen, f"add-{side}", say("skirmish.lobby.find")),
        screen.text_area(f"list-{side}", say("skirmish.lobby.list"), form[f"list-{side}"], rows=4, data_live=True),
    )


def search(asked: Search, screen: Screen) -> Found:
    """What the finder lists."""
    store = screen.store
    own = own_cards.shelved(store)
    return finder.found(asked, screen, own_cards=own, allowed=lambda card: is_fit(sources.filled(card, store)))


def picked(event: Event, store: Store) -> str:
    """The line that a tap in the finder adds to the list."""
    return label(finder.picked(event, own_cards.shelved(store)))
