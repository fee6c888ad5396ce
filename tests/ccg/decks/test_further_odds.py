"""The odds of a hit, of beating an immunity and of having a card, against a count of every case."""

from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_py import ask

DECK = "2x Darth Vader\n10x Stormtrooper\n8x My Card (5)"


def result(**question):
    return ask({"calculator": "ccg.destiny", "deck": DECK, **question})["result"]


def share(cases):
    return str(Fraction(sum(cases), len(cases)))


@given(st.lists(st.integers(0, 7), min_size=1, max_size=7), st.integers(1, 3), st.integers(1, 9), st.integers(-2, 2))
def test_a_hit_must_exceed_and_attrition_need_only_reach(deck, draws, number, bonus):
    totals = [sum(drawn) + bonus for drawn in combinations(deck, min(draws, len(deck)))]
    weapon, attrition = {"defense": number, "bonus": bonus}, {"immunity": number, "bonus": bonus}
    odds = result(deck=deck, draws=draws, weapon=weapon, attrition=attrition)
    assert odds["hit"] == share([total > number for total in totals])
    assert odds["beats_immunity"] == share([total >= number for total in totals])


def test_no_draw_gets_no_bonus():
    odds = result(draws=0, weapon={"defense": 0, "bonus": 3}, attrition={"immunity": 2, "bonus": 3})
    assert (odds["hit"], odds["beats_immunity"]) == ("0", "0")


@given(st.integers(0, 11), st.integers(0, 5), st.integers(1, 3))
def test_having_a_card(copies, drawn, wanted):
    found = result(deck="11x1", find={"copies": copies, "drawn": drawn, "at_least": wanted})["find"]
    for key, taken in ("opening_hand", 8), ("chance", min(8 + drawn, 11)):
        hands = combinations(range(11), taken)
        assert found[key] == share([sum(card < copies for card in hand) >= wanted for hand in hands])


@pytest.mark.parametrize(
    ("out", "chance"),
    [
        ({}, "1/10"),
        ({"starting": "4x Stormtrooper"}, "1/8"),
        ({"starting": "4x Stormtrooper", "seen": "Darth Vader"}, "1/15"),
        ({"seen": "10x1"}, "1/5"),
        ({"seen": "11x1"}, "1/9"),
        ({"seen": "2x Darth Vader"}, "0"),
    ],
)
def test_cards_that_are_out_change_the_next_draw(out, chance):
    assert result(find={"card": "darth vader", "hand": 0, "drawn": 1}, **out)["find"]["chance"] == chance


@pytest.mark.parametrize(
    ("more", "field"),
    [
        ({"find": {"card": "Han Solo"}}, "find.card"),
        ({"find": {"copies": 21}}, "find.copies"),
        ({"starting": "9x5"}, "starting"),
        ({"starting": "8x5", "seen": "5"}, "seen"),
        ({"weapon": {"defense": 2, "bonus": "much"}}, "weapon.bonus"),
        ({"settled": {"My Card": "999_9"}}, "settled.My Card"),
    ],
)
def test_a_refusal_names_its_field(more, field):
    assert ask({"calculator": "ccg.destiny", "deck": DECK, **more})["error"]["field"] == field


def test_a_card_of_two_numbers_counts_the_higher_unless_settled():
    assert result(deck="R2-D2")["mean"] == "5"
    assert result(deck="R2-D2", settled={"R2-D2": 2})["mean"] == "2"


def test_pi_can_be_marked_as_seen(whole_ccg):
    assert result(deck="Brainiac\nHan Solo", seen="3.14")["mean"] == "1"
