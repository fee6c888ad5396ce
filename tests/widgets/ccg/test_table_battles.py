"""Weapons, several destinies and partial amounts, played by taps."""

from rules_py.calculators.ccg.table import answer
from rules_py.calculators.field import Field
from rules_py.formats import share
from rules_py.language import language
from rules_py.pictures import draw
from tests.support.ccg_player import PANEL, Player, linked

ARMED = {
    "locations": [[{"id": "town", "card": "Mos Eisley"}]],
    "cards": [
        {"id": "luke", "card": "Luke Skywalker", "at": "town"},
        {"id": "han", "card": "Han Solo", "at": "town"},
        {"id": "rebel", "card": "Rebel Trooper", "at": "town"},
        {"id": "vader", "card": "Darth Vader", "at": "town"},
        {"id": "trooper", "card": "Stormtrooper", "at": "town"},
        {"id": "rifle", "card": "1_153", "in_hand": True},
    ],
    "turn": "light",
    "phase": "deploy",
}


def in_battle():
    return linked(ARMED).go("rifle", "han").onward().click("[data-do=initiate_battle]")


def test_a_weapon_is_deployed_and_transferred():
    table = linked(ARMED).go("rifle", "han")
    assert (table.holder("rifle"), table.said("[data-card=rifle] small")) == ("han", "weapon")
    assert table.go("rifle", "luke").holder("rifle") == "luke"


def test_a_shot_waits_for_its_destiny_and_its_victim_must_be_forfeited():
    table = in_battle().click("[data-weapon=rifle]").click(f"{PANEL} [data-to=trooper]")
    assert (table.fields, table.said()) == ({"draw": ""}, "")
    assert "Draw destiny" in table.click("[data-act=confirm]").alerts[0]
    assert "is hit" in table.fill("draw", "3").said()
    table.click("[data-act=confirm]")
    assert table.html.select(".h-ccg__card--hit[data-card=trooper]")
    assert (table.values("data-weapon"), table.said("[data-card=rifle] small")) == ([], "weapon · has fired")
    picture = draw(answer(Field(share.read(table.reply["link"]))), language("en"))
    assert "Stormtrooper (Dark, ability 1, power 1, hit)" in picture
    assert "Dark must forfeit what was hit: Stormtrooper." in table.onward().said(PANEL)
    assert table.click("[data-forfeit=trooper]").holder("trooper") == "lost"
    assert not table.html.select(".h-ccg__card--hit")


def test_a_claimed_destiny_gets_a_field_and_may_be_a_fraction():
    table = in_battle().click("[data-claim=light]")
    assert list(table.fields) == ["destiny-light", "destiny-light-2", "destiny-dark"]
    table.send("resolve", fields={"destiny-light": "4,5", "destiny-light-2": "2"})
    assert table.reply["result"]["attrition_against"] == {"dark": 6.5, "light": None}
    assert "Dark owes attrition 6½" in table.said(PANEL)
    assert Player(link=table.reply["link"]).said(PANEL) == table.said(PANEL)


def test_force_is_lost_a_little_at_a_time():
    table = in_battle().send("resolve", fields={"destiny-dark": "9"})
    owed = table.reply["result"]["battle_damage"]["light"]
    table.click("[data-act=part]").fill("amount", "2").click("[data-act=confirm]")
    assert f"battle damage {owed - 2}." in table.said(PANEL)


def test_force_is_activated_in_two_goes():
    table = Player().click("#w-end-turn").click("[data-act=part]")
    assert table.fill("amount", "8").html.select_one("[data-act=confirm]").has_attr("disabled")
    assert table.fill("amount", "2").click("[data-act=confirm]").said("#w-onward") == "Activate 5 Force"


def test_a_card_reacts_away_from_a_battle():
    cards = [{"id": "arcona", "card": "Arcona", "at": "town"}, ARMED["cards"][3]]
    rows = [[{"id": "town", "card": "Mos Eisley"}, {"id": "farm", "card": "Lars' Moisture Farm"}]]
    table = linked({"locations": rows, "cards": cards, "turn": "dark", "phase": "battle"})
    table.click("[data-do=initiate_battle]").click("[data-responder=arcona]").click(f"{PANEL} [data-to=farm]")
    assert (table.holder("arcona"), table.reply["result"]["battle_ends"]) == ("farm", True)


def test_a_weapon_is_set_up_on_its_bearer_and_goes_with_him_to_a_pile():
    table = linked(ARMED).send("editing").add("blaster rifle", "trooper", side="dark")
    assert table.holder("Blaster Rifle") == "trooper"
    assert table.pick("Blaster Rifle").values("value", "[name=spot]")[3:] == ["town", "vader", "trooper"]
    assert table.pick("trooper").fill("spot", "  ").holder("Blaster Rifle") == "lost"
