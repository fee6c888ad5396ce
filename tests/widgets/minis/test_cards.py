"""The card finder's page, the question `minis.card`, and the details that a reader fills in."""

import json

import pytest

from rules_py import ask
from rules_py.formats import share
from rules_py.language import languages
from rules_py.minis.cards.pool import listings
from tests.support.widgets import Driver

LANDO = "Lando Calrissian"
#: The pickers of a card's first open ability, on the finder's page.
FIRST = "detail.card.0.0."
INVITED = ".h-shelf + p > button"
ORDER = {"ability": "Commander Effect", "followers": True, "reach": 6, "attack": 3}
YODA = {"name": "Yoda <b>", "cost": 55, "hp": 140, "defense": 22, "attack": 15, "damage": 20, "commander": True}


def card(given, lang="en"):
    return ask({"calculator": "minis.card", "card": given}, lang)


def lando(stored=None):
    return Driver("cards", stored=stored).pick("card", LANDO)


def filled_shelf(attack=3):
    return lando().fill(FIRST + "attack", str(attack)).stored


def follow(page, words):
    link = page.html.find("a", string=words)["href"].partition("#")[2]
    return Driver(link.split(".")[1], link=link, stored=page.stored)


def odds_under_lando(stored):
    page = Driver("odds", stored=stored).pick("attacker.card", "Rebel Trooper").pick("target.card", "Stormtrooper")
    return page.pick("attacker.leader", LANDO)


class TestTheQuestion:
    def test_it_gives_what_is_printed(self):
        assert card("han solo")["result"] == {
            "name": "Han Solo",
            "faction": "Rebel",
            "cost": 28,
            "hp": 80,
            "defense": 17,
            "attack": 8,
            "damage": 20,
            "speed": 6,
            "force": 1,
            "size": "medium",
            "commander": False,
            "powers": [],
            "abilities": ["Unique", "Accurate Shot", "Cunning Attack"],
            "unapplied": [],
            "playable": True,
        }

    def test_it_names_what_is_not_applied(self):
        answer = card({"card": LANDO, "abilities": ["Unique", "Juggling"]})
        assert (answer["result"]["unapplied"], answer["result"]["playable"]) == (
            ["Juggling", "Commander Effect"],
            False,
        )
        assert "Not applied: Juggling and its commander effect." in answer["verdict"]

    def test_details_complete_a_card(self):
        assert card({"card": LANDO, "details": [ORDER]})["result"]["unapplied"] == []
        question = {"calculator": "minis.attack", "attacker": "Rebel Trooper", "target": "Stormtrooper", "roll": 9}
        assert ask(question | {"commanders": [{"card": LANDO, "details": [ORDER]}]})["result"]["total"] == 9 + 5 + 3

    @pytest.mark.parametrize(
        ("name", "detail", "field"),
        [
            ("Ewok", ORDER, "card.details[0]"),
            (LANDO, {"ability": "Rapport"}, "card.details[0].ability"),
            (LANDO, ORDER | {"discount": 1}, "card.details[0].discount"),
            (LANDO, ORDER | {"sourced": True}, "card.details[0].sourced"),
            (LANDO, ORDER | {"attack": "much"}, "card.details[0].attack"),
            (LANDO, ORDER | {"faction": "Ewoks"}, "card.details[0].faction"),
            (LANDO, ORDER | {"grants": ["Stelth"]}, "card.details[0].grants[0]"),
        ],
    )
    def test_a_bad_detail_is_refused_by_name(self, name, detail, field):
        assert card({"card": name, "details": [detail]})["error"]["field"] == field

    def test_every_card_is_answered(self):
        assert [card(each.id)["result"]["name"] for each in listings()] == [each.name for each in listings()]

    def test_the_page_shows_the_same(self):
        for number, each in enumerate(listings()[::7]):
            lang = languages()[number % len(languages())]
            page = Driver("cards", lang, link=share.fragment("cards", each.id))
            assert (page.alerts, page.reply["result"]) == ([], card(each.id, lang)["result"])
            assert len(page.html.select("[data-unapplied]")) == len(page.reply["result"]["unapplied"])


class TestTheView:
    def test_it_says_what_an_ability_does(self):
        page = Driver("cards").pick("card", "dengar")
        assert "The figure gains +4 Attack if the target is Unique." in page.text
        assert page.html.find("a", string="Bounty Hunter +4")["href"] == "minis/abilities/#ability-bounty-hunter"

    def test_it_leads_to_the_odds_the_map_and_a_squad(self):
        page = Driver("cards").pick("card", "Wampa")
        assert follow(page, "Odds as attacker").state["attacker"]["card"] == "Wampa"
        assert follow(page, "Odds as target").state["target"]["card"] == "Wampa"
        assert "Wampa" in follow(page, "Put on the map").html.select_one(".h-verdict").text
        assert follow(page, "Add to a squad").click(INVITED).reply["result"]["cost"] == page.reply["result"]["cost"]

    def test_a_card_joins_the_readers_last_squad_only_when_they_say_so(self):
        stored = Driver("squad_builder").send("add", "Ewok").send("tab", "sheet").send("wound", "A0").stored
        before = dict(stored)
        builder = follow(Driver("cards", stored=stored).pick("card", "Jawa"), "Add to a squad")
        assert (builder.state["squads"]["A"], stored) == ([["Ewok", 1]], before)
        assert builder.reload().click(INVITED).state["squads"]["A"] == [["Ewok", 1], ["Jawa", 1]]
        assert (builder.html.select(INVITED), stored.keys()) == ([], before.keys())

    def test_own_cards_from_the_shelf_are_found_on_every_page(self):
        stored = {"minis.squads": json.dumps({"version": 1, "data": {"cards": [YODA]}})}
        page = Driver("cards", stored=stored).pick("card", "yoda")
        assert (page.reply["result"]["name"], page.html.find("b")) == (YODA["name"], None)
        assert Driver("odds", stored=stored).pick("target.card", "yoda").fields["target.hp"] == "140"
        assert Driver("battle_map", stored=stored).pick("card", "yoda").send("add", "a").fields["attack"] == "15"


class TestDetails:
    def test_they_are_kept_in_one_entry_and_come_back_with_the_card(self):
        page = lando().fill(FIRST + "attack", "2").fill(FIRST + "attack", "+3")
        assert (page.state["details"], page.reply["result"]["unapplied"]) == ([ORDER], [])
        assert Driver("shelf", stored=page.stored).reply["result"] == {"minis.details": 1}
        assert lando(page.stored).state == page.state == Driver("cards", link=page.reply["link"]).state

    def test_an_effect_may_have_two_parts_and_grant_abilities(self):
        page = lando().fill(FIRST + "grants-0", "stealth").fill(FIRST + "grants-1", "Evade")
        page.fill("detail.card.0.1.named", "Trooper").fill("detail.card.0.1.defense", "2").fill(FIRST + "grants-0", "")
        assert [(each.get("grants"), each.get("defense")) for each in page.state["details"]] == [
            (["Evade"], None),
            (None, 2),
        ]

    def test_a_misspelt_ability_is_explained_beside_its_field(self):
        page = lando().fill(FIRST + "grants-0", "Stelth")
        assert "Did you mean Stealth" in page.alerts[0]
        assert not page.html.select(".h-result .h-details"), "a stale answer is veiled, and its controls must not be"
        assert (page.html.select_one("[aria-invalid]")["value"], page.stored) == ("Stelth", {})

    def test_the_shelf_opens_exports_and_restores_them(self):
        shelf = Driver("shelf", stored=filled_shelf())
        link = shelf.html.select_one(".h-shelf__list a")["href"].partition("#")[2]
        assert Driver("cards", link=link).state["details"] == [ORDER]
        file = shelf.send("kit.download", "shelf").reply["download"]["text"].encode()
        assert lando(Driver("shelf").send("shelf.restore", file=file).stored).state["details"] == [ORDER]

    def test_cleared_ones_wait_among_the_deleted(self):
        page = lando(filled_shelf()).click("button[data-act=detail]")
        assert "details" not in page.state | lando(page.stored).state
        Driver("shelf", stored=page.stored).click("[data-act='shelf.undelete']")
        assert lando(page.stored).state["details"] == [ORDER]

    def test_a_friends_link_shows_theirs_and_never_overwrites_ones_own(self):
        link, stored = lando(filled_shelf(1)).reply["link"], filled_shelf()
        before = dict(stored)
        page = Driver("cards", link=link, stored=stored)
        assert (page.fields[FIRST + "attack"], stored) == ("1", before)
        assert before.items() < page.fill(FIRST + "attack", "2").stored.items()
        assert lando(Driver("cards", link=link).click("[data-act=keep]").stored).fields[FIRST + "attack"] == "1"

    def test_the_odds_use_them_take_them_and_pass_them_on(self):
        page = odds_under_lando({})
        assert page.reply["result"]["hit"] == "1/2"
        page.fill("detail.attacker-0.0.0.attack", "3")
        hits = [each.reply["result"]["hit"] for each in (page, odds_under_lando(page.stored))]
        assert hits == [Driver("odds", link=page.reply["link"]).reply["result"]["hit"]] * 2 == ["13/20"] * 2

    def test_a_map_that_was_saved_before_they_were_filled_in_uses_them(self):
        page = Driver("battle_map").send("tap", [2, 4]).pick("card", LANDO).send("add", "a")
        shot = page.fill("selected", "A1").send("aim", "B1").html.select_one(".h-verdict").text
        lando(page.stored).fill(FIRST + "attack", "3")
        again = Driver("battle_map", stored=page.stored).fill("selected", "A1").send("aim", "B1")
        assert ("30%" in shot, "45%" in again.html.select_one(".h-verdict").text) == (True, True)
        assert Driver("battle_map", link=again.reply["link"]).state["figures"][-1]["details"] == [ORDER]

    def test_the_squad_builder_uses_them(self):
        page = Driver("cards").pick("card", "181st Imperial Pilot").fill(FIRST + "named", "Stormtrooper")
        builder = follow(page.fill(FIRST + "discount", "2"), "Add to a squad").click(INVITED)
        assert builder.send("add", "Stormtrooper").reply["result"]["cost"] == 12 + 5 - 2

    def test_the_map_takes_them_for_an_own_card_and_drops_them_with_the_ability(self):
        page = Driver("battle_map").send("card").send("add", "a").pick("ability", "synergy")
        page.fill("detail.figure.0.0.named", "Han").fill("detail.figure.0.0.attack", "4")
        assert page.state["figures"][-1]["details"] == [{"ability": "Synergy", "named": "Han", "attack": 4}]
        assert "details" not in page.fill("abilities", "Force Leap").state["figures"][-1]
        assert (page.state["figures"][-1]["powers"], page.alerts) == (["Force Leap"], [])

    @pytest.mark.parametrize("data", ["{cut", '{"version":1,"data":{"card":"Lando Calrissian","details":7}}'])
    def test_a_damaged_entry_is_told_of_and_left_alone(self, data):
        page = lando({"minis.details": data}).fill(FIRST + "attack", "3")
        assert len(page.alerts) == 1
        assert (page.stored["minis.details"], lando(page.stored).state["details"]) == (data, [ORDER])
