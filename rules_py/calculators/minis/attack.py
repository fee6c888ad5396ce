"""The calculator `minis.attack`: one roll of one attacker against one target."""

from __future__ import annotations

from typing import Any

from rules_py.calculators.field import Field
from rules_py.calculators.minis.reading.figures import MOST_FIGURES, read_figure
from rules_py.minis import D20, Attack, attack

_FLAGS = ("cover", "target_activated", "adjacent", "own_turn", "after_hit", "opportunity")
_COUNTS = ("helpers", "swarm", "fallen")
#: The keys that every question about an attack has in common.
MATCHUP_KEYS = ("calculator", "attacker", "target", *_FLAGS, *_COUNTS, "commanders")


def answer(question: Field) -> Attack:
    question.only(*MATCHUP_KEYS, "roll", "reroll", "save")
    attacker, target = read_figure(question["attacker"]), read_figure(question["target"])
    roll = question["roll"].integer(1, D20)
    later: dict[str, Any] = {key: question[key].integer(1, D20) for key in ("reroll", "save") if key in question}
    return attack(attacker, target, roll=roll, **later, **read_situation(question))


def read_situation(question: Field) -> dict[str, Any]:
    """The fields of `minis.Situation` that a question gives."""
    situation: dict[str, Any] = {key: question[key].boolean() for key in _FLAGS if key in question}
    situation |= {key: question[key].integer(0, MOST_FIGURES) for key in _COUNTS if key in question}
    return situation | {"commanders": tuple(map(read_figure, question.get("commanders", []).entries(MOST_FIGURES)))}
