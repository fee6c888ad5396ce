"""The battle map: lay out a position, then see what a figure sees, where it can go and whom it may attack."""

from __future__ import annotations

from collections.abc import Mapping

from rules_py.calculators.field import Field
from rules_py.formats.battle_map import file_text
from rules_py.markup import Markup
from rules_py.ruling import Json
from rules_py.widgets.kit import Download, Event, Screen, State, Store, Widget
from rules_py.widgets.kit.search import Found, Search
from rules_py.widgets.minis import ability_finder, finder, own_cards
from rules_py.widgets.minis.battle_map import acts, forms, scenes, table, view
from rules_py.widgets.minis.details import kept


class BattleMap(Widget):
    """Its one option is `scene`, the name of a ready map."""

    stores = ("map", kept.STORE, own_cards.STORE)
    shelf = "map"
    ready_made = ("scene",)
    resumes = True
    gestures = ("board", "tracing")

    def start(self, options: Mapping[str, str]) -> State:
        return table.opened(Field(scenes.scene(options.get("scene", "outpost"))))

    def update(self, state: State, event: Event, store: Store) -> State:
        # The row for adding stays where it is while a card is chosen in it.
        state["note"] = ["offered", forms.is_adding(state)] if event.act == "card" else None
        if event.act in acts.SHELF_ACTS:
            acts.SHELF_ACTS[event.act](state, event, store)
            return state
        return acts.ACTS[event.act](state, event) or state

    def informed(self, state: State, store: Store, *, linked: bool) -> State:
        return state | {"figures": [kept.informed(each, store, linked=linked) for each in state["figures"]]}

    def search(self, state: State, asked: Search, screen: Screen) -> Found:
        if asked.box == "ability":
            return ability_finder.found(asked, screen)
        return finder.found(asked, screen, own_cards=own_cards.shelved(screen.store))

    def view(self, state: State, screen: Screen) -> Markup:
        return view.view(state, screen)

    def resume(self, state: State, store: Store) -> State:
        return store.load("map", table.restored) or state

    def save(self, state: State, store: Store) -> None:
        store.save("map", table.stored(state))

    def question(self, state: State) -> Json:
        return table.question(state)

    def open(self, state: State, question: Field) -> State:
        return table.opened(question)

    def position(self, state: State) -> Json:
        return state["map"], state["figures"], state["picture"]

    def subject(self, state: State, act: str) -> Json:
        if act in ("edit", "remove", "helpers", "ability", "detail"):
            return state["selected"]
        return (state["selected"], state["target"]) if act == "aim" else None

    def blank(self, start: State, state: State) -> State:
        return self.start({"scene": "empty"})

    def starts_anew(self, before: State, after: State, event: Event) -> bool:
        if event.act == "trace":
            return bool(event.value["anew"])
        return event.act == "file" or (event.act == "clear" and bool(before["figures"]))

    def download(self, state: State, what: str, screen: Screen) -> Download:
        return Download("battle-map.json", "application/json", file_text(table.question(state)))


WIDGET = BattleMap()
