"""The model-labelled rulings, asked as a program would ask them."""

import json
from pathlib import Path

import pytest

from rules_py import ask
from rules_py.language import languages
from tests.support.browser import ROOT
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


#: GEMP's tests, and one of its issues, whose rules the table does not play, and how the reference says so.
LEFT_OUT = {
    "CaptiveTests, CaptiveBattleTests, FrozenTests": "**captives**",
    "SearchPartyTests": "missing characters",
    "NonCreatureAttackOnCreatureTests": "**attacks** by creatures or on them",
    "SiteAdjacencyTests, ReactAwayTests": "**sites of a craft**",
    "https://github.com/PlayersCommittee/gemp-swccg-public/issues/1008": "Launch Bay",
    "DockingBayTransitTests": "weapons that stand at a site, move by themselves",
    "CrashedTests": "a crashed creature vehicle",
    "GameEndTests": "the end of the game",
    "CharacterConversionTests": "converting a character",
}


@pytest.mark.parametrize("source", LEFT_OUT)
def test_the_reference_names_a_rule_that_stays_out(source):
    reference = (ROOT / "docs" / "en" / "ccg" / "reference.md").read_text(encoding="utf-8")
    assert LEFT_OUT[source] in reference.partition("{ #left-out }")[2]
