"""The odds calculator: any attacker against any target, with one attack to roll."""

from __future__ import annotations

from collections.abc import Mapping

from rules_py.calculators.field import Field
from rules_py.markup import Markup
from rules_py.ruling import Json
from rules_py.widgets.kit import Event, Screen, State, Store, Widget
from rules_py.widgets.kit.search import Found, Search
from rules_py.widgets.minis import ability_finder, finder, own_cards
from rules_py.widgets.minis.details import kept
from rules_py.widgets.minis.odds import facts, form, scenes, sides, view


class OddsCalculator(Widget):
    """Its state is its link: the two figures, the situation, the rolls of one attack and the kind of chart."""

    stores = (kept.STORE, own_cards.STORE)

    def start(self, options: Mapping[str, str]) -> State:
        return form.read(Field(scenes.OPENING))

    def update(self, state: State, event: Event, store: Store) -> State:
        if event.act == "chart":
            return state | {"at_least": Field(event.value).boolean()}
        if event.act == "swap":
            return form.swapped(state)
        if event.act == "change":
            state = form.typed(state, event.fields[event.value])
        elif event.act == "detail":
            state = sides.fill_in(state, event, store)
        else:
            state = sides.update(state, event, store) | ({"attacks": None} if event.act == "attacker.card" else {})
        return facts.read(Field(state["facts"]), state)

    def subject(self, state: State, act: str) -> Json:
        if act == "detail":
            return [[each.id for each in (sides.card(state, r), *sides.commanders(state, r))] for r in sides.NUMBERS]
        return [state[role] for role in sides.NUMBERS] if act == "swap" else None

    def informed(self, state: State, store: Store, *, linked: bool) -> State:
        return facts.read(Field(state["facts"]), sides.informed(state, store, linked=linked))

    def search(self, state: State, asked: Search, screen: Screen) -> Found:
        kind = asked.box.partition(".")[2]
        if kind == "ability":
            return ability_finder.found(asked, screen)
        allowed = (lambda card: card.commander) if kind == "leader" else None
        return finder.found(asked, screen, own_cards=own_cards.shelved(screen.store), allowed=allowed)

    def view(self, state: State, screen: Screen) -> Markup:
        return view.calculator(state, screen)

    def question(self, state: State) -> Json:
        return state

    def open(self, state: State, question: Field) -> State:
        return form.read(question)


WIDGET = OddsCalculator()
