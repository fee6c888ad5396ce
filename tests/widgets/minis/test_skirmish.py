import json
from random import Random

import pytest

from rules_py.formats.store import wrap
from rules_py.play.skirmish import engine
from rules_py.widgets.kit import Store
from rules_py.widgets.minis.skirmish import match
from rules_py.widgets.minis.skirmish.saves import STORE
from rules_py.widgets.progress import overall
from tests.support.widgets import Driver

GO = "#w-go"


def actions(page):
    return page.state["game"]["actions"]


def coach(page):
    return page.html.select_one("#w-coach").get_text(" ")


def at_first_activation(lang="en", **fields):
    page = Driver("skirmish", lang).send("start", fields={"opponent": "human", "map": "outpost"} | fields, seed=1)
    for action in ("ready", "ready", "roll", "first|A"):
        page.send("play", action)
    return page


def follow_hints(page):
    while page.reply["result"]["stage"] != "over":
        if not page.html.select_one("[data-auto]"):
            page.send("hint")
        page.click(GO)
    return page


@pytest.fixture(scope="module")
def finished():
    return follow_hints(Driver("skirmish", "pl").click("[data-act=first]", seed=5))


def test_a_finished_game_is_remembered_through_the_next(finished):
    assert not overall(Store(Driver("skirmish").click("[data-act=first]").stored)).count("skirmish")
    page = Driver("skirmish", stored=dict(finished.stored)).click("[data-act=again][data-value=true]")
    assert (page.state["game"]["level"], actions(page)) == ("cover", [])
    assert overall(Store(page.stored)).count("skirmish")


def test_a_finished_game_leads_back_to_the_path(finished):
    assert finished.html.select_one(".h-skirmish__coach a.h-button")["href"] == "learn/"


def test_the_log_explains_each_roll_and_can_be_downloaded(finished):
    rolls = [die.find_parent("details") for die in finished.html.select(".h-skirmish__log .h-skirmish__die")]
    assert rolls
    assert all(each.select("a[href^='rule:minis.attack']") for each in rolls)
    text = Driver("skirmish", stored=finished.stored).send("kit.download", "log").reply["download"]["text"]
    assert text.startswith("Round 1 begins.\nInitiative: side A rolls")


def test_a_late_event_replays_nothing(finished, monkeypatch):
    page = Driver("skirmish", stored=dict(finished.stored))
    applied = []
    monkeypatch.setattr(match, "apply", lambda *given: applied.append(given) or engine.apply(*given))
    page.send("undo").send("hint").click(GO)
    assert 1 <= len(applied) <= 2


def test_a_reload_resumes_the_game():
    page = at_first_activation().send("play", "activate|HS").send("play", "move|HS||3,3")
    match._line.cache_clear()
    assert Driver("skirmish", stored=page.stored).text == page.text


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-9],
        lambda text: text.replace("first|A", "activate|HS"),
        lambda text: text.replace("first|A", "fly|A||x"),
        lambda text: text.replace("Han Solo", "Lando Calrissian"),
        lambda text: text.replace('"version":3', '"version":4'),
        lambda text: "[]",
    ],
)
def test_a_damaged_save_gets_a_message_and_is_not_overwritten(damage):
    text = damage(at_first_activation().stored[STORE])
    page = Driver("skirmish", stored={STORE: text})
    assert "left as it is" in page.alerts[0]
    page.click("[data-act=first]").click(GO)
    assert (actions(Driver("skirmish", stored=page.stored)), page.stored[STORE]) == (["ready"], text)


def test_a_tap_shows_what_would_happen_and_a_second_does_it():
    page = at_first_activation().send("tap", [1, 3]).send("tap", [4, 3])
    assert "costs 3 squares" in coach(page)
    assert "From there you can attack" in coach(page)
    assert actions(page)[-1] == "activate|HS"
    page.send("tap", [4, 3]).send("tap", [10, 4])
    assert "a roll of 10 or more hits" in coach(page)
    page.send("tap", [10, 4])
    assert actions(page)[-3:] == ["move|HS||4,3", "attack|HS|SO", "end"]
    assert "attacks Stormtrooper Officer (Off)" in page.reply["announce"]
    assert "attacks Stormtrooper Officer (Off)" in coach(page)


def test_the_key_lists_only_what_the_game_can_show():
    basic, full = (
        at_first_activation(level=level).html.select_one(".h-map-legend").text for level in ("basic", "full")
    )
    assert ("Low objects" in basic, "door" in basic, "Pit" in basic, "Open door" in full) == (True, False, False, True)


def test_a_figure_that_deals_no_damage_is_given_no_chance_to_hit():
    page = at_first_activation(level="full", A="commandos", B="emperor").send("tap", [1, 4]).send("tap", [4, 4])
    assert "a target for MJ" in coach(page)
    assert "EP" not in coach(page)


def test_another_figure_can_be_chosen_until_one_has_acted():
    page = at_first_activation().send("tap", [1, 3]).send("tap", [1, 4])
    assert actions(page)[-2:] == ["first|A", "activate|RT1"]
    page.send("drop", {"id": "RT1", "at": [2, 4]}).send("tap", [1, 3])
    assert "Rebel Trooper (RT1) must end its turn first" in coach(page)


def test_figures_are_rearranged_within_the_zone():
    page = Driver("skirmish").click("[data-act=first]").send("tap", [1, 3]).send("tap", [5, 5])
    assert "cannot start there" in coach(page)
    page.send("tap", [0, 0]).send("drop", {"id": "RT1", "at": [0, 7]})
    assert actions(page) == ["place|HS||0,0", "place|RT1||0,7"]


def test_the_coach_says_why_a_move_is_refused():
    page = at_first_activation().send("tap", [1, 3]).send("tap", [11, 7])
    assert "which is more than 12" in page.reply["announce"]
    assert page.html.select("#w-coach a[href='rule:minis.move.speed']")


def test_undo_takes_back_a_decision_with_the_computers_answer():
    page = Driver("skirmish").click("[data-act=first]").click(GO).click("[data-auto]")
    assert actions(page) == ["ready", "ready"]
    assert actions(page.send("undo")) == []
    assert page.html.select("[data-act=undo][aria-disabled=true]")


def test_a_game_between_two_players_does_not_tick_the_one_against_the_computer():
    page = follow_hints(Driver("skirmish").send("start", fields={"opponent": "human"}, seed=5))
    assert not overall(Store(page.stored)).count("skirmish")


def test_the_coach_names_a_power_that_has_a_target_where_no_attack_has():
    lists = {"list-A": "Emperor Palpatine", "list-B": "Rebel Trooper"}
    page = at_first_activation(level="full", A="listed", B="listed", **lists)
    game = match.Match(page.state["game"]).game
    emperor = game.squad("A")[0]
    page.send("play", f"activate|{emperor.id}")
    moves = [str(move) for move in engine.legal_actions(match.Match(page.state["game"]).game) if move.to]
    move = next(move for move in moves if "a target for Force Lightning" in coach(page.send("pick", move)))
    said = coach(page.send("play", move))
    assert "a target for Force Lightning" in said
    assert "no target" not in said


def test_a_stale_press_does_nothing():
    page = at_first_activation()
    before = list(actions(page))
    assert actions(page.send("play", "roll").send("think").send("again", True)) == before


def test_a_squad_is_picked_pasted_or_taken_from_the_builder():
    built = wrap({"squads": {"A": [], "B": [["Boba Fett", 1], ["Jawa", 2]]}})
    page = Driver("skirmish", stored={"minis.squads": built}).fill("A", "listed").fill("B", "B")
    page.fill("list-A", "han solo\n2x Rebel Trooper").pick("add-A", "Ewok").send("start")
    assert page.state["game"]["squads"] == [["Han Solo", *["Rebel Trooper"] * 2, "Ewok"], ["Boba Fett", "Jawa", "Jawa"]]
    assert page.stored["minis.squads"] == built


@pytest.mark.parametrize(
    ("text", "problem"), [("Han Solo\nLando Calrissian", "take them out: Lando"), ("99 Ewok", "from 1 to 60")]
)
def test_a_list_that_cannot_be_played_is_kept_and_explained(text, problem):
    page = Driver("skirmish").fill("A", "listed").send("start", fields={"list-A": text})
    assert problem in page.alerts[0]
    assert (page.fields["list-A"], page.state["game"]) == (text, None)


@pytest.mark.parametrize(("lang", "a", "b"), [("en", "heroes", "emperor"), ("fr", "commandos", "vader")])
def test_whatever_is_tapped_or_pressed_gets_an_answer(lang, a, b):
    page, dice = at_first_activation(lang, level="full", A=a, B=b), Random(lang)
    for _ in range(80):
        page.send("tap", [dice.randrange(12), dice.randrange(8)])
        assert page.reply["announce"]
        button = dice.choice(page.html.select("#w-coach [data-act]"))
        page.send(button["data-act"], json.loads(button.get("data-value", "null")))
        assert not page.alerts
    assert page.reply["result"]["round"] > 1
