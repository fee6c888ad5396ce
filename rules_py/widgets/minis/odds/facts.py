"""The facts about an attack that only some cards ask for. The state's `facts` has their answers, as a question would.

An answer lasts only as long as it is asked for, so that nothing unseen bears on the odds.
"""

from __future__ import annotations

from binascii import crc32
from typing import Any

from rules_py.calculators.field import Field
from rules_py.calculators.minis.attack import read_situation
from rules_py.calculators.minis.reading.figures import MOST_FIGURES
from rules_py.minis.combat.chances import MOST_DEFENCES
from rules_py.minis.combat.questions import Asked, asked
from rules_py.ruling import Json
from rules_py.widgets.kit import State
from rules_py.widgets.minis.odds import sides

#: The facts that have a key of their own in the state, by their keys in a question.
NAMED = {"target_activated": "waiting"} | {key: key for key in ("adjacent", "opportunity", "swarm", "fallen")}
_DEFENCES = "defences"


def questions(state: State) -> dict[str, Asked]:
    """What these two figures make it worth asking, by the name of its control."""
    found = asked(
        sides.card(state, "attacker"),
        sides.card(state, "target"),
        sides.commanders(state, "attacker"),
        sides.commanders(state, "target"),
    )
    return {NAMED.get(each.path[0]) or _control(each): each for each in found}


def read(given: Field, state: State) -> State:
    """The state with those of the given answers that its figures ask for."""
    answers: dict[str, Json] = {}
    for name, each in questions(state).items() if given.value else ():
        if name not in NAMED.values():
            _put(answers, each, answer(given, each))
    return state | {"facts": answers}


def answer(facts: Field, question: Asked) -> bool | int:
    """Whether its box is ticked, or else its number."""
    *within, key = question.path
    given = (facts.get(within[0], {}) if within else facts).get(key)
    if question.value is None:
        return 0 if given.value is None else given.integer(0, _most(question))
    if isinstance(question.value, list):
        return given.value is not None and question.value[0] in [each.value for each in given.entries(MOST_FIGURES)]
    return bool(given.value == question.value)


def typed(state: State, control: Field) -> State:
    """The state after one of their controls has changed. Of two boxes that exclude each other, the new one stays."""
    asking, answers = questions(state), dict[str, Json]()
    changed = asking.pop(control.path, None)
    for name, each in asking.items():
        if name not in NAMED.values():
            _put(answers, each, answer(Field(state["facts"]), each))
    if changed:
        _put(answers, changed, control.integer(0, _most(changed)) if changed.value is None else control.boolean())
    return state | {"facts": answers}


def situation(state: State) -> tuple[dict[str, Any], int]:
    """The answers as keywords of an attack, and the Force points that the target spends."""
    keywords = read_situation(Field(state["facts"] | {"attacker": state["attacker"]})) if state["facts"] else {}
    return keywords, state["facts"].get(_DEFENCES, 0)


def _put(answers: dict[str, Json], question: Asked, given: bool | int) -> None:
    if not given:
        return
    *within, key = question.path
    place = answers.setdefault(within[0], {}) if within else answers
    value = given if question.value is None else question.value
    place[key] = [*place.get(key, []), *value] if isinstance(value, list) else value


def _most(question: Asked) -> int:
    return MOST_DEFENCES if question.path == (_DEFENCES,) else MOST_FIGURES


def _control(question: Asked) -> str:
    """A value may be a reader's text, which cannot stand in a name."""
    return "-".join(("fact", *question.path, f"{crc32(str(question.value).encode()):x}"))
