"""A list that the reader pastes or opens, and the questions that it may raise before it becomes the squad."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from rules_py.calculators.field import QUESTION_BYTES, Field, decode
from rules_py.formats.cards import stored_card
from rules_py.minis import Figure, Squad, read_squad
from rules_py.minis.cards.pool import is_whole
from rules_py.minis.squads.lists.choosing import Doubt, UnreadableList
from rules_py.ruling import Step
from rules_py.widgets.kit import Event, State, Store
from rules_py.widgets.minis.squad_builder import building, kept

#: The notes that compare a list's numbers with ours.
_ON_COSTS = ("minis.squad.list:other_total", "minis.squad.list:other_cost")


def doubts(state: State) -> tuple[Doubt, ...]:
    """What the reader has still to settle in the list for the side on show."""
    if state["asking"] and state["asking"]["side"] == state["tab"]:
        try:
            _read(state, state["asking"])
        except UnreadableList as unread:
            return unread.doubts
    return ()


def notes(state: State, ruling: Squad) -> list[Step]:
    """How the list was read that made the squad on show. The reader's details may have changed its costs since."""
    if not state["read"] or state["read"]["side"] != state["tab"]:
        return []
    read = _read(state, state["read"])
    outdated = _ON_COSTS if read.cost != ruling.cost else ()
    return [step for step in read.steps if step.rule == "minis.squad.list" and step.key not in outdated]


def _read(state: State, listed: State) -> Squad:
    own, chosen = tuple(kept.own_cards(state)), tuple(listed["chosen"].items())
    return _last_read(listed["text"], state["limit"], own, chosen, is_whole())


@lru_cache(maxsize=1)
def _last_read(
    text: str, limit: int, own: tuple[Figure, ...], chosen: tuple[tuple[str, str], ...], _whole: bool
) -> Squad:
    """The view asks again for what the event has just read."""
    cards = {typed: stored_card(Field(name), own) for typed, name in chosen}
    return read_squad(text, limit=limit, own_cards=own, chosen=cards)


def _take(state: State, listed: State, store: Store) -> None:
    """The squad stays as it was until every doubt is settled."""
    field = Field(listed["text"], listed["field"])
    with field.blamed():
        try:
            squad = _read(state, listed)
        except UnreadableList as unread:
            if not unread.only_doubts:
                raise
            state["asking"] = listed
            return
    building.take_squad(state, squad, field, store)
    state["asking"], state["read"] = None, listed


def _listed(state: State, text: str, field: str) -> State:
    return {"side": kept.side(state), "text": text, "field": field, "chosen": {}}


def _paste(state: State, event: Event, store: Store) -> None:
    _take(state, _listed(state, event.fields["list"].text(QUESTION_BYTES, blank=True), "list"), store)


def _open(state: State, event: Event, store: Store) -> None:
    _take(state, _listed(state, decode(event.file), "file"), store)


def _choose(state: State, event: Event, store: Store) -> None:
    for doubt in doubts(state)[:1]:
        listed = state["asking"]
        _take(state, listed | {"chosen": listed["chosen"] | {doubt.text: Field(event.value).text()}}, store)


def _give_up(state: State, event: Event, store: Store) -> None:
    state["asking"] = None


ACTIONS: dict[str, Callable[[State, Event, Store], None]] = {
    "paste": _paste,
    "open": _open,
    "choose": _choose,
    "give_up": _give_up,
}
