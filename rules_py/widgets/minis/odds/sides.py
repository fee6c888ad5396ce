"""The odds calculator's two figures and their commanders, each kept as a question has it."""

from __future__ import annotations

from rules_py.calculators.field import Field
from rules_py.calculators.minis.reading.figures import read_figure, written_details
from rules_py.formats.cards import is_own, stored_name
from rules_py.minis import Figure, figure
from rules_py.minis.cards.figures import BOUNDS, FACTIONS, NAME_LENGTH, SIZES
from rules_py.ruling import Json, plain
from rules_py.widgets.kit import Event, State, Store
from rules_py.widgets.minis import ability_finder, finder, own_cards
from rules_py.widgets.minis.details import kept
from rules_py.widgets.minis.stat_cards import figure_data, typed_abilities

#: The numbers that matter most on each side of an attack.
NUMBERS = {"attacker": ("attack", "damage"), "target": ("defense", "hp")}
#: Where the state has each side's commanders.
COMMANDERS = {"attacker": "commanders", "target": "target_commanders"}
MOST_COMMANDERS = 12
_OTHERS = ("powers", "force", "faction", "size", "commander", "cost")
_CHOICES = {"faction": FACTIONS, "size": tuple(SIZES)}


def read(given: Field) -> State:
    """A figure with all its numbers written out, so that the two sides can be swapped."""
    chosen = read_figure(given)
    printed = isinstance(given.value, str) or ("card" in given and "name" not in given)
    return _written(chosen, printed=printed)


def read_commanders(given: Field) -> list[Json]:
    """One side's."""
    leaders = [(each, read_figure(each)) for each in given.entries(MOST_COMMANDERS)]
    for each, leader in leaders:
        if not leader.commander:
            raise each.error("odds.no_commander", name=leader.label)
    return [_commander(leader) for _, leader in leaders]


def card(state: State, role: str) -> Figure:
    """The attacker or the target."""
    return read_figure(Field(state[role]))


def commanders(state: State, role: str) -> tuple[Figure, ...]:
    """Those of its commanders that are in range."""
    return tuple(read_figure(Field(each)) for each in state[COMMANDERS[role]])


def informed(state: State, store: Store, *, linked: bool) -> State:
    """With the details that the reader's shelf has for these cards."""
    for role, key in COMMANDERS.items():
        leaders = (kept.informed(figure_data(each), store, linked=linked) for each in commanders(state, role))
        state = state | {role: kept.informed(state[role], store, linked=linked), key: _listed(*leaders)}
    return state


def update(state: State, event: Event, store: Store) -> State:
    """The state after an act of one side, such as `target.card`."""
    role, _, act = event.act.partition(".")
    leaders = state[COMMANDERS[role]]
    if act == "ability":
        state[role] |= ability_finder.added(card(state, role), event)
    elif act == "own":
        state[role] = _written(card(state, role), printed=False) | {"name": ""}
    elif act == "dismiss":
        leaders[:] = [each for each in leaders if each != event.value]
    else:
        picked = kept.filled(finder.picked(event, own_cards.shelved(store)), store)
        if act == "card":
            state[role] = _written(picked, printed=not is_own(picked))
        elif picked.id not in [each.id for each in commanders(state, role)]:
            leaders[:] = read_commanders(Field([*leaders, _commander(picked)], event.act))
    return state


def fill_in(state: State, event: Event, store: Store) -> State:
    """Take a detail of a figure, whose pickers' owner is its role, or of a commander, as in `target-0`."""
    from rules_py.widgets.minis.details import pickers  # most cards leave nothing open

    role, _, number = pickers.owner_of(event).partition("-")
    if number:
        leader = pickers.changed(commanders(state, role)[int(number)], event, store)
        state[COMMANDERS[role]][int(number)] = _commander(leader)
    else:
        details = written_details(pickers.changed(card(state, role), event, store))
        state[role] = kept.fitted(state[role] | {"details": details})
    return state


def typed(state: State, role: str, key: str, control: Field) -> State:
    """One side after one of its controls has changed."""
    if key == "abilities":
        change = ability_finder.filed(typed_abilities(control), card(state, role))
    elif key in _CHOICES:
        change = {key: control.choice(_CHOICES[key])}
    elif key == "name":
        change = {key: control.text(NAME_LENGTH, blank=True)}
    else:
        change = {key: control.boolean() if key == "commander" else control.integer(*BOUNDS[key])}
    return read(Field(kept.fitted(state[role] | change)))


def _written(chosen: Figure, *, printed: bool) -> State:
    usual = figure(chosen.id) if printed else Figure()
    numbers = {key: Field(getattr(chosen, key), key) for keys in NUMBERS.values() for key in keys}
    return kept.fitted(
        {
            **({"card": stored_name(chosen)} if printed else {"name": chosen.name}),
            **{key: number.integer(*BOUNDS[key]) for key, number in numbers.items()},
            "abilities": list(chosen.abilities),
            **{key: plain(getattr(chosen, key)) for key in _OTHERS if getattr(chosen, key) != getattr(usual, key)},
            "details": written_details(chosen),
        }
    )


def _commander(leader: Figure) -> Json:
    return _listed(figure_data(leader))[0]


def _listed(*leaders: Json) -> list[Json]:
    """One with no details is only named."""
    return [each["card"] if [*each] == ["card"] else each for each in leaders]
