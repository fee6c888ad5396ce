"""The odds calculator's state: read from a link, changed by its controls, and put to the rules."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from rules_py.calculators.field import Field
from rules_py.calculators.minis.reading.figures import MOST_FIGURES
from rules_py.minis import D20, Attack, Odds, attack, odds
from rules_py.minis.combat.chances import MOST_ATTACKS
from rules_py.minis.rounds.volleys import volley
from rules_py.widgets.kit import State
from rules_py.widgets.minis.odds import facts, sides

FLAGS = ("cover", "adjacent", "waiting", "moved", "opportunity", "after_hit")
#: Each count's highest value.
COUNTS = {"rerolls": MOST_ATTACKS, "helpers": MOST_FIGURES, "swarm": MOST_FIGURES, "fallen": MOST_FIGURES}
#: The same for the numbers that may be left out. Without `attacks`, they are those of the attacker's turn.
OPTIONAL = {"attacks": MOST_ATTACKS, "reroll": D20, "save": D20}
_FIRST_ROLL = 12


def read(given: Field) -> State:
    """A whole state, from a link that may leave the defaults out."""
    given.only(*sides.NUMBERS, *sides.COMMANDERS.values(), *FLAGS, *COUNTS, *OPTIONAL, "roll", "at_least", "facts")
    state = {
        **{role: sides.read(given[role]) for role in sides.NUMBERS},
        **{key: given.get(key, False).boolean() for key in (*FLAGS, "at_least")},
        **{key: given.get(key, 0).integer(0, high) for key, high in COUNTS.items()},
        **{key: given[key].integer(1, high) if key in given else None for key, high in OPTIONAL.items()},
        "roll": given.get("roll", _FIRST_ROLL).integer(1, D20),
        **{key: sides.read_commanders(given.get(key, [])) for key in sides.COMMANDERS.values()},
    }
    return facts.read(given.get("facts", {}), state)


def typed(state: State, control: Field) -> State:
    """The state after one control changed. The others are not read: they may be older than a card just picked."""
    name = control.path
    role, _, key = name.partition(".")
    if key:
        state[role] = sides.typed(state, role, key, control)
    elif name.startswith("fact-"):
        return facts.typed(state, control)
    elif name in FLAGS:
        state[name] = control.boolean()
    elif name in COUNTS:
        state[name] = control.integer(0, COUNTS[name])
    else:
        left_out = name in OPTIONAL and not control.text(blank=True).strip()
        state[name] = None if left_out else control.integer(1, OPTIONAL.get(name, D20))
    return state


def swapped(state: State) -> State:
    """Each figure takes its commanders to the other side."""
    for first, second in (sides.NUMBERS, sides.COMMANDERS.values()):
        state[first], state[second] = state[second], state[first]
    return state | {"attacks": None, "facts": {}}


def rulings(state: State) -> tuple[Odds, Attack]:
    """The chances of the series, and the one attack."""
    attacker, target = replace(sides.card(state, "attacker"), moved=state["moved"]), sides.card(state, "target")
    situation, defences = facts.situation(state)
    situation |= {
        **{key: state[key] for key in ("cover", "adjacent", "opportunity", "helpers", "swarm", "fallen")},
        **{key: sides.commanders(state, role) for role, key in sides.COMMANDERS.items()},
        "target_activated": not state["waiting"],
    }
    rolls = {key: state[key] for key in ("roll", "reroll", "save", "after_hit")}
    series = partial(odds, attacks=state["attacks"]) if state["attacks"] else volley
    chances = series(attacker, target, rerolls=state["rerolls"], defences=defences, **situation)
    return chances, attack(attacker, target, **rolls, **situation)
