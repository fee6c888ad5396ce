"""Ability, presence and control."""

from fractions import Fraction

import pytest

from rules_py.ccg import ability, controls, presence
from tests.support.tables import DESTROYER, HOTH, table_of
from tests.support.wording import worded


@pytest.mark.parametrize(
    ("side", "cards", "total", "present"),
    [
        ("light", [], 0, False),
        ("light", ["Rebel Trooper"], 1, True),
        ("light", ["C-3PO", "R2-D2"], 0, False),
        ("light", ["Rogue 1"], 0, False),
        ("light", ["Rebel Snowspeeder"], 1, True),
        ("light", ["X-wing"], 1, True),
        ("light", ["Tauntaun"] * 3, Fraction(3, 4), False),
        ("light", ["Tauntaun"] * 4, 1, True),
        ("dark", ["Bantha"], Fraction(1, 2), False),
        ("dark", ["Bantha", "Stormtrooper"], Fraction(3, 2), True),
        ("dark", ["Wampa"], 0, False),
        ("dark", ["Probe Droid"], 0, False),
        ("dark", ["Infantry Battle Droid"], 0, True),
        ("dark", ["Han Solo"], 0, False),
    ],
)
def test_presence_takes_a_whole_point_of_ability_or_the_icon(side, cards, total, present):
    table = table_of(HOTH, *(f"{card} @ Ice Plains" for card in cards))
    assert worded(ability(table, side, "Ice Plains")).total == total
    assert worded(presence(table, side, "Ice Plains")).presence is present


def test_ability_counts_from_any_depth_and_at_one_location_only():
    table = table_of(HOTH, f"{DESTROYER} @ Hoth", f"Imperial Walker > {DESTROYER}", "General Veers > Imperial Walker")
    assert [ability(table, "dark", place).total for place in ("Hoth", "Ice Plains")] == [1 + 1 + 3, 0]


def test_a_presence_icon_counts_from_inside_a_craft():
    table = table_of(HOTH, "Ubrikkian 9000 Z001 @ Ice Plains", "Infantry Battle Droid > Ubrikkian 9000 Z001")
    assert presence(table, "dark", "Ice Plains").presence


@pytest.mark.parametrize(
    ("rival", "light", "dark"),
    [("Wampa", True, False), ("Probe Droid", True, False), ("Bantha", True, False), ("Stormtrooper", False, False)],
)
def test_control_is_presence_that_the_opponent_lacks(rival, light, dark):
    table = table_of(HOTH, "Han Solo @ Ice Plains", f"{rival} @ Ice Plains")
    assert [worded(controls(table, side, "Ice Plains")).controls for side in ("light", "dark")] == [light, dark]


def test_an_undercover_spy_gives_no_presence():
    table = table_of(HOTH, "Han Solo @ Ice Plains").put("Garindan", at="Ice Plains", undercover=True)
    assert not worded(presence(table, "dark", "Ice Plains")).presence
    assert controls(table, "light", "Ice Plains").controls
