"""Questions in, answers out: read and check the question, apply the rules, word and draw the ruling.

The calculator `minis.attack` is the module `calculators.minis.attack`, imported on first use. It has one function:
`answer(question: Field) -> Ruling`.
"""

from __future__ import annotations

import json
from importlib import import_module

from rules_py.calculators.field import QUESTION_BYTES, Field, too_large, well_formed
from rules_py.language import Language, language, languages
from rules_py.loading import GAMES, listed
from rules_py.names import quoted
from rules_py.pictures import draw
from rules_py.pool import PoolError
from rules_py.ruling import InputError, Json, Phrase, Ruling

__all__ = ["ask"]

CALCULATORS = tuple(f"{game}.{name}" for game in GAMES for name in listed(f"{__name__}.{game}", folders=False))
_FAULT_LENGTH = 300


def ask(question: dict[str, Json], lang: str = "en") -> dict[str, Json]:
    """Answer a question, with the reasons in the language `lang`. It never raises.

    The answer has `result`, `verdict`, `steps` and `picture`; or only `error`, if the question cannot be read.

    >>> ask({"calculator": "minis.atack"})["error"]["field"]
    'calculator'
    """
    say = language("en")
    try:
        say = language(Field(lang, "lang").choice(languages()))
        return worded(settle(question), say)
    except InputError as error:
        return refusal(error, say)
    except PoolError as error:
        return refusal(InputError("card", error.problem), say)
    except Exception as fault:  # callers are promised an answer, even to a question that finds a fault of ours
        return refusal(InputError("question", Phrase("input.fault", detail=quoted(repr(fault), _FAULT_LENGTH))), say)


def settle(question: Json) -> Ruling:
    """The ruling on a question, not yet worded. Raises `InputError`."""
    try:
        question = well_formed(question)
        size = len(json.dumps(question, ensure_ascii=False, separators=(",", ":")).encode())
    except (TypeError, ValueError, RecursionError):
        raise InputError("question", Phrase("input.json.unfit")) from None
    if size > QUESTION_BYTES:
        raise too_large("question")
    asked = Field(question)
    ruling: Ruling = import_module(f"{__name__}.{asked['calculator'].choice(CALCULATORS)}").answer(asked)
    return ruling


def worded(ruling: Ruling, say: Language) -> dict[str, Json]:
    """A ruling as the answer that `ask` gives."""
    picture = draw(ruling, say)
    return {
        "result": ruling.result,
        "verdict": say(ruling.verdict),
        "steps": [
            {"rule": step.rule, "text": say(step)} | ({} if step.about is None else {"about": step.about})
            for step in ruling.steps
        ],
        "picture": None if picture is None else str(picture),
    }


def refusal(error: InputError, say: Language) -> dict[str, Json]:
    """An error as the answer that `ask` gives."""
    return {"error": {"field": error.field, "text": say(error.problem)}}
