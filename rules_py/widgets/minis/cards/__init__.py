"""Find any card, read what it does, and fill in what our source omits of it."""

from __future__ import annotations

from collections.abc import Mapping

from rules_py.calculators.field import Field
from rules_py.calculators.minis.reading.figures import read_figure
from rules_py.markup import Markup, join
from rules_py.ruling import Json
from rules_py.widgets.kit import Event, Screen, State, Store, Widget
from rules_py.widgets.kit.search import Found, Search
from rules_py.widgets.minis import finder, own_cards
from rules_py.widgets.minis.cards import scenes, view
from rules_py.widgets.minis.details import kept, pickers
from rules_py.widgets.minis.stat_cards import figure_data


class CardFinder(Widget):
    """Its state is its link: one figure, as a question has it."""

    stores = (kept.STORE, own_cards.STORE)

    def start(self, options: Mapping[str, str]) -> State:
        return {"card": scenes.FIRST_SHOWN}

    def update(self, state: State, event: Event, store: Store) -> State:
        card = read_figure(Field(state))
        if event.act == "card":
            card = kept.filled(finder.picked(event, own_cards.shelved(store)), store)
        elif event.act == pickers.ACT:
            card = pickers.changed(card, event, store)
        elif event.act == "keep":
            kept.add(card, store, event.time)
        return figure_data(card)

    def subject(self, state: State, act: str) -> Json:
        return None if act == "card" else state.get("card")

    def informed(self, state: State, store: Store, *, linked: bool) -> State:
        return kept.informed(state, store, linked=linked)

    def search(self, state: State, asked: Search, screen: Screen) -> Found:
        return finder.found(asked, screen, own_cards=own_cards.shelved(screen.store))

    def view(self, state: State, screen: Screen) -> Markup:
        return join(finder.box(screen, "card", screen.say("cards.find")), view.card_view(state, screen))

    def question(self, state: State) -> Json:
        return state

    def open(self, state: State, question: Field) -> State:
        return figure_data(read_figure(question))


WIDGET = CardFinder()
