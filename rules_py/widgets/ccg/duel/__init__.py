"""A game of the CCG against the computer, or between two players on one device."""

from __future__ import annotations

from collections.abc import Mapping

from rules_py.calculators.field import Field
from rules_py.markup import Markup
from rules_py.play.path import DUEL
from rules_py.ruling import Json
from rules_py.widgets import progress
from rules_py.widgets.ccg.duel import acts, lobby, saves, view
from rules_py.widgets.ccg.duel.match import Match
from rules_py.widgets.ccg.duel.sight import Sight
from rules_py.widgets.kit import Download, Event, Screen, State, Store, Widget
from rules_py.widgets.kit.log import as_text
from rules_py.widgets.kit.match import HUMAN


class Duel(Widget):
    """Its state has the `game`, the lobby's `form`, whether the `lobby` is open, and the fields of a `Sight`."""

    stores = (saves.STORE, *progress.STORES)
    shelf = saves.STORE
    resumes = True
    gestures = ("game", "duel")

    def start(self, options: Mapping[str, str]) -> State:
        return lobby.seated(None) | {"form": dict(lobby.FORM)}

    def update(self, state: State, event: Event, store: Store) -> State:
        if event.act in lobby.ACTS:
            lobby.ACTS[event.act](state, event)
        elif event.act in acts.ACTS and not state["lobby"]:
            sight = _sight(state)
            under_way = sight.match.game.outcome is None
            state |= {"pointing": {}} | acts.ACTS[event.act](sight, Field(event.value))
            if under_way and sight.match.game.outcome and sight.match.opponent != HUMAN:
                progress.count_one(DUEL.kind, store)
        return state

    def subject(self, state: State, act: str) -> Json:
        if act in ("undo", "card", "lobby", "replay"):
            return state["lobby"]
        return state["lobby"], state["game"], state["at"]

    def starts_anew(self, before: State, after: State, event: Event) -> bool:
        return event.act in lobby.BEGINNINGS and (before["lobby"] or before["game"] != after["game"])

    def view(self, state: State, screen: Screen) -> Markup:
        return lobby.view(state, screen) if state["lobby"] else view.table(_sight(state), screen)

    def resume(self, state: State, store: Store) -> State:
        return state | lobby.seated(store.load(saves.STORE, saves.read))

    def save(self, state: State, store: Store) -> None:
        if state["game"]:
            store.save(saves.STORE, state["game"])

    def question(self, state: State) -> Json:
        return None if state["lobby"] else state["game"]

    def open(self, state: State, question: Field) -> State:
        """A finished game opens as a replay, and any other as it stands."""
        record = saves.read(question)
        return state | lobby.seated(record) | {"at": 0 if Match(record).game.outcome else None}

    def download(self, state: State, what: str, screen: Screen) -> Download:
        return Download("duel.txt", "text/plain", as_text(Match(state["game"]).game.log, screen.say))


def _sight(state: State) -> Sight:
    return Sight(Match(state["game"]), state["pointing"], state["holder"], state["at"])


WIDGET = Duel()
