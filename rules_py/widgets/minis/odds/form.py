"""The odds calculator's state: read from a link, changed by its controls, and put to the rules."""

from __future__ import annotations

from typing import Any

from rules_py.calculators.field import Field
from rules_py.calculators.minis.reading.figures import MOST_FIGURES, read_figure
from rules_py.formats.cards import stored_card, stored_name
from rules_py.minis import D20, Attack, Figure, Odds, attack, card_names, figure, odds
from rules_py.minis.cards.figures import BOUNDS, NAME_LENGTH
from rules_py.minis.combat.chances import MOST_ATTACKS
from rules_py.minis.commanders.rebel_storm import ROWS
from rules_py.minis.effects.terms import Count, Stat
from rules_py.widgets.kit import State
from rules_py.widgets.minis.stat_cards import typed_abilities

#: The numbers that matter on each side of an attack.
NUMBERS = {"attacker": ("attack", "damage"), "target": ("defense", "hp")}
FLAGS = ("cover", "adjacent", "waiting", "moved", "opportunity", "after_hit")
#: Each count's bounds. The lower is its default.
COUNTS = {
    "attacks": (1, MOST_ATTACKS),
    "rerolls": (0, MOST_ATTACKS),
    "helpers": (0, MOST_FIGURES),
    "swarm": (0, MOST_FIGURES),
    "fallen": (0, MOST_FIGURES),
}
OPTIONAL_ROLLS = ("reroll", "save")
#: The commanders whose effects bear on an attack roll.
COMMANDERS = tuple(figure(id).name for id, row in ROWS.items() if {Stat.ATTACK, Stat.DAMAGE} & set(row.words()))
COMMANDER_CONTROLS = {f"commander{index}": name for index, name in enumerate(COMMANDERS)}
_FIRST_ROLL = 12


def read(given: Field) -> State:
    """A whole state, from a link that may leave the defaults out."""
    given.only(*NUMBERS, *FLAGS, *COUNTS, *OPTIONAL_ROLLS, "roll", "commanders", "at_least")
    return {
        **{role: _side(given[role]) for role in NUMBERS},
        **{key: given.get(key, False).boolean() for key in (*FLAGS, "at_least")},
        **{key: given.get(key, low).integer(low, high) for key, (low, high) in COUNTS.items()},
        **{key: given[key].integer(1, D20) if key in given else None for key in OPTIONAL_ROLLS},
        "roll": given.get("roll", _FIRST_ROLL).integer(1, D20),
        "commanders": [_commander(each) for each in given.get("commanders", []).entries(len(COMMANDERS))],
    }


def picked(state: State, control: Field) -> State:
    """Another card on one side. The reader's own starts from the numbers that are there."""
    role, name = control.path.partition(".")[0], control.choice(("", *card_names()))
    own = {key: value for key, value in state[role].items() if key != "card"} | {"name": ""}
    return state | {role: _side(Field(name or own, control.path))}


def typed(state: State, control: Field) -> State:
    """The state after one control changed. The others are not read: they may be older than a card just picked."""
    name = control.path
    role, _, key = name.partition(".")
    if key == "abilities":
        state[role][key] = typed_abilities(control)
    elif key:
        state[role][key] = control.text(NAME_LENGTH, blank=True) if key == "name" else control.integer(*BOUNDS[key])
    elif name in FLAGS:
        state[name] = control.boolean()
    elif name in COUNTS:
        state[name] = control.integer(*COUNTS[name])
    elif name in COMMANDER_CONTROLS:
        chosen = set(state["commanders"]) - {COMMANDER_CONTROLS[name]}
        chosen |= {COMMANDER_CONTROLS[name]} if control.boolean() else set()
        state["commanders"] = sorted(chosen)
    else:
        left_out = name in OPTIONAL_ROLLS and not control.text(blank=True).strip()
        state[name] = None if left_out else control.integer(1, D20)
    return state


def rulings(state: State) -> tuple[Odds, Attack]:
    """The chances of the series, and the one attack."""
    attacker, target = read_figure(Field(state["attacker"] | {"moved": state["moved"]})), card(state, "target")
    situation: dict[str, Any] = {
        key: state[key] for key in ("cover", "adjacent", "opportunity", "helpers", "swarm", "fallen")
    } | {
        "target_activated": not state["waiting"],
        "commanders": tuple(map(figure, state["commanders"])),
    }
    rolls = {key: state[key] for key in ("roll", *OPTIONAL_ROLLS, "after_hit")}
    chances = odds(attacker, target, attacks=state["attacks"], rerolls=state["rerolls"], **situation)
    return chances, attack(attacker, target, **rolls, **situation)


def counts_the_fallen(state: State) -> bool:
    """Whether a chosen commander's bonus grows with the allies that his effect has defeated."""
    return any(Count.FALLEN in ROWS[figure(name).id].words() for name in state["commanders"])


def card(state: State, role: str) -> Figure:
    """The attacker or the target."""
    return read_figure(Field(state[role]))


def _commander(given: Field) -> str:
    return Field(stored_name(stored_card(given)), given.path).choice(COMMANDERS)


def _side(given: Field) -> State:
    """A figure with all its numbers written out, so that the two sides can be swapped."""
    chosen = read_figure(given)
    printed = isinstance(given.value, str) or ("card" in given and "name" not in given)
    numbers = {key: Field(getattr(chosen, key), key) for keys in NUMBERS.values() for key in keys}
    return {
        **({"card": stored_name(chosen)} if printed else {"name": chosen.name}),
        **{key: number.integer(*BOUNDS[key]) for key, number in numbers.items()},
        "abilities": list(chosen.abilities),
    }
