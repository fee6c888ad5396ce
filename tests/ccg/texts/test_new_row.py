"""A row is all that a card's text takes. The row here is made up, and added before any card is built."""

import json
import subprocess
import sys

import pytest

from tests.support.browser import ROOT
from tests.support.tables import question

ROW = """
from rules_py.ccg.effects.conditions import At, Beside
from rules_py.ccg.effects.filters import DROID, HERE, STARFIGHTER, SYSTEM, THEIRS, YOURS, Named
from rules_py.ccg.effects.kinds import Change, Forbid, Text
from rules_py.ccg.texts import TEXTS

TEXTS["1_140"] = Text(
    Change("power", 2, on=STARFIGHTER & YOURS & HERE & ~Named("Red 5"), when=At(SYSTEM) & ~Beside(DROID)),
    Forbid("move", on=STARFIGHTER & THEIRS & HERE),
)
"""
ASK = """
import json, sys
from rules_py import ask, ccg

table = ccg.lay_out("Hoth").put("Corellian Corvette", at="Hoth").put("X-wing", at="Hoth")
asked = json.load(sys.stdin)
answers = {code: [ask(each, code) for each in asked] for code in ("en", "fr", "pl")}
print(json.dumps({"power": ccg.power(table, "light", "Hoth").total, **answers}))
"""
ROWS = [{"ice": "Ice Plains", "hoth": "Hoth"}]
SHIPS = {"corvette": ("Corellian Corvette", "hoth"), "x": ("X-wing", "hoth")}
POWER = {"ask": "power", "side": "light", "location": "hoth"}
ESCAPE = {"do": "embark", "cards": ["tie"], "to": "carrier"}
QUESTIONS = [
    question(ROWS, SHIPS, POWER),
    question(ROWS, SHIPS | {"droid": ("C-3PO", "corvette")}, POWER),
    question(ROWS, SHIPS | {"tie": ("TIE Fighter", "hoth"), "carrier": ("1_302", "hoth")}, ESCAPE, when="dark move"),
]


def run(code):
    done = subprocess.run(
        [sys.executable, "-c", code], input=json.dumps(QUESTIONS), cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.fixture(scope="module")
def with_row():
    return run(ROW + ASK)


def results(output):
    return [output["power"], *(answer["result"]["answers"][0] for answer in output["en"])]


def test_the_rules_and_the_calculator_apply_it(with_row):
    assert results(run(ASK)) == [8, 8, 8, {"legal": True, "cost": 0}]
    assert results(with_row) == [10, 10, 8, {"legal": False, "cost": 0}]


@pytest.mark.parametrize(
    ("code", "bonus", "ban"),
    [
        (
            "en",
            "X-wing: +2. Text of Corellian Corvette: a starfighter of your side here (but not Red 5) has power +2 "
            "when the location is a system, except when a droid is here.",
            "a starfighter of the opposing side here cannot move.",
        ),
        (
            "fr",
            "X-wing : +2. Texte de Corellian Corvette : un chasseur de votre camp sur ce lieu (mais pas "
            "Red 5) a +2 en puissance quand le lieu est un système, sauf quand un droïde se trouve ici.",
            "un chasseur du camp adverse sur ce lieu ne peut pas se déplacer.",
        ),
        (
            "pl",
            "X-wing: +2. Tekst karty Corellian Corvette: myśliwiec twojej strony w tej lokacji (ale nie Red 5) ma +2 "
            "do siły, gdy lokacja to system, chyba że jest tu droid.",
            "myśliwiec strony przeciwnej w tej lokacji nie może się ruszać.",
        ),
    ],
)
def test_the_answers_explain_it(with_row, code, bonus, ban):
    first, _, last = ([" ".join(step["text"].split()) for step in answer["steps"]] for answer in with_row[code])
    assert bonus in first
    assert any(step.endswith(ban) for step in last)
