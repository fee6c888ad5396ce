"""The calculator `minis.attack`: one roll of one attacker against one target."""

from __future__ import annotations

from typing import Any

from rules_py.calculators.field import Field
from rules_py.calculators.minis.reading.figures import MOST_FIGURES, read_figure
from rules_py.minis import D20, Attack, Figure, attack
from rules_py.minis.abilities.printed import ability
from rules_py.minis.cards.figures import MOST_ABILITIES, NAME_LENGTH
from rules_py.minis.effects.scene import Company

_FLAGS = ("cover", "target_activated", "adjacent", "own_turn", "after_hit", "opportunity", "thrown")
_COUNTS = ("helpers", "swarm", "fallen")
_FIGURES = ("commanders", "target_commanders", "support")
_COMPANIES = ("company", "target_company")
_HEADS = ("allies", "kin", "enemies", "gang", "crowd")
_MOST_SAVES, _FARTHEST = 20, 999
#: The keys that every question about an attack has in common.
MATCHUP_KEYS = ("calculator", "attacker", "target", *_FLAGS, *_COUNTS, *_FIGURES, *_COMPANIES, "range", "using")


def answer(question: Field) -> Attack:
    question.only(*MATCHUP_KEYS, "roll", "reroll", "altered", "save", "saves", "paying")
    attacker, target = read_figure(question["attacker"]), read_figure(question["target"])
    roll = question["roll"].integer(1, D20)
    later: dict[str, Any] = {
        key: question[key].integer(1, D20) for key in ("reroll", "altered", "save") if key in question
    }
    later["saves"] = [each.integer(1, D20) for each in question.get("saves", []).entries(_MOST_SAVES)]
    if "paying" in question:
        later["paying"] = _powers(question["paying"], target)
    return attack(attacker, target, roll=roll, **later, **read_situation(question))


def read_situation(question: Field) -> dict[str, Any]:
    """The fields of `minis.Situation` that a question gives."""
    situation: dict[str, Any] = {key: question[key].boolean() for key in _FLAGS if key in question}
    situation |= {key: question[key].integer(0, MOST_FIGURES) for key in _COUNTS if key in question}
    situation |= {key: tuple(map(read_figure, question.get(key, []).entries(MOST_FIGURES))) for key in _FIGURES}
    situation |= {key: _company(question[key]) for key in _COMPANIES if key in question}
    if "range" in question:
        situation["range"] = question["range"].integer(1, _FARTHEST)
    if "using" in question:
        situation["using"] = _powers(question["using"], read_figure(question["attacker"]))
    return situation


def _company(given: Field) -> Company:
    given.only(*_HEADS, "partners")
    counts: dict[str, Any] = {key: given[key].integer(0, MOST_FIGURES) for key in _HEADS if key in given}
    partners = tuple(each.text(NAME_LENGTH) for each in given.get("partners", []).entries(MOST_ABILITIES))
    return Company(**counts, partners=partners)


def _powers(given: Field, figure: Figure) -> tuple[str, ...]:
    """Some of a figure's own powers, as it prints them."""
    printed = {ability(each).name: each for each in figure.abilities + figure.powers}
    chosen = []
    for each in given.entries(MOST_ABILITIES):
        if (name := ability(each.text(NAME_LENGTH)).name) not in printed:
            raise each.error("minis.attack.input.power", name=figure.label, ability=each.shown)
        chosen.append(printed[name])
    return tuple(chosen)
