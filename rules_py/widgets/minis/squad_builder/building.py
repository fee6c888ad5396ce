"""What the reader can do to a squad. Each action changes the state that it is given."""

from __future__ import annotations

from collections.abc import Callable

from rules_py.calculators.field import Field
from rules_py.calculators.minis.reading.figures import MOST_FIGURES, read_own_card, written_details
from rules_py.calculators.minis.squad import HIGHEST_LIMIT
from rules_py.formats.cards import is_own, stored_name
from rules_py.minis import Figure, Squad
from rules_py.minis.cards.figures import FRINGE, NAME_LENGTH
from rules_py.widgets.kit import Event, State, Store
from rules_py.widgets.minis import ability_finder, finder
from rules_py.widgets.minis.details import kept as shelf_details
from rules_py.widgets.minis.squad_builder import kept, scenes
from rules_py.widgets.minis.stat_cards import LABELS, card_data, typed_abilities, typed_numbers

#: The controls whose contents are only kept until they are used, and what they start with.
DRAFT: State = {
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


def _count(state: State, name: str, change: int) -> None:
    counts = dict(state["squads"][kept.side(state)])
    kept.set_squad(state, kept.side(state), counts | {name: counts.get(name, 0) + change}, "squad")


def _add(state: State, event: Event, store: Store) -> None:
    card = finder.picked(event, kept.own_cards(state))
    _count(state, stored_name(card), 1)
    _take_details(state, card, store)


def _remove(state: State, event: Event, store: Store) -> None:
    _count(state, Field(event.value).choice(kept.cards(state)), -1)


def _clear(state: State, event: Event, store: Store) -> None:
    kept.set_squad(state, kept.side(state), {}, "squad")


def _example(state: State, event: Event, store: Store) -> None:
    for side in kept.SIDES:
        if state["tab"] in (side, kept.SHEET) and not state["squads"][side]:
            kept.set_squad(state, side, scenes.EXAMPLES[side], "squad")


def _limit(state: State, event: Event, store: Store) -> None:
    state["limit"] = event.fields["limit"].integer(1, HIGHEST_LIMIT)


def _era(state: State, event: Event, store: Store) -> None:
    state["era"] = kept.read_era(event.fields["era"])


def _detail(state: State, event: Event, store: Store) -> None:
    from rules_py.widgets.minis.details import pickers  # most squads leave nothing open

    cards = {kept.mark(card): card for card in kept.cards(state).values()}
    card = pickers.changed(cards[Field(pickers.owner_of(event)).choice(cards)], event, store)
    if is_own(card):
        _keep_card(state, card, Field(event.value, event.act))
    else:
        kept.set_details(state, stored_name(card), written_details(card))


def _take_details(state: State, card: Figure, store: Store) -> None:
    """A printed card that is new to both squads comes with its own details, or else with the shelf's."""
    if not is_own(card) and (name := stored_name(card)) not in state["details"]:
        kept.set_details(state, name, written_details(card) or shelf_details.on_shelf(name, store))


def take_squad(state: State, squad: Squad, blamed: Field, store: Store) -> None:
    """Put a squad in place of the one on show, with those of its cards that are the reader's own."""
    for member in squad.figures:
        if is_own(member.card):
            _keep_card(state, member.card, blamed)
    counts = {stored_name(each.card): each.count for each in squad.figures}
    kept.replace_squad(state, kept.side(state), counts, blamed.path)
    for member in squad.figures:
        _take_details(state, member.card, store)


def _ability(state: State, event: Event, store: Store) -> None:
    listed = typed_abilities(Field(state["draft"]["own.abilities"], "own.abilities"))
    added = ability_finder.added(Figure(abilities=tuple(listed)), event)
    state["draft"]["own.abilities"] = ", ".join(added["abilities"] + added["powers"])


def _enter_card(state: State, event: Event, store: Store) -> None:
    typed = event.fields
    name = Field(typed["own.name"].text(NAME_LENGTH), "own.name")
    given = {key: typed[f"own.{key}"].value for key in ("name", "faction", "size", "commander")}
    given |= typed_numbers(typed, "own", LABELS) | ability_finder.filed(
        typed_abilities(typed["own.abilities"]), Figure()
    )
    card = read_own_card(Field(given, "own"))
    corrected = stored_name(card) in dict(state["squads"][kept.side(state)])
    _keep_card(state, card, name)
    _count(state, stored_name(card), 0 if corrected else 1)
    state["draft"] |= {key: value for key, value in DRAFT.items() if key.startswith("own.")}


def _keep_card(state: State, card: Figure, blamed: Field) -> None:
    """Add one of the reader's cards, in place of any that has its name."""
    state["cards"] = [each for each in state["cards"] if each["name"] != card.name] + [card_data(card)]
    state["asking"] = None
    if len(state["cards"]) > MOST_FIGURES:
        raise blamed.error("input.many", count=len(state["cards"]), limit=MOST_FIGURES)


def _forget_card(state: State, event: Event, store: Store) -> None:
    name = Field(event.value).choice([each["name"] for each in state["cards"]])
    for side in kept.SIDES:
        kept.set_squad(state, side, dict(state["squads"][side]) | {name: 0}, "squad")
    state["cards"] = [each for each in state["cards"] if each["name"] != name]
    state["asking"] = None


ACTIONS: dict[str, Callable[[State, Event, Store], None]] = {
    "add": _add,
    "remove": _remove,
    "clear": _clear,
    "example": _example,
    "limit": _limit,
    "era": _era,
    "detail": _detail,
    "ability": _ability,
    "enter_card": _enter_card,
    "forget_card": _forget_card,
}
