import re

import pytest

from rules_py.formats import share
from rules_py.minis import figure
from tests.support.widgets import Driver

NUMBERS = {"own.cost": "9", "own.hp": "30", "own.defense": "15", "own.attack": "6", "own.damage": "10"}


def builder(lang="en", **options):
    return Driver("squad_builder", lang, **options)


def pasted(text, page=None):
    return (page or builder()).send("paste", fields={"list": text})


def sheet(lang="en"):
    return builder(lang).send("tab", "sheet").click("[data-act=example]")


@pytest.mark.parametrize("lang", ["en", "fr", "pl"])
def test_picking_keeps_a_running_total_and_says_why_a_squad_is_illegal(lang):
    page = builder(lang).send("add", "Han Solo").send("add", "Ewok").send("add", "Ewok")
    assert page.html.select_one(".h-squad__total strong").text.startswith("34 / 100")
    assert page.send("add", "Stormtrooper").reply["result"]["problems"] == ["factions"]
    assert "Imperial (Stormtrooper)" in page.text
    assert page.send("remove", "Stormtrooper").fill("limit", "30").reply["result"]["problems"] == ["points"]


def test_the_finder_offers_what_keeps_the_squad_legal():
    page = builder().pick("add", "boba fett").pick("add", "han solo")
    assert "Stormtrooper" in page.search("add", "stormtrooper")
    assert page.fill("fits", True).search("add", "stormtrooper") == []
    assert "Rebel Trooper" in page.search("add", "rebel trooper")
    assert page.fill("era", "old_republic").reply["result"]["problems"] == ["era"]
    assert page.search("add", "trooper") == []


@pytest.mark.parametrize("lang", ["en", "fr", "pl"])
def test_a_name_that_fits_several_cards_gets_a_button_for_each(lang):
    page = pasted("Luke\n2 Ewoks\nHoth\nLuke", pasted("Jawa", builder(lang)))
    assert page.state["squads"]["A"] == [["Jawa", 1]]
    page.click("[data-act=choose][data-value*='Jedi Master']").click("[data-act=choose][data-value*='Elite Hoth']")
    assert page.state["squads"]["A"] == [
        ["Luke Skywalker, Jedi Master (uh-53)", 2],
        ["Ewok", 2],
        ["Elite Hoth Trooper", 1],
    ]
    assert not page.html.select("[data-act=choose]")
    assert page.undo().state["squads"]["A"] == [["Jawa", 1]]


def test_a_question_can_be_left_and_the_list_stays():
    page = pasted("Luke").click("[data-act=give_up]")
    assert (page.html.select("[data-act=choose]"), page.fields["list"]) == ([], "Luke")


def test_cards_with_awkward_names_come_back_from_the_shelf_a_link_and_a_file(whole_pool):
    ids = [card.id for card in whole_pool if re.search(r"[0-9('é]| and | - |Guardian|Legacy", card.name)]
    page = pasted("\n".join(ids))
    saved = page.send("kit.download", "A").reply["download"]["text"].encode()
    opened = builder().send("open", "file", file=saved)
    for again in (builder(stored=page.stored), builder(link=page.reply["link"]), opened):
        assert [(figure(name).id, count) for name, count in again.state["squads"]["A"]] == [(id, 1) for id in ids]


def test_a_rapport_that_is_filled_in_lowers_the_cost_and_is_kept():
    page = pasted("Clone Commander Gree\nClone Trooper x2")
    assert "Rapport is not applied" in page.text
    named, discount = (page.html.select_one(f"[name$='.0.0.{end}']")["name"] for end in ("named", "discount"))
    assert page.fill(named, "Clone Trooper").fill(discount, "2").reply["result"]["cost"] == 32
    anew = pasted("Clone Commander Gree\n2x Clone Trooper", builder(stored=page.stored).send("shelf.new"))
    for again in (builder(stored=page.stored), builder(link=page.reply["link"]), anew):
        assert again.reply["result"]["cost"] == 32


def test_an_own_card_takes_any_ability_or_power():
    page = builder().pick("ability", "evade").pick("ability", "force leap")
    (card,) = page.send("enter_card", fields=NUMBERS | {"own.name": "Rey"}).state["cards"]
    assert (card["abilities"], card["powers"]) == (["Evade"], ["Force Leap"])


def test_a_bad_list_keeps_the_squad_and_the_text():
    page = pasted("Luke\nGandalf", pasted("wookie soldier"))
    assert (page.state["squads"]["A"], page.fields["list"]) == ([["Wookiee Soldier", 1]], "Luke\nGandalf")
    assert "Gandalf" in page.html.select_one("#w-list-error").text
    assert "was read as Wookiee Soldier" in page.text


def test_undo_brings_back_a_replaced_squad():
    assert pasted("Jawa", pasted("Ewok x2")).undo().state["squads"]["A"] == [["Ewok", 2]]


def test_too_many_figures_are_refused():
    assert "200" in pasted("Ewok x200\nJawa").alerts[0]


@pytest.mark.parametrize("name", ["<img src=x>", "=1+1"])
def test_an_own_card_stays_text_everywhere(name):
    page = builder().send("enter_card", fields=NUMBERS | {"own.name": name}).send("add", "Ewok")
    saved = page.send("kit.download", "A").reply["download"]["text"]
    assert "\n=" not in saved
    reopened = builder().send("open", "file", file=saved.encode())
    assert (reopened.state["cards"], reopened.reply["result"]["cost"]) == (page.state["cards"], 12)
    link = pasted("Jawa", page.send("tab", "B")).html.select_one("a.h-button")["href"].partition("#")[2]
    for shown in (reopened, page.send("tab", "sheet"), Driver("squad_odds", link=link)):
        assert name in shown.text
        assert shown.html.find("img") is None
    assert reopened.send("forget_card", name).state["squads"]["A"] == [["Ewok", 1]]


@pytest.mark.parametrize(("field", "typed"), [("own.name", "ewok"), ("own.name", ""), ("own.cost", "many")])
def test_a_bad_own_card_is_explained_beside_its_field(field, typed):
    page = builder().send("enter_card", fields=NUMBERS | {"own.name": "Yoda", field: typed})
    assert page.html.select_one("[aria-invalid]")["name"] == field


@pytest.mark.parametrize("lang", ["en", "fr", "pl"])
def test_the_score_sheet_survives_a_reload_and_a_link(lang):
    page = sheet(lang).send("wound", "A0").fill("B0.hp", "35").fill("A0.activated", True).fill("A0.force", "0")
    page.fill("roll.A", "4").fill("roll.B", "17")
    for again in (builder(lang, stored=page.stored), builder(lang, link=page.reply["link"])):
        shown = [again.fields[name] for name in ("A0.hp", "B0.hp", "A0.activated", "A0.force", "first")]
        assert shown == ["70", "35", True, "0", "B"]


def test_the_next_round_clears_activations_and_keeps_wounds():
    page = sheet().send("wound", "A0").fill("A0.activated", True).send("throw").send("next_round")
    assert [page.fields[name] for name in ("round", "A0.hp", "A0.activated", "roll.A")] == ["2", "70", False, ""]
    assert page.send("mend", "A0").send("mend", "A0").fields["A0.hp"] == "80"
    assert page.send("new_game").fields["round"] == "1"


def test_a_quick_second_change_does_not_wipe_the_rolls():
    page = sheet()
    stale = page.fields | {"tournament": True}
    page.send("throw").send("settings", "tournament", fields=stale)
    assert (len(page.state["sheet"]["rolls"]), page.fields["tournament"]) == (2, True)
    assert page.fill("round", "0").html.select_one("[aria-invalid]")["name"] == "round"


def test_the_sheet_declares_the_winner():
    page = pasted("Jawa", pasted("Ewok").send("tab", "B")).send("tab", "sheet")
    assert "wins" not in page.text
    assert "Side A wins" in page.send("wound", "B0").text


def test_the_example_squads_are_legal():
    assert [sheet().send("tab", side).reply["result"]["legal"] for side in "AB"] == [True, True]


@pytest.mark.parametrize(
    "question", [{"squads": {"A": [["Rey", 1]]}}, {"cards": [{"name": "Yoda", "cost": 1}]}, {"sheet": {"round": 0}}, 7]
)
def test_a_bad_link_keeps_the_readers_squad(question):
    page = builder(stored=pasted("Ewok").stored, link=share.fragment("squad_builder", question))
    assert (len(page.alerts), page.state["squads"]["A"]) == (1, [["Ewok", 1]])


def test_a_squad_that_replaces_another_has_none_of_its_wounds():
    page = sheet().click("[data-act=wound][data-value='\"A0\"']").click("[data-act=wound][data-value='\"B0\"']")
    wounded = page.reply["result"]
    fresh = pasted("Han Solo, Chewbacca", page.send("tab", "A")).send("tab", "sheet").reply["result"]
    assert (wounded["A"][0]["hp"], fresh["A"][0]["hp"], fresh["B"]) == (70, 80, wounded["B"])


def test_a_figure_has_no_more_hit_points_than_its_card():
    page = sheet().fill("A0.hp", "300")
    assert "from 0 to 80" in page.alerts[0]
    assert page.fill("A0.hp", "80").reply["result"]["A"][0]["hp"] == 80


def test_a_squad_is_taken_from_the_shelf_with_its_own_cards():
    page = builder().send("enter_card", fields=NUMBERS | {"own.name": "Zed"})
    other = builder(stored=page.stored, link=pasted("Jawa").reply["link"]).send("tab", "B").click("[data-act=take]")
    assert other.state["squads"] == {"A": [["Jawa", 1]], "B": [["Zed", 1]]}
    assert other.state["cards"] == page.state["cards"]
