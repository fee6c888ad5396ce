import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_py import InputError, ask
from rules_py.minis import Figure, card_names, figure, read_squad, squad
from rules_py.minis.squads.lists.sheets import write_sheet
from tests.support.wording import worded

VADER, LUKE = "Darth Vader, Dark Jedi", "Luke Skywalker, Jedi Knight"
PATROL = {VADER: 1, "Stormtrooper Officer": 1, "Elite Stormtrooper": 1, "Stormtrooper": 4}
EXPORT = (
    "--Night Watch--\n55 Darth Vader, Dark Jedi\n14 Stormtrooper Officer\n11 Elite Stormtrooper\n20 Stormtrooper x4\n"
)
GUARDS = {VADER: 1, "Stormtrooper": 5}


def counts(text, **options):
    return {each.name: each.count for each in worded(read_squad(text, **options)).figures}


def refusal(text, lang="en"):
    error = ask({"calculator": "minis.squad", "text": text}, lang)["error"]
    assert error["field"] == "text"
    return error["text"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Luke Skywalker Jedi knight\nhan solo\nwookie soldier", {LUKE: 1, "Han Solo": 1, "Wookiee Soldier": 1}),
        (EXPORT + "\n(100pts. 7 activations)", PATROL),
        (
            EXPORT + "\nPreferred Reinforcements:\n(Jabba) 9 Ewok x3\n(Lobot) 3 Ugnaught\n\n(100pts. 7 activations)",
            PATROL,
        ),
        ("--X--\n5 Stormtrooper\n(5pts. 1 activations)", {"Stormtrooper": 1}),
        ("--Han Solo--\n3 Ewok", {"Ewok": 1}),
        ("55 Darth Vader, Dark Jedi\n5 Stormtrooper\n21 4-LOM", {VADER: 1, "Stormtrooper": 1, "4-LOM": 1}),
        ("7 Snowtrooper\n5 Stormtrooper", {"Snowtrooper": 1, "Stormtrooper": 1}),
        ("28 Han Solo\n20 Rebel Trooper", {"Han Solo": 1, "Rebel Trooper": 4}),
        ("1 Han Solo\n5 Rebel Trooper\n3 Ewok", {"Han Solo": 1, "Rebel Trooper": 5, "Ewok": 3}),
        ("5 Stormtroopers\n3 Ewoks", {"Stormtrooper": 5, "Ewok": 3}),
        ("Han Solo, 3 Ewok, 5 Rebel Trooper", {"Han Solo": 1, "Ewok": 3, "Rebel Trooper": 5}),
        ("Jawa x2 (5 each)", {"Jawa": 2}),
        ("20 Stormtrooper", {"Stormtrooper": 20}),
        ("14 Stormtrooper Officer", {"Stormtrooper Officer": 1}),
        ("2 Boba Fett", {"Boba Fett": 2}),
        (
            "Rebels - 100 pts\n1x Han Solo (28)\n4x Elite Hoth Trooper (48)\nTotal: 76",
            {"Han Solo": 1, "Elite Hoth Trooper": 4},
        ),
        ("Hoth Defence (150 points)\n4 x Elite Hoth Trooper (12)\n2×Jawa [10]", {"Elite Hoth Trooper": 4, "Jawa": 2}),
        (
            "Boba Fett - 50\nSnowtrooper x 2 - 14\n3 Stormtroopers 15",
            {"Boba Fett": 1, "Snowtrooper": 2, "Stormtrooper": 3},
        ),
        ("Stormtrooper - 5\nSnowtroopers – 21 pts\nEwok 3", {"Stormtrooper": 1, "Snowtrooper": 3, "Ewok": 1}),
        ("5 Stormtrooper 25\n3 Ewok 3", {"Stormtrooper": 5, "Ewok": 3}),
        ("Han Solo: 1\nEwok: 3\nJawa (2)", {"Han Solo": 1, "Ewok": 3, "Jawa": 2}),
        (
            "Obi-Wan Kenobi, Han Solo, 2 Rebel Troopers, Ewok x3",
            {"Obi-Wan Kenobi": 1, "Han Solo": 1, "Rebel Trooper": 2, "Ewok": 3},
        ),
        ("Darth Vader, Dark Jedi, Stormtrooper x5", GUARDS),
        ("Empire: Darth Vadar, Dark Jedi and 5 Stormtroopers.", GUARDS),
        ("Luke Skywalker, Rebel, Rebel Trooper", {"Luke Skywalker, Rebel": 1, "Rebel Trooper": 1}),
        ("Han Solo, Han, Boba, Boba", {"Han Solo": 2, "Boba Fett": 2}),
        ("Mara Jade, Ewok; Palpatine", {"Mara Jade, Emperor's Hand": 1, "Ewok": 1, "Emperor Palpatine": 1}),
        ("4-LOM\nIG-88 x1\n1 R2-D2 8\nC3PO\n4 LOM\nig 88", {"4-LOM": 2, "IG-88": 2, "R2-D2": 1, "C-3PO": 1}),
        (
            "Twi’lek Bodyguard\nTwilek bodyguards x2\nTwi'lek Scoundrel",
            {"Twi'lek Bodyguard": 3, "Twi'lek Scoundrel": 1},
        ),
        ("Darth Vader (Dark Jedi)\nLuke Skywalker [Rebel] (17)", {VADER: 1, "Luke Skywalker, Rebel": 1}),
        ("Rebel Trooper RS 18\nRebel Trooper (rebel storm n°19) x2\nRS 18\n2x Rebel Trooper #19", {"Rebel Trooper": 6}),
        ("Luke (RS 9)\nStormtrooper 36/60\nStormtrooper, RS 37", {LUKE: 1, "Stormtrooper": 2}),
        ("Rebel Trooper (18)\nHan Solo (Rebel)", {"Rebel Trooper": 1, "Han Solo": 1}),
        (
            "My squad:\n- Han Solo\n* Chewbacca\n3. Ewok\n• 2 Bothan Spies",
            {"Han Solo": 1, "Chewbacca": 1, "Ewok": 1, "Bothan Spy": 2},
        ),
        ("\ufeffHan\u00a0Solo\r\n\r\n-----\r\nHan Solo\r\nJawa x0", {"Han Solo": 2}),
        ('Name,Count\n"Darth Vader, Dark Jedi",1\nStormtrooper,5', GUARDS),
        ("Name,Count,Cost\nDarth Vader, Dark Jedi,1,55\nStormtrooper,5,25\nTotal,6,80", GUARDS),
        ("Mon équipe;;\n;;\nQté;Figurine;Coût\n1;Darth Vader, Dark Jedi;55\n5,0;Stormtrooper;5\n;;", GUARDS),
        ("Lp.\tNAZWA\tIlość\tUwagi\n1\tDarth Vader, Dark Jedi\t\twódz\n2\tStormtrooper\t5", GUARDS),
        ("| Figure | Qty |\n|---|---|\n| Darth Vader, Dark Jedi | 1 |\n| Stormtrooper | 5 |", GUARDS),
        ('```\nName,Count\n"Darth Vader,\nDark Jedi",１\nStormtrooper,5E+00\n```', GUARDS),
        ("Name\nDarth Vader, Dark Jedi\nStormtrooper x5", GUARDS),
        ('"Darth Vader, Dark Jedi";1;55\nStormtrooper;5;25', GUARDS),
        ("1\tDarth Vader, Dark Jedi\tImperial\n5\tStormtrooper\tImperial", GUARDS),
        ("Darth Vader, Dark Jedi,1\nStormtrooper,5", GUARDS),
    ],
)
def test_a_list_reads_right(text, expected):
    assert list(counts(text).items()) == list(expected.items())


@pytest.mark.parametrize(
    "shape", ["{name}", "{line} {name} x2", "2x {name} ({line})", "{name} x 2 - {line}", "2 {name}s {line}"]
)
def test_every_card_in_every_shape(shape):
    entries = [shape.format(name=name, line=2 * figure(name).cost) for name in card_names()]
    expected = dict.fromkeys(card_names(), 1 if shape == "{name}" else 2)
    assert counts("\n".join(entries)) == counts(", ".join(entries).lower()) == expected


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("wookie soldier", "“wookie soldier” was read as Wookiee Soldier"),
        ("Han Solo (27)", "Han Solo was counted at 28"),
        ("Han Solo\nTotal: 30", "gives a total of 30, but the cards add up to 28"),
        (EXPORT, "“--Night Watch--” was taken as a title"),
        ("Jabba the Hutt\nReinforcements:\nEwok", "“Ewok” belongs to the reinforcements"),
    ],
)
def test_it_says_how_it_read(text, said):
    assert said in str(read_squad(text))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Luke", f"“{LUKE}”, “Luke Skywalker, Rebel”"),
        ("Vader, Stormtrooper", "Which card do you mean by “Vader”"),
        ("Chewbie", "Did you mean “Chewbacca”"),
        ("Han Solo RS 3", "“Han Solo” or “Chewbacca”"),
        ("5 Stormtrooper", "a cost or a quantity"),
        ("Gandalf - 55 pts\nHan Solo", "Gandalf"),
        ("Snowtrooper Drummer", "no card that we know"),
        ("Han Solo Chewbacca", "no card that we know"),
        ("Han Solo\n42", "Line 2"),
        ("Ewok x201", "limit of 200"),
        ("Ewok x-2", "Line 1"),
        ("Ewok x1.5", "Line 1"),
        ("Ewok x" + "9" * 5000, "Line 1"),
        (" \n", "names no figure"),
        ("Ewok\n" * 13_000, "64 kB"),
        ("Name,Count\nEwok,two", "“two” is not a whole number"),
        ("Name,Count\nEwok,1.5", "“1.5” is not a whole number"),
        ("Name,Count\n,2\nEwok,1", "has no name"),
        ("Count,Cost\n1,28", "Head that column “Name”"),
        ("Figur;Count;Cost\nHan Solo;1;28", "Head that column “Name”"),
        ("Name,Anzahl\nEwok,2", "“Anzahl”"),
        ("Ewok\nName,Count\nJawa,1", "above the table"),
        ("Name,HP,Defense\nGandalf,100,20", "needs a cost"),
        ("PK\x03\x04junk", "Save it as CSV"),
    ],
    ids=lambda each: each[:30],
)
def test_it_refuses_with_the_cause(text, said):
    assert said in refusal(text)
    assert refusal(text, "fr") != refusal(text, "pl")


def test_one_error_lists_every_bad_line():
    text = refusal("Vader\nHan Solo\nGandalf\n\nLeia")
    assert [f"Line {line}:" in text for line in range(1, 6)] == [True, False, True, False, True]


@given(
    st.lists(st.sampled_from([*'"\n,;\tx-(): ', "Name", "Ewok", "Luke", "3", "RS", "Total", "Count", "é"])).map("".join)
)
def test_any_text_is_read_or_refused(text):
    answer = ask({"calculator": "minis.squad", "text": text})
    assert "result" in answer or answer["error"]["field"] == "text"


@pytest.mark.parametrize(
    ("figures", "limit", "problems"),
    [
        ({"Boba Fett": 1, "Jabba the Hutt": 1}, 100, ()),
        ({"Boba Fett": 1, "Jabba the Hutt": 1}, 99, ("points",)),
        ({"Princess Leia, Captive": 1, "Princess Leia, Senator": 1}, 100, ("unique",)),
        ({VADER: 1, "Darth Vader, Sith Lord": 1, "Han Solo": 1}, 100, ("factions", "points", "unique")),
        ({"Stormtrooper": 40, "Han Solo": 0}, 200, ()),
    ],
)
def test_legality(figures, limit, problems):
    assert worded(squad(figures, limit=limit)).problems == problems


@pytest.mark.parametrize(
    "name", ["=1+1", "<img src=x>", "@SUM(A1)", "-2", "'=x", 'Żuk, "le Rusé"', "Total", "Han Sola", "+++"]
)
def test_a_csv_is_inert_and_reads_back(name):
    own = Figure(
        name, "Sith", 12, 40, 17, -1, 20, speed=8, abilities=("=cmd()", "Speed 8"), powers=("Heal 30",), commander=True
    )
    written = squad([(own, 2), *((each, 1) for each in card_names())])
    text = write_sheet(written.figures)
    cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row]
    assert [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))] == ["-1"]
    assert worded(read_squad(text)).figures == written.figures


def test_own_cards_can_be_named_in_a_list():
    cards = [{"name": "HK-47", "cost": 30, "faction": "sith", "abilities": ["Unique"]}]
    result = ask({"calculator": "minis.squad", "text": "2x HK 47, Ewok", "cards": cards})["result"]
    assert (result["cost"], result["problems"]) == (63, ["unique"])
    taken = ask({"calculator": "minis.squad", "text": "Ewok", "cards": [{"name": "ewok", "cost": 1}]})
    assert taken["error"]["field"] == "cards[0].name"


def test_a_negative_count_is_refused():
    with pytest.raises(InputError, match="fewer than 0"):
        squad({"Ewok": -1})
