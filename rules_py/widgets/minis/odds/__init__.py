"""The odds calculator: any attacker against any target, with one attack to roll."""

from __future__ import annotations

from collections.abc import Mapping

from rules_py.calculators.field import Field
from rules_py.markup import Markup
from rules_py.ruling import Json
from rules_py.widgets.kit import Event, Screen, State, Store, Widget
from rules_py.widgets.minis.odds import form, scenes, view


class OddsCalculator(Widget):
    """Its state is its link: the two figures, the situation, the rolls of one attack and the kind of chart."""

    def start(self, options: Mapping[str, str]) -> State:
        return form.read(Field(scenes.OPENING))

    def update(self, state: State, event: Event, store: Store) -> State:
        if event.act == "chart":
            return state | {"at_least": Field(event.value).boolean()}
        if event.act == "swap":
            return state | {"attacker": state["target"], "target": state["attacker"]}
        if event.act == "pick":
            return form.picked(state, event.fields[event.value])
        return form.typed(state, event.fields[event.value])

    def subject(self, state: State, act: str) -> Json:
        return [state[role] for role in form.NUMBERS] if act == "swap" else None

    def view(self, state: State, screen: Screen) -> Markup:
        return view.calculator(state, screen)

    def question(self, state: State) -> Json:
        return state

    def open(self, state: State, question: Field) -> State:
        return form.read(question)


WIDGET = OddsCalculator()
