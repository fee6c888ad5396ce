"""The calculator `minis.squad`: whether a list, as it was pasted, is a legal squad."""

from __future__ import annotations

from rules_py.calculators.field import QUESTION_BYTES, Field
from rules_py.calculators.minis.reading.figures import MOST_FIGURES, read_own_card
from rules_py.minis import SQUAD_LIMIT, Squad, read_squad
from rules_py.minis.squads.factions import ERAS

HIGHEST_LIMIT = 100_000


def answer(question: Field) -> Squad:
    question.only("calculator", "text", "limit", "era", "cards")
    return read_squad(
        question["text"].text(QUESTION_BYTES, blank=True),
        limit=question.get("limit", SQUAD_LIMIT).integer(1, HIGHEST_LIMIT),
        era=question["era"].choice(ERAS) if "era" in question else None,
        own_cards=map(read_own_card, question.get("cards", []).entries(MOST_FIGURES)),
    )
