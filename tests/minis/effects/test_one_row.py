"""A new ability is one row: in a copy of the package that has no other change, every rule applies and explains it."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.browser import ROOT

ROWS = """
from rules_py.minis.effects.blows import *
from rules_py.minis.effects.conditions import *
from rules_py.minis.effects.facts import *
from rules_py.minis.effects.kinds import *
from rules_py.minis.effects.rows import *
from rules_py.minis.effects.terms import *

ROWS += (
    Ability("Steady Nerve +1", Add(Stat.ATTACK, N), Add(Stat.DAMAGE, 10), when=~MOVES & Target(FORCE_RATING)),
    Ability("Smoke Screen", Add(Stat.DEFENSE, 2), Avoid(save=16), when=~Attacker(DROID)),
)
"""
EXPLAINED = {
    "en": "Steady Nerve: the figure gains +3 Attack and +10 Damage, because the figure does not move this turn, "
    "and the target has a Force rating.",
    "fr": "Steady Nerve : la figurine gagne +3 en Attaque et +10 en Dégâts, car la figurine ne se déplace pas "
    "pendant ce tour, et la cible a une valeur de Force.",
    "pl": "Steady Nerve: figurka zyskuje +3 do Ataku i +10 do Obrażeń, bo figurka nie porusza się w tej turze, "
    "a cel ma poziom Mocy.",
}


def said_with(rows, folder):
    shutil.copytree(ROOT / "rules_py", folder / "rules_py")
    with (folder / "rules_py/minis/abilities/later_sets.py").open("a", encoding="utf-8") as file:
        file.write(rows)
    script = Path(__file__).with_name("made_up.py").read_text("utf-8")
    done = subprocess.run([sys.executable, "-c", script], cwd=folder, stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


@pytest.fixture(scope="module")
def said(tmp_path_factory):
    return said_with(ROWS, tmp_path_factory.mktemp("with"))


def test_every_rule_applies_the_rows(said):
    """Attack +5 and +3 against Defense 18 and +2 needs a 12. A hit deals 20, unless a save shows 16."""
    attack, odds = said["attack"][0], said["odds"][0]
    assert (attack["total"], attack["defense"], attack["damage"]) == (20, 20, 20)
    assert (odds["hit"], odds["damage"]) == ("9/20", {"0": "53/80", "20": "3/10", "30": "3/80"})
    assert [said[key][0] for key in ("map", "skirmish", "saved", "playable")] == ["9/20", 40, 60, True]


@pytest.mark.parametrize("rule", ["attack", "odds", "map", "skirmish"])
@pytest.mark.parametrize("code", EXPLAINED)
def test_every_rule_explains_them(said, rule, code):
    steps = [" ".join(step.split()) for step in said[rule][1][code]]
    assert EXPLAINED[code] in steps
    assert any(step.startswith("Smoke Screen") and "+2" in step for step in steps)


def test_without_the_rows_they_are_named_as_not_applied(tmp_path):
    said = said_with("", tmp_path)
    assert (said["attack"][0]["hit"], said["playable"][0]) == (False, False)
    assert any("Steady Nerve +3 is not an ability that we know" in step for step in said["attack"][1]["en"])
