"""The calculator `minis.move`: one figure along one path."""

from __future__ import annotations

from typing import Any

from rules_py.calculators.field import Field
from rules_py.calculators.minis.reading.positions import read_id, read_position, read_square
from rules_py.minis import Move, move
from rules_py.minis.cards.figures import MOST_ABILITIES

MOST_STEPS = 500


def answer(question: Field) -> Move:
    question.only("calculator", "map", "figures", "mover", "path", "attack_after", "force", "strafe", "extra", "using")
    position = read_position(question)
    mover = read_id(question["mover"], position)
    path = question["path"]
    if isinstance(path.value, list) and len(path.value) > MOST_STEPS + 1:
        raise path.error("map.input.steps", count=len(path.value) - 1, limit=MOST_STEPS)
    squares = list(map(read_square, path.entries(MOST_STEPS + 1, least=1)))
    plan: dict[str, Any] = {key: question[key].boolean() for key in ("strafe", "extra") if key in question}
    if "attack_after" in question:
        plan["attack_after"] = question["attack_after"].integer(0, len(squares) - 1)
    if "force" in question:
        plan["force"] = question["force"].choice(("speed", "leap"))
    if "using" in question:
        plan["using"] = [each.text() for each in question["using"].entries(MOST_ABILITIES)]
    return move(position, mover, squares, **plan)
