"""The model-labelled rulings, asked as a program would ask them."""

import json
from pathlib import Path

import pytest

from rules_py import ask
from rules_py.language import languages
from tests.support.rulings import narrowed

FILES = [Path(__file__).parents[1] / "data" / name for name in ("ccg_rulings.json", "ccg_more_rulings.json")]
CASES = [case for path in FILES for case in json.loads(path.read_text(encoding="utf-8"))["cases"]]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_the_ruling_holds_in_every_language(case):
    for lang in languages():
        answer = ask(case["question"], lang)
        assert narrowed(answer.get("result", answer), case["expect"]) == case["expect"]
        assert {step["about"] for step in answer["steps"] if "about" in step} == set(
            range(len(case["question"]["steps"]))
        )
        if "expect_immune" in case:
            (battle,) = (each for each in answer["result"]["answers"] if "immune" in each)
            assert sorted(battle["immune"]) == sorted(case["expect_immune"])
