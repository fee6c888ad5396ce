"""A squad and a deck, saved in each way that people and spreadsheets save them, and the CSV that we save."""

import csv
import io
import re
import unicodedata
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_py import InputError
from rules_py.calculators.field import decode
from rules_py.minis import Figure, card_names, read_squad, squad
from rules_py.minis.squads.lists.sheets import write_sheet
from tests.support.lists import deck_read, squad_read

#: How each game is read, a table of its own with the quantities last, and what that holds.
GAMES = {
    "squad": (
        squad_read,
        [["Coût", "Name", "Count"], [55, "Darth Vader, Dark Jedi", 1], [10, "Twi’lek Bodyguard", 4]],
        {"Darth Vader, Dark Jedi": 1, "Twi'lek Bodyguard": 4},
    ),
    "deck": (
        deck_read,
        [["Destinée", "Title", "Copies"], [1, "Han, Chewie", 10], [5, "Défense", 6]],
        (16, Fraction(5, 2)),
    ),
}
QUANTITIES = ("Count", "Copies", "Qty", "Cards", "Number", "x", "Cartes", "Qté", "Ile", "Szt.", "Ilość", "Qty owned")


def saved(rows, **dialect):
    stream = io.StringIO()
    csv.writer(stream, **dialect).writerows(rows)
    return stream.getvalue()


def with_numbers(rows, write):
    return [[write(cell) if isinstance(cell, int) else cell for cell in row] for row in rows]


WAYS = {
    "commas": saved,
    "semicolons": lambda rows: saved(rows, delimiter=";"),
    "tabs": lambda rows: saved(rows, delimiter="\t"),
    "all quoted": lambda rows: saved(rows, quoting=csv.QUOTE_ALL),
    "Unix": lambda rows: saved(rows, lineterminator="\n"),
    "old Mac": lambda rows: saved(rows, lineterminator="\r"),
    "doubled line ends": lambda rows: saved(rows, lineterminator="\r\r\n"),
    "no last line end": lambda rows: saved(rows).rstrip(),
    "a mark": lambda rows: "\ufeff" + saved(rows),
    "a hint for Excel": lambda rows: "sep=;\r\n" + saved(rows, delimiter=";"),
    "decomposed accents": lambda rows: unicodedata.normalize("NFD", saved(rows)),
    "capitals": lambda rows: saved(rows).upper(),
    "padded": lambda rows: saved([[f" {cell}\xa0" for cell in row] for row in rows]),
    "a title": lambda rows: saved([["Hoth 2024", "", ""], ["", "", ""], *rows]),
    "empty margins": lambda rows: saved([["", *row, ""] for row in [["", "", ""], *rows, ["", "", ""]]]),
    "columns reversed": lambda rows: saved([row[::-1] for row in rows]),
    "numbered rows": lambda rows: saved([[index or "#", *row] for index, row in enumerate(rows)]),
    "notes": lambda rows: saved([[*row, "one;\ntwo" if index else "Notes"] for index, row in enumerate(rows)]),
    "a wrapped heading": lambda rows: saved([[*rows[0][:2], "How\nmany"], *rows[1:]]),
    "headings repeated": lambda rows: saved([*rows[:2], rows[0], *rows[2:]]),
    "a total": lambda rows: saved([*rows, ["", "Razem", rows[1][2] + rows[2][2]]]),
    "a bare total": lambda rows: saved([*rows, ["", "", rows[1][2] + rows[2][2]]]),
    "an average": lambda rows: saved([*rows, [2.5, "Average", 8]]),
    "decimal commas": lambda rows: saved(with_numbers(rows, "{},00".format), delimiter=";"),
    "scientific": lambda rows: saved(with_numbers(rows, "{:.2E}".format)),
    "numbers as text": lambda rows: saved(with_numbers(rows, "'{}".format)),
    "all in one column": lambda rows: saved([[line] for line in saved(rows).splitlines()]),
    "Markdown": lambda rows: "\n".join(f"| {' | '.join(map(str, row))} |" for row in [rows[0], ["---"] * 3, *rows[1:]]),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("game", GAMES)
def test_every_way_of_saving_gives_the_clean_result_under_every_heading(game, way):
    read, (headings, *rows), clean = GAMES[game]
    for quantity in QUANTITIES:
        text = WAYS[way]([[*headings[:2], quantity], *rows])
        assert read(decode(text.encode()))[0] == clean, text


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("heading", ["#", "No.", "N°", "Nr"])
def test_a_number_sign_counts_a_decks_cards_and_is_named_in_a_squad(heading, way):
    (figures, squad_notes), (deck, deck_notes) = (
        read(WAYS[way]([[*headings[:2], heading], *rows])) for read, (headings, *rows), _ in GAMES.values()
    )
    assert deck == GAMES["deck"][2] or "left out" in deck_notes
    assert figures == GAMES["squad"][2] or re.search("head it “Count”|the row “5” has no name", squad_notes)


@pytest.mark.parametrize("heading", [*QUANTITIES, "#", "No."])
def test_a_deck_of_two_columns(heading):
    assert deck_read(f"Destiny,{heading}\n1,10\n5,6")[0] == (16, Fraction(5, 2))


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("game", GAMES)
def test_another_encoding_is_refused_unless_it_is_named(game, encoding):
    read, rows, clean = GAMES[game]
    data = saved(rows).encode(encoding)
    with pytest.raises(InputError, match="Save it as CSV UTF-8"):
        decode(data)
    assert read(decode(data, encoding=encoding))[0] == clean


def own(name, *abilities):
    return Figure(name, "Sith", 12, 40, 17, 1, 20, abilities=abilities)


def formulas(text):
    """The cells that a spreadsheet would run, whichever separator it splits at and whether or not it heeds quotes."""
    number = r'[-+][0-9]+[,"]?'
    cells = re.split('[,;\t|\r\n"]', text)
    for delimiter in ",;\t| ":
        cells += [cell for row in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter) for cell in row]
    return [cell for cell in cells if cell.strip().startswith(tuple("=+-@")) and not re.fullmatch(number, cell)]


RISKY = st.text("a1 ;,|\t\n\r\"'=+-@#", min_size=1, max_size=8).filter(str.strip)


@pytest.mark.parametrize("name", ["a;=1+1", 'a";=1+1;"', "a,@b", "a|-b", "a;'=1", "Ewoks", "Name", "Average", "# a"])
def test_an_own_card_stays_text_and_reads_back(name):
    members = squad([(own(name, name, "Flight"), 2), ("Ewok", 1)]).figures
    assert formulas(write_sheet(members)) == []
    assert read_squad(write_sheet(members)).figures == members


@given(RISKY, RISKY)
def test_any_name_and_ability_stay_text_and_read_back(name, ability):
    text = write_sheet(squad([(own(name, ability, "Flight"), 2)]).figures)
    assert formulas(text) == []
    assert read_squad(text).figures[0].card == own(" ".join(name.split()), " ".join(ability.split()), "Flight")


def test_the_printed_cards_are_saved_plainly_and_read_back_without_a_note():
    text = write_sheet(squad(dict.fromkeys(card_names(), 1)).figures)
    assert "\u200b" not in text
    assert squad_read(text) == (dict.fromkeys(card_names(), 1), "")


def test_a_file_that_the_first_release_saved_opens_whole():
    text = (
        "\ufeffName,Count,Cost,Faction,Hit Points,Defense,Attack,Damage,Speed,Force,Size,Commander,Abilities\r\n"
        "a;=1+1,2,12,Sith,40,17,1,20,6,0,medium,,\r\n"
        '"\'=b, ""c"";\'=d",1,12,Sith,40,17,1,20,6,0,large,yes,"\'+x, Rend +20"\r\n'
    )
    second = replace(own('=b, "c";\'=d', "+x", "Rend +20"), size="large", commander=True)
    assert read_squad(decode(text.encode())).figures == squad([(own("a;=1+1"), 2), (second, 1)]).figures
