"""One exercise after another, of the kind that the page names: `[[exercise hit_or_miss]]`."""

from __future__ import annotations

from collections.abc import Mapping

from rules_py.markup import Markup
from rules_py.play.exercises import Exercise, exercise
from rules_py.ruling import InputError, Json, Phrase
from rules_py.widgets import progress
from rules_py.widgets.exercise.view import shown
from rules_py.widgets.kit import Event, Screen, State, Store, Widget

_MOST_REDRAWS = 20


class Exercises(Widget):
    """Its state has the `kind`, the `seed`, the reader's `answer`, whether they were `helped`, and what to `tell`."""

    stores = (progress.STORE,)

    def start(self, options: Mapping[str, str]) -> State:
        return _fresh(options["kind"], int(options.get("seed", 0)))

    def update(self, state: State, event: Event, store: Store) -> State:
        asked = exercise(state["kind"], state["seed"])
        if event.act == "another":
            seeds = range(event.seed, event.seed + _MOST_REDRAWS)
            seed = next((seed for seed in seeds if exercise(state["kind"], seed) != asked), event.seed)
            return _fresh(state["kind"], seed) | {"tell": "question"}
        if not _is_open(asked, state["answer"]):
            return state
        if event.act == "again":
            return state | {"answer": None, "tell": "question"}
        if event.act == "solve":
            return state | {"answer": asked.solution, "helped": True, "tell": "marking"}
        return self.answered(state, event, store)

    def answered(self, state: State, event: Event, store: Store) -> State:
        """The state after an answer, a right one being counted."""
        asked = exercise(state["kind"], state["seed"])
        if event.value not in [*asked.answers]:
            raise InputError("answer", Phrase("exercise.no_room" if asked.on_map else "exercise.no_such_answer"))
        if asked.judge(event.value).right:
            progress.count_one(state["kind"], store)
        return state | {"answer": event.value, "tell": "marking"}

    def subject(self, state: State, act: str) -> Json:
        return state["seed"], state["helped"]

    def view(self, state: State, screen: Screen) -> Markup:
        asked = exercise(state["kind"], state["seed"])
        return shown(asked, state, screen, is_open=_is_open(asked, state["answer"]))


def _fresh(kind: str, seed: int) -> State:
    return {"kind": kind, "seed": seed, "answer": None, "helped": False, "tell": None}


def _is_open(asked: Exercise, answer: str | None) -> bool:
    return answer is None or (asked.is_task and not asked.judge(answer).right)


WIDGET = Exercises()
