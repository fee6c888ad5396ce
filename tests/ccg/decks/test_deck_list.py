"""Decks as people type, paste and save them."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_py import InputError
from rules_py.ccg import Deck
from rules_py.ccg.cards.core import CARDS
from rules_py.ccg.cards.printed_destiny import printed_destiny
from rules_py.ccg.decks.deck_list import read_deck


@pytest.mark.parametrize(
    "text",
    [
        "0 2 2 2 4",
        "0,2,2,2,4",
        "0, 2, 2, 2, 4.",
        "\ufeff0;2;2\r\n\r\n2\t4;;\r\n",
        "[0, 2, 2, 2, 4]",
        "0\u00a02 2 2 4",
        "0 3x2 4",
        "0, 3 × 2, 4",
        "0, 3X 2, 1*4",
        "0, 2 x3, 4",
        "0: 1\n2: 3\n4: 1",
        "My deck 2024\n# tuned\n0\n2\n2\n2\n4",
        "LOCATIONS (1)\nHoth\n\nStarships:\n3 X-wing\nVéhicules\n- tauntaun",
        "1x Ice Plains\n2x X-wing\n•Red 5\nTauntaun x1",
        "Somewhere (0)\n3x Gold 1 [2]\nSomething, 4",
        "Somewhere - 0\nGold 1 (destiny 2) x3\nSomething: 4",
        "Destiny\tCount\n0\t1\n2\t3\n4\t1\nTotal\t5",
        "Destiny Copies\n0 1\n2 3\n4 1",
        'Talia\nIlość,Nazwa,Przeznaczenie\n1,"Hoth, system",0\n3,X,2\n,,\n1,Y,4',
        'Report\nPrinted in 2024\nCard,Destiny,Qty\n"Hoth\nagain",0,1\nB,2,3\nC,4,1\nTotal,6,5',
        "```\n0 2 2 2 4\n```",
        "sep=;\nCarte;Destinée\nA;0\nB;2\nC;2,0\nD;2\nE;4",
    ],
)
def test_one_deck_in_many_hands(text):
    assert read_deck(text).deck == Deck.of([0, 2, 2, 2, 4])


@pytest.mark.parametrize("text", ["4.5", "4½", "4 1/2", "4 ½", "Card (4,5)", "Destiny;Qty\n4,5;1"])
def test_a_half(text):
    assert read_deck(text).deck == Deck.of([Fraction(9, 2)])


def test_a_title_that_is_passed_over_is_reported():
    assert read_deck("Hoth rush\n1 2").title == "Hoth rush"
    assert read_deck("Han Solo\n1 2").title is None


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1 4,5 3", "one card or two"),
        ("0\t10\n1\t20\n2\t5", "columns have no names"),
        ("0 1\n2x Sense\n1 -3", "Line 2: We do not know the destiny of “2x Sense”"),
        ("0 1\n2x Sense\n1 -3", "Line 3: “-3”"),
        ("1\nGold 1", "“Gold 1”"),
        ("1\nSense;3;2", "columns have no names"),
        ("one 2 3\n4 5", "Line 1"),
        ("1 2 three 4", "“three”"),
        ("1 2 x", "“x”"),
        ("5x12", "Copies go first"),
        ("999999x1", "200"),
        ("1.234", "“1.234”"),
        ("Destiny;Copies\n1;1.5", "whole number of copies"),
        (" ".join(f"1.{n}" for n in range(10, 40)), "24"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(text, words, core_only):
    with pytest.raises(InputError) as refusal:
        read_deck(text)
    assert words in str(refusal.value)


@given(st.text('0123456789 ,;.:x×½-()"\t\nab', max_size=30))
def test_any_text_gives_a_deck_or_a_message(text):
    try:
        outcome = read_deck(text).deck.size <= 200
    except InputError as error:
        outcome = str(error).endswith(".")
    assert outcome


def test_every_known_card_with_one_destiny_number_has_it(core_only):
    assert [card.name for card in CARDS if printed_destiny(card.title) is None] == ["R2-D2"]
