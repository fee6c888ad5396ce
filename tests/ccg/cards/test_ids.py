"""A card is found by its id as well as by its name."""

import re
from dataclasses import replace

import pytest

from rules_py import ask
from rules_py.calculators.ccg.reading.position import read_table, written_table
from rules_py.calculators.field import Field
from rules_py.ccg import Card, card, lay_out, location
from rules_py.ccg.cards.core import CARDS
from rules_py.ccg.cards.locations import LOCATIONS
from rules_py.ruling import InputError
from tests.support.tables import answers, question

POWER = {"ask": "power", "side": "light", "location": "site"}
FIXER = {"title": "Fixer", "side": "light", "type": "character", "power": 5}


def test_each_known_card_has_an_id_of_its_own_that_finds_it(core_only):
    ids = [each.id for each in (*CARDS, *LOCATIONS)]
    assert len(set(ids)) == len(ids)
    assert all(re.fullmatch(r"\d+_\d+", id) for id in ids)
    assert all(card(each.id) is each is card(each.title, each.side) for each in CARDS)
    assert all(location(each.id) is each is location(each.title, each.side) for each in LOCATIONS)


def test_an_id_tells_apart_two_versions_of_one_title():
    assert [location(id).side for id in ("3_56", "3_144")] == ["light", "dark"]
    assert location("Defensive Perimeter").id == "3_56"


@pytest.mark.parametrize(
    ("find", "field", "said"),
    [
        (lambda: card("111"), "card", "No card that we know"),
        (lambda: card("1_999"), "card", "No card that we know"),
        (lambda: card("3_148"), "card", "is a location"),
        (lambda: location("1_11"), "card", "not a location"),
        (lambda: location("3_56", "dark"), "side", "one version"),
        (lambda: card("own:Han Solo"), "card", "No card of your own"),
    ],
)
def test_a_wrong_id_is_never_read_as_another_card(find, field, said):
    with pytest.raises(InputError, match=said) as raised:
        find()
    assert raised.value.field == field


def test_a_piece_keeps_its_name_as_its_id_and_answers_to_its_cards():
    table = lay_out("3_148").put("1_11", at="3_148")
    assert list(table.ids) == ["Hoth: Ice Plains", "Han Solo"]
    assert table.piece("1_11").id == "Han Solo"


def test_a_questions_id_is_the_pieces_even_if_it_is_another_cards():
    cards = {"1_11": ("1_19", "site"), "han": ("1_11", None)}
    assert answers([{"site": "1_128"}], cards, {"ask": "at", "card": "1_11"}, POWER) == ["site", 3]


def test_an_own_card_is_called_by_its_title_and_stays_out_of_the_repr():
    fixer = Card("Fixer", "light", frozenset({"light", "character"}))
    assert (fixer.id, replace(fixer, title="Mender").id) == ("own:Fixer", "own:Mender")
    assert "1_11" not in repr(card("Han Solo"))


def test_a_question_can_name_its_own_card_again():
    cards = {
        "second": ("own:Fixer", "site"),
        "first": (FIXER, "site"),
        "weaker": ({"card": "own:Fixer", "power": 1}, "site"),
    }
    assert answers([{"site": "Cantina"}], cards, POWER) == [11]


def test_an_own_card_does_not_take_a_known_cards_name():
    cards = {
        "mine": (FIXER | {"title": "Han Solo"}, None),
        "own": ("own:Han Solo", "site"),
        "han": ("Han Solo", "site"),
    }
    assert answers([{"site": "Cantina"}], cards, POWER) == [5 + 3]


def test_an_own_card_that_the_question_lacks_is_laid_at_its_field():
    answer = ask(question([{"site": "Cantina"}], {"first": (FIXER, "site"), "second": ("own:Mender", "site")}))
    assert answer["error"]["field"] == "cards[1].card"


def test_a_written_table_needs_no_other_entry_for_an_own_card():
    start = question([{"site": "Cantina"}], {"first": (FIXER, "site"), "second": ("own:Fixer", "site")})
    table = read_table(Field(start))
    assert [piece.card.id for piece in table.pieces] == ["own:Fixer"] * 2
    assert [entry["card"] for entry in written_table(table, start)["cards"]] == [FIXER, FIXER]
