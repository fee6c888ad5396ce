"""The score sheet under tournament rules."""

import pytest

from rules_py.formats import share
from tests.support.widgets import Driver

MINUTE = 60_000
SQUADS = {"A": [["Han Solo", 1], ["Rebel Trooper", 2]], "B": [["Darth Vader, Sith Lord", 1], ["Stormtrooper", 2]]}


def sheet(lang="en", *, cards=(), squads=SQUADS, **marked):
    question = {"tab": "sheet", "cards": cards, "squads": squads, "sheet": {"tournament": True} | marked}
    return Driver("squad_builder", lang, link=share.fragment("squad_builder", question))


def standings(page):
    ruling = page.reply["result"]["victory"]
    return *ruling["scores"].values(), ruling["over"], ruling["winner"]


def test_a_defeated_enemy_scores_at_once_and_the_centre_when_the_round_ends():
    page = sheet().fill("B1.hp", "0").fill("centre.B", True)
    assert standings(page) == (5, 0, False, None)
    page.send("next_round")
    assert (standings(page), page.fields["centre.B"], page.fields["round"]) == ((5, 5, False, None), False, "2")
    assert standings(page.undo()) == (5, 0, False, None)


@pytest.mark.parametrize("lang", ["en", "fr", "pl"])
def test_reaching_the_limit_wins_only_when_the_round_ends(lang):
    page = sheet(lang, gambits={"A": 8}).fill("B0.hp", "0")
    assert standings(page) == (100, 0, False, None)
    page.send("next_round")
    for shown in (page, Driver("squad_builder", stored=page.stored), Driver("squad_builder", link=page.reply["link"])):
        assert (standings(shown), shown.fields["round"]) == ((100, 0, True, "A"), "1")
        assert not shown.html.select("[data-act=next_round]")


def test_level_scores_at_the_limit_play_on():
    page = sheet(gambits={"A": 20, "B": 20}).send("next_round")
    assert (standings(page), page.fields["round"]) == ((100, 100, False, None), "2")
    assert standings(page.fill("centre.B", True).send("next_round")) == (100, 105, True, "B")


def test_a_correction_reopens_a_game_that_had_ended():
    page = sheet(gambits={"A": 19}).fill("centre.A", True).send("next_round").fill("gambits.A", "18")
    assert standings(page.send("next_round")) == (90, 0, False, None)


def test_the_clock_runs_on_while_the_page_is_closed():
    page = sheet().fill("B1.hp", "0").send("clock", True, time=MINUTE)
    page = Driver("squad_builder", stored=page.stored)
    assert page.html.select_one("[role=timer]")["data-ends"] == str(61 * MINUTE)
    page.send("tick", time=61 * MINUTE)
    assert ("Time is up" in page.reply["announce"], page.reply["writes"], standings(page)[2]) == (True, {}, False)
    page.send("next_round", time=62 * MINUTE)
    for shown in (page, Driver("squad_builder", stored=page.stored)):
        assert (standings(shown), shown.reply["result"]["victory"]["match_points"]) == ((5, 0, True, "A"), 2)


def test_a_paused_clock_stands_still_and_a_longer_game_keeps_the_time_used():
    page = sheet().send("clock", True, time=0).send("clock", False, time=MINUTE + 5000).send("tick", time=99 * MINUTE)
    assert page.html.select_one("[role=timer]:not([data-ends])").text == "58:55"
    assert page.fill("minutes", "90").html.select_one("[role=timer]").text == "88:55"
    assert page.send("new_game").html.select_one("[role=timer]").text == "90:00"


def test_time_can_be_called_by_the_halls_clock_and_a_tie_names_its_breakers():
    page = sheet().send("call_time").send("next_round")
    assert standings(page) == (0, 0, True, None)
    assert "nearest to the centre" in page.text


def test_one_squad_has_a_clock_but_no_score():
    page = sheet(squads={"A": SQUADS["A"]}).send("next_round")
    assert (page.fields["round"], page.fields["minutes"], "victory" in page.reply["result"]) == ("2", "60", False)


@pytest.mark.parametrize(("control", "text"), [("minutes", "0"), ("minutes", "1h"), ("gambits.A", "-1")])
def test_a_wrong_number_is_refused_and_kept(control, text):
    page = sheet().fill(control, text)
    assert (len(page.alerts), page.fields[control]) == (1, text)


def test_an_enemy_is_worth_what_its_squad_paid():
    friend = {"name": "Friend", "cost": 9, "hp": 10, "defense": 10, "attack": 0, "damage": 10, "abilities": ["Rapport"]}
    friend["details"] = [{"ability": "Rapport", "named": "Stormtrooper", "discount": 1}]
    page = sheet(cards=[friend], squads={"A": SQUADS["A"], "B": [["Stormtrooper", 1], ["Friend", 1]]})
    assert standings(page.fill("B0.hp", "0"))[0] == 4
