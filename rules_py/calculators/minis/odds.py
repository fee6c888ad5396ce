"""The calculator `minis.odds`: the exact chances of one or more attacks."""

from __future__ import annotations

from rules_py.calculators.field import Field
from rules_py.calculators.minis.attack import MATCHUP_KEYS, read_situation
from rules_py.calculators.minis.reading.figures import read_figure
from rules_py.minis.combat.chances import MOST_ATTACKS, MOST_DEFENCES, Odds, odds


def answer(question: Field) -> Odds:
    question.only(*MATCHUP_KEYS, "attacks", "rerolls", "defences")
    return odds(
        read_figure(question["attacker"]),
        read_figure(question["target"]),
        attacks=question.get("attacks", 1).integer(1, MOST_ATTACKS),
        rerolls=question.get("rerolls", 0).integer(0, MOST_ATTACKS),
        defences=question.get("defences", 0).integer(0, MOST_DEFENCES),
        **read_situation(question),
    )
