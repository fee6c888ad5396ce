"""Find any card of the CCG, read what we apply of it, and add what we do not."""

from __future__ import annotations

from collections.abc import Mapping

from rules_py.calculators.ccg.card import read_any
from rules_py.calculators.field import Field
from rules_py.markup import Markup, join
from rules_py.ruling import Json
from rules_py.widgets.ccg import card_view, finder
from rules_py.widgets.ccg.added import ACT, STORE, kept, pickers
from rules_py.widgets.ccg.ccg_table.scenes import FIRST_SHOWN
from rules_py.widgets.kit import Event, Screen, State, Store, Widget
from rules_py.widgets.kit.search import Found, Search


class CardFinder(Widget):
    """Its link is a printed `card` with its `effects` and `complete`. Its state has that as `shown`, and a `draft`."""

    stores = (STORE,)

    def start(self, options: Mapping[str, str]) -> State:
        return self.open({}, Field({"card": FIRST_SHOWN}))

    def update(self, state: State, event: Event, store: Store) -> State:
        if event.act == "card":
            picked = {"card": finder.stored_name(finder.picked(event))}
            return self.informed({"shown": picked}, store, linked=False)
        if event.act != ACT:
            return state
        shown = state["shown"]
        addition, draft = pickers.changed(read_any(Field(shown)), kept.addition_of(shown), event, store)
        return {"shown": {"card": shown["card"], **addition}, "draft": draft}

    def subject(self, state: State, act: str) -> Json:
        return None if act == "card" else state["shown"]

    def informed(self, state: State, store: Store, *, linked: bool) -> State:
        shown = state["shown"]
        return state | {"shown": kept.informed(shown, read_any(Field(shown)), store, linked=linked)}

    def search(self, state: State, asked: Search, screen: Screen) -> Found:
        return finder.found(asked, screen)

    def view(self, state: State, screen: Screen) -> Markup:
        box = finder.box(screen, "card", screen.say("cards.find"))
        return join(box, card_view.view(state["shown"], state.get("draft") or {}, screen))

    def question(self, state: State) -> Json:
        return state["shown"]

    def open(self, state: State, question: Field) -> State:
        card = read_any(Field(question.only("card", "effects", "complete")["card"].text(), question["card"].path))
        return {"shown": {"card": finder.stored_name(card), **kept.addition_of(question.value)}}


WIDGET = CardFinder()
