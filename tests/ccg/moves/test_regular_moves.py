import pytest

from tests.support.tables import (
    CORVETTE,
    DESTROYER,
    FALCON,
    FARM,
    HOTH,
    SHIELDED,
    SPEEDER,
    SPIDER,
    TATOOINE,
    Game,
)

SPACE = "Yavin 4, Hoth, Tatooine, Kessel, Death Star"
CLOUDY = "Docking Bay 94, Mos Eisley, Clouds, Clouds, Clouds, Tatooine"
BAYS = "Echo Docking Bay, Docking Bay 94, Mos Eisley, Yavin 4: Docking Bay, Docking Bay 327"
RUN = {"attack_run_card": True, "proton_torpedoes": True}


def test_a_card_has_one_regular_move_in_each_of_its_owners_move_phases():
    game = Game("light deploy", HOTH, "Han Solo @ North Ridge")
    assert game.why_not("landspeed", "Han Solo", to="Ice Plains") == {"phases:wrong"}
    game.skip_to("light move")
    game.do("landspeed", "Han Solo", to="Ice Plains")
    assert game.why_not("landspeed", "Han Solo", to="Mountains") == {"regular:used"}
    game.skip_to("dark move")
    assert game.why_not("landspeed", "Han Solo", to="Mountains") == {"phases:not_yours"}
    game.skip_to("light move")
    assert game.do("landspeed", "Han Solo", to="Mountains").cost == 1


@pytest.mark.parametrize(
    ("card", "to", "reasons"),
    [
        ("Han Solo", "Mountains", {"landspeed:far"}),
        ("Han Solo", "Cantina", {"landspeed:no_path"}),
        ("Han Solo", "Hoth", {"landspeed:no_path"}),
        ("Han Solo", "North Ridge", {"regular:there"}),
        ("Rebel Guard", "Ice Plains", {"carried:cannot_move"}),
        ("Rogue 1", "Ice Plains", {"piloted:no_pilot"}),
        (SPEEDER, "Ice Plains", {"piloted:no_driver"}),
        ("Snowspeeder", "Wampa Cave", {"landspeed:interior"}),
        ("X-wing", "Ice Plains", {"landspeed:starship"}),
    ],
)
def test_landspeed_refused(card, to, reasons):
    game = Game("light move", f"{HOTH}, Cantina", f"{card} @ North Ridge")
    assert game.why_not("landspeed", card, to=to) == reasons


def test_landspeed_counts_the_sites_on_the_table_and_ignores_enemies():
    game = Game("light move", "Snow Trench, North Ridge, Mountains", "Tauntaun @ Snow Trench", "Bossk @ North Ridge")
    assert game.do("landspeed", "Tauntaun", to="Mountains").cost == 1


def test_a_vehicle_cannot_pass_through_an_interior_site():
    game = Game("light move", "Ice Plains, Wampa Cave, Mountains", "Snowspeeder @ Ice Plains")
    assert game.why_not("landspeed", "Snowspeeder", to="Mountains") == {"landspeed:interior"}


def test_no_regular_move_includes_getting_on_or_off():
    game = Game("light move", HOTH, "Tauntaun @ North Ridge", "Han Solo > Tauntaun", "Leia Organa @ Ice Plains")
    assert game.why_not("landspeed", "Han Solo", to="Ice Plains") == {"embark:first"}
    assert game.why_not("landspeed", "Leia Organa", to="Tauntaun") == {"embark:separate"}


@pytest.mark.parametrize(("driver", "cost"), [("Luke Skywalker", 0), ("Han Solo", 1)])
def test_the_landspeeder_is_free_with_luke_and_still_moves_once(driver, cost):
    game = Game("light move", TATOOINE, f"{SPEEDER} @ {FARM}", f"{driver} > {SPEEDER}")
    assert game.do("landspeed", SPEEDER, to="Docking Bay 94").cost == cost
    assert game.why_not("landspeed", SPEEDER, to=FARM) == {"regular:used"}


def test_garindan_lets_imperials_walk_in_for_free():
    cards = "Garindan @ Ice Plains", "Han Solo @ Ice Plains", "Stormtrooper @ North Ridge", "Bossk @ North Ridge"
    game = Game("dark move", HOTH, *cards)
    assert [game.do("landspeed", card, to="Ice Plains").cost for card in ("Stormtrooper", "Bossk")] == [0, 1]


def test_an_undercover_spy_moves_in_the_opponents_turn_at_its_owners_cost():
    game = Game("dark move", HOTH)
    game.table = game.table.put("Garindan", at="Ice Plains", undercover=True).with_force(light=3, dark=3)
    assert game.why_not("landspeed", "Garindan", to="Mountains") == {"spy:moving"}
    game.skip_to("light move")
    game.do("landspeed", "Garindan", to="Mountains")
    assert game.table.force == {"light": 3, "dark": 2}


def test_hyperspeed_reaches_as_many_parsecs_as_the_ship_has():
    game = Game("light move", SPACE, f"{CORVETTE} @ Yavin 4", "Red 5 @ Kessel")
    assert game.why_not("hyperspeed", CORVETTE, to="Kessel") == {"hyperspeed:far"}
    assert game.why_not("hyperspeed", "Red 5", to="Hoth") == {"piloted:no_pilot"}
    assert game.do("hyperspeed", CORVETTE, to="Tatooine").cost == 1


def test_artoo_lengthens_a_starfighters_jump_and_not_a_capital_ships():
    game = Game("light move", SPACE, "Red 5 @ Kessel", "Luke Skywalker > Red 5", "R2-D2 > Red 5")
    assert game.do("hyperspeed", "Red 5", to="Death Star").cost == 1
    game = Game("light move", SPACE, f"{CORVETTE} @ Kessel", f"R2-D2 > {CORVETTE}")
    assert game.why_not("hyperspeed", CORVETTE, to="Yavin 4") == {"hyperspeed:far"}


def test_a_tie_crosses_only_between_a_death_star_and_the_system_that_it_orbits():
    game = Game("dark move", SPACE, "TIE Fighter @ Death Star", orbit="Hoth")
    assert game.why_not("hyperspeed", "TIE Fighter", to="Hoth") == {"hyperspeed:no_hyperdrive"}
    assert game.why_not("orbit_move", "TIE Fighter", to="Yavin 4") == {"death_star:no_orbit"}
    assert game.do("orbit_move", "TIE Fighter", to="Hoth").cost == 1


def test_the_death_star_moves_once_and_what_it_carries_keeps_its_move():
    game = Game("dark move", SPACE, "TIE Fighter @ Death Star", orbit="Yavin 4")
    assert game.why_not("move_death_star", location="Death Star", to="Tatooine") == {"hyperspeed:far"}
    assert game.do("move_death_star", location="Death Star", to="Hoth").cost == 1
    assert game.why_not("move_death_star", location="Death Star", parsec=6) == {"regular:used"}
    assert game.why_not("orbit_move", "TIE Fighter", to="Yavin 4") == {"death_star:no_orbit"}
    game.do("orbit_move", "TIE Fighter", to="Hoth")


def test_a_death_star_in_deep_space_orbits_nothing():
    game = Game("dark move", SPACE, "TIE Fighter @ Death Star", f"{DESTROYER} @ Hoth", orbit="Hoth")
    game.do("move_death_star", location="Death Star", parsec=5)
    assert game.why_not("orbit_move", "TIE Fighter", to="Hoth") == {"death_star:no_orbit"}
    game.do("hyperspeed", DESTROYER, to="Death Star")


@pytest.mark.parametrize(
    ("side", "card", "start", "reached"),
    [
        ("light", "X-wing", "Tatooine", ["Clouds 3"]),
        ("light", "X-wing", "Clouds", ["Clouds 2", "Clouds 3"]),
        ("light", "Medium Transport", "Clouds 3", ["Clouds", "Clouds 2", "Tatooine"]),
        ("light", CORVETTE, "Tatooine", []),
        ("dark", SPIDER, "Clouds 3", ["Clouds 2"]),
    ],
)
def test_sector_moves(side, card, start, reached):
    for place in "Mos Eisley", "Clouds", "Clouds 2", "Clouds 3", "Tatooine":
        game = Game(f"{side} move", CLOUDY, f"{card} @ {start}")
        if place in reached:
            assert game.do("sector_move", card, to=place).cost == 1
        else:
            assert game.why_not("sector_move", card, to=place)


@pytest.mark.parametrize("ship", ["X-wing", "Medium Transport"])
@pytest.mark.parametrize(("site", "cost"), [("Docking Bay 94", 0), ("Mos Eisley", 1)])
def test_landing_and_taking_off_are_free_only_at_a_docking_bay(ship, site, cost):
    assert Game("light move", TATOOINE, f"{ship} @ Tatooine").do("land", ship, to=site).cost == cost
    assert Game("light move", TATOOINE, f"{ship} @ {site}").do("take_off", ship, to="Tatooine").cost == cost


@pytest.mark.parametrize(
    ("side", "ship", "site", "reason"),
    [
        ("light", "X-wing", "Cantina", "landing:interior"),
        ("light", "X-wing", "Ice Plains", "landing:unrelated"),
        ("light", CORVETTE, "Docking Bay 94", "landing:who"),
        ("light", "Red 5", "Docking Bay 94", "piloted:no_pilot"),
        ("dark", "TIE Fighter", "Mos Eisley", "landing:tie"),
    ],
)
def test_landing_refused(side, ship, site, reason):
    game = Game(f"{side} move", f"{TATOOINE}, Ice Plains", f"{ship} @ Tatooine")
    assert game.why_not("land", ship, to=site) == {reason}


def test_a_take_off_reaches_only_the_lowest_cloud():
    game = Game("light move", CLOUDY, "X-wing @ Mos Eisley")
    for place in "Tatooine", "Clouds 2":
        assert game.why_not("take_off", "X-wing", to=place) == {"landing:clouds"}
    assert game.do("take_off", "X-wing", to="Clouds").cost == 1


def test_the_sites_of_a_death_star_are_not_those_of_the_planet_that_it_orbits():
    cards = "TIE Fighter @ Hoth", f"{DESTROYER} @ Hoth", "Bossk @ Docking Bay 327"
    game = Game("dark move", "Docking Bay 327, Death Star, Hoth", *cards, orbit="Hoth")
    assert game.why_not("land", "TIE Fighter", to="Docking Bay 327") == {"landing:unrelated"}
    assert game.why_not("shuttle", "Bossk", to=DESTROYER) == {"shuttle:not_overhead"}


@pytest.mark.parametrize(
    ("side", "start", "end", "cost"),
    [
        ("light", "Docking Bay 94", "Echo Docking Bay", 1),
        ("light", "Yavin 4: Docking Bay", "Docking Bay 327", 0),
        ("light", "Docking Bay 327", "Yavin 4: Docking Bay", 2),
        ("dark", "Docking Bay 94", "Echo Docking Bay", 2 + 4),
        ("dark", "Echo Docking Bay", "Docking Bay 327", 3),
        ("dark", "Docking Bay 327", "Echo Docking Bay", 0),
    ],
)
def test_transit_is_paid_once_for_the_group_and_free_stays_free(side, start, end, cost):
    group = ("Han Solo", "Rogue 1") if side == "light" else ("Bossk", "Skiff")
    game = Game(f"{side} move", BAYS, *(f"{card} @ {start}" for card in group))
    assert game.do("docking_bay_transit", *group, to=end).cost == cost
    assert game.why_not("docking_bay_transit", group[1], to=start) == {"regular:used"}


def test_transit_refused_and_those_carried_keep_their_move():
    cards = "Rogue 1 @ Echo Docking Bay", "Han Solo > Rogue 1", "Leia Organa @ Docking Bay 327"
    game = Game("light move", BAYS, *cards)
    assert game.why_not("docking_bay_transit", "Rogue 1", to="Mos Eisley") == {"transit:not_bay"}
    assert game.why_not("docking_bay_transit", "Rogue 1", "Leia Organa", to="Docking Bay 94") == {"transit:scattered"}
    game.do("docking_bay_transit", "Rogue 1", to="Docking Bay 94")
    game.do("disembark", "Han Solo", to="Docking Bay 94")
    game.do("landspeed", "Han Solo", to="Mos Eisley")


def test_a_locations_text_serves_its_side_in_its_phase_as_the_regular_move():
    game = Game("light control", TATOOINE, "Han Solo @ Cantina", "Leia Organa @ Cantina", "Bossk @ Cantina")
    assert game.why_not("location_text", "Han Solo", to=FARM) == {"text:none"}
    assert game.do("location_text", "Han Solo", to="Mos Eisley").cost == 0
    game.skip_to("light move")
    assert game.why_not("landspeed", "Han Solo", to=FARM) == {"regular:used"}
    assert game.why_not("location_text", "Leia Organa", to="Mos Eisley") == {"phases:wrong"}
    game.skip_to("dark control")
    assert game.why_not("location_text", "Bossk", to="Mos Eisley") == {"text:side"}


def test_shuttling_takes_one_card_with_its_occupants_and_is_not_the_ships_move():
    cards = f"{CORVETTE} @ Hoth", "Rogue 1 @ Ice Plains", "Leia Organa > Rogue 1", "Tauntaun @ Ice Plains"
    game = Game("light move", f"{HOTH}, Yavin 4", *cards)
    assert game.why_not("shuttle", "Leia Organa", to=CORVETTE) == {"embark:first"}
    assert "shuttle:one" in game.why_not("shuttle", "Rogue 1", "Tauntaun", to=CORVETTE)
    assert game.do("shuttle", "Rogue 1", to=CORVETTE).cost == 1
    assert game.why_not("shuttle", "Tauntaun", to=CORVETTE) == {"capacity:full"}
    assert game.why_not("shuttle", "Leia Organa", to="North Ridge") == {"embark:first"}
    game.do("disembark", "Leia Organa", to=CORVETTE)
    assert game.why_not("shuttle", "Leia Organa", to="Wampa Cave") == {"shuttle:not_exterior"}
    game.do("shuttle", "Leia Organa", to="North Ridge")
    game.do("hyperspeed", CORVETTE, to="Yavin 4")


def test_shuttling_pays_for_each_cloud_and_never_serves_a_starfighter():
    cards = f"{CORVETTE} @ Tatooine", f"Han Solo > {CORVETTE}", f"{FALCON} @ Tatooine", f"Chewbacca > {FALCON}"
    game = Game("light move", CLOUDY, *cards)
    assert game.why_not("shuttle", "Chewbacca", to="Mos Eisley") == {"shuttle:not_capital"}
    assert game.do("shuttle", "Han Solo", to="Docking Bay 94").cost == 1 + 3


def test_a_shuttle_vehicle_fetches_for_free_and_uses_everyones_move():
    cards = f"{SPIDER} @ Mos Eisley", "Black 2 @ Tatooine", "DS-61-2 > Black 2", "Bossk @ Mos Eisley"
    game = Game("dark move", CLOUDY, *cards)
    assert "shuttle_vehicle:not_passenger" in game.why_not("shuttle_by_vehicle", "Bossk", to="Black 2", vehicle=SPIDER)
    assert game.do("shuttle_by_vehicle", "DS-61-2", to=SPIDER, vehicle=SPIDER).cost == 0
    assert (game.holder("DS-61-2"), game.holder(SPIDER)) == (SPIDER, "Mos Eisley")
    game.do("disembark", "DS-61-2", to="Mos Eisley")
    for card in SPIDER, "DS-61-2":
        assert game.why_not("landspeed", card, to="Docking Bay 94") == {"regular:used"}


def test_dark_passes_the_shield_only_on_the_ground():
    cards = f"{DESTROYER} @ Hoth", f"Bossk > {DESTROYER}", "TIE Fighter @ Hoth", "Garindan @ Docking Bay 94"
    game = Game("dark move", f"{SHIELDED}, Docking Bay 94", *cards, "Imperial Walker @ North Ridge", "Elis Helrot")
    for refused in (
        game.why_not("shuttle", "Bossk", to="Defensive Perimeter"),
        game.why_not("land", "TIE Fighter", to="Echo Docking Bay"),
        game.why_not("docking_bay_transit", "Garindan", to="Echo Docking Bay"),
        game.why_not("relocate", "Garindan", to="Echo Corridor", using="Elis Helrot", destiny=1),
    ):
        assert refused == {"shield:stops"}
    game.do("landspeed", "Imperial Walker", to="Defensive Perimeter")
    assert game.why_not("shuttle", "Imperial Walker", to=DESTROYER) == {"shield:stops", "regular:used"}


def test_an_attack_run_is_lights_regular_move_and_not_its_pursuers():
    cards = [f"{ship} @ Death Star" for ship in ("X-wing", "Y-wing", "Medium Transport", "TIE Fighter")]
    game = Game("light move", "Trench, Death Star, Hoth", *cards, "X-wing @ Hoth")
    assert game.why_not("land", "X-wing", to="Trench") == {"attack_run:closed"}
    assert game.why_not("attack_run", "X-wing") == {"attack_run:no_card", "attack_run:no_torpedoes"}
    assert game.why_not("attack_run", "Medium Transport", "X-wing 2", **RUN) == {
        "attack_run:who",
        "attack_run:elsewhere",
    }
    assert game.do("attack_run", "X-wing", "Y-wing", pursuers="TIE Fighter", **RUN).cost == 0
    assert game.holder("X-wing") == "Death Star"
    assert game.table.deeds["moved"] == {"X-wing", "Y-wing"}


def test_at_most_three_ships_fly_the_trench():
    game = Game("light move", "Trench, Death Star", *["X-wing @ Death Star"] * 4)
    assert game.why_not("attack_run", *game.table.cards, **RUN) == {"attack_run:many"}
