import pytest

from rules_py import ask
from rules_py.formats import share
from tests.support.decks import SHAPES, XML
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


def opened(text):
    return Driver("destiny").send("open", "file", file=text.encode())


def test_a_deck_file_shows_its_makeup_and_is_exported():
    widget = opened(XML)
    assert widget.html.select_one(".h-destiny__makeup").get_text(" ", strip=True).startswith("✕ Cards: 7 of 60 ✓ Dark")
    assert widget.send("kit.download", "gemp").reply["download"]["text"] == XML


@pytest.mark.parametrize(
    "text",
    [XML[:200], "<!DOCTYPE deck []><deck/>", "4 Opt\n4 Shock\n4 Duress\n4 Ponder\n4 Island", "1\n" * 40_000],
    ids=len,
)
def test_a_refused_file_leaves_the_deck(text):
    widget = opened(SHAPES["forum"]).fill("seen", "Darth Vader")
    state, stored = widget.state, dict(widget.stored)
    widget.send("open", "file", file=text.encode())
    assert widget.html.find(id="w-file-error")
    assert (widget.state, widget.stored) == (state, stored)


def test_each_unknown_line_is_settled_with_a_tap_and_kept():
    widget = opened("Darth Vader\nStormtroper x3\nMy ride x2\nHomebrew\nGood luck")
    assert (widget.reply["result"], "4 names were not recognised" in widget.alerts[0]) == (None, True)
    widget.click(".h-destiny__offer").pick("settle", "imperial walker")
    widget.click(".h-destiny__numbers button:last-child")
    assert "“Good luck”" in Driver("destiny", stored=widget.stored).alerts[0]
    result = widget.send("settle", "").reply["result"]
    assert (result["cards"], result["totals"]["7"], result["makeup"]["types"]["vehicle"]) == (7, "1/7", 2)
    assert Driver("destiny", link=widget.reply["link"]).reply["result"] == result
    assert "“Homebrew” (1 copy)" in widget.send("unsettle", "Homebrew").text
    assert widget.undo().reply["result"] == result


def test_cards_are_taken_out_by_name_and_a_new_deck_starts_whole():
    widget = opened(SHAPES["forum"]).click("[data-act='start.marked']")
    widget.click(".h-destiny__cards [data-act=see]").fill("goal", "find").fill("find.card", "Darth Vader")
    result = widget.fill("find.hand", "0").fill("find.drawn", "1").reply["result"]
    assert (result["cards"], result["find"]["chance"]) == (5, "1/5")
    assert widget.fill("deck", "5x3").reply["result"]["cards"] == 5


@pytest.mark.parametrize(
    ("goal", "key", "chance"), [("weapon", "hit", "19/60"), ("attrition", "beats_immunity", "11/60")]
)
def test_a_further_goal_is_asked_and_linked(goal, key, chance):
    widget = Driver("destiny", "fr").fill("goal", goal)
    assert Driver("destiny", link=widget.reply["link"]).reply["result"][key] == chance


def test_a_card_wanted_from_the_last_deck_does_not_stop_the_next():
    widget = opened(SHAPES["ids"]).fill("goal", "find").fill("find.card", "Darth Vader")
    assert widget.fill("deck", "9x Stormtrooper\nHomebrew").send("settle", "3").reply["result"]["cards"] == 10
    assert sum(name.startswith("destiny") for name in widget.stored) == 2


@pytest.mark.parametrize("name", ["WMAOP", "Mara Jade, TEH", "EPP Vader", "Ghhk"])
def test_a_nickname_is_offered_its_card_first(whole_ccg, name):
    ids = {"WMAOP": "12_163", "Mara Jade, TEH": "110_10", "EPP Vader": "108_6", "Ghhk": "2_132"}
    assert ids[name] in opened(f"Darth Vader\n{name}").html.select_one(".h-destiny__offer")["data-value"]
