from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_py import ask
from rules_py.minis import Figure, attack, figure, odds
from tests.support.wording import worded

FACES = range(1, 21)


def rolled_out(attacker, target, attacks, rerolls, situation):
    """The slow twin: settle every face of every roll with `attack`."""
    outcomes = {}
    for second in (False, True):
        saves = FACES if target.has("Evade") else [None]
        shots = [attack(attacker, target, roll=r, save=s, after_hit=second, **situation) for r in FACES for s in saves]
        outcomes[second] = {
            key: Fraction(n, len(shots)) for key, n in Counter((s.hit, s.damage) for s in shots).items()
        }
    states = {(0, rerolls, False): Fraction(1)}
    for index in range(attacks):
        following = Counter()
        for (total, left, second), chance in states.items():
            for (hit, damage), first in outcomes[second].items():
                again = not hit and left > 0
                for (stands, dealt), then in outcomes[second].items() if again else [((hit, damage), 1)]:
                    following[total + dealt, left - again, stands and index % 2 == 0] += chance * first * then
        states = following
    totals = Counter()
    for (total, _, _), chance in states.items():
        totals[total] += chance
    return dict(totals)


def abilities(*names):
    return st.lists(st.sampled_from(names), unique=True).map(tuple)


@given(
    st.builds(
        Figure,
        attack=st.integers(0, 18),
        damage=st.sampled_from([0, 7, 10, 20]),
        abilities=abilities("Rend +20", "Melee Attack", "Cunning Attack", "Ion Gun +3"),
    ),
    st.builds(
        Figure,
        defense=st.integers(8, 28),
        hp=st.integers(1, 90),
        abilities=abilities("Droid", "Evade", "Damage Reduction 10"),
    ),
    st.integers(1, 5),
    st.integers(0, 6),
    st.fixed_dictionaries({"cover": st.booleans(), "adjacent": st.booleans(), "target_activated": st.booleans()}),
)
def test_odds_agree_with_rolling_every_die(attacker, target, attacks, rerolls, situation):
    expected = rolled_out(attacker, target, attacks, rerolls, situation)
    found = worded(odds(attacker, target, attacks=attacks, rerolls=rerolls, **situation))
    assert found.damage == expected
    assert found.defeat == sum(chance for amount, chance in expected.items() if amount >= target.hp)
    assert found.mean_damage == sum(amount * chance for amount, chance in expected.items())


@pytest.mark.parametrize(("attacks", "rerolls"), [(2, 0), (5, 1), (6, 3), (4, 4), (9, 2)])
def test_rend_agrees_with_rolling_every_die(attacks, rerolls):
    pair = figure("Wampa"), figure("Han Solo")
    assert odds(*pair, attacks=attacks, rerolls=rerolls).damage == rolled_out(*pair, attacks, rerolls, {})


def test_a_figure_that_moves_has_no_second_attack_to_rend_with():
    assert max(odds(figure("Wampa", moved=True), figure("Han Solo"), attacks=2).damage) == 40


def test_the_result_is_in_exact_strings():
    question = {"calculator": "minis.odds", "attacker": "Rebel Trooper", "target": "Stormtrooper", "cover": True}
    damage = {"0": "7/10", "10": "1/4", "20": "1/20"}
    assert ask(question)["result"] == {"hit": "3/10", "defeat": "3/10", "mean_damage": "7/2", "damage": damage}
    assert ask(question | {"rerolls": 3})["result"]["defeat"] == "51/100"
    assert ask(question | {"target": {"defense": 40}})["result"].items() >= {"hit": "1/20", "defeat": None}.items()


def test_a_hundred_attacks_add_up_and_one_more_is_refused():
    question = {"calculator": "minis.odds", "attacker": "Boba Fett", "target": "Han Solo", "rerolls": 40}
    assert sum(map(Fraction, ask(question | {"attacks": 100}, "pl")["result"]["damage"].values())) == 1
    assert "100" in ask(question | {"attacks": 101})["error"]["text"]


def test_a_heavy_weapon_that_moves_deals_nothing():
    assert worded(odds(figure("Heavy Stormtrooper", moved=True), figure("Ewok"), rerolls=1)).damage == {0: 1}


def test_at_least():
    assert odds(figure("Rebel Trooper"), figure("Stormtrooper")).at_least == {
        0: 1,
        10: Fraction(1, 2),
        20: Fraction(1, 20),
    }
