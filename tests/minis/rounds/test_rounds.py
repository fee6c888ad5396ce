import pytest

from rules_py.minis import combined_fire, figure, initiative, phases, turn, victory
from rules_py.minis.rounds.order import extra_activations
from tests.support.wording import worded


@pytest.mark.parametrize(
    ("rolls", "recon", "winner"),
    [((12, 3), (None, None), "A"), ((8, 8), (None, None), None), ((12, 3), (None, 13), "B"), ((12, 3), (1, None), "A")],
)
def test_initiative(rolls, recon, winner):
    assert worded(initiative(*rolls, recon=recon)).winner == winner


@pytest.mark.parametrize(
    ("figures", "options", "order"),
    [
        ((4, 4), {}, "AABBAABB"),
        ((3, 3), {"first": "B"}, "BBAABA"),
        ((1, 6), {}, "ABBBBBB"),
        ((0, 2), {"tournament": True}, "BB"),
        ((6, 4), {"tarkin": ["A"]}, "AAABBAAABB"),
        ((5, 4), {"tarkin": ["A"], "tournament": True}, "AABBAAABB"),
        ((0, 0), {}, ""),
    ],
)
def test_phases(figures, options, order):
    assert "".join(worded(phases(dict(zip("AB", figures, strict=True)), **options)).order) == order


def test_only_tarkin_adds_activations():
    assert [extra_activations([figure(name)]) for name in ("Grand Moff Tarkin", "General Veers", "Ewok")] == [1, 0, 0]


@pytest.mark.parametrize(
    ("plan", "can", "cannot"),
    [
        ({"squares_before": 6}, "Stormtrooper", "Jabba the Hutt"),
        ({"squares_after": 1}, "Stormtrooper", "Heavy Stormtrooper"),
        ({"squares_before": 24, "attacks": 0}, "Commando on Speeder Bike", "Boba Fett"),
        ({"squares_before": 2, "squares_after": 4}, "Quarren Assassin", "Greedo"),
        ({"attacks": 2, "adjacent": False}, "Boba Fett", "Bossk"),
        ({"attacks": 2}, "Bossk", "Dengar"),
        ({"attacks": 3}, "Darth Vader, Sith Lord", "Darth Vader, Dark Jedi"),
        ({"adjacent": False}, "Jawa", "Ewok"),
    ],
)
def test_an_ability_changes_what_fits_in_a_turn(plan, can, cannot):
    assert [worded(turn(figure(name), **plan)).legal for name in (can, cannot)] == [True, False]


@pytest.mark.parametrize(
    ("name", "plan"),
    [
        ("Boba Fett", {"attacks": 2, "squares_after": 1}),
        ("Quarren Assassin", {"squares_before": 3, "squares_after": 4}),
        ("Han Solo", {"squares_before": 9, "force": True}),
        ("Commando on Speeder Bike", {"squares_before": 7}),
    ],
)
def test_too_much_for_one_turn(name, plan):
    assert not worded(turn(figure(name), **plan)).legal


@pytest.mark.parametrize(
    ("attacker", "helper", "situation"),
    [
        ("Ewok", "Jawa", {}),
        ("Jawa", "Ewok", {}),
        ("Jawa", "R2-D2", {}),
        ("Jawa", "Jawa", {"sight": False}),
        ("Jawa", "Jawa", {"activated": True}),
    ],
)
def test_who_cannot_combine_fire(attacker, helper, situation):
    assert worded(combined_fire(figure(attacker), figure(helper), **situation)).attack_bonus == 0
    assert worded(combined_fire(figure("Jawa"), figure("Jawa"))).attack_bonus == 4


@pytest.mark.parametrize(
    ("standing", "options", "over", "winner"),
    [
        ((0, 1), {}, True, "B"),
        ((0, 0), {}, True, None),
        ((1, 1), {"defeated": {"A": 100}}, False, None),
        ((1, 1), {"tournament": True, "defeated": {"A": 94}, "gambits": {"A": 1}}, False, None),
        ((1, 1), {"tournament": True, "defeated": {"A": 95}, "gambits": {"A": 1}}, True, "A"),
        ((1, 1), {"tournament": True, "defeated": {"A": 9}, "gambits": {"B": 2}, "time_up": True}, True, "B"),
        ((1, 1), {"tournament": True, "time_up": True}, True, None),
    ],
)
def test_victory(standing, options, over, winner):
    ruling = worded(victory(dict(zip("AB", standing, strict=True)), **options))
    assert (ruling.over, ruling.winner) == (over, winner)
