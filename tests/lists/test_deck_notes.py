"""Whatever is guessed or left out in a deck's list is said beside the result."""

from fractions import Fraction

import pytest

from rules_py import ask
from tests.support.lists import deck_read
from tests.support.widgets import Driver

SIXTEEN = (16, Fraction(5, 2))
ROWS = "Title,Destiny,Copies\nA,1,10\nB,5,6\n"


@pytest.mark.parametrize(
    ("text", "deck", "said"),
    [
        ("Ships (6)\nX-wing x6", (6, 2), "“Ships (6)” was taken as a heading"),
        ("Walkers (2)\nImperial Walker x2\n\nHan Solo", (3, Fraction(5, 3)), "“Walkers (2)” was taken as a heading"),
        ("Stormtrooper (8)", (8, 1), "read as 8 copies"),
        ("Stormtrooper 8\nHan Solo", (9, 1), "read as 8 copies"),
        ("Stormtrooper (8)\nX-wing (2)", (10, Fraction(6, 5)), "read as 2 copies"),
        ("Luke Skywalker,2\nStormtrooper,4", (6, 1), "read as 4 copies"),
        ("Stormtrooper (8)\n2x Sense (6)", (10, 2), "read as 8 copies"),
        ("Destiny,Cards\n1,Han and Luke", (1, 1), "one card to a row"),
        ("Destiny,Cards\n1,10\n5,six", None, "“six” is not a whole number"),
        ("X-wing (2)", (1, 2), "one card of destiny 2"),
        ("Sense (3)", (1, 3), "one card of destiny 3"),
        ("2x Darth Vader (6)", (2, 6), "the card that we know has 1"),
        ("2x Sense (3), 2x Alter (4)", (2, 4), "a line of its own"),
        ("2X-3KPR (3)", (1, 3), "one card of destiny 3"),
        ("2x Docking Bay", (2, 0), "read as Yavin 4: Docking Bay"),
        ("Hoth\n1 2", (3, 1), "“Hoth” names a card, so it was counted"),
        ("// Hoth\nCard,Qty\nHan Solo,1\n# X-wing,2", (1, 1), "“# X-wing, 2” was taken as a heading or a comment"),
        ("Sense\n1 3", (2, 2), "If it is a card"),
        ("2024 Worlds, v1.2\n1 3", (2, 2), "taken as a title"),
        ("Han Solo:\n# 5 5\n1 3", (2, 2), "“# 5 5” was taken as a heading or a comment"),
        ("Locations: 0 0 0\nCharacters: 3x2", (6, 1), ""),
        ("10\t1\n6\t3", (4, 5), "read as two cards"),
        ("Destiny 1: 10\nDestiny 5: 6", SIXTEEN, ""),
        ("Destinée 1 : 10 cartes, destinée 5 : 6 cartes", SIXTEEN, ""),
        ("10 kart o przeznaczeniu 1\nPrzeznaczenie 5 (6)", SIXTEEN, ""),
        ("10x1 6x5\nAverage destiny: 2.5", SIXTEEN, "total or an average"),
        ("1E+00 3", (2, 2), ""),
        ("Destiny;Copies\n1,00E+00;1E+01\n5;6", SIXTEEN, ""),
        ("Destiny,Cards\n1,10\n5,6", SIXTEEN, "“Cards” was read as the quantity"),
        ("Destiny,Anzahl\n1,10\n5,6", (2, 3), "“Anzahl” was left out. If it holds the quantities"),
        ("#,Title,Destiny\n1,A,1\n2,B,5", (2, 3), "“#” was left out"),
        ("Title,Total destiny,Destiny,Copies\nA,10,1,10\nB,6,3,2", (12, Fraction(4, 3)), "“Total destiny” was left"),
        ("Title,Destiny × copies,Destiny,Copies\nA,10,1,10\nB,6,3,2", (12, Fraction(4, 3)), "was left out"),
        ("Title,Destiny (sum),Destiny,Copies\nA,10,1,10\nB,6,3,2", (12, Fraction(4, 3)), "was left out"),
        (ROWS + "Average,2.5,16", SIXTEEN, "total or an average"),
        (ROWS + "Średnia,2.5,16\nMoyenne,2.5,16", SIXTEEN, "total or an average"),
        (ROWS + ",2.5,16", SIXTEEN, "total or an average"),
        (ROWS + "Gesamt,2.5,16", (32, Fraction(5, 2)), "If it is a total"),
        ("Sense\n" + ROWS, SIXTEEN, "“Sense” was taken as a title"),
        ("Destiny,Copies\n4,5,2", (5, 4), "beyond the last heading"),
        ("Card,Qty\nLuke Skywalker,2\nStormtrooper,4", (6, 1), ""),
        ("Card,Destiny\nLuke Skywalker,3", (1, 3), "the card that we know has 1"),
        ("Card,Qty\nSense,2\nStormtrooper,4", None, "do not know the destiny of “Sense, 2”"),
        ("Sense x2\n1 3", None, "do not know the destiny of “Sense x2”"),
        ("Destiny,Copies\n#DIV/0!,2\n1,4", None, "“#DIV/0!” is not a number"),
        ('{\n"version": 1,\n"map": {}\n}', None, "such as a saved map"),
    ],
)
def test_a_doubt_is_said(text, deck, said, core_only):
    read = deck_read(text)
    assert read[0] == deck
    assert said in read[1]


@pytest.mark.parametrize("deck", ["59x1", [1] * 59, {"1": 59}])
def test_a_deck_that_is_not_sixty_cards_is_said_to_be_so(deck):
    assert deck_read(deck)[1].startswith("This list has 59 cards, and a deck has 60.")
    said = deck_read("60x1", seen="1", power=1, opponent={"power": 1, "deck": deck})[1]
    assert said.startswith("Your opponent’s deck. This list has 59 cards")


def test_a_note_says_which_list_it_is_about_and_the_page_shows_it():
    assert deck_read("60x1", seen="Stormtrooper (8)")[1].startswith("Cards seen. Line 1")
    assert "read as 8 copies" in Driver("destiny").fill("deck", "Stormtrooper (8)").text


def test_errors_and_notes_stay_short():
    assert len(ask({"calculator": "ccg.destiny", "deck": "z\n" * 31_000})["error"]["text"]) < 2000
    deck, said = deck_read("a:\n" * 2000 + "60x1")
    assert (deck, len(said) < 2000, "1980 more notes" in said) == ((60, 1), True, True)


def test_the_table_says_which_names_were_short():
    def notes(*names):
        locations = [[{"id": name, "card": name}] for name in names]
        steps = ask({"calculator": "ccg.table", "locations": locations})["steps"]
        return [step["text"] for step in steps if step["rule"] == "ccg.card.name"]

    assert notes("hoth ice plains", "Kessel") == []
    assert notes("Docking Bay", "Kessel") == [
        "This name is not a card’s full name: we read “Docking Bay” as Yavin 4: Docking Bay."
    ]
