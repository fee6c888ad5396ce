"""A game of Miniatures against the computer, or between two players on one device."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from rules_py.calculators.field import Field
from rules_py.markup import Markup
from rules_py.play.path import SKIRMISH
from rules_py.play.skirmish.actions import TIME
from rules_py.ruling import Json
from rules_py.widgets import progress
from rules_py.widgets.kit import Download, Event, Screen, State, Store, Widget
from rules_py.widgets.kit.log import as_text
from rules_py.widgets.kit.match import HUMAN
from rules_py.widgets.minis import clock
from rules_py.widgets.minis.skirmish import acts, choices, lobby, saves, sources, view
from rules_py.widgets.minis.skirmish.match import Match

if TYPE_CHECKING:
    from rules_py.widgets.kit.search import Found, Search


class Skirmish(Widget):
    """Its state has the `game`, the lobby's `form`, whether the `lobby` is open, the reader's `pointing`, and `now`."""

    stores = (saves.STORE, *sources.STORES, progress.STORE)
    shelf = saves.STORE
    resumes = True
    gestures = ("board", "game", "clock")

    def start(self, options: Mapping[str, str]) -> State:
        return {"game": None, "lobby": True, "form": dict(choices.FIRST_GAME), "pointing": {}, "now": 0}

    def update(self, state: State, event: Event, store: Store) -> State:
        state["now"] = event.time
        if event.act in lobby.ACTS:
            lobby.ACTS[event.act](state, event, store)
        elif event.act in (clock.SWITCH, clock.TICK) and not state["lobby"]:
            _mind_the_clock(Match(state["game"]), state["pointing"], event)
        elif event.act in acts.ACTS and not state["lobby"]:
            progress.take_over_finished_game(store)
            match = Match(state["game"])
            under_way = match.game.outcome is None
            match.keep_time(event.time)
            state["pointing"] = acts.ACTS[event.act](match, state["pointing"], event.value)
            match.keep_time(event.time)
            if under_way and match.game.outcome and match.opponent != HUMAN:
                progress.count_one(SKIRMISH.kind, store)
        return state

    def subject(self, state: State, act: str) -> Json:
        game = state["game"]
        if not game or act in ("undo", "look", clock.SWITCH):
            return state["lobby"], None
        return state["lobby"], game | {
            "clock": None,
            "actions": [each for each in game["actions"] if each != str(TIME)],
        }

    def search(self, state: State, asked: Search, screen: Screen) -> Found:
        from rules_py.widgets.minis.skirmish import listing  # only a reader's own list pays for the finder

        return listing.search(asked, screen)

    def starts_anew(self, before: State, after: State, event: Event) -> bool:
        return event.act in ("first", "start", "again") and (before["lobby"] or before["game"] != after["game"])

    def blank(self, start: State, state: State) -> State:
        return start | {"form": choices.form_of(state["game"], state["form"], Store({}))} if state["game"] else start

    def view(self, state: State, screen: Screen) -> Markup:
        if state["lobby"]:
            return lobby.view(state, screen)
        return view.table(Match(state["game"]), state["pointing"], state["now"], screen)

    def resume(self, state: State, store: Store) -> State:
        game = store.load(saves.STORE, saves.read)
        return state | {"game": game, "lobby": False} if game else state

    def save(self, state: State, store: Store) -> None:
        if state["game"]:
            store.save(saves.STORE, saves.written(state["game"]))

    def question(self, state: State) -> Json:
        return None if state["lobby"] else state["game"]

    def open(self, state: State, question: Field) -> State:
        return state | {"game": saves.read_record(question), "lobby": False, "pointing": {}}

    def download(self, state: State, what: str, screen: Screen) -> Download:
        return Download("skirmish.txt", "text/plain", as_text(Match(state["game"]).game.log, screen.say))


def _mind_the_clock(match: Match, pointing: State, event: Event) -> None:
    pointing["told"] = len(match.game.log)
    match.keep_time(event.time)
    if event.act == clock.SWITCH and match.clock and not match.game.outcome:
        match.record["clock"] = clock.switched(match.clock, Field(event.value), event.time).data


WIDGET = Skirmish()
