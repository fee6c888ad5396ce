"""The calculator `minis.shot`: sight, range, cover and legal targets for one figure on a map."""

from __future__ import annotations

from rules_py.calculators.field import Field
from rules_py.calculators.minis.reading.figures import MOST_FIGURES
from rules_py.calculators.minis.reading.positions import read_id, read_position
from rules_py.minis import Shot, shot


def answer(question: Field) -> Shot:
    question.only("calculator", "map", "figures", "attacker", "target", "helpers")
    position = read_position(question)
    attacker = read_id(question["attacker"], position)
    target = read_id(question["target"], position) if "target" in question or "helpers" in question else None
    return shot(position, attacker, target, helpers=question.get("helpers", 0).integer(0, MOST_FIGURES))
