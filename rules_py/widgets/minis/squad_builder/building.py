"""What the reader can do to a squad. Each action changes the state that it is given."""

from __future__ import annotations

from collections.abc import Callable

from rules_py.calculators.field import QUESTION_BYTES, Field, decode
from rules_py.calculators.minis.reading.figures import MOST_FIGURES, read_own_card
from rules_py.calculators.minis.squad import HIGHEST_LIMIT
from rules_py.formats.cards import is_own, stored_name
from rules_py.minis import Figure, Squad, read_squad
from rules_py.minis.cards.figures import FRINGE, NAME_LENGTH
from rules_py.widgets.kit import Event, State
from rules_py.widgets.minis.squad_builder import kept, scenes
from rules_py.widgets.minis.stat_cards import LABELS, card_data, read_own_cards, typed_abilities, typed_numbers

#: The controls whose contents are only kept until they are used, and what they start with.
DRAFT: State = {
    "search": "",
    "faction": "",
    "order": "name",
    "fits": False,
    "list": "",
    "own.name": "",
    "own.faction": FRINGE,
    "own.size": "medium",
    "own.abilities": "",
    "own.commander": False,
    **{f"own.{key}": "0" if key == "force" else "" for key in LABELS},
}


def keep_draft(state: State, fields: Field) -> None:
    """Remember what is typed in the forms. This does not count as reading it, since nothing is made of it yet."""
    state["draft"] |= {key: typed for key, typed in fields.value.items() if key in DRAFT}


def pasted(state: State, text: str) -> Squad:
    """The ruling on a list, in which the reader's own cards may be named."""
    return read_squad(text, limit=state["limit"], own_cards=read_own_cards(Field(state["cards"])))


def _side(state: State) -> str:
    return Field(state["tab"]).choice(kept.SIDES)


def _count(state: State, name: str, change: int) -> None:
    counts = dict(state["squads"][_side(state)])
    kept.set_squad(state, _side(state), counts | {name: counts.get(name, 0) + change}, "squad")


def _add(state: State, event: Event) -> None:
    _count(state, Field(event.value).choice(kept.cards(state)), 1)


def _remove(state: State, event: Event) -> None:
    _count(state, Field(event.value).choice(kept.cards(state)), -1)


def _clear(state: State, event: Event) -> None:
    kept.set_squad(state, _side(state), {}, "squad")


def _example(state: State, event: Event) -> None:
    for side in kept.SIDES:
        if state["tab"] in (side, kept.SHEET) and not state["squads"][side]:
            kept.set_squad(state, side, scenes.EXAMPLES[side], "squad")


def _limit(state: State, event: Event) -> None:
    state["limit"] = event.fields["limit"].integer(1, HIGHEST_LIMIT)


def _paste(state: State, event: Event) -> None:
    _take_list(state, Field(event.fields["list"].text(QUESTION_BYTES, blank=True), "list"))


def _open(state: State, event: Event) -> None:
    _take_list(state, Field(decode(event.file), "file"))


def _take_list(state: State, text: Field) -> None:
    with text.blamed():
        squad = pasted(state, text.value)
    take_squad(state, squad, text)
    state["read"] = {"side": _side(state), "text": text.value}


def take_squad(state: State, squad: Squad, blamed: Field) -> None:
    """Put a squad in place of the one on show, with those of its cards that are the reader's own."""
    for member in squad.figures:
        if is_own(member.card):
            _keep_card(state, member.card, blamed)
    counts = {stored_name(each.card): each.count for each in squad.figures}
    kept.replace_squad(state, _side(state), counts, blamed.path)


def _enter_card(state: State, event: Event) -> None:
    typed = event.fields
    name = Field(typed["own.name"].text(NAME_LENGTH), "own.name")
    given = {key: typed[f"own.{key}"].value for key in ("name", "faction", "size", "commander")}
    given |= typed_numbers(typed, "own", LABELS) | {"abilities": typed_abilities(typed["own.abilities"])}
    card = read_own_card(Field(given, "own"))
    corrected = stored_name(card) in dict(state["squads"][_side(state)])
    _keep_card(state, card, name)
    _count(state, stored_name(card), 0 if corrected else 1)
    state["draft"] |= {key: value for key, value in DRAFT.items() if key.startswith("own.")}


def _keep_card(state: State, card: Figure, blamed: Field) -> None:
    """Add one of the reader's cards, in place of any that has its name."""
    state["cards"] = [each for each in state["cards"] if each["name"] != card.name] + [card_data(card)]
    if len(state["cards"]) > MOST_FIGURES:
        raise blamed.error("input.many", count=len(state["cards"]), limit=MOST_FIGURES)


def _forget_card(state: State, event: Event) -> None:
    name = Field(event.value).choice([each["name"] for each in state["cards"]])
    for side in kept.SIDES:
        kept.set_squad(state, side, dict(state["squads"][side]) | {name: 0}, "squad")
    state["cards"] = [each for each in state["cards"] if each["name"] != name]


ACTIONS: dict[str, Callable[[State, Event], None]] = {
    "add": _add,
    "remove": _remove,
    "clear": _clear,
    "example": _example,
    "limit": _limit,
    "paste": _paste,
    "open": _open,
    "enter_card": _enter_card,
    "forget_card": _forget_card,
}
