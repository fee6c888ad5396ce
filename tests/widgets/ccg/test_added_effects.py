"""The effects that a reader adds: in a question, on the table, on the card's own page and on the shelf."""

import json

import pytest

from rules_py import ask
from rules_py.ccg.effects.added import NAMING, PLAIN, SHAPES
from rules_py.formats import share
from rules_py.language import languages
from tests.support.ccg_player import PANEL, Player, linked
from tests.support.widgets import Driver

LEFT_OUT = f"{PANEL} .h-ccg__left-out > summary"
#: A card of the core with text that is not applied.
PARTIAL = "Grand Moff Tarkin"
STRONGER = {"effect": "power", "amount": 2, "on": "self"}


def position(card=PARTIAL, town="Mos Eisley", **more):
    cards = [
        {"id": "it", "card": card, "at": "town"},
        {"id": "trooper", "card": "Stormtrooper", "at": "town"},
        {"id": "rebel", "card": "Rebel Trooper", "at": "town"},
    ]
    rows = [[{"id": "town", "card": town}, {"id": "farm", "card": "Lars' Moisture Farm"}]]
    return {"calculator": "ccg.table", "locations": rows, "cards": cards, "turn": "dark", "phase": "battle"} | more


def power(**changes):
    asked = position(**changes, steps=[{"ask": "power", "side": "dark", "location": "town"}])
    return ask(asked)["result"]["answers"][0]


def add(page, effect, **choices):
    page.fill("effect.effect", effect)
    for name, value in choices.items():
        page.fill(f"effect.{name}", value)
    return page.send("effect", "effect.add")


def finder(stored=None, lang="en"):
    return Driver("ccg_cards", lang, stored=stored).pick("card", PARTIAL)


@pytest.mark.parametrize(
    ("choices", "gain"),
    [
        ({}, 2),
        ({"on": "yours"}, 4),
        ({"on": "yours", "only": "Stormtroopers"}, 2),
        ({"on": "yours", "only": "Ewok"}, 0),
        ({"on": "theirs"}, 0),
        ({"when": "at", "named": "tatooine"}, 2),
        ({"when": "at", "named": "Mos Eisley"}, 2),
        ({"when": "at", "named": "Hoth or exterior site"}, 2),
        ({"when": "at", "named": "Hoth"}, 0),
        ({"when": "at", "named": "Hoth", "unless": True}, 2),
        ({"when": "with", "named": "Rebel"}, 2),
        ({"when": "alone"}, 0),
    ],
)
def test_a_question_adds_an_effect_where_its_choices_say(choices, gain):
    assert power(card={"card": PARTIAL, "effects": [STRONGER | choices]}) == power() + gain


def test_a_location_takes_effects_too():
    effect = {"effect": "total_power", "amount": 3, "on": "dark"}
    assert power(town={"card": "Mos Eisley", "effects": [effect]}) == power() + 3


def test_a_card_stays_named_until_it_is_said_to_be_complete():
    def answer(**more):
        return ask({"calculator": "ccg.card", "card": {"card": PARTIAL, "effects": [STRONGER], **more}})

    assert answer()["result"]["text"] == "part"
    assert answer(complete=True)["result"]["text"] == "all"
    assert answer()["result"]["id"] == "1_179"
    assert "A reader has filled in" in json.dumps(answer(complete=True))


@pytest.mark.parametrize(
    "effect",
    [{"effect": "wings"}, {"effect": "power"}, STRONGER | {"cost": 1}, STRONGER | {"when": "at", "named": "?"}],
)
def test_a_faulty_effect_is_refused(effect):
    assert "error" in ask({"calculator": "ccg.card", "card": {"card": PARTIAL, "effects": [effect]}})


@pytest.mark.parametrize("lang", languages())
def test_every_effect_that_is_offered_can_be_added_and_worded(lang):
    conditions = [*PLAIN, *NAMING] * 3
    page = Driver("ccg_cards", lang).pick("card", "1_312")
    for effect, when in zip(SHAPES, conditions, strict=False):
        page.send("effect", "effect.effect", fields={"effect.effect": effect, "effect.when": when})
        typed = {"effect.amount": "7", "effect.named": "Hoth", "effect.only": "Ewok"}
        page.send("effect", "effect.add", fields=typed)
        assert (page.alerts, [each["effect"] for each in page.state["shown"]["effects"]]) == ([], [effect])
        page.send("effect", "effect.remove.0")


def test_an_answer_leads_to_the_pickers_and_the_open_battle_takes_the_effect():
    table = linked(position()).click("[data-do=initiate_battle]")
    assert PARTIAL in table.said(LEFT_OUT)
    table.click(".h-ccg__left-out [data-text=it]")
    assert "whole number" in add(table, "power").alerts[0]
    assert table.fill("effect.amount", "2").said(".h-added__preview") == "This card has power +2."
    table.send("effect", "effect.add").fill("effect.complete", True).click(".h-ccg__foot [data-act=text]")
    for each in table, Player(link=table.reply["link"]), Player(stored=table.stored):
        assert f"Dark: power {power() + 2}" in each.said(PANEL)
        assert each.said(LEFT_OUT).startswith(f"A reader has filled in the text of these cards: {PARTIAL}.")
        assert each.said(LEFT_OUT).count(PARTIAL) == 1


def test_an_effect_that_forbids_an_earlier_step_keeps_the_position():
    table = linked(position(phase="move")).go("it", "farm").send("text", "it")
    add(table, "no_move")
    assert (table.holder("it"), table.state["steps"]) == ("farm", [])
    assert "now the start" in table.text


def test_the_shelf_serves_the_next_table_and_a_link_keeps_its_own():
    stored = add(finder(), "power", amount="2").stored
    assert Driver("shelf", stored=stored).reply["result"] == {"ccg.effects": 1}
    table = Player(stored=stored).send("editing").send("clear").add(PARTIAL)
    assert table.state["start"]["cards"][0]["card"] == {"card": "Grand Moff Tarkin (1_179)", "effects": [STRONGER]}
    theirs = {"card": PARTIAL, "effects": [STRONGER | {"amount": 5}]}
    for card, gain in (PARTIAL, 2), (theirs, 5):
        table = Player(stored=stored, link=share.fragment("ccg_table", position(card)))
        assert f"Dark: power {power() + gain}" in table.click("[data-do=initiate_battle]").said(PANEL)
    assert finder(stored).state["shown"]["effects"] == [STRONGER]


def test_a_friends_effects_go_on_the_shelf_only_when_asked():
    page = Driver("ccg_cards", link=add(finder(), "immune_wholly").reply["link"])
    assert (page.stored, page.reply["result"]["immune_below"]) == ({}, 99)
    assert finder(page.send("effect", "effect.keep").stored).reply["result"]["immune_below"] == 99


def test_removing_the_last_effect_takes_the_entry_off_the_shelf():
    page = add(finder(), "power", amount="2").send("effect", "effect.remove.0")
    assert finder(page.stored).state["shown"] == {"card": "Grand Moff Tarkin (1_179)"}


def test_an_effect_that_is_applied_already_is_not_added_twice():
    assert "already" in add(finder().pick("card", "1_168"), "immune", amount="5").alerts[0]


def test_an_own_card_takes_effects_and_a_typed_name_stays_text():
    table = linked(position({"title": "Fixer", "side": "dark", "type": "character"})).send("text", "it")
    add(table, "power", amount="1", when="with", named="<img src=x>")
    assert "<img src=x> is with this card" in table.said(".h-added__list")
    assert not table.html.select("img")
    assert not [name for name in table.stored if name.startswith("ccg.effects")]
