"""Decks in the shapes that programs, sites and forums give them."""

import json
import os
from fractions import Fraction
from pathlib import Path

import pytest

from rules_py import InputError, ask
from rules_py.calculators.field import decode
from rules_py.ccg.cards import pool
from rules_py.ccg.decks.deck_list import examine, read_deck
from rules_py.ccg.decks.gemp import as_xml
from rules_py.ccg.decks.naming import destiny_of, written
from rules_py.pool import VARIABLE
from tests.support.decks import SHAPES, XML
from tests.support.lists import deck_read

SAVED = {
    "as it is": lambda text: text,
    "on Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "on an old Mac": lambda text: text.replace("\n", "\r"),
    "padded": lambda text: "\n\n" + "".join(f"  {line} \t\n" for line in text.splitlines()) + "\n",
    "from a chat": lambda text: f"```\n{text}\n```",
    "from a web page": lambda text: text.replace(" ", "\u00a0"),
    "with no last line break": str.rstrip,
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("shape", SHAPES)
def test_one_deck_in_every_shape(shape, saved):
    listed = read_deck(decode(SAVED[saved](SHAPES[shape]).encode()))
    assert {held.id: held.copies for held in listed.cards if not held.outside} == {
        "1_168": 2, "1_194": 3, "1_312": 1, "1_295": 1,
    }  # fmt: skip
    assert (listed.deck.size, listed.deck.mean) == (7, Fraction(8, 7))
    assert (listed.makeup.types, listed.makeup.sides) == ({"character": 5, "location": 1, "weapon": 1}, {"dark": 7})


@pytest.mark.parametrize("shape", ["forum", "holotable 2"])
def test_marked_starting_cards_stay_in_until_asked(shape):
    assert deck_read(SHAPES[shape], starting=True)[0] == (6, Fraction(4, 3))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (XML[:-30], "cut short"),
        (XML.replace("</deck>", ""), "cut short"),
        (XML.replace("Darth", "Darth & "), "damaged at line 3"),
        (XML.replace("<deck>", '<!DOCTYPE deck [<!ENTITY a "aaaa">]><deck>'), "DTD"),
        ('<!DOCTYPE deck SYSTEM "deck.dtd">\n<deck/>', "DTD"),
        ('<?xml version="1.0"?><cockatrice_deck><card name="Island"/></cockatrice_deck>', "another game"),
        ('<deck game="a1"><section name="Main"><card qty="4">Island</card></section></deck>', "another game"),
        (
            "<deck>" + "".join(f'<card blueprintId="1_{n}" title="Hobbit"/>' for n in range(9)) + "</deck>",
            "another game",
        ),
        ("1_290|1_2|1_320,1_327|1_51,1_51", "another game"),
        ('back ring.gif\ncard "/lotr/Fellowship/t_frodo" 1', "another game"),
        (
            "Creatures (8)\n4 Goblin Guide\n4 Llanowar Elves\n4 Lightning Bolt\n4 Shock\n4 Mox Opal\n4 Opt\n20 Island",
            "another game",
        ),
        ("1_168,1_194,1_", "cut short"),
        ("1_168,1_194,", "cut short"),
        (SHAPES["holotable"][:-20], "cut short"),
        (SHAPES["holotable"].replace("\ncard", "\n> card", 1), "damaged at line 2"),
        ("<!DOCTYPE html><html><body>2x Darth Vader</body></html>", "web page"),
        ("1x Darth Vader\n" * 5000, "64"),
        ("1_168," * 500 + "|", "too many cards"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_no_whole_deck_is_refused_with_its_cause(text, cause):
    read, said = deck_read(text)
    assert read is None
    assert cause in said


@pytest.mark.parametrize("shape", SHAPES)
def test_a_file_cut_anywhere_never_reads_as_more_than_it_holds(shape):
    text = SHAPES[shape]
    for end in range(1, len(text), 7):
        answer = ask({"calculator": "ccg.destiny", "deck": text[:end]})
        assert "fault of ours" not in json.dumps(answer)
        assert "error" in answer or any("a deck has 60" in step["text"] for step in answer["steps"])


def test_unknown_names_are_named_and_can_be_settled_in_three_ways():
    deck = "Characters (6)\nDarth Vader\nStormies x3\nSome Guy x2\nthanks for reading"
    read, said = deck_read(deck)
    assert read is None
    assert all(f"Line {line}" in said for line in (3, 4, 5))
    read, said = deck_read(deck, settled={"Stormies": "1_194", "Some Guy": 4, "thanks for reading": ""})
    assert read == (6, 2)
    assert "“thanks for reading” was not counted" in said


def test_a_deck_named_after_a_card_does_not_gain_it():
    assert read_deck("Darth Vader\n\nDeck:\nCHARACTER\n2x Stormtrooper").deck.size == 2
    assert read_deck("Darth Vader\n\nCharacters\n2x Stormtrooper").deck.size == 3


def test_mixed_sides_are_named():
    assert "1 card is of the other side: Luke Skywalker" in deck_read("2x Darth Vader\nLuke Skywalker")[1]


def test_the_export_is_gemps_own_form():
    assert as_xml(read_deck(XML).cards) == XML


def test_a_card_with_no_id_is_not_left_out_of_the_export():
    with pytest.raises(InputError, match="My Card"):
        as_xml(read_deck("Darth Vader\n2x My Card (3)").cards)


@pytest.mark.parametrize(
    ("line", "id", "copies"),
    [
        ("TIE Advanced x1", "1_303", 1),
        ("TIE Advanced x1 x2", "1_303", 2),
        ("2x 3,720 To 1", "4_114", 2),
        ("2 4-LOM", "4_91", 2),
        ("Darth Vader w/ saber x3", "108_6", 3),
        ("Darth Vader (AI) (V)", "200_78", 1),
        ("*Dr. Evazan + *Ponda Baba (x2)", "10_37", 2),
        ("Boba Fett [Cloud City]", "5_91", 1),
        ("Boba Fett (Special Edition)", "7_167", 1),
        ("Endor Operations/Imperial Outpost (1 starting)", "8_167", 1),
        ("(2) Sniper", "2_139", 2),
        ("Red 1 (2)", "1_144", 1),
        ("Effects\nBattle Order", "8_118", 1),
        ("Defensive Shields\nBattle Order", "13_54", 1),
    ],
)
def test_a_line_of_a_real_list(whole_ccg, line, id, copies):
    assert [(held.id, held.copies) for held in read_deck(line).cards] == [(id, copies)]


def test_namesakes_of_different_destinies_are_asked_about(whole_ccg):
    by_title = {}
    for card in whole_ccg:
        by_title.setdefault((card.title, card.side, card.category), set()).add(destiny_of(card))
    shared = [title for (title, *_), numbers in by_title.items() if len(numbers) > 1 and not pool.released(title)]
    assert shared
    assert all(len(examine(f"1x {title}").unsettled[0].cards) > 1 for title in shared)


def test_every_card_is_read_by_its_title_and_set_and_comes_back_from_the_export(whole_ccg):
    cards = [card for card in whole_ccg if card.category != "game_aid"]
    for start in range(0, len(cards), 60):
        some = cards[start : start + 60]
        lines = [f"{card.category}\n2x {card.title} ({card.side}) [{card.set_name}]" for card in some]
        read = [(held.name, held.side, held.destiny) for held in read_deck("\n".join(lines)).cards]
        assert set(read) == {(card.title, card.side, destiny_of(card)) for card in some}
        exported = as_xml(read_deck("\n".join(map(written, some))).cards)
        assert {held.id for held in read_deck(exported).cards} == {card.id for card in some}


def test_the_sample_decks_beside_the_databases(whole_ccg):
    folder = Path(os.environ[VARIABLE], "../../decks")
    if not folder.is_dir():
        pytest.skip("there are no sample decks beside the databases")
    for name, expected in json.loads((folder / "expected.json").read_bytes())["decks"].items():
        for saved in SAVED.values():
            result = ask({"calculator": "ccg.destiny", "deck": saved(decode((folder / name).read_bytes()))})["result"]
            copies = {number: Fraction(chance) * result["cards"] for number, chance in result["totals"].items()}
            found = result | {"copies": copies, "outside_deck": result["makeup"]["outside"]}
            keys = expected.keys() & {"cards", "mean", "copies", "outside_deck"}
            assert {key: found[key] for key in keys} == {key: expected[key] for key in keys}, name
