"""The CCG's finder, a card's view, and the pool's cards on the table."""

import json
import random

from rules_py.formats import share
from rules_py.formats.store import wrap
from tests.support.ccg_player import PANEL, Player
from tests.support.widgets import Driver

LACKING = {"locations": [[{"id": "town", "card": "Mos Eisley"}]], "steps": []} | {
    "cards": [{"id": "fett", "card": "Boba Fett (5_91)", "at": "town"}]
}


def origins(page):
    return [row.select_one(".h-hint").text for row in page.matches]


def test_namesakes_are_told_apart_and_filtered(core_only):
    page = Driver("ccg_cards")
    assert page.search("card", "blaster rifle")[:2] == ["Blaster Rifle"] * 2
    assert origins(page)[:2] == ["Light · Premiere", "Dark · Premiere"]
    assert page.search("card", "vader", type="character") == ["Darth Vader"]
    assert page.search("card", "vader", side="light") == []
    assert page.search("card", "chewbaka") == ["Chewbacca"]
    assert "only the core" in page.found["status"]
    assert page.pick("card", "blaster rifle", side="dark").state["shown"] == {"card": "Blaster Rifle (1_312)"}


def test_a_view_has_the_numbers_what_is_applied_and_how_much_is_not():
    page = Driver("ccg_cards").pick("card", "1_168")
    assert [each.text for each in page.html.select("dd")] == ["6", "6", "6", "8"]
    assert "This card ignores attrition below 5." in page.text
    assert "All of its text is applied" in page.text
    assert "2 sentences of its text are not wholly applied" in page.pick("card", "3_93").text


def test_a_card_is_taken_to_the_readers_table():
    href = Driver("ccg_cards").pick("card", "1_17").html.select_one("a.h-button")["href"]
    table = Player(link=href.partition("#")[2]).click("[data-act='edit.invited']")
    assert (table.holder("Leia Organa"), table.holder("han")) == ("hand", "tauntaun")


def test_a_site_that_lacks_a_card_names_it_and_keeps_the_save(core_only):
    assert "Boba Fett (5_91)" in Player(link=share.fragment("ccg_table", LACKING)).alerts[0]
    table = Player(stored={"table": (saved := wrap(LACKING, "table"))})
    assert "Boba Fett (5_91)" in table.alerts[0]
    assert table.onward().stored["table"] == saved


def test_the_other_version_of_a_location_takes_its_place():
    table = Player().send("editing").add("3_144", box="location")
    assert table.state["start"]["locations"][0][1]["side"] == "dark"
    assert (table.holder("luke"), len(table.values("data-place", ".h-ccg"))) == ("perimeter", 6)


def test_a_location_with_no_planet_is_moved_to_another():
    table = Player().send("editing").add("Kessel", box="location").add("Clouds", box="location")
    table.pick("Clouds").fill("planet", "generators")
    assert table.values("data-place", ".h-ccg")[-3:] == ["Clouds", "hoth", "Kessel"]


def test_the_whole_pool_tells_virtual_cards_from_printed_ones(whole_ccg):
    page = Driver("ccg_cards")
    assert page.search("card", "luke skywalker", set="virtual")[0] == "Luke Skywalker (V)"
    assert page.search("card", "boba fett", set="5", type="character") == ["Boba Fett"]
    assert page.search("card", "darth maul", set="11").count("Darth Maul") == 1


def test_cards_of_the_whole_pool_have_a_view(whole_ccg):
    page = Driver("ccg_cards", "pl")
    for card in random.Random(1).sample(whole_ccg, 120):
        assert (page.send("card", card.id).alerts, page.reply["result"]["id"]) == ([], card.id)


def test_cards_of_the_whole_pool_are_laid_out_and_played(whole_ccg):
    dice, table = random.Random(2), Player("fr").send("editing").send("clear")
    for card in dice.sample([each for each in whole_ccg if each.category == "location"], 6):
        assert not table.send("location", card.id).alerts
    kinds = "character", "starship", "vehicle", "weapon", "device"
    for card in dice.sample([each for each in whole_ccg if each.category in kinds], 25):
        table.send("card", card.id, fields={"where": dice.choice(table.values("value", "[name=where]"))})
    table.send("editing")
    for _ in range(40):
        button = dice.choice(table.html.select(f"{dice.choice([PANEL, '.h-ccg__board'])} button[data-act]"))
        table.send(button["data-act"], json.loads(button.get("data-value", "null")))
    assert Player(link=table.reply["link"]).state["steps"] == table.state["steps"]
