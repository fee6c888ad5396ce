"""The model-labelled rulings that need no map."""

import json
from pathlib import Path

import pytest

from rules_py import ask, minis
from rules_py.minis import Figure, figure
from rules_py.minis.cards.in_force import best_bonus
from rules_py.minis.rounds.order import Phase, after_turn
from tests.support.rulings import narrowed

CASES = json.loads((Path(__file__).parents[1] / "data/card_rulings.json").read_text(encoding="utf-8"))["cases"]


def combined(activations_per_phase, turns_taken, helpers):
    helped = minis.combined_fire(figure("Han Solo"), figure("Rebel Trooper"))
    phase = after_turn(Phase("A", activations_per_phase), {"A": 5 - turns_taken - helpers, "B": 5})
    return helped.result | {"activations_left_in_phase": phase.turns if phase.side == "A" else 0}


def force_move(speed, force_spent):
    runner, force = Figure(speed=speed, force=1), bool(force_spent)
    return {
        "with_attack": minis.turn(runner, force=force).allowance,
        "without_attack": minis.turn(runner, attacks=0, force=force).allowance,
        "move_6_attack_move_2": minis.turn(runner, squares_before=6, squares_after=2, force=force).legal,
    }


def reroll(first_roll, second_roll):
    return {"roll_used": minis.attack(figure("Han Solo"), figure("Jawa"), roll=first_roll, reroll=second_roll).roll}


ANSWERS = {
    "combined-1": combined,
    "phase-1": lambda figures, **given: {"order": "".join(minis.phases(figures, **given).order)},
    "force-1": force_move,
    "force-2": reroll,
    "save-1": lambda: {"allowed": not minis.save(15, wants_to_fail=True).saved},
    "commander-1": lambda commander, characters: {
        "attack_bonus": max(minis.command(figure(each), figure(commander)).attack_bonus for each in characters)
    },
    "commander-2": lambda commander, character: minis.command(figure(character), figure(commander)).result,
    "commander-3": lambda commander_attack_bonuses: {"attack_bonus": best_bonus(commander_attack_bonuses)},
}


@pytest.mark.parametrize("case", [each for each in CASES if "question" in each], ids=lambda case: case["id"])
@pytest.mark.parametrize("lang", ["en", "fr", "pl"])
def test_question(case, lang):
    assert narrowed(ask(case["question"], lang)["result"], case["expect"]) == case["expect"]


@pytest.mark.parametrize("case", [each for each in CASES if "given" in each], ids=lambda case: case["id"])
def test_through_the_python_api(case):
    assert narrowed(ANSWERS[case["id"]](**case["given"]), case["answer"]) == case["answer"]
