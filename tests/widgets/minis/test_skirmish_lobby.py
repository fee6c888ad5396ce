"""What the skirmish's lobby offers, and what a game's record keeps of it."""

import json

import pytest

from rules_py.formats import share
from rules_py.formats.store import wrap
from rules_py.minis.cards.ready_squads import FACTION_SQUADS
from rules_py.widgets.minis.skirmish.match import Match
from tests.support.widgets import Driver

MINUTE = 60_000
MINE = {"name": "<b>żołnierz", "cost": 12, "hp": 30, "defense": 14, "attack": 6, "damage": 10, "abilities": ["Evade"]}


def shelf(card=MINE):
    return {"minis.squads": wrap({"cards": [card], "squads": {"A": [[card["name"], 2], ["Ewok", 1]]}}, "minis.squads")}


def cards(page, side="A"):
    return [piece.figure for piece in Match(page.state["game"]).game.squad(side)]


def tournament(lang="en", **fields):
    page = Driver("skirmish", lang).fill("tournament", True)
    page.send("start", fields={"opponent": "human"} | fields, seed=1, time=0)
    for action in ("ready", "ready", "roll", "first|A"):
        page.send("play", action, time=MINUTE)
    return page


@pytest.mark.parametrize("faction", FACTION_SQUADS)
def test_each_factions_squad_can_play_on_the_smallest_map(faction):
    page = Driver("skirmish").fill("A", faction).send("start", fields={"level": "full"})
    assert (page.alerts, len(cards(page))) == ([], sum(FACTION_SQUADS[faction].values()))
    assert page.html.select_one(".h-shelf__bar strong").text.startswith(f"{cards(page)[0].name} and ")


def test_a_game_with_own_cards_opens_without_the_shelf_and_from_its_link():
    page = Driver("skirmish", stored=shelf()).send("start", fields={"A": "A", "level": "full"}).send("play", "ready")
    assert [card.abilities for card in cards(page)[:2]] == [("Evade",)] * 2
    assert not page.html.select("b")
    changed = Driver("skirmish", stored=page.stored | shelf(MINE | {"hp": 10}))
    alone = Driver("skirmish", stored={"skirmish": page.stored["skirmish"]})
    for shown in (changed, alone, Driver("skirmish", link=page.reply["link"])):
        assert (shown.alerts, cards(shown), shown.state["game"]["actions"]) == ([], cards(page), ["ready"])
    assert "<b>żołnierz" in Driver("shelf", stored=alone.stored).text


def test_the_finder_offers_later_cards_and_the_readers_own():
    page = Driver("skirmish", stored=shelf()).fill("B", "listed")
    page.pick("add-B", "zolnierz").pick("add-B", "Battle Droid").send("start")
    assert [card.name for card in cards(page, "B")] == [MINE["name"], "Battle Droid"]


@pytest.mark.parametrize("lang", ["en", "fr", "pl"])
def test_an_unplayable_squad_names_the_figure_and_only_the_ability_in_the_way(lang):
    page = Driver("skirmish", lang, stored=shelf(MINE | {"abilities": ["Evade", "Juggling"]})).fill("A", "A")
    assert "<b>żołnierz (Juggling)" in page.html.select_one(".h-skirmish__problem").text
    assert "<b>żołnierz (Juggling)" in page.send("start").alerts[0]


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"squads": [["Ewok"], ["Nobody (zz-9)"]]}, "Nobody"),
        ({"actions": ["fly"]}, "link"),
        ({"actions": ["end"]}, "link"),
        ({"limit": 100, "clock": {"minutes": 0}}, "link"),
    ],
)
def test_a_link_that_does_not_open_says_why_and_leaves_the_readers_game(change, told):
    mine = Driver("skirmish").send("first")
    link = share.fragment("skirmish", mine.state["game"] | change)
    page = Driver("skirmish", stored=dict(mine.stored), link=link)
    assert told in page.alerts[0]
    assert (page.stored, page.state["game"]) == (mine.stored, mine.state["game"])


@pytest.mark.parametrize("lang", ["en", "fr", "pl"])
def test_a_tournament_draws_the_gambit_squares_and_scores_them(lang):
    page = tournament(lang, minutes="0").send("play", "activate|HS").send("play", "move|HS||4,3")
    assert (len(page.html.select(".h-map .h-map__gambit")), page.html.select("[role=timer]")) == (1, [])
    while page.reply["result"]["round"] == 1:
        page.click("#w-coach [data-act=play]:is([data-value*=end], [data-value*=activate])")
    assert page.reply["result"]["scores"] == {"A": 5, "B": 0}
    assert not Driver("skirmish").send("first").html.select(".h-map__gambit")


def test_the_limit_is_one_that_both_squads_fit():
    page = Driver("skirmish").fill("tournament", True).fill("B", "listed")
    page.send("start", fields={"list-B": "Darth Vader, Sith Lord\nBoba Fett"})
    assert Match(page.state["game"]).game.setup.limit == 150


def test_the_clock_runs_out_while_the_page_is_closed_and_undo_does_not_take_that_back():
    page = Driver("skirmish", stored=tournament(minutes="10").send("play", "activate|HS", time=MINUTE).stored)
    assert page.html.select_one("[role=timer]")["data-ends"] == str(10 * MINUTE)
    assert "this round is the last" in page.send("tick", time=11 * MINUTE).reply["announce"]
    assert page.send("undo", time=11 * MINUTE).state["game"]["actions"][-2:] == ["first|A", "time"]
    while page.reply["result"]["stage"] != "over":
        page.click("#w-coach [data-act=play]:is([data-value*=end], [data-value*=activate])")
    assert page.reply["result"]["round"] == 1
    again = page.send("again", False, time=20 * MINUTE)
    assert again.html.select_one("[role=timer]")["data-ends"] == str(30 * MINUTE)


def test_a_paused_clock_does_not_run_out():
    page = tournament(minutes="10").send("clock", False, time=2 * MINUTE).send("play", "activate|HS", time=99 * MINUTE)
    assert (page.html.select_one("[role=timer]").text, json.dumps(page.state["game"]).count('"time"')) == ("8:00", 0)


def test_a_commander_effect_that_is_filled_in_makes_its_card_playable_and_stays_with_the_game():
    lando, effect = "Lando Calrissian", {"ability": "Commander Effect", "followers": True, "attack": 2}
    page = Driver("skirmish").fill("A", "listed").fill("list-A", f"{lando}\nEwok").fill("level", "full")
    assert f"{lando} (its commander effect)" in page.text
    assert page.html.select("a[href='minis/cards/']")
    assert lando not in page.search("add-A", lando)
    page.stored["minis.details"] = wrap({"card": lando, "details": [effect]}, "minis.details")
    assert lando in page.search("add-A", lando)
    page.send("start")
    alone = Driver("skirmish", stored={"skirmish": page.stored["skirmish"]})
    for shown in (page, alone, Driver("skirmish", link=page.reply["link"])):
        assert [detail.attack for detail in cards(shown)[0].details] == [2]
    assert lando in Driver("shelf", stored=alone.stored).text
