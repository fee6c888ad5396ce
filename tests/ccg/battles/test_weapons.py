"""Weapons and devices, after GEMP's TransferTests, HitTests and OnePerTurnTests and the rulebook, pp. 94-96."""

import pytest

from rules_py import ask
from rules_py.ccg import Action, apply, card, defense_value, legal_actions, options, power, present_at
from rules_py.ruling import InputError
from tests.support.tables import DESTROYER, FARM, SPEEDER, Game, answers, question, table_of

SITE, LUKE, HAN, VADER, TROOPER = "Docking Bay 94", "Luke Skywalker", "Han Solo", "Darth Vader", "Stormtrooper"
SABER, GUN = "Vader's Lightsaber", "Imperial Blaster"


def at_site(*cards):
    return [each if ">" in each or "@" in each else f"{each} @ {SITE}" for each in cards]


def battle(*cards, turn="dark"):
    game = Game(f"{turn} battle", f"{SITE}, Mos Eisley", *at_site(*cards))
    game.do("initiate_battle", location=SITE)
    return game


def test_a_weapon_deploys_on_a_card_of_its_own_side_that_its_text_names():
    cards = f"{HAN} @ Ice Plains", "C-3PO @ Ice Plains", "Bossk @ Ice Plains", "1_153", "1_157"
    game = Game("light deploy", "Ice Plains", *cards)
    assert game.why_not("deploy", "1_153", to="C-3PO") == {"deploy:unfit"}
    assert game.why_not("deploy", "Obi-Wan's Lightsaber", to=HAN) == {"deploy:unfit"}
    assert game.why_not("deploy", "1_153", to="Bossk") == {"deploy:own"}
    assert game.why_not("deploy", "1_153", to="Ice Plains") == {"deploy:own"}
    before = power(game.table, "light", "Ice Plains")
    assert game.do("deploy", "1_153", to=HAN).cost == 2
    assert game.holder("1_153") == HAN
    assert power(game.table, "light", "Ice Plains").reasons == before.reasons


def test_a_weapon_goes_with_its_bearer_takes_no_seat_and_never_moves_alone():
    game = Game("light move", f"{SITE}, Mos Eisley", *at_site(HAN, f"Blaster > {HAN}", "Rogue 1"))
    assert game.why_not("landspeed", "Blaster", to="Mos Eisley") >= {"deploy:immobile"}
    assert game.why_not("disembark", "Blaster", to=SITE) == {"deploy:immobile"}
    game.do("embark", HAN, to="Rogue 1")
    assert present_at(game.table, "Blaster").present_at == "Rogue 1"
    game.do("landspeed", "Rogue 1", to="Mos Eisley")
    assert game.table.location_of(game.table.piece("Blaster")).card.name == "Tatooine: Mos Eisley"


@pytest.mark.parametrize("cards", [("Bossk", "Blaster > Bossk"), ("Rogue 1", "Blaster > Rogue 1")])
def test_a_weapon_on_a_card_that_could_never_bear_it_is_no_position(cards):
    with pytest.raises(InputError, match="cannot bear Blaster"):
        table_of(SITE, *at_site(*cards))


def test_a_weapon_is_transferred_in_the_deploy_phase_to_a_card_present_with_its_bearer():
    cards = HAN, f"1_153 > {HAN}", "C-3PO", "Rogue 1", f"{LUKE} > Rogue 1", SPEEDER, f"Leia Organa > {SPEEDER}"
    game = Game("light deploy", f"{SITE}, {FARM}", *at_site(*cards), f"Chewbacca @ {FARM}", "Blaster")
    assert game.why_not("transfer", "1_153", to="Chewbacca") == {"transfer:apart"}
    assert game.why_not("transfer", "1_153", to=LUKE) == {"transfer:apart"}
    assert game.why_not("transfer", "1_153", to=HAN) == {"transfer:apart"}
    assert game.why_not("transfer", "1_153", to="C-3PO") == {"deploy:unfit"}
    assert game.why_not("transfer", "Blaster", to=HAN) == {"transfer:not_borne"}
    assert [id for id, ways in options(game.table, "1_153").items() if ways[0].legal] == ["Leia Organa"]
    assert game.do("transfer", "1_153", to="Leia Organa").cost == 2
    game.skip_to("light move")
    assert game.why_not("transfer", "1_153", to=HAN) == {"phases:wrong"}


def test_a_device_is_deployed_and_passed_on_as_a_weapon_is():
    belt = {"title": "Belt", "side": "light", "type": "device", "deploy": 1, "deploys_on": "warrior"}
    cards = {"d": (belt, None), "h": (HAN, "s"), "l": (LUKE, "s"), "c": ("C-3PO", "s")}
    steps = [
        {"do": kind, "cards": ["d"], "to": to} for kind, to in [("deploy", "h"), ("transfer", "c"), ("transfer", "l")]
    ]
    found = answers([{"s": SITE}], cards, *steps, when="light deploy")
    assert [(each["legal"], each["cost"]) for each in found] == [(True, 1), (False, 0), (True, 1)]


def test_a_weapon_deploys_as_a_react_where_a_card_allows_it():
    game = Game("dark battle", SITE, *at_site(HAN, "CZ-3", TROOPER), "Blaster")
    game.do("initiate_battle", location=SITE)
    assert game.do("react_deploy", "Blaster", to=HAN).cost == 1
    assert game.do("fire", "Blaster", to=TROOPER, destiny=2).hit


@pytest.mark.parametrize(
    ("weapon", "bearer", "drawn", "total", "hit", "cost"),
    [
        (GUN, TROOPER, 3, 3, False, 1),
        (GUN, TROOPER, 3.5, 3.5, True, 1),
        ("1_312", TROOPER, 3, 4, True, 2),
        (SABER, VADER, (1, 2), 3, False, 0),
        (SABER, VADER, (2, 2), 4, True, 0),
        (SABER, VADER, 4, 4, True, 0),
    ],
)
def test_a_shot_hits_when_its_total_is_above_the_defense_value(weapon, bearer, drawn, total, hit, cost):
    shot = battle(HAN, bearer, f"{weapon} > {bearer}").do("fire", weapon, to=HAN, destiny=drawn)
    assert shot.result == {"legal": True, "cost": cost, "hit": hit, "total_destiny": total, "defense_value": 3}


def test_the_defender_pays_for_its_own_shot():
    game = Game("dark battle", table_of(SITE, *at_site(HAN, f"1_153 > {HAN}", TROOPER)).with_force(light=1, dark=9))
    game.do("initiate_battle", location=SITE)
    assert game.why_not("fire", "1_153", to=TROOPER, destiny=3) == {"force:short"}


def test_what_a_weapon_may_not_target():
    cards = VADER, f"{SABER} > {VADER}", TROOPER, f"{GUN} > {TROOPER}", "Rogue 1", f"{LUKE} > Rogue 1"
    game = battle(*cards, f"Blaster > {LUKE}", f"{HAN} @ Mos Eisley")
    assert game.why_not("fire", GUN, to=LUKE, destiny=7) == {"fire:sheltered"}
    assert game.why_not("fire", "Blaster", to=TROOPER, destiny=7) == {"fire:sheltered"}
    assert game.why_not("fire", GUN, to=HAN, destiny=7) == {"fire:target"}
    assert game.why_not("fire", GUN, to=VADER, destiny=7) == {"fire:target"}
    assert game.why_not("fire", SABER, to="Rogue 1", destiny=7) == {"fire:unfit"}
    assert game.why_not("fire", GUN, to="Rogue 1", destiny=(1, 2)) == {"fire:too_many"}
    assert [each for each in legal_actions(game.table) if each.do == "fire"] == [
        Action("fire", GUN, to="Rogue 1", destiny=(0,))
    ]
    with pytest.raises(InputError, match="destiny"):
        apply(game.table, Action("fire", GUN, to="Rogue 1"))


def test_a_weapon_fires_once_in_a_battle_and_a_character_uses_one_weapon_a_turn():
    game = battle(HAN, VADER, f"{SABER} > {VADER}", f"{GUN} > {VADER}")
    game.do("fire", GUN, to=HAN, destiny=0)
    assert game.why_not("fire", GUN, to=HAN, destiny=0) == {"fire:again"}
    assert game.why_not("fire", SABER, to=HAN, destiny=0) == {"use:another"}
    game.skip_to("light battle")
    game.do("initiate_battle", location=SITE)
    game.do("fire", SABER, to=HAN, destiny=0)


def test_a_lightsaber_that_adds_to_a_drain_is_the_turns_weapon():
    game = Game("dark control", SITE, *at_site(VADER, f"{SABER} > {VADER}", f"{GUN} > {VADER}"))
    assert game.why_not("drain", location=SITE, using=GUN) == {"use:no_bonus"}
    assert apply(game.table, Action("drain", location=SITE)).amount == 1
    assert game.do("drain", location=SITE, using=SABER).amount == 2
    game.skip_to("dark battle")
    game.table = game.table.put(HAN, at=SITE)
    game.do("initiate_battle", location=SITE)
    assert game.why_not("fire", GUN, to=HAN, destiny=0) == {"use:another"}
    game.do("fire", SABER, to=HAN, destiny=0)


@pytest.mark.parametrize(("ship", "second"), [("TIE Fighter", False), (DESTROYER, True)])
def test_a_capital_starship_uses_any_number_of_weapons(ship, second):
    gun = {"side": "dark", "type": "weapon", "deploys_on": "starship", "weapon": {"targets": "starfighter"}}
    cards = {"ship": (ship, "s"), "x": ("X-wing", "s"), "a": (gun, "ship"), "b": (gun, "ship")}
    shots = [{"do": "fire", "cards": [id], "to": "x", "destiny": 7} for id in "ab"]
    found = answers([{"s": "Hoth"}], cards, {"do": "initiate_battle", "location": "s"}, *shots, when="dark battle")
    assert [each["legal"] for each in found] == [True, True, second]


def test_a_permanent_weapon_fires_from_its_own_card_unless_that_is_an_unpiloted_craft():
    cards = {
        "h": ({"card": HAN, "weapon": {"cost": 1, "bonus": 1}}, "s"),
        "x": ({"card": "X-wing", "weapon": {}}, "s"),
        "t": (TROOPER, "s"),
    }
    shots = [{"do": "fire", "cards": [id], "to": "t", "destiny": 1} for id in "hx"]
    _, han, ship = answers([{"s": SITE}], cards, {"do": "initiate_battle", "location": "s"}, *shots, when="dark battle")
    assert (han["hit"], han["cost"], ship["legal"]) == (True, 1, False)


def test_a_hit_card_fights_on_and_must_be_forfeited_though_it_wins():
    game = battle(LUKE, f"Blaster > {LUKE}", HAN, TROOPER, f"{GUN} > {TROOPER}")
    game.do("fire", GUN, to=LUKE, destiny=5)
    game.do("fire", "Blaster", to=TROOPER, destiny=0)
    assert game.do("resolve_battle").total_power == {"dark": 1, "light": 6}
    game.do("lose_force", side="dark")
    assert game.why_not("end_turn") == {"hit:owed"}
    assert game.why_not("forfeit", HAN) == {"hit:only"}
    assert legal_actions(game.table) == [Action("forfeit", LUKE)]
    game.do("forfeit", LUKE)
    assert (game.holder(LUKE), game.holder("Blaster")) == ("lost", "lost")
    game.do("end_turn")


def test_the_pilot_of_a_hit_vehicle_is_forfeited_before_it_only_while_something_is_owed():
    """https://github.com/PlayersCommittee/gemp-swccg-public/issues/838"""
    for foe, owed in (VADER, True), (TROOPER, False):
        game = battle("Rogue 1", f"{HAN} > Rogue 1", foe, f"{GUN} > {foe}")
        game.do("fire", GUN, to="Rogue 1", destiny=7)
        game.do("resolve_battle", destiny={"dark": 1} if owed else {})
        assert apply(game.table, Action("forfeit", HAN)).legal is owed
        game.do("forfeit", *[HAN] * owed, "Rogue 1")
        assert (game.holder(HAN), "light" in game.table.losses) == ("lost", False)


def test_a_hit_card_is_lost_at_once_if_the_battle_is_not_fought_out():
    game = battle(HAN, f"Blaster > {HAN}", TROOPER, f"{GUN} > {TROOPER}")
    game.do("fire", GUN, to=HAN, destiny=5)
    game.do("end_turn")
    assert (game.holder(HAN), game.holder("Blaster"), game.holder(TROOPER)) == ("lost", "lost", SITE)


def test_a_card_that_obi_wan_sends_to_the_lost_pile_takes_its_weapon_along():
    game = battle("Obi-Wan Kenobi", TROOPER, f"{GUN} > {TROOPER}")
    game.do("move_away", TROOPER, using="Obi-Wan Kenobi")
    assert game.holder(GUN) == "lost"


def test_reacts_come_before_weapons_and_weapons_before_battle_destiny():
    cards = "Obi-Wan Kenobi", "Blaster > Obi-Wan Kenobi", VADER, TROOPER, f"{GUN} > {TROOPER}"
    game = battle(*cards, f"{SPEEDER} @ Mos Eisley", f"{HAN} > {SPEEDER}")
    game.do("fire", GUN, to="Obi-Wan Kenobi", destiny=0)
    assert game.why_not("react_move", SPEEDER, to=SITE) == {"segments:late"}
    assert game.why_not("move_away", TROOPER, using="Obi-Wan Kenobi") == {"segments:late"}
    game.do("draw_destiny", side="dark", destiny=1)
    assert game.why_not("fire", "Blaster", to=TROOPER, destiny=0) == {"segments:power"}
    assert game.why_not("add_destiny", side="light", amount=1) == {"segments:power"}


def test_defense_values():
    table = table_of(SITE, *at_site(LUKE, "C-3PO", "Imperial Walker", "Rebel Snowspeeder", "X-wing"))
    crashed = table_of(SITE).put("Imperial Walker", at=SITE, crashed=True)
    found = [defense_value(table, piece.id).total for piece in table.pieces]
    assert found == [4, 0, card("Imperial Walker").armor, card("Rebel Snowspeeder").maneuver, 0]
    assert defense_value(crashed, "Imperial Walker").total == 2


@pytest.mark.parametrize(
    ("weapon", "field"),
    [({"draws": 0}, "draws"), ({"targets": "moon"}, "targets"), ({"range": 2}, "range"), ({"cost": "x"}, "cost")],
)
def test_an_own_weapon_that_cannot_be_read_names_its_key(weapon, field):
    error = ask(question([{"s": SITE}], {"w": ({"side": "dark", "type": "weapon", "weapon": weapon}, None)}))["error"]
    assert error["field"].endswith(f"weapon.{field}")


def test_a_battles_outcome_names_the_weapons_that_were_not_fired():
    game = battle(HAN, f"Blaster > {HAN}", TROOPER, f"{GUN} > {TROOPER}")
    game.do("fire", GUN, to=HAN, destiny=0)
    assert "Not fired in this battle: Blaster." in str(game.do("resolve_battle"))
