"""The destiny odds, against a twin that draws every ordered run of cards."""

import json
from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_py import ask
from rules_py.ccg import Deck, Drawer, destiny_odds
from rules_py.cli import main

numbers = st.sampled_from([0, 1, 2, 3, Fraction(9, 2), Fraction(26, 5), 7])
players = st.tuples(st.lists(numbers, max_size=6), st.lists(numbers, max_size=2), st.integers(0, 3), st.integers(0, 9))


def every_run(cards, draws):
    return list(permutations(cards, min(draws, len(cards))))


def drawer(unseen, seen, draws, power):
    return Drawer(Deck.of(unseen + seen), Deck.of(seen), draws, power)


def answer(**question):
    return ask({"calculator": "ccg.destiny", **question})


@given(players, st.integers(0, 12))
def test_totals_are_those_of_every_run(player, needed):
    unseen, _, draws, _ = player
    runs = every_run(unseen, draws)
    totals = [sum(run) for run in runs if run]
    odds = destiny_odds(drawer(*player), at_least=needed)
    assert odds.totals == {total: Fraction(ways, len(runs)) for total, ways in Counter(totals).items()}
    assert odds.at_least == {low: Fraction(sum(total >= low for total in totals), len(runs)) for low in totals}
    assert odds.chance == Fraction(sum(total >= needed for total in totals), len(runs))
    assert odds.mean_total == (Fraction(sum(totals), len(runs)) if totals else None)


@given(players, players)
def test_a_battle_ends_as_every_pair_of_runs_does(you, opponent):
    pairs = list(product(every_run(you[0], you[2]), every_run(opponent[0], opponent[2])))
    leads = [you[3] + sum(yours) - opponent[3] - sum(theirs) for yours, theirs in pairs]
    counted = sum(lead > 0 for lead in leads), leads.count(0), sum(lead < 0 for lead in leads)
    battle = destiny_odds(drawer(*you), against=drawer(*opponent)).battle
    assert [battle.win, battle.tie, battle.lose] == [Fraction(ways, len(pairs)) for ways in counted]


def test_a_card_is_not_drawn_twice():
    assert answer(deck="6 0 0", draws=2)["result"]["totals"] == {"0": "1/3", "6": "2/3"}


@pytest.mark.parametrize("nothing", [{"draws": 0}, {"seen": "0"}])
def test_no_draw_is_not_a_zero(nothing):
    assert answer(deck="0", at_least=0)["result"]["chance"] == "1"
    result = answer(deck="0", at_least=0, **nothing)["result"]
    assert (result["chance"], result["totals"], result["mean_total"]) == ("0", {}, None)


def test_a_zero_causes_attrition_and_no_draw_causes_none():
    battle = answer(deck="0", power=3, opponent={"power": 3})["result"]["battle"]
    assert (battle["tie"], battle["mean_attrition_caused"], battle["mean_attrition_suffered"]) == ("1", "0", None)


def test_a_deck_is_text_a_list_or_an_object():
    results = [answer(deck=deck)["result"] for deck in ("2x1 4½", [1, 4.5, "1"], {"1": 2, "4,5": 1})]
    assert results[0] == results[1] == results[2]
    assert results[0]["mean"] == "13/6"


@pytest.mark.parametrize(
    ("question", "field", "words"),
    [
        ({}, "deck", "missing"),
        ({"deck": " "}, "deck", "no cards"),
        ({"deck": [1, -1]}, "deck[1]", "-1"),
        ({"deck": [True]}, "deck[0]", "true"),
        ({"deck": [1] * 201}, "deck", "200"),
        ({"deck": {"1": 150, "2": 150}}, "deck", "200"),
        ({"deck": "1", "seen": "1 1"}, "seen", "2 cards of destiny 1"),
        ({"deck": "1", "draws": 5}, "draws", "0 to 4"),
        ({"deck": "1", "at_least": "abc"}, "at_least", "abc"),
        ({"deck": "1", "power": 3}, "opponent", "missing"),
        ({"deck": "1", "opponent": {"power": 3}}, "power", "missing"),
        ({"deck": "1", "power": 3, "opponent": {"power": 3, "draws": 1}}, "opponent.deck", "missing"),
        ({"deck": "1", "power": 3, "opponent": {"power": 3, "deck": "1", "seen": "2"}}, "opponent.seen", "destiny 2"),
        ({"deck": "1", "drows": 2}, "drows", "draws"),
    ],
)
def test_bad_input_names_its_field_and_cause(question, field, words):
    error = answer(**question)["error"]
    assert error["field"] == field
    assert words in error["text"]


@pytest.mark.parametrize("lang", ["en", "fr", "pl"])
def test_the_largest_question_is_worded_and_drawn(lang):
    player = {"deck": " ".join(f"8x{n * 0.41:.2f}" for n in range(24)), "seen": "0", "draws": 4, "power": 5}
    answered = ask({"calculator": "ccg.destiny", **player, "opponent": player, "at_least": 20}, lang)
    battle = answered["result"]["battle"]
    assert battle["win"] == battle["lose"]
    assert answered["picture"].count("<rect") < 50


def test_the_command(capsys, tmp_path):
    assert main(["destiny", "10x1", "6x5", "--seen", "5", "--at-least", "4"]) == 0
    assert capsys.readouterr().out.startswith("33.3% to reach 4 or more in 1 draw.")
    saved = tmp_path / "deck.csv"
    saved.write_text("Destinée;Exemplaires\r\n1;3\r\n5;1\r\n", encoding="utf-8-sig")
    assert main(["destiny", "--file", str(saved), "--power", "4", "--against", "7", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["result"]["battle"]["win"] == "1/4"
