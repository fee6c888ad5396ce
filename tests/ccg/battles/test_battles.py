from fractions import Fraction

import pytest

from rules_py.ccg import battle_destiny_ability, power
from tests.support.tables import DESTROYER, FARM, HOTH, SHIELDED, SPEEDER, TATOOINE, Game, table_of
from tests.support.wording import worded


def fighting(*cards, side="dark"):
    """A battle that has just begun at the farm, where each card stands unless it is aboard another."""
    game = Game(f"{side} battle", TATOOINE, *(card if ">" in card else f"{card} @ {FARM}" for card in cards))
    assert game.do("initiate_battle", location=FARM).cost == 1
    return game


@pytest.mark.parametrize(
    ("side", "place", "cards", "total", "able"),
    [
        ("light", "Ice Plains", ["Luke Skywalker", "Rebel Trooper"], 3 + 1, 4 + 1),
        ("light", "Ice Plains", ["Rogue 1", "Luke Skywalker > Rogue 1", "Han Solo > Rogue 1"], 3 + 3 + 2, 4 + 3),
        ("light", "Ice Plains", ["Snowspeeder", "Luke Skywalker > Snowspeeder / passenger"], 3, 1),
        ("light", "Ice Plains", ["Rogue 1", "Obi-Wan Kenobi > Rogue 1"], 0, 0),
        ("light", "Ice Plains", ["Rogue 1", "Rebel Pilot > Rogue 1", "Rebel Pilot > Rogue 1"], 3 + 2, 2 + 2),
        ("light", "Ice Plains", ["Tauntaun", "Luke Skywalker > Tauntaun"], 1 + 3, Fraction(17, 4)),
        ("light", "Ice Plains", [SPEEDER, f"Luke Skywalker > {SPEEDER}"], 1 + 3, 4),
        ("light", "Ice Plains", [SPEEDER, f"Luke Skywalker > {SPEEDER} / passenger"], 3, 4),
        ("light", "Ice Plains", ["Y-wing", "Luke Skywalker > Y-wing"], 0, 0),
        ("light", "Ice Plains", ["Chewbacca", "Snowspeeder", "Han Solo > Snowspeeder / passenger"], 6 + 1 + 3, 2 + 1),
        ("light", "Ice Plains", ["C-3PO", "R2-D2", "Han Solo"], 1 + 1 + 3 + 2, 3),
        ("light", "Ice Plains", ["Rebel Guard"], 0, 1),
        ("light", "Hoth", ["Red 5", "Luke Skywalker > Red 5", "R2-D2 > Red 5"], 3 + 3 + 3, 4),
        ("light", "Hoth", ["Y-wing", "R2-D2 > Y-wing"], 2 + 2, 1),
        ("light", "Clouds", ["X-wing"], 3 - 2, 1),
        ("dark", "Clouds", ["TIE Fighter", "Bespin Motors Void Spider THX 1138"], 0 + 1, 2),
        ("dark", "Ice Plains", ["Ubrikkian 9000 Z001", "Darth Vader > Ubrikkian 9000 Z001"], 2, 6),
        ("dark", "Ice Plains", ["Imperial Walker", "General Veers > Imperial Walker", "Stormtrooper"], 7 + 2, 5),
        ("dark", "Ice Plains", ["Blizzard Scout 1", "Wampa", "Infantry Battle Droid"], 3 + 1 + 2, 1),
        ("dark", "Hoth", [DESTROYER, f"General Veers > {DESTROYER}"], 8, 1 + 3),
        ("dark", "Hoth", [DESTROYER, f"Black 2 > {DESTROYER}", "Darth Vader > Black 2"], 8, 1),
    ],
)
def test_power_and_the_ability_that_counts_for_destiny(side, place, cards, total, able):
    table = table_of("Ice Plains, Clouds, Hoth", *(card if ">" in card else f"{card} @ {place}" for card in cards))
    assert worded(power(table, side, place)).total == total
    assert worded(battle_destiny_ability(table, side, place)).total == able


def test_a_crashed_craft_and_its_pilot_add_nothing():
    table = table_of(HOTH).put("Snowspeeder", at="Ice Plains", crashed=True).put("Han Solo", aboard="Snowspeeder")
    assert power(table, "light", "Ice Plains").total == battle_destiny_ability(table, "light", "Ice Plains").total == 0


def test_ships_that_control_the_system_add_power_at_its_sites_but_not_under_the_shield():
    table = table_of(
        SHIELDED, f"{DESTROYER} @ Hoth", "TIE Fighter @ Hoth", "Bossk @ North Ridge", "Skiff @ Snow Trench"
    )
    assert worded(power(table, "dark", "North Ridge")).total == 4 + 2
    assert worded(power(table, "dark", "Snow Trench")).total == 0
    assert power(table.put("X-wing", at="Hoth"), "dark", "North Ridge").total == 4


@pytest.mark.parametrize(("side", "total"), [("dark", 4), ("light", 0)])
def test_the_guard_is_strong_only_when_defending(side, total):
    assert fighting("Rebel Guard", "Bossk", side=side).do("resolve_battle").total_power["light"] == total


def test_a_probe_droid_battles_and_is_battled_without_presence():
    for side in "light", "dark":
        assert fighting("Probe Droid", "Han Solo", side=side).do("resolve_battle").winner == "light"


def test_one_battle_at_a_time_and_one_at_a_location():
    game = fighting("Han Solo", "Bossk")
    game.table = game.table.put("Arcona", at="Cantina").put("Garindan", at="Cantina")
    assert game.why_not("initiate_battle", location="Cantina") == {"start:open"}
    game.do("resolve_battle")
    game.do("lose_force", side="light")
    assert game.why_not("resolve_battle") == {"start:none_open"}
    assert game.why_not("initiate_battle", location=FARM) == {"start:again"}
    game.do("initiate_battle", location="Cantina")
    game.skip_to("dark move")
    assert game.table.battle is None


def test_nothing_else_is_done_until_the_losses_are_paid():
    game = fighting("Luke Skywalker", "Bossk")
    game.do("resolve_battle", destiny={"light": 3})
    for step, details in [("go_to_phase", {"phase": "move"}), ("end_turn", {})]:
        assert game.why_not(step, **details) == {"damage:unpaid"}
    game.do("lose_force", side="dark")
    assert game.why_not("end_turn") == {"damage:unpaid"}
    game.do("forfeit", "Bossk")
    game.do("end_turn")


def test_a_tie_has_no_winner_and_attrition_all_the_same():
    outcome = fighting("Luke Skywalker", "Bossk").do("resolve_battle", destiny={"light": 1})
    assert (outcome.winner, outcome.battle_damage) == (None, {"light": 0, "dark": 0})
    assert outcome.attrition_against == {"light": None, "dark": 1}


def test_vader_raises_a_draw_and_no_draw_is_not_a_zero():
    drawn = fighting("Luke Skywalker", "Darth Vader").do("resolve_battle", destiny={"light": 0, "dark": 0})
    assert (drawn.total_power, drawn.attrition_against) == ({"light": 3, "dark": 7}, {"light": 1, "dark": 0})
    declined = fighting("Luke Skywalker", "Darth Vader").do("resolve_battle")
    assert (declined.total_power["dark"], declined.attrition_against["light"]) == (6, None)


def test_a_draw_takes_four_ability():
    assert "destiny:short" in fighting("Han Solo", "Bossk").why_not("resolve_battle", destiny={"light": 3})


def test_a_forfeit_meets_both_debts_and_losing_force_only_damage():
    game = fighting("Rebel Trooper", "Arcona", "Darth Vader")
    game.do("resolve_battle", destiny={"dark": 2})
    assert game.table.losses["light"][:2] == (9 - 2, 3)
    game.do("forfeit", "Arcona")
    assert game.do("lose_force", side="light").amount == 5
    assert game.table.losses["light"][:2] == (0, 1)
    assert game.why_not("forfeit", "Darth Vader") == {"damage:nothing_owed"}
    game.do("forfeit", "Rebel Trooper")
    assert not game.table.losses


@pytest.mark.parametrize(("destiny", "owed"), [(4, False), (5, True)])
def test_immunity_is_judged_against_the_whole_attrition(destiny, owed):
    game = fighting("Luke Skywalker", "Darth Vader")
    game.do("resolve_battle", destiny={"light": destiny, "dark": 1})
    assert ("dark" in game.table.losses) is owed


@pytest.mark.parametrize(("craft", "rider"), [("Snowspeeder", "lost"), ("Tauntaun", FARM)])
def test_a_crew_is_lost_with_its_craft_but_a_rider_jumps_off(craft, rider):
    game = fighting(craft, f"Han Solo > {craft}", "Darth Vader")
    game.do("resolve_battle", destiny={"dark": 6})
    game.do("forfeit", craft)
    assert (game.holder(craft), game.holder("Han Solo")) == ("lost", rider)
