"""The table's state and events.

A state has `start` and `steps`, as a question has, and `scene` while that start is a ready one. The rest is what the
reader is in the middle of: the `picked` card or location, a `plan` being filled in, a `refused` step, `editing`, the
card whose `text` is open and its `draft`. `left_out`, `unpaid` and `corrected` tell, until the next event, how a link
or a save was read, and `afresh` that a new text made the earlier steps part of the start.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from rules_py.calculators.ccg.reading.position import KEYS, read_table, written_table
from rules_py.calculators.ccg.reading.steps import MOST_STEPS, do_step, take_step, written
from rules_py.calculators.field import Field
from rules_py.ccg import Outcome
from rules_py.ccg.effects.terms import SIDES
from rules_py.ccg.judge.play import is_legal
from rules_py.markup import Markup
from rules_py.ruling import InputError, Json, Phrase
from rules_py.widgets.ccg import added
from rules_py.widgets.ccg.ccg_table import dispute, plan, view
from rules_py.widgets.ccg.ccg_table.game import replay, require_no_dispute, retake
from rules_py.widgets.ccg.ccg_table.scenes import EMPTY, ON_TABLE, SCENES
from rules_py.widgets.kit import Event, Screen, State, Store, Widget
from rules_py.widgets.kit.widget import Invitation

if TYPE_CHECKING:
    from rules_py.widgets.kit.search import Found, Search


class CcgTable(Widget):
    """Its one option is `scene`."""

    stores = ("table", added.STORE)
    shelf = "table"
    ready_made = ("scene", "restart", "clear")
    resumes = True

    def start(self, options: Mapping[str, str]) -> State:
        scene = Field(options.get("scene", next(iter(SCENES))), "scene").choice(SCENES)
        return {"scene": scene, "start": SCENES[scene], "steps": []}

    def update(self, state: State, event: Event, store: Store) -> State:
        value = Field(event.value, "table")
        kept = {key: state.get(key) for key in ("scene", "start", "steps", "editing")}
        match event.act:
            case "scene":
                return self.start({"scene": value.text()})
            case "restart":
                return kept | {"steps": []}
            case "pick":
                picked = replay(state).table.find(value.text()).id
                return kept | ({"back": picked} if picked == state.get("picked") else {"picked": picked})
            case "do":
                return _try(kept, value, state.get("picked"))
            case "part":
                base = written(do_step(value, replay(state).table).action)
                return kept | {"plan": {"base": base, "step": base}}
            case "text":
                text = event.value and replay(state).table.find(value.text()).id
                return kept | {"picked": state.get("picked"), "text": text, "back": not text and state.get("text")}
            case added.ACT if state.get("text"):
                from rules_py.widgets.ccg.ccg_table import texts

                return texts.changed(kept | {key: state.get(key) for key in ("picked", "text")}, event, store)
            case "plan":
                return state | {"plan": plan.filled_in(replay(state).table, state["plan"], event.fields)}
            case "confirm":
                filled = plan.filled_in(replay(state).table, state["plan"], event.fields)
                plan.require_drawn(filled)
                return _take(kept, do_step(Field(filled["step"]), replay(state).table))
            case "cancel":
                return kept | {"picked": state.get("picked")}
            case "resolve":
                step = {"do": "resolve_battle", "destiny": dispute.destinies(replay(state).table, event.fields)}
                return _take(kept, do_step(Field(step), replay(state).table))
            case "editing":
                if not state.get("editing"):
                    require_no_dispute(replay(state).table)
                return kept | {"editing": not state.get("editing")}
            case "clear":
                return self.blank(state, state)
        if not event.act.startswith("edit.") and event.act not in ("card", "location"):
            return state
        from rules_py.widgets.ccg.ccg_table.edits import edit  # most readers only play

        return edit(state, event, store)

    def informed(self, state: State, store: Store, *, linked: bool) -> State:
        if not any(name.startswith(added.STORE) for name in store.texts):
            return state
        from rules_py.widgets.ccg.ccg_table import texts

        return texts.informed(state, store, linked=linked)

    def search(self, state: State, asked: Search, screen: Screen) -> Found:
        from rules_py.widgets.ccg import finder

        return finder.found(asked, screen, ON_TABLE[-1:] if asked.box == "location" else ON_TABLE[:-1])

    def invitation(self, question: Field) -> Invitation | None:
        """The card finder's link, `{"add": card}`."""
        if "add" not in question:
            return None
        from rules_py.calculators.ccg.card import read_any

        given = question.only("add")["add"]
        return Invitation(Phrase("table.invited", card=read_any(given).title), "edit.invited", given.value)

    def view(self, state: State, screen: Screen) -> Markup:
        return view.page(state, screen)

    def question(self, state: State) -> Json:
        return {"calculator": "ccg.table", **state["start"], "steps": state["steps"]}

    def open(self, state: State, question: Field) -> State:
        """Any `ccg.table` question will do. Its asks and illegal steps, which change nothing, are left out."""
        question.only("calculator", "steps", *KEYS)
        table = read_table(question)
        table = table.during(table.turn or SIDES[0], table.phase or "move")
        opened: State = {"start": written_table(table, question.value), "steps": [], "left_out": 0, "unpaid": False}
        for name, scene in SCENES.items():
            if all(question.value.get(key) == scene.get(key) for key in KEYS):
                opened |= {"scene": name, "start": scene}
        for step in question.get("steps", []).entries(MOST_STEPS):
            if "ask" in step:
                take_step(step, table)
                continue
            outcome = retake(step, table)
            opened["unpaid"] |= outcome.before.losses != table.losses
            if outcome.legal and not is_legal(outcome.before, outcome.action):
                opened["corrected"] = True
            if outcome.legal:
                opened["steps"].append(written(outcome.action))
            opened["left_out"] += not outcome.legal
            table = outcome.table
        return opened

    def resume(self, state: State, store: Store) -> State:
        return store.load("table", lambda saved: self.open(state, saved)) or state

    def save(self, state: State, store: Store) -> None:
        store.save("table", self.question(state))

    def position(self, state: State) -> Json:
        return [state["start"], state["steps"]]

    def earlier(self, state: State) -> State | None:
        start = {key: state.get(key) for key in ("scene", "start")}
        return start | {"steps": state["steps"][:-1]} if state["steps"] else None

    def subject(self, state: State, act: str) -> Json:
        if act in ("pick", "scene", "text", "card", "location"):
            return None
        if act == added.ACT:
            return self.position(state), state.get("text")
        return self.position(state), state.get("editing"), act not in ("do", "part") and state.get("picked")

    def blank(self, start: State, state: State) -> State:
        return {"start": EMPTY, "steps": [], "editing": True}


def _try(state: State, step: Field, picked: str | None) -> State:
    """Take a step at once, unless there is more to choose about it."""
    outcome = do_step(step, replay(state).table)
    if outcome.legal and plan.has_choices(outcome):
        base = written(outcome.action)
        return state | {"picked": picked, "plan": {"base": base, "step": base}}
    return _take(state, outcome)


def _take(state: State, outcome: Outcome) -> State:
    if not outcome.legal:
        return state | {"refused": written(outcome.action)}
    if len(state["steps"]) >= MOST_STEPS:
        raise InputError("table", Phrase("table.too_long", limit=MOST_STEPS))
    moved = next(iter(outcome.action.cards), None)
    return state | {"steps": [*state["steps"], written(outcome.action)], "back": moved}
