"""The destiny calculator: a deck, the cards that are out of it, and the odds of a draw, a shot or a battle."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING

from rules_py.calculators.ccg.destiny import answer
from rules_py.calculators.ccg.reading.decks import LONGEST_LIST
from rules_py.calculators.field import Field, decode
from rules_py.ccg.decks.contents import DeckList
from rules_py.ccg.decks.deck_list import without_doubts
from rules_py.ccg.decks.destiny import DestinyOdds
from rules_py.ccg.decks.gemp import as_xml
from rules_py.markup import Markup, tag
from rules_py.names import fold
from rules_py.pictures.ccg.destiny import draw
from rules_py.ruling import InputError, Json
from rules_py.widgets.ccg.destiny import doubts, forms
from rules_py.widgets.ccg.destiny.chances import chances
from rules_py.widgets.ccg.destiny.state import (
    CONTROLS,
    LISTS,
    checked,
    lists_of,
    marked_starting,
    question_of,
    state_of,
    with_line,
)
from rules_py.widgets.kit import Event, Screen, State, Store, Widget
from rules_py.widgets.kit.widget import Download

if TYPE_CHECKING:
    from rules_py.widgets.kit.search import Found, Search

#: The acts that add a line to a list.
_ADDING = {"see": "seen", "start": "starting"}
_LONGEST_FILE_NAME = 60
_BETWEEN_IDS = re.compile(r",(?=[0-9]+_)")


class Destiny(Widget):
    """A deck whose names are not all settled is kept, but has no odds."""

    stores = ("destiny",)
    shelf = "destiny"
    resumes = True

    def start(self, options: Mapping[str, str]) -> State:
        return checked(Field(dict(CONTROLS)))

    def update(self, state: State, event: Event, store: Store) -> State:
        before = dict(state)
        state |= {name: event.fields[name].value for name in CONTROLS if name in event.fields}
        if event.act == "open":
            state["deck"] = decode(event.file)
        with Field(None, "file" if event.act == "open" else "").blamed():
            state = checked(Field(state))
            if self.starts_anew(before, state, event):
                _forget_last_deck(state, before)
            _act(state, event)
            lists = lists_of(state)
            if state["deck"] != before["deck"] and state["find.card"] not in forms.findable(lists["deck"]):
                state["find.card"] = ""
            if not any(listed.unsettled for listed in lists.values()):
                answer(Field(question_of(state)))
        return checked(Field(state))

    def resume(self, state: State, store: Store) -> State:
        return store.load("destiny", checked) or state

    def save(self, state: State, store: Store) -> None:
        store.save("destiny", self.position(state))

    def position(self, state: State) -> Json:
        return {name: value for name, value in state.items() if name != "settling"}

    def subject(self, state: State, act: str) -> Json:
        if act in doubts.ACTS:
            return [state["deck"], state["settled"], state["settling"]]
        return state["deck"] if act in (*_ADDING, "start.marked", "forget") else None

    def starts_anew(self, before: State, after: State, event: Event) -> bool:
        """A file is another deck, and so is a list pasted over most of the lines of one."""
        lines, kept = (set(_BETWEEN_IDS.sub("\n", each["deck"]).splitlines()) for each in (before, after))
        gone = lines - kept
        return event.act == "open" or (event.act == "change" and len(gone) > max(len(lines) // 2, 1))

    def question(self, state: State) -> Json:
        return question_of(state)

    def open(self, state: State, question: Field) -> State:
        try:
            answer(question)
        except InputError as error:
            if error.field not in LISTS:
                raise
        return state_of(question)

    def search(self, state: State, asked: Search, screen: Screen) -> Found:
        from rules_py.widgets.ccg import finder  # only a doubt pays for this import

        return finder.found(asked, screen)

    def download(self, state: State, what: str, screen: Screen) -> Download:
        """GEMP gives its own files this ending."""
        listed = without_doubts(lists_of(state)["deck"])
        name = fold(listed.title or "")[:_LONGEST_FILE_NAME].strip().replace(" ", "-") or "deck"
        return Download(f"{name}.txt", "text/plain", as_xml(listed.cards))

    def view(self, state: State, screen: Screen) -> Markup:
        lists: dict[str, DeckList] = screen.attempt(lambda: lists_of(state)) or {}
        odds = screen.attempt(lambda: _odds(state, lists))
        cards, goal = forms.your_cards(state, lists, odds, screen), forms.goal(state, lists, screen)
        form = tag("div", cards, goal, class_="h-stack")
        if odds is None:
            tools = tag("div", screen.undo(), class_="h-row h-no-print")
            return tag("div", tag("div", form, tools, class_="h-columns"), class_="h-stack h-destiny")
        tools = tag("div", screen.undo(), screen.share(), screen.print_button(), class_="h-row h-no-print")
        screen.result = odds.result
        chart = tag("div", draw(odds, screen.say), class_="h-result")
        shown = screen.verdict(odds.verdict), chart, forms.steps(odds.steps, screen), tools
        columns = tag("div", form, tag("div", shown, class_="h-stack"), class_="h-columns")
        return tag("div", columns, chances(odds.unseen, odds.draws, screen), class_="h-stack h-destiny")


def _odds(state: State, lists: Mapping[str, DeckList]) -> DestinyOdds:
    doubts.require_none(lists)
    return answer(Field(question_of(state)))


def _act(state: State, event: Event) -> None:
    if name := _ADDING.get(event.act):
        state[name] = with_line(state[name], Field(event.value, name).text(LONGEST_LIST))
    elif event.act == "forget":
        state["seen"] = ""
    elif event.act == "start.marked":
        state["starting"] = marked_starting(lists_of(state)["deck"])
    elif event.act in doubts.ACTS:
        doubts.act(state, event)


def _forget_last_deck(state: State, before: State) -> None:
    """Its cards are not this one's. It stays on the shelf with them."""
    state |= {name: "" for name in ("starting", "seen") if state[name] == before[name]} | {"settling": ""}
    texts = "\n".join(state[name] for name in LISTS)
    state["settled"] = {name: meaning for name, meaning in state["settled"].items() if name in texts}


WIDGET = Destiny()
