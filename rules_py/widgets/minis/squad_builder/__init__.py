"""The squad builder, and the score sheet that comes from its two squads."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from rules_py.calculators.field import Field
from rules_py.formats.cards import is_own, stored_card, stored_name
from rules_py.markup import Markup, join, tag
from rules_py.ruling import Json, Phrase
from rules_py.widgets.kit import Download, Event, Screen, State, Store, Widget
from rules_py.widgets.kit.search import Found, Search
from rules_py.widgets.kit.widget import Invitation
from rules_py.widgets.minis import ability_finder
from rules_py.widgets.minis.details import kept as shelf_details
from rules_py.widgets.minis.squad_builder import (
    builder_view,
    building,
    kept,
    pasting,
    scoring,
    sheet_view,
    shelved,
    tally,
)


class SquadBuilder(Widget):
    """Its state is what `kept.read` gives, with the forms' unsent `draft` and the time `now`.

    `asking` is a list with doubts to settle, and `read` is the one that made a squad.
    """

    stores = (kept.STORE, shelf_details.STORE)
    shelf = kept.STORE
    resumes = True
    gestures = ("clock",)

    def start(self, options: Mapping[str, str]) -> State:
        return kept.read(Field({})) | {"draft": dict(building.DRAFT), "read": None, "asking": None, "now": 0}

    def update(self, state: State, event: Event, store: Store) -> State:
        tally.note_time(state, event)
        building.keep_draft(state, event.fields)
        if (event.act, state["tab"]) == ("add", kept.SHEET):  # an invitation is shown above every tab
            state["tab"] = kept.SIDES[0]
        if event.act == "tab":
            state["tab"] = Field(event.value).choice(kept.TABS)
        elif event.act == "take":
            source = event.fields["shelved"]
            building.take_squad(state, shelved.squad(source, store), source, store)
        elif edit := (building.ACTIONS | pasting.ACTIONS).get(event.act):
            edit(state, event, store)
        elif action := (scoring.ACTIONS | tally.ACTIONS).get(event.act):
            action(state, event)
        return state

    def view(self, state: State, screen: Screen) -> Markup:
        say = screen.say
        tabs = [
            screen.button(say(f"squad.tab.{tab}"), "tab", tab, aria_pressed=str(tab == state["tab"]).lower())
            for tab in kept.TABS
        ]
        bar = tag("div", tabs, class_="h-squad__tabs h-no-print", role="group", aria_label=say("squad.tabs"))
        sheet = state["tab"] == kept.SHEET
        return join(bar, sheet_view.sheet(state, screen) if sheet else builder_view.builder(state, screen))

    def resume(self, state: State, store: Store) -> State:
        return state | (store.load(kept.STORE, kept.read) or {})

    def informed(self, state: State, store: Store, *, linked: bool) -> State:
        state = dict(state)
        for name, card in kept.cards(state).items():
            kept_apart = is_own(card) or (linked and name in state["details"])
            if not kept_apart and (details := shelf_details.on_shelf(name, store)):
                kept.set_details(state, name, details)
        return state

    def search(self, state: State, asked: Search, screen: Screen) -> Found:
        if asked.box == "ability":
            return ability_finder.found(asked, screen)
        return builder_view.matches(state, asked, screen)

    def save(self, state: State, store: Store) -> None:
        store.save(kept.STORE, self.question(state))

    def question(self, state: State) -> Json:
        return {key: state[key] for key in kept.KEYS}

    def open(self, state: State, question: Field) -> State:
        return state | kept.read(question) | {"read": None, "asking": None}

    def invitation(self, question: Field) -> Invitation | None:
        """The card finder's link, `{"add": card}`."""
        if "add" not in question:
            return None
        card = stored_card(question.only("add")["add"])
        return Invitation(Phrase("squad.invited", name=card.name), "add", stored_name(card))

    def position(self, state: State) -> Json:
        return {key: state[key] for key in kept.KEYS if key != "tab"}

    def subject(self, state: State, act: str) -> Json:
        sheet = state["sheet"]
        parts = {
            "next_round": [sheet["round"], sheet["complete"]],
            "throw": sheet["rolls"],
            "new_game": sheet,
            "enter_card": state["cards"],
            "choose": state["asking"],
        }
        return parts.get(act, state["squads"] if act in scoring.ACTIONS else None)

    def blank(self, start: State, state: State) -> State:
        return start | {"cards": state["cards"]}

    def starts_anew(self, before: State, after: State, event: Event) -> bool:
        """A new game does, and so does whatever replaces or empties a squad, or takes away an own card."""
        if event.act in ("paste", "open", "choose", "take", "clear"):
            side = before["tab"]
            lost = dict(before["squads"][side]).keys() - dict(after["squads"][side]).keys()
            return (
                bool(lost) or before["sheet"] != after["sheet"] or any(c not in after["cards"] for c in before["cards"])
            )
        return event.act in ("new_game", "forget_card") and self.position(before) != self.position(after)

    def download(self, state: State, what: str, screen: Screen) -> Download:
        from rules_py.minis.squads.lists.sheets import write_sheet  # only saving pays for this import

        side = Field(what).choice(kept.SIDES)
        members = kept.ruling(state, side).figures
        rows = [replace(each, card=replace(each.card, name=stored_name(each.card))) for each in members]
        # Without the byte-order mark, Excel misreads accents.
        return Download(f"squad-{side}.csv", "text/csv", "\ufeff" + write_sheet(rows))


WIDGET = SquadBuilder()
