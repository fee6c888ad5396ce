import pytest

from tests.support.tables import CORVETTE, DESTROYER, FARM, HOTH, SHIELDED, SPEEDER, SPIDER, TATOOINE, Game

CLOUDY = "Cantina, Docking Bay 94, Mos Eisley, Clouds, Tatooine"
PLACES = CLOUDY.split(", ")


@pytest.mark.parametrize(
    ("side", "card", "allowed"),
    [
        ("light", "Han Solo", ["Cantina", "Docking Bay 94", "Mos Eisley"]),
        ("light", "Rogue 1", ["Docking Bay 94", "Mos Eisley"]),
        ("light", "Red 5", ["Docking Bay 94"]),
        ("light", "X-wing", ["Docking Bay 94", "Clouds", "Tatooine"]),
        ("light", "Medium Transport", ["Docking Bay 94", "Clouds", "Tatooine"]),
        ("light", CORVETTE, ["Tatooine"]),
        ("light", "Tauntaun", []),
        ("light", "Nabrun Leids", []),
        ("dark", SPIDER, ["Docking Bay 94", "Mos Eisley", "Clouds"]),
        ("dark", "Lift Tube", []),
        ("dark", "Wampa", []),
    ],
)
def test_each_kind_of_card_has_its_places(side, card, allowed):
    for place in PLACES:
        game = Game(f"{side} deploy", CLOUDY, card)
        if place in allowed:
            game.do("deploy", card, to=place)
            assert game.holder(card) == place
        else:
            assert game.why_not("deploy", card, to=place)


def test_a_card_needs_an_icon_or_presence_and_a_spy_with_ability_opens_the_way():
    game = Game("light deploy", HOTH, "Rogue 1 @ Ice Plains", "Han Solo", "R2-D2", "Leia Organa")
    assert game.why_not("deploy", "Han Solo", to="Rogue 1") == {"icons:neither"}
    game.do("deploy", "R2-D2", to="Ice Plains")
    assert game.why_not("deploy", "Han Solo", to="Ice Plains") == {"icons:neither"}
    game.do("deploy", "Leia Organa", to="Ice Plains")
    assert game.do("deploy", "Han Solo", to="Rogue 1").cost == 3


def test_a_craft_deployed_with_a_spy_at_the_controls_needs_no_icon():
    game = Game("light deploy", HOTH, SPEEDER, "Leia Organa")
    assert game.do("deploy", SPEEDER, "Leia Organa", to="Ice Plains").cost == 2 + 3


def test_an_undercover_spy_lets_its_side_deploy():
    game = Game("light deploy", HOTH, "Han Solo")
    game.table = game.table.put("Leia Organa", at="Ice Plains", undercover=True)
    assert game.do("deploy", "Han Solo", to="Ice Plains").cost == 3


def test_a_starfighter_deploys_to_a_system_with_a_pilot_who_flies_it():
    game = Game("light deploy", HOTH, "Millennium Falcon", "Han Solo", "Leia Organa")
    assert game.why_not("deploy", "Millennium Falcon", "Leia Organa", to="Hoth") == {"where:empty"}
    assert game.why_not("deploy", "Millennium Falcon", "Han Solo", to="Hoth", slot="passenger") == {"where:empty"}
    assert game.do("deploy", "Han Solo", "Millennium Falcon", to="Hoth").cost == 3 + 3
    assert game.holder("Han Solo") == "Millennium Falcon"


def test_an_empty_craft_deploys_to_a_hold():
    game = Game("dark deploy", HOTH, f"{DESTROYER} @ Hoth", "Black 2", "DS-61-2")
    game.do("deploy", "Black 2", to=DESTROYER)
    game.do("deploy", "DS-61-2", to="Black 2")
    assert [piece.slot for piece in game.table.within(DESTROYER)] == ["cargo", "pilot"]


@pytest.mark.parametrize(
    ("side", "card", "place", "company", "cost"),
    [
        ("light", "Rebel Trooper", "North Ridge", ["Han Solo"], 0),
        ("light", "Rebel Trooper", "North Ridge", ["Chewbacca"], 1),
        ("light", "Rebel Trooper", "North Ridge", ["Darth Vader"], 1),
        ("dark", "Stormtrooper", "North Ridge", ["General Veers"], 0),
        ("dark", "Imperial Walker", "Mountains", [], 3),
        ("dark", "Bossk", "Mountains", [], 4),
        ("dark", "Darth Vader", "North Ridge", ["Garindan"], 6),
        ("dark", "Darth Vader", "Mountains", ["Garindan", "Han Solo"], 4),
        ("dark", "Stormtrooper", "Mountains", ["Garindan", "Han Solo"], 0),
        ("dark", "TIE Fighter", "Hoth", [], 1),
        ("dark", "TIE Fighter", "Hoth", [DESTROYER], 0),
    ],
)
def test_game_text_changes_the_cost(side, card, place, company, cost):
    game = Game(f"{side} deploy", HOTH, card, *(f"{each} @ {place}" for each in company))
    assert game.do("deploy", card, to=place).cost == cost


def test_the_shield_keeps_out_dark_but_not_its_creatures_nor_light():
    game = Game("dark deploy", SHIELDED, "Imperial Walker @ Snow Trench", "Garindan", "Wampa", "Han Solo")
    for target in "Echo Corridor", "Defensive Perimeter", "Imperial Walker":
        assert game.why_not("deploy", "Garindan", to=target) == {"shield:stops"}
    game.do("deploy", "Garindan", to="North Ridge")
    game.do("deploy", "Wampa", to="Defensive Perimeter")
    game.skip_to("light deploy")
    game.do("deploy", "Han Solo", to="Snow Trench")


def test_a_cards_own_terms():
    game = Game("dark deploy", TATOOINE, "Probe Droid", DESTROYER, f"Bossk @ {FARM}", "Bossk")
    assert game.why_not("deploy", "Bossk 2", to="Cantina") == {"unique:limit"}
    assert game.why_not("deploy", "Bossk", to="Cantina") == {"where:not_in_hand"}
    assert game.why_not("deploy", "Probe Droid", to="Cantina") == {"text:no_deploy"}
    game.do("deploy", DESTROYER, to="Tatooine")
    game.do("deploy", "Probe Droid", to="Cantina")


def test_the_cost_comes_out_of_the_force_pile():
    game = Game("light deploy", HOTH, "Han Solo", "Chewbacca")
    game.table = game.table.with_force(light=6, dark=2)
    game.do("deploy", "Han Solo", to="North Ridge")
    assert game.table.force == {"light": 3, "dark": 2}
    assert game.why_not("deploy", "Chewbacca", to="North Ridge") == {"force:short"}


def test_a_card_that_deploys_only_on_a_planet_does_not_deploy_aboard_a_ship_at_its_system():
    """https://github.com/PlayersCommittee/gemp-swccg-public/issues/707"""
    game = Game("light deploy", "North Ridge, Hoth", "Medium Transport @ Hoth", "Tauntaun")
    assert game.why_not("deploy", "Tauntaun", to="Medium Transport") == {"text:no_deploy"}
    game.do("deploy", "Tauntaun", to="North Ridge")
