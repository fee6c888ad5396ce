import json
import random
from itertools import cycle

import pytest

from rules_py import ask
from rules_py.calculators.ccg.reading.steps import MOST_STEPS
from rules_py.formats import share
from rules_py.language import languages
from rules_py.widgets.ccg.ccg_table.scenes import SCENES
from tests.support.browser import ROOT
from tests.support.ccg_player import PANEL, Player, linked
from tests.support.tables import question


def test_each_location_shows_who_holds_it_and_what_a_drain_would_take():
    table = Player()
    assert table.said("[data-place=perimeter] .h-ccg__badge") == "Light: presence, control a drain takes 2"
    assert table.said("[data-place=ice] .h-ccg__badge") == "Light: presence Dark: presence"
    assert (table.holder("veers"), table.holder("walker"), table.holder("vader")) == ("walker", "ridge", "hand")


def test_a_card_shows_its_cost_or_its_power_in_the_phase_that_needs_it():
    table = Player()
    assert table.said("[data-card=chewie] small") == "ability 2 · deploy cost 4"
    assert table.onward().said("[data-card=luke] small") == "ability 4 · power 3"


def test_the_hint_to_activate_goes_once_the_force_is_activated():
    table = Player().click("#w-end-turn")
    assert table.said(f"{PANEL} .h-hint") == "Activate your Force, then go to the next phase."
    assert table.onward().said(f"{PANEL} .h-hint") == ""
    assert table.onward().said(f"{PANEL} .h-hint").startswith("Drain")


def test_a_landed_ship_says_why_it_is_unpiloted_despite_its_permanent_pilot():
    assert Player(scene="space").said("[data-card=ywing] small").endswith("ability 1 · landed, so unpiloted")


def test_a_picked_location_leads_with_what_may_be_done_there_or_else_with_who_holds_it():
    table = Player(scene="tatooine")
    assert table.pick("farm").said(f"{PANEL} > :nth-child(2)").endswith("Force drain no cost")
    assert table.pick("bay").said(f"{PANEL} > :nth-child(2) > summary").startswith("Light has presence")


def test_a_picked_card_shows_each_way_with_its_cost_and_why_not_the_rest():
    table = Player().click("#w-phase-move").pick("luke")
    assert table.values("data-to") == ["generators", "ridge", "rogue"]
    assert table.values("data-to", ".h-ccg__board") == ["generators", "rogue", "ridge"]
    assert table.said(f"{PANEL} [data-to=ridge]") == "Hoth: North Ridge Landspeed 1 Force"
    assert table.said(f"{PANEL} [data-to=rogue]") == "Aboard Rogue 1 Embarking no cost"
    assert "Hoth: Ice Plains is 2 sites away" in table.said(".h-ccg__refusals")
    assert table.pick("rogue").values("data-to") == []
    assert "Rogue 1 needs a pilot" in table.said(f"{PANEL} > .h-steps")
    assert [each.parent["data-card"] for each in table.html.select(".h-ccg [aria-pressed=true]")] == ["rogue"]


def test_the_panel_leads_through_a_whole_turn():
    table, labels = Player(), []
    for _ in range(7):
        labels.append(table.said("#w-onward").removeprefix("Next phase: "))
        table.onward()
    assert labels == ["Battle", "Move", "Draw", "End the turn", "Activate 7 Force", "Control", "Deploy"]
    assert table.said(".h-ccg__force") == "Light: 10 Force Dark: 13 Force"


def test_a_phase_that_is_over_is_refused_and_adds_no_step():
    table = Player().click("#w-phase-control")
    assert "The Control phase is over" in table.said(PANEL)
    assert (table.state["steps"], table.undos) == ([], [])


def test_the_hoth_story_with_luke_riding_along():
    table = Player().go("chewie", "rogue").click("#w-end-turn").onward(2).click("[data-place=ridge] [data-do=drain]")
    assert table.values("data-responder") == ["snowspeeder", "rogue"]
    table.click("[data-responder=rogue]").click(f"{PANEL} [data-to=ridge]")
    boards, leaves = (box["name"] for box in table.html.select("label:-soup-contains(Luke) input"))
    assert table.fill(leaves, True).html.select_one("[data-act=confirm]").has_attr("disabled")
    table.fill(boards, True).click("[data-act=confirm]")
    assert table.reply["result"]["drain_cancelled"]
    assert (table.holder("luke"), table.holder("chewie"), table.holder("rogue")) == ("ridge", "rogue", "ridge")


def test_the_tatooine_story():
    table = Player(scene="tatooine").click("[data-place=farm] [data-do=drain]")
    assert table.values("data-responder") == ["speeder", "rebel"]
    assert "The drain is cancelled" in table.go("rebel", "farm").said()
    assert "Light loses 2 Force" in table.undo().pick("rebel").onward().said()
    table.onward(2).click("[data-place=cantina] [data-do=initiate_battle]")
    assert table.values("data-responder") == ["arcona", "trooper"]
    assert "The battle ends" in table.go("trooper", "bay").said()


def test_the_space_story():
    table = Player(scene="space").pick("han").click(f"{PANEL} [data-do=ship_dock]").go("leia", "corvette")
    assert (table.holder("han"), table.holder("leia"), table.reply["result"]["cost"]) == ("falcon", "corvette", 2)
    table.pick("red").click(f"{PANEL} [data-do=attack_run]").fill("proton_torpedoes", False)
    assert "needs proton torpedoes" in table.said(PANEL)
    assert "allowed, at no cost" in table.fill("proton_torpedoes", True).click("[data-act=confirm]").said()


def test_the_death_star_is_moved_by_picking_it():
    table = Player(scene="space").click("#w-end-turn").click("#w-phase-move").pick("station")
    table.click(f"{PANEL} .h-ccg__way:-soup-contains('parsec 5')")
    assert "system, parsec 5" in table.said("[data-place=station] > button")


def test_a_battle_takes_a_typed_destiny_and_then_its_losses():
    table = Player().go("chewie", "ice").onward().click("[data-place=ice] [data-do=initiate_battle]")
    assert list(table.fields) == ["destiny-light"]
    assert "whole number" in table.send("resolve", fields={"destiny-light": "six"}).alerts[0]
    assert table.send("resolve", fields={"destiny-light": "1"}).said().endswith("Light wins the battle, 12 to 2.")
    table.click(f"{PANEL} button:-soup-contains('Forfeit Stormtrooper')")
    assert table.holder("trooper") == "lost"
    assert "Dark owes attrition 0 and battle damage 8." in table.said(PANEL)
    assert table.click(f"{PANEL} button:-soup-contains('Lose 8 Force')").said("#w-onward") == "Next phase: Move"


def test_undo_takes_back_a_step_a_restart_or_a_change_of_scene_but_not_a_pick():
    table = Player().go("chewie", "rogue").pick("luke").pick("luke")
    assert len(table.undos) == 1
    assert table.click("[data-act=restart]").holder("chewie") == "hand"
    assert table.undo().holder("chewie") == "rogue"
    assert table.send("scene", "space").undo().holder("chewie") == "rogue"
    assert table.undo().holder("chewie") == "hand"
    assert table.said(".h-ccg__force") == "Light: 10 Force Dark: 6 Force"


def test_a_link_carries_the_game_to_another_language_and_is_a_question():
    table = Player().go("chewie", "rogue").click("#w-end-turn").onward(2).click("[data-place=ridge] [data-do=drain]")
    opened = Player("pl", link=table.reply["link"])
    assert (opened.state["scene"], opened.state["steps"]) == ("hoth", table.state["steps"])
    assert opened.values("data-responder") == ["snowspeeder", "rogue"]
    assert ask(share.read(table.reply["link"]))["result"]["answers"][-1] == table.reply["result"]


def test_any_question_opens_without_its_asks_and_illegal_steps():
    walk = {"do": "landspeed", "cards": ["han"], "to": "ice"}
    steps = {"ask": "at", "card": "han"}, walk, walk
    table = linked(question([{"ridge": "North Ridge", "ice": "Ice Plains"}], {"han": ("Han Solo", "ridge")}, *steps))
    assert (table.state["steps"], table.holder("han")) == ([walk], "ice")


def test_a_link_to_an_impossible_table_names_the_card_and_leaves_the_scene():
    table = linked(question([{"ice": "Ice Plains"}], {"a": ("Rogue 1", "a")}), "fr")
    assert "Rogue 1" in table.alerts[0]
    assert table.state["scene"] == "hoth"


def test_a_title_or_an_id_from_a_link_stays_text():
    markup = '"><img src=x>'
    card = {"title": markup, "side": "light", "type": "character"}
    table = linked(question([{"ice": "Ice Plains"}], {markup: (card, "ice")})).send("pick", markup)
    assert markup in table.said(".h-ccg__title")
    assert not table.html.select("img")


def test_a_game_stops_at_the_most_steps_that_a_link_can_carry():
    table = linked({**SCENES["hoth"], "steps": [{"do": "end_turn"}] * MOST_STEPS}).onward()
    assert str(MOST_STEPS) in table.alerts[0]
    assert len(table.state["steps"]) == MOST_STEPS


def test_a_position_is_set_up_from_nothing_played_and_shared():
    table = Player().click("[data-act=editing]").click("[data-act=clear]")
    for name in "Ice Plains", "Hoth", "North Ridge":
        table.add(name, box="location")
    assert table.values("data-place", ".h-ccg") == ["Hoth: North Ridge", "Hoth: Ice Plains", "Hoth"]
    sled = {"title": "Sled", "side": "dark", "type": "vehicle.transport", "landspeed": "2", "drivers": "1"}
    table.send("edit.own_card", fields={f"own-{key}": sled[key] for key in sled} | {"own-where": "Hoth: Ice Plains"})
    table.add("bossk", "Sled").fill("phase", "move")
    table.click("[data-act=editing]").go("Sled", "Hoth: North Ridge")
    opened = Player(link=table.reply["link"])
    assert (opened.holder("Bossk"), opened.holder("Sled")) == ("Sled", "Hoth: North Ridge")


@pytest.mark.parametrize(
    ("where", "told"), [("tauntaun", "Leia Organa cannot be aboard Tauntaun"), ("hoth", "Leia Organa cannot float")]
)
def test_an_impossible_edit_is_refused_and_what_was_typed_stays(where, told):
    table = Player().click("[data-act=editing]").add("1_17", where)
    assert told in table.alerts[0]
    assert table.fields["where"] == where
    assert table.state["start"] == SCENES["hoth"]


def test_removing_a_location_returns_its_cards_to_the_hand():
    table = Player().click("[data-act=editing]").pick("ridge").click("[data-act='edit.remove']")
    assert (table.holder("walker"), table.holder("veers")) == ("hand", "hand")
    assert table.undo().holder("veers") == "walker"


@pytest.mark.parametrize(("scene", "lang"), [*zip(SCENES, cycle(languages()))])
def test_any_button_may_be_pressed_at_any_time(scene, lang):
    dice, table = random.Random(scene), Player(lang, scene=scene)
    for _ in range(80):
        within = dice.choice([PANEL, PANEL, ".h-ccg__board"])
        button = dice.choice(table.html.select(f"{within} [data-act]:is(button):not([disabled])"))
        table.send(button["data-act"], json.loads(button.get("data-value", "null")))
        ids = table.values("id", "")
        assert (table.alerts, len(ids)) == ([], len(set(ids)))
    answers = ask(share.read(table.reply["link"]))["result"]["answers"]
    assert answers
    assert all(answer["legal"] for answer in answers)


BATTLE = {
    "locations": [[{"id": "farm", "card": "Lars' Moisture Farm"}, {"id": "town", "card": "Mos Eisley"}]],
    "cards": [
        {"id": "luke", "card": "Luke Skywalker", "at": "farm"},
        {"id": "han", "card": "Han Solo", "at": "farm"},
        {"id": "trooper", "card": "Stormtrooper", "at": "farm"},
    ],
    "turn": "light",
    "phase": "battle",
}
FOUGHT = [{"do": "initiate_battle", "location": "farm"}, {"do": "resolve_battle", "destiny": {}}]
PAID = [{"do": "forfeit", "cards": ["trooper"]}, {"do": "lose_force", "side": "dark"}]
WALKED = [{"do": "go_to_phase", "phase": "move"}, {"do": "landspeed", "cards": ["han"], "to": "town"}]


def test_the_table_is_found_again_and_undo_then_takes_back_one_step():
    table = Player().go("chewie", "rogue").onward()
    again = Player(stored=table.stored)
    assert again.reply["link"] == table.reply["link"]
    assert (again.undo().holder("chewie"), len(again.state["steps"])) == ("rogue", 1)
    assert again.undo().holder("chewie") == "hand"
    assert again.html.select_one("[data-undo]")["aria-disabled"] == "true"


def test_setting_up_in_mid_game_keeps_who_is_lost_and_who_has_moved():
    table = linked(BATTLE | {"steps": FOUGHT + PAID + WALKED}).send("editing")
    table.add("2_3").send("editing")
    for each in table, Player(link=table.reply["link"]):
        assert (each.holder("trooper"), each.holder("Chewbacca")) == ("lost", "hand")
        assert each.pick("han").values("data-to") == []
        assert each.pick("luke").values("data-to") == ["town"]
    assert table.send("editing").pick("trooper").fill("spot", "").holder("trooper") == "hand"
    assert "done" not in table.pick("han").click("[data-act='edit.remove']").fill("turn", "dark").state["start"]


def test_unpaid_losses_are_not_left_behind_by_a_phase_or_by_setting_up():
    table = linked(BATTLE | {"steps": FOUGHT})
    assert "must first meet" in table.click("#w-phase-move").text
    assert "Finish this drain or battle" in table.send("editing").alerts[0]
    assert (table.state.get("editing"), len(table.state["steps"])) == (None, 2)


def test_a_link_that_went_on_past_unpaid_losses_keeps_its_position_and_says_so():
    table = linked(BATTLE | {"steps": FOUGHT + WALKED})
    assert (table.holder("han"), table.holder("trooper")) == ("town", "farm")
    assert "were not paid" in table.text


@pytest.mark.parametrize("id", ["react-134", "regular_move-144", "deploy-191", "card_text-176"])
def test_a_link_with_a_step_that_was_once_allowed_keeps_its_position_and_says_so(id):
    rulings = json.loads((ROOT / "tests" / "data" / "ccg_more_rulings.json").read_text(encoding="utf-8"))
    question = next(case["question"] for case in rulings["cases"] if case["id"] == id)
    table, last = linked(question), question["steps"][-1]
    assert (table.holder(last["cards"][0]), table.state["steps"]) == (last["to"], question["steps"])
    assert "once allowed" in table.text


def test_a_link_says_how_many_of_its_steps_are_against_the_rules():
    assert "1 step was left out" in linked(BATTLE | {"steps": WALKED[1:]}).text


def test_a_drain_that_differs_from_the_icons_says_which_text_changes_it():
    cards = [{"id": "luke", "card": "Luke Skywalker", "at": "wastes"}]
    table = linked(BATTLE | {"locations": [[{"id": "wastes", "card": "106_8"}]], "cards": cards})
    assert "a drain takes 2" in table.said(".h-ccg__badge")
    assert "+1" in table.said(".h-ccg__standing > small")
