import pytest

from tests.support.tables import FARM, HOTH, SPEEDER, SPIDER, TATOOINE, Game


def draining(*cards):
    """Dark has just begun a drain at the North Ridge."""
    game = Game("dark control", HOTH, "Stormtrooper @ North Ridge", *cards)
    game.do("drain", location="North Ridge")
    return game


def battling(*cards):
    """Vader has just attacked whoever is at the North Ridge."""
    game = Game("dark battle", HOTH, "Darth Vader @ North Ridge", *cards)
    game.do("initiate_battle", location="North Ridge")
    return game


def test_a_react_that_brings_presence_cancels_the_drain_and_its_owner_pays():
    game = draining("Snowspeeder @ Mountains", "Snowspeeder @ Ice Plains")
    game.table = game.table.with_force(light=2, dark=2)
    assert game.do("react_move", "Snowspeeder", to="North Ridge").drain_cancelled
    assert game.table.force == {"light": 1, "dark": 2}
    assert game.why_not("react_move", "Snowspeeder 2", to="North Ridge") == {"when:nothing"}


def test_a_react_short_of_presence_leaves_the_drain_open():
    game = Game("light control", HOTH, "Han Solo @ Ice Plains", "Bantha @ Mountains", "Bantha @ North Ridge")
    game.do("drain", location="Ice Plains")
    assert not game.do("react_move", "Bantha", to="Ice Plains").drain_cancelled
    assert game.do("react_move", "Bantha 2", to="Ice Plains").drain_cancelled


@pytest.mark.parametrize(
    ("cards", "to", "reasons"),
    [
        (["Rebel Snowspeeder @ Ice Plains"], "North Ridge", {"when:no_text"}),
        (["Han Solo @ Ice Plains"], "North Ridge", {"when:no_text"}),
        (["Rogue 1 @ Ice Plains"], "North Ridge", {"piloted:no_pilot"}),
        (["Snowspeeder @ Ice Plains"], "Mountains", {"move:elsewhere"}),
        (["Tauntaun @ Ice Plains"], "North Ridge", {"away:only"}),
        (["Tauntaun @ North Ridge"], "Ice Plains", {"away:only"}),
        (["Blizzard Scout 1 @ Ice Plains"], "North Ridge", {"when:own_turn"}),
        (["Snowspeeder"], "North Ridge", {"regular:off_table"}),
    ],
)
def test_reacts_refused(cards, to, reasons):
    game = draining(*cards)
    assert game.why_not("react_move", game.table.pieces[1].id, to=to) == reasons


@pytest.mark.parametrize("via", ["docking_bay_transit", "shuttle", "ship_dock", "location_text"])
def test_some_moves_are_never_reacts(via):
    game = draining("Snowspeeder @ Ice Plains")
    assert game.why_not("react_move", "Snowspeeder", to="North Ridge", via=via) == {"move:kind"}


def test_a_react_keeps_to_its_range_and_to_its_text():
    game = Game("light control", TATOOINE, "Han Solo @ Docking Bay 94", f"Bantha @ {FARM}")
    game.do("drain", location="Docking Bay 94")
    assert game.why_not("react_move", "Bantha", to="Docking Bay 94") == {"landspeed:far"}
    game = Game("dark control", TATOOINE, "Bossk @ Mos Eisley", f"Snowspeeder @ {FARM}")
    game.do("drain", location="Mos Eisley")
    assert game.why_not("react_move", "Snowspeeder", to="Mos Eisley") == {"move:barred"}


def test_a_shuttle_vehicle_reacts_up_to_the_clouds():
    game = Game("light control", "Mos Eisley, Clouds, Tatooine", "X-wing @ Clouds", f"{SPIDER} @ Mos Eisley")
    game.do("drain", location="Clouds")
    assert game.do("react_move", SPIDER, to="Clouds", via="take_off").drain_cancelled


def test_an_unpiloted_craft_has_no_react_even_if_a_pilot_would_board():
    game = draining("Rogue 1 @ Ice Plains", "Han Solo @ Ice Plains")
    assert game.why_not("react_move", "Rogue 1", to="North Ridge", embark_before="Han Solo") == {"piloted:no_pilot"}


def test_a_craft_in_a_hold_has_no_react_unless_it_is_never_unpiloted():
    game = draining("Medium Transport @ Ice Plains", "Snowspeeder > Medium Transport")
    assert game.why_not("react_move", "Snowspeeder", to="North Ridge") == {"when:landed"}
    game = battling("Medium Transport @ North Ridge", "Tauntaun > Medium Transport")
    assert not game.do("react_move", "Tauntaun", to="Ice Plains").battle_ends


def test_others_board_before_and_get_off_after_and_never_the_other_way_round():
    cards = f"{SPEEDER} @ Ice Plains", f"C-3PO > {SPEEDER}", "Han Solo @ Ice Plains", "Rebel Guard @ Ice Plains"
    game = draining(*cards, "R2-D2 @ North Ridge")
    for detail, card, reason in (
        ("disembark_before", "C-3PO", "boarding:off_early"),
        ("embark_after", "R2-D2", "boarding:on_late"),
        ("embark_before", "R2-D2", "embark:apart"),
        ("embark_before", "Rebel Guard", "carried:cannot_move"),
        ("disembark_after", "Han Solo", "boarding:not_aboard"),
    ):
        assert game.why_not("react_move", SPEEDER, to="North Ridge", **{detail: card}) == {reason}
    outcome = game.do("react_move", SPEEDER, to="North Ridge", embark_before="Han Solo", disembark_after="C-3PO")
    assert outcome.drain_cancelled
    assert (game.holder("Han Solo"), game.holder("C-3PO")) == (SPEEDER, "North Ridge")


def test_a_card_and_its_riders_react_once_a_turn_and_keep_their_regular_moves():
    game = draining("Snowspeeder @ Ice Plains", "Arcona @ Ice Plains", "Bossk @ Mountains")
    game.do("react_move", "Snowspeeder", to="North Ridge", embark_before="Arcona", disembark_after="Arcona")
    game.do("drain", location="Mountains")
    assert game.why_not("react_move", "Snowspeeder", to="Mountains") == {"once:used"}
    game.skip_to("dark battle")
    game.do("initiate_battle", location="North Ridge")
    assert game.why_not("react_move", "Arcona", to="Ice Plains") == {"once:used"}
    game.skip_to("light move")
    game.do("landspeed", "Snowspeeder", to="Mountains")


def test_one_who_is_only_carried_may_still_react_and_steps_off_to_do_so():
    game = battling(
        "Han Solo @ North Ridge", "Snowspeeder @ Mountains", "Arcona > Snowspeeder", "Tauntaun @ Ice Plains"
    )
    game.do("react_move", "Snowspeeder", to="North Ridge")
    assert game.do("react_move", "Arcona", to="Tauntaun").cost == 1
    assert game.holder("Arcona") == "Tauntaun"


@pytest.mark.parametrize(("left", "ends"), [("C-3PO", True), ("Rebel Trooper", False)])
def test_the_tauntauns_escape_ends_the_battle_if_no_presence_stays(left, ends):
    game = battling("Tauntaun @ North Ridge", "Luke Skywalker @ North Ridge", f"{left} @ North Ridge")
    assert game.do("react_move", "Tauntaun", to="Mountains", embark_before="Luke Skywalker").battle_ends is ends
    assert (game.table.battle is None) is ends


def test_those_who_fled_one_battle_cannot_be_drawn_into_another():
    game = battling("Arcona @ North Ridge", "Bossk @ Ice Plains")
    game.do("react_move", "Arcona", to="Ice Plains")
    assert game.why_not("initiate_battle", location="Ice Plains") == {"start:no_presence", "start:sits_out"}


def test_an_arrival_fights():
    game = battling("Rebel Trooper @ North Ridge", "Snowspeeder @ Ice Plains")
    game.do("react_move", "Snowspeeder", to="North Ridge")
    assert game.do("resolve_battle").total_power == {"light": 1 + 3, "dark": 6}


def test_deploying_as_a_react_takes_text_nearby_and_all_the_usual_rules():
    assert draining("CZ-3 @ Mountains", "Han Solo").why_not("react_deploy", "Han Solo", to="North Ridge") == {
        "deploy:no_text"
    }
    game = draining("CZ-3 @ Ice Plains", "Han Solo", "C-3PO", "Rogue 1", "X-wing")
    assert game.why_not("react_deploy", "Han Solo", to="Defensive Perimeter") == {"deploy:where"}
    assert game.why_not("react_deploy", "X-wing", to="North Ridge") == {"where:starfighter"}
    assert game.why_not("react_deploy", "Rogue 1", "Han Solo", to="North Ridge") == {"deploy:pilot"}
    assert not game.do("react_deploy", "Rogue 1", to="North Ridge").drain_cancelled
    outcome = game.do("react_deploy", "Han Solo", to="Rogue 1")
    assert (outcome.cost, outcome.drain_cancelled) == (3, True)
