"""A game of Miniatures against the computer, or between two players on one device."""

from __future__ import annotations

from collections.abc import Mapping

from rules_py.markup import Markup
from rules_py.play.path import SKIRMISH
from rules_py.ruling import Json
from rules_py.widgets import progress
from rules_py.widgets.kit import Download, Event, Screen, State, Store, Widget
from rules_py.widgets.minis.skirmish import acts, choices, lobby, log, saves, view
from rules_py.widgets.minis.skirmish.match import HUMAN, Match


class Skirmish(Widget):
    """Its state has the `game`, the lobby's `form`, whether the `lobby` is open, and the reader's `pointing`."""

    stores = (saves.STORE, choices.BUILDER_STORE, progress.STORE)
    shelf = saves.STORE
    resumes = True
    gestures = ("board", "skirmish")

    def start(self, options: Mapping[str, str]) -> State:
        return {"game": None, "lobby": True, "form": dict(choices.FIRST_GAME), "pointing": {}}

    def update(self, state: State, event: Event, store: Store) -> State:
        if event.act in lobby.ACTS:
            lobby.ACTS[event.act](state, event, store)
        elif event.act in acts.ACTS and not state["lobby"]:
            progress.take_over_finished_game(store)
            match = Match(state["game"])
            under_way = match.game.outcome is None
            state["pointing"] = acts.ACTS[event.act](match, state["pointing"], event.value)
            if under_way and match.game.outcome and match.opponent != HUMAN:
                progress.count_one(SKIRMISH.kind, store)
        return state

    def subject(self, state: State, act: str) -> Json:
        return state["lobby"], None if act in ("undo", "look") else state["game"]

    def starts_anew(self, before: State, after: State, event: Event) -> bool:
        return event.act in ("first", "start", "again") and (before["lobby"] or before["game"] != after["game"])

    def view(self, state: State, screen: Screen) -> Markup:
        if state["lobby"]:
            return lobby.view(state, screen)
        return view.table(Match(state["game"]), state["pointing"], screen)

    def resume(self, state: State, store: Store) -> State:
        game = store.load(saves.STORE, saves.read)
        return state | {"game": game, "lobby": False} if game else state

    def save(self, state: State, store: Store) -> None:
        if state["game"]:
            store.save(saves.STORE, saves.written(state["game"]))

    def download(self, state: State, what: str, screen: Screen) -> Download:
        return Download("skirmish.txt", "text/plain", log.as_text(Match(state["game"]).game, screen.say))


WIDGET = Skirmish()
