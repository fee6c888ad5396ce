import pytest

from rules_py import ask
from rules_py.formats import share
from tests.support.widgets import Driver


def test_pressing_a_number_marks_a_card_as_seen_and_can_be_undone():
    widget = Driver("destiny").fill("deck", "1 1 4½")
    widget.click(".h-destiny__left button:last-child")
    assert (widget.fields["seen"], widget.reply["result"]["totals"]) == ("4.5", {"1": "1"})
    assert widget.undo().reply["result"]["cards"] == 3


@pytest.mark.parametrize("seen", ["1", "1,", "1x1", "Han Solo", "Destiny;Copies\n1;1", "Name,Destiny\nHan,1"])
def test_a_pressed_card_joins_any_list_of_cards_seen(seen):
    widget = Driver("destiny").fill("deck", "1 1 5").fill("seen", seen).click(".h-destiny__left button:last-child")
    assert widget.reply["result"]["totals"] == {"1": "1"}


def test_the_table_gives_one_draw_and_two():
    rows = Driver("destiny").fill("deck", "0 1 2").html.select("tbody tr")
    assert [row.get_text(" ") for row in rows] == ["1 66.7% 100%", "2 33.3% 66.7%", "3 0% 33.3%"]


def test_a_bad_deck_gets_a_message_beside_it_and_stays_typed():
    widget = Driver("destiny", "pl").fill("goal", "battle").fill("opponent.deck", "1 <b>")
    assert widget.fields["opponent.deck"] == "1 <b>"
    assert "Wiersz 1" in widget.html.find(id="w-opponent.deck-error").text
    assert widget.reply["result"]["battle"] is not None


def test_an_opponent_who_draws_nothing_needs_no_deck():
    widget = Driver("destiny").fill("goal", "battle").fill("opponent.draws", "0")
    assert "opponent.deck" not in widget.fields
    assert widget.reply["result"]["battle"]["win"] == "1"


def test_a_link_and_a_reload_both_give_the_same_odds():
    widget = Driver("destiny").fill("deck", "3x2 6").fill("goal", "battle").fill("opponent.power", "11")
    assert Driver("destiny", "fr", link=widget.reply["link"]).reply["result"] == widget.reply["result"]
    assert Driver("destiny", stored=widget.stored).reply["result"] == widget.reply["result"]


def test_a_link_may_hold_any_question_of_the_calculator():
    question = {"calculator": "ccg.destiny", "deck": {"1": 2, "4.5": 1}, "seen": [1], "power": 0}
    question["opponent"] = {"power": 2}
    assert Driver("destiny", link=share.fragment("destiny", question)).reply["result"] == ask(question)["result"]


def test_a_file_is_opened():
    widget = Driver("destiny").send("open", "file", file="Destinée;Nombre\n2;3".encode())
    assert widget.reply["result"]["totals"] == {"2": "1"}


def test_a_damaged_save_is_left_alone():
    stored = {"destiny": '{"version": 1, "data": {"deck": 7}}'}
    widget = Driver("destiny", stored=dict(stored)).fill("at_least", "2")
    assert widget.alerts
    assert widget.stored["destiny"] == stored["destiny"]
    assert Driver("destiny", stored=widget.stored).fields["at_least"] == "2"
