"""Refused text stays with its message, and no event is applied to a state that the reader has not seen."""

import pytest

from rules_py.formats import share
from tests.support.widgets import Driver


def seen(page):
    return {key: page.reply[key] for key in ("state", "desk")}


@pytest.mark.parametrize(
    ("widget", "name", "typed", "right", "other"),
    [
        ("destiny", "deck", "1 2 three", "1 2 3", ("kit.share",)),
        ("destiny", "deck", "1 2 three", "1 2 3", ("shelf.list", True)),
        ("odds", "rerolls", "many", "2", ("swap",)),
        ("squad_odds", "attackers", "Han Solo\n3 Nobodies", "Han Solo", ("kit.share",)),
        ("squad_builder", "limit", "lots", "150", ("add", "Ewok")),
        ("battle_map", "attack", "high", "7", ("drop", {"id": "A1", "at": [0, 5]})),
    ],
)
def test_refused_text_and_its_message_outlast_other_events(widget, name, typed, right, other):
    page = Driver(widget).fill(name, typed)
    (message,) = page.alerts
    page.send(*other)
    assert (page.fields[name], page.alerts, page.reply["stale"]) == (typed, [message], "refused")
    page.fill(name, right)
    assert (page.fields[name], page.alerts, page.reply["stale"]) == (right, [], None)


def test_refused_text_goes_with_the_value_that_it_was_typed_over():
    odds = Driver("odds").fill("attacker.attack", "high").pick("attacker.card", "Ewok")
    assert (odds.fields["attacker.attack"], odds.alerts) == ("1", [])
    battle = Driver("battle_map").fill("speed", "fast").fill("selected", "A2")
    assert (battle.fields["speed"], battle.alerts) == ("6", [])
    destiny = Driver("destiny").fill("at_least", "3").fill("deck", "?").undo()
    assert (destiny.fields["at_least"], destiny.alerts) == ("4", [])


def test_a_refused_drag_leaves_the_answer_standing_and_a_refused_link_does_not():
    assert Driver("battle_map").send("drop", {"id": "A1", "at": [7, 3]}).reply["stale"] is None
    assert Driver("battle_map", link="v1.battle_map.cut").reply["stale"] == "link"


@pytest.mark.parametrize(
    ("page", "event"),
    [
        (lambda: Driver("ccg_table"), ("do", {"do": "end_turn"})),
        (lambda: Driver("skirmish"), ("first",)),
        (lambda: Driver("duel"), ("first",)),
        (lambda: Driver("skirmish").send("start", fields={"opponent": "human"}), ("play", "ready")),
        (lambda: Driver("squad_builder").send("tab", "sheet").send("example"), ("next_round",)),
        (lambda: Driver("exercise", kind="hit_or_miss"), ("another",)),
        (lambda: Driver("odds"), ("swap",)),
    ],
)
def test_a_button_pressed_twice_before_its_answer_acts_once(page, event):
    page = page()
    before = seen(page)
    once = page.send(*event, seed=1).state
    assert once != before["state"]
    assert page.send(*event, seed=50, seen=before).state == once


@pytest.mark.parametrize(("widget", "event"), [("squad_builder", ("add", "Ewok")), ("destiny", ("see", "1"))])
def test_a_button_that_counts_takes_every_press(widget, event):
    page = Driver(widget)
    before = seen(page)
    assert page.send(*event).send(*event, seen=before).state == Driver(widget).send(*event).send(*event).state


def test_an_answer_is_not_given_to_the_next_question():
    page = Driver("exercise", kind="hit_or_miss")
    before = seen(page)
    assert page.send("another", seed=9).send("answer", "yes", seen=before).state["answer"] is None


def test_a_tap_on_the_printed_view_is_not_applied_to_what_then_opens():
    stored = Driver("squad_builder").send("add", "Jawa").stored
    assert Driver("squad_builder", stored=stored).send("add", "Ewok", seen={}).state["squads"]["A"] == [["Jawa", 1]]
    assert Driver("squad_builder").send("add", "Ewok", seen={}).state["squads"]["A"] == [["Ewok", 1]]


@pytest.mark.parametrize(
    ("widget", "name", "question", "right"),
    [
        ("destiny", "deck", {"calculator": "ccg.destiny", "deck": "Sense x2\n4x9999"}, "4x1"),
        ("squad_odds", "attackers", {"attackers": "Han Solo\n3 Nobodies", "targets": "Ewok"}, "Han Solo"),
    ],
)
def test_a_link_whose_list_cannot_be_read_opens_with_that_list_to_be_mended(widget, name, question, right):
    page = Driver(widget, link=share.fragment(widget, question))
    assert (page.fields[name], page.reply["result"], len(page.alerts)) == (question[name], None, 1)
    assert page.html.select_one(f"[name={name}][aria-invalid]")
    assert page.fill(name, right).reply["result"]


def test_so_does_a_saved_deck():
    saved = Driver("destiny").fill("deck", "4x1").stored["destiny"].replace("4x1", "Sense x2\\n4x9999")
    page = Driver("destiny", stored={"destiny": saved})
    assert (page.fields["deck"], page.reply["damaged"], len(page.alerts)) == ("Sense x2\n4x9999", {}, 1)


def test_half_a_character_that_was_typed_is_no_fault():
    assert Driver("squad_builder").send("clear", fields={"list": "\ud83d"}).fields["list"] == "?"
