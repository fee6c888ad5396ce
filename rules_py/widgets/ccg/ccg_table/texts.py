"""The panel for a card's text, where the reader adds what we leave out, and the game once that is added."""

from __future__ import annotations

from rules_py.calculators.ccg.reading.cards import own_cards, spelt_out
from rules_py.calculators.ccg.reading.position import read_table, written_table
from rules_py.calculators.ccg.reading.steps import do_step
from rules_py.calculators.field import Field
from rules_py.ccg import Table
from rules_py.markup import Content, tag
from rules_py.ruling import InputError, Json, Phrase
from rules_py.widgets.ccg.added import ACT, kept, pickers
from rules_py.widgets.ccg.ccg_table.game import is_calm, replay, tables
from rules_py.widgets.ccg.ccg_table.parts import close_button, foot, heading, number_of, side_mark
from rules_py.widgets.kit import Event, Screen, State, Store


def panel(state: State, screen: Screen) -> Content:
    """What is applied of the card `state["text"]`, and the pickers."""
    say, table = screen.say, replay(state).table
    thing = table.ids[state["text"]]
    card, addition = thing.card, kept.addition_of(_given(state["start"], thing.id))
    standing = say(f"ccg.card.applied.{card.text_applied}", card=card.title)
    screen.announcement = standing
    title, close = (side_mark(card.side), table.name(thing.id)), close_button(screen, "text")
    return (
        heading(screen, title, f"text-{number_of(table, thing.id)}", close),
        tag("p", standing),
        pickers.applied(card, addition, screen),
        pickers.form(card, addition, state.get("draft") or {}, screen, _names(table)),
        foot(screen, screen.button(say("added.done"), "text")),
    )


def changed(state: State, event: Event, store: Store) -> State:
    """The state after one of the pickers was used. Every copy of the card gets the change."""
    table = replay(state).table
    card, before = table.ids[state["text"]].card, kept.addition_of(_given(state["start"], state["text"]))
    after, draft = pickers.changed(card, before, event, store)
    if after == before:
        return state | {"draft": draft}
    copies = [id for id, each in table.ids.items() if each.card.id == card.id]
    given = {id: kept.given_with(_given(state["start"], id), card, after) for id in copies}
    return state | _rewritten(state, given) | {"draft": draft, "plan": None, "refused": None}


def informed(state: State, store: Store, *, linked: bool) -> State:
    """A game with the shelf's effects, unless it could not have been played with them."""
    start, things = state["start"], replay(state).table.ids
    before = {id: _given(start, id) for id in things}
    after = {id: kept.informed(before[id], each.card, store, linked=linked) for id, each in things.items()}
    given = {id: card for id, card in after.items() if card != before[id]}
    if given and _holds(start := _with_cards(start, given), state["steps"]):
        return state | {"start": start}
    return state


def _rewritten(state: State, given: dict[str, Json]) -> State:
    """The game is played again with the new text. If that cannot be, it starts afresh from as late as it can."""
    start, steps = state["start"], state["steps"]
    if _holds(whole := _with_cards(start, given), steps):
        return {"start": whole}
    calm = [(count, each) for count, each in enumerate(tables(start, steps)) if is_calm(each)]
    count, table = calm[-1]
    if _holds(later := _with_cards(written_table(table, start), given), steps[count:]):
        return {"scene": None, "start": later, "steps": steps[count:], "afresh": True}
    raise InputError(f"{ACT}.effect", Phrase("added.too_late"))


def _holds(start: Json, steps: list[Json]) -> bool:
    """Whether every step is legal from this start."""
    try:
        table = read_table(Field(start))
        for step in steps:
            if not (outcome := do_step(Field(step), table)).legal:
                return False
            table = outcome.table
    except InputError:  # such as a shot that now draws a destiny
        return False
    return True


def _entries(start: Json) -> list[Json]:
    return [entry for row in (*start["locations"], start.get("cards") or []) for entry in row]


def _given(start: Json, id: str) -> Json:
    entries = _entries(start)
    return spelt_out(next(entry["card"] for entry in entries if entry["id"] == id), own_cards(entries))


def _with_cards(start: Json, given: dict[str, Json]) -> Json:
    def rewritten(entries: list[Json]) -> list[Json]:
        return [entry | {"card": given.get(entry["id"], entry["card"])} for entry in entries]

    return start | {"locations": list(map(rewritten, start["locations"])), "cards": rewritten(start.get("cards") or [])}


def _names(table: Table) -> list[str]:
    return sorted({each.card.name for each in table.ids.values()} | {row[0].planet for row in table.rows})
