import pytest

from rules_py.ccg import Transfer
from rules_py.ruling import InputError
from tests.support.tables import CORVETTE, DESTROYER, FALCON, FARM, HOTH, SHIELDED, TATOOINE, Game


def test_walk_board_ride_and_cross_in_one_turn():
    cards = "Han Solo @ Cantina", "Y-wing @ Docking Bay 94", f"{CORVETTE} @ Tatooine"
    game = Game("light move", TATOOINE, *cards)
    costs = [
        game.do("landspeed", "Han Solo", to="Docking Bay 94").cost,
        game.do("embark", "Han Solo", to="Y-wing").cost,
        game.do("take_off", "Y-wing", to="Tatooine").cost,
        game.do("ship_dock", "Y-wing", CORVETTE, transfer=[Transfer("Han Solo")]).cost,
    ]
    assert (costs, game.holder("Han Solo")) == ([1, 0, 0, 1], CORVETTE)


def test_embarking_is_any_number_of_times_but_only_in_ones_own_move_phase():
    game = Game("light deploy", HOTH, "Tauntaun @ Ice Plains", "Han Solo @ Ice Plains")
    assert game.why_not("embark", "Han Solo", to="Tauntaun") == {"phases:wrong"}
    game.skip_to("light move")
    for _ in range(2):
        game.do("embark", "Han Solo", to="Tauntaun")
        game.do("disembark", "Han Solo", to="Ice Plains")
    game.skip_to("dark move")
    assert game.why_not("embark", "Han Solo", to="Tauntaun") == {"phases:not_yours"}


def test_nobody_steps_from_craft_to_craft_or_out_into_space():
    cards = f"{FALCON} @ Hoth", f"Han Solo > {FALCON}", f"{CORVETTE} @ Hoth", "Leia Organa @ Ice Plains"
    game = Game("light move", HOTH, *cards)
    assert game.why_not("embark", "Han Solo", to=CORVETTE) == {"embark:not_beside"}
    assert game.why_not("disembark", "Han Solo", to="Hoth") == {"embark:space"}
    assert game.why_not("disembark", "Han Solo", to="Ice Plains") == {"embark:elsewhere"}
    assert game.why_not("embark", "Leia Organa", to=CORVETTE) == {"embark:apart"}


def test_a_vehicle_drives_into_a_landed_hold_and_cannot_leave_it_in_orbit():
    cards = "Medium Transport @ Ice Plains", "Rogue 1 @ Ice Plains", "Han Solo @ Ice Plains"
    game = Game("light move", HOTH, *cards)
    assert game.why_not("embark", "Rogue 1", to="Medium Transport") == {"piloted:no_pilot"}
    game.do("embark", "Han Solo", to="Rogue 1")
    game.do("embark", "Rogue 1", to="Medium Transport")
    assert game.why_not("disembark", "Han Solo", to="Ice Plains") == {"embark:elsewhere"}
    game.do("take_off", "Medium Transport", to="Hoth")
    assert game.why_not("disembark", "Rogue 1", to="Hoth") == {"embark:vehicle"}


@pytest.mark.parametrize("kind", ["embark", "disembark"])
def test_going_from_the_hold_to_the_bridge_has_either_name(kind):
    game = Game("dark move", HOTH, f"{DESTROYER} @ Hoth", f"Black 2 > {DESTROYER}", "DS-61-2 > Black 2")
    game.do(kind, "DS-61-2", to=DESTROYER)
    assert game.holder("DS-61-2") == DESTROYER


def test_a_tie_rides_a_jump_and_then_makes_its_own_move():
    game = Game("dark move", f"Hoth, {TATOOINE}", f"{DESTROYER} @ Hoth", "TIE Fighter @ Hoth")
    game.do("embark", "TIE Fighter", to=DESTROYER)
    game.do("hyperspeed", DESTROYER, to="Tatooine")
    assert game.why_not("land", "TIE Fighter", to="Docking Bay 94") == {"embark:first"}
    game.do("disembark", "TIE Fighter", to="Tatooine")
    game.do("land", "TIE Fighter", to="Docking Bay 94")


@pytest.mark.parametrize(("vehicle", "cost"), [("Imperial Walker", 1), ("Skiff", 0)])
def test_a_wreck_goes_nowhere_and_an_enclosed_one_costs_to_enter_or_leave(vehicle, cost):
    game = Game("dark move", HOTH, "Bossk @ Ice Plains")
    game.table = game.table.put(vehicle, at="Ice Plains", crashed=True)
    assert game.do("embark", "Bossk", to=vehicle).cost == cost
    assert game.why_not("landspeed", vehicle, to="Mountains") == {"piloted:crashed"}
    assert game.do("disembark", "Bossk", to="Ice Plains").cost == cost


def test_dark_gets_on_and_off_under_the_shield():
    game = Game("dark move", SHIELDED, "Imperial Walker @ Snow Trench", "Bossk > Imperial Walker")
    assert game.do("disembark", "Bossk", to="Snow Trench").cost == 0
    assert game.do("embark", "Bossk", to="Imperial Walker").cost == 0


def test_slots_change_in_the_deploy_and_move_phases():
    game = Game("light deploy", HOTH, "Y-wing @ Hoth", "Han Solo > Y-wing / passenger")
    assert game.do("change_slot", "Han Solo", slot="pilot").cost == 0
    game.skip_to("light battle")
    assert game.why_not("change_slot", "Han Solo", slot="passenger") == {"phases:wrong"}
    game.skip_to("light move")
    game.do("change_slot", "Han Solo", slot="passenger")


@pytest.mark.parametrize(
    ("first", "second", "reasons"),
    [
        ("X-wing @ Hoth", "Y-wing @ Hoth", {"dock:unable"}),
        (f"{FALCON} @ Hoth", "Red 5 @ Hoth", {"dock:unpiloted"}),
        (f"{FALCON} @ Ice Plains", "Y-wing @ Ice Plains", {"dock:apart"}),
        (f"{CORVETTE} @ Hoth", "Y-wing @ Kessel", {"dock:apart"}),
        (f"{CORVETTE} @ Hoth", "TIE Fighter @ Hoth", {"phases:not_yours"}),
        (f"{CORVETTE} @ Hoth", "Snowspeeder @ Ice Plains", {"dock:two"}),
    ],
)
def test_docking_refused(first, second, reasons):
    game = Game("light move", f"{HOTH}, Kessel", first, second)
    assert game.why_not("ship_dock", *game.table.cards) == reasons


def test_one_ship_may_dock_and_the_other_be_piloted_and_full_ships_swap_their_crews():
    cards = f"{FALCON} @ Clouds", f"Rebel Guard > {FALCON}", f"C-3PO > {FALCON}", "Y-wing @ Clouds", "R2-D2 > Y-wing"
    game = Game("light move", "Clouds, Hoth", *cards)
    assert game.why_not("ship_dock", FALCON, "Y-wing", transfer=[Transfer("R2-D2")]) == {"capacity:full"}
    assert game.do("ship_dock", FALCON, "Y-wing", transfer=[Transfer("R2-D2"), Transfer("Rebel Guard")]).cost == 1
    assert (game.holder("R2-D2"), game.holder("Rebel Guard")) == (FALCON, "Y-wing")


def test_cargo_crosses_from_hold_to_hold_with_its_crew():
    cards = f"{CORVETTE} @ Hoth", "Medium Transport @ Hoth", f"Rogue 1 > {CORVETTE}", "Leia Organa > Rogue 1"
    game, ships = Game("light move", HOTH, *cards), (CORVETTE, "Medium Transport")
    assert game.why_not("ship_dock", *ships, transfer=[Transfer("Leia Organa")]) == {"dock:stranger"}
    game.do("ship_dock", *ships, transfer=[Transfer("Rogue 1")])
    assert (game.holder("Rogue 1"), game.holder("Leia Organa")) == ("Medium Transport", "Rogue 1")


def test_nabrun_takes_a_group_from_one_site_once_in_either_turn():
    cards = "Han Solo @ Cantina", "C-3PO @ Cantina", "Rebel Guard @ Cantina", "Bossk @ Cantina", f"Arcona @ {FARM}"
    game, trip = Game("dark control", f"{TATOOINE}, {HOTH}", *cards, "Nabrun Leids"), {"using": "Nabrun Leids"}
    assert game.why_not("relocate", "Han Solo", to="Hoth", **trip) == {"relocate:not_site"}
    trip |= {"to": "Wampa Cave", "destiny": 2}
    assert game.why_not("relocate", "Han Solo", "Arcona", **trip) == {"relocate:scattered"}
    assert game.why_not("relocate", "Rebel Guard", **trip) == {"carried:cannot_move"}
    assert game.why_not("relocate", "Han Solo", "Bossk", **trip) == {"relocate:who"}
    assert game.do("relocate", "Han Solo", "C-3PO", **trip).cost == 2
    assert (game.holder("C-3PO"), game.holder("Nabrun Leids")) == ("Wampa Cave", "used")
    assert game.why_not("relocate", "Arcona", **trip) == {"relocate:played"}


def test_a_relocation_needs_its_destiny_only_if_it_is_allowed():
    game = Game("dark battle", TATOOINE, "Han Solo @ Cantina", "Bossk @ Cantina", "Elis Helrot")
    with pytest.raises(InputError, match="destiny"):
        game.do("relocate", "Bossk", to=FARM, using="Elis Helrot")
    game.do("initiate_battle", location="Cantina")
    assert game.why_not("relocate", "Bossk", to=FARM, using="Elis Helrot") == {"relocate:in_battle"}


def test_bast_leaves_a_battle_in_space_with_one_companion():
    crew = [f"{card} > {DESTROYER}" for card in ("Chief Bast", "Darth Vader", "Probe Droid")]
    game, bast = Game("light battle", f"{HOTH}, Cantina", f"{DESTROYER} @ Hoth", *crew, "X-wing @ Hoth"), "Chief Bast"
    assert game.why_not("relocate", bast, "Darth Vader", to="Ice Plains", using=bast) == {"text:no_battle"}
    game.do("initiate_battle", location="Hoth")
    assert game.why_not("relocate", bast, "Probe Droid", to="Ice Plains", using=bast) == {"relocate:who"}
    assert game.why_not("relocate", bast, "Darth Vader", to="Cantina", using=bast) == {"relocate:not_related"}
    assert game.do("relocate", bast, "Darth Vader", to="Ice Plains", using=bast).cost == 0
    assert game.holder(bast) == game.holder("Darth Vader") == "Ice Plains"


def test_moving_away_from_obi_wan_steps_off_a_craft_and_is_a_regular_move():
    cards = f"Obi-Wan Kenobi @ {FARM}", f"Bantha @ {FARM}", "Stormtrooper > Bantha", f"Bossk @ {FARM}"
    game, by = Game("dark battle", TATOOINE, *cards, f"Garindan @ {FARM}"), {"using": "Obi-Wan Kenobi"}
    game.do("initiate_battle", location=FARM)
    assert game.why_not("move_away", "Bossk", to="Mos Eisley", **by) == {"away:who"}
    assert game.do("move_away", "Stormtrooper", to="Mos Eisley", **by).cost == 1
    assert game.why_not("move_away", "Garindan", **by) == {"text:used"}
    game.skip_to("dark move")
    assert game.why_not("landspeed", "Stormtrooper", to=FARM) == {"regular:used"}
