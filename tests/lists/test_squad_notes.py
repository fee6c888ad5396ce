"""Whatever is guessed or left out in a squad's list is said beside the result."""

import pytest

from rules_py import ask
from rules_py.minis import card_names, figure, read_squad
from tests.support.lists import squad_read

TROOPER, HAN, VADER = "Rebel Trooper", "Han Solo", "Darth Vader, Dark Jedi"
OWN = "Name,Faction,Cost,HP,Defense,Attack,Damage,Commander\n"


@pytest.mark.parametrize(
    ("text", "figures", "said"),
    [
        ("Rebel Troopers (5)", {TROOPER: 5}, "5 was read as the quantity"),
        ("Rebel Trooper (5)", {TROOPER: 1}, "5 was read as a cost"),
        ("Han Solo (28)\nRebel Troopers (5)", {HAN: 1, TROOPER: 1}, "5 was read as a cost"),
        ("Rebel Commando [14]", {"Rebel Commando": 1}, "14 was read as a cost"),
        ("Rebel Trooper (4)", {TROOPER: 4}, "4 was read as the quantity"),
        ("20 Rebel Trooper", {TROOPER: 20}, "20 was read as the quantity"),
        ("Rebel Trooper (18)", {TROOPER: 1}, "collector number"),
        ("Rebel Troopers", {TROOPER: 1}, "gives no quantity"),
        ("Han Solo\n4. Rebel Trooper", {HAN: 1, TROOPER: 1}, "place in the list"),
        ("Rebel Trooper 4 x 5 = 20", {TROOPER: 4}, "4 was read as the quantity"),
        ("Rebel Trooper (4 × 5 pts)", {TROOPER: 4}, "4 was read as the quantity"),
        ("4 x 5 Rebel Trooper", {TROOPER: 4}, "4 was read as the quantity"),
        ("Han", {HAN: 1}, "not exactly its name"),
        ("General Veer", {"General Veers": 1}, "not exactly its name"),
        ("Han Solo, Imperial", {HAN: 1}, "not exactly its name"),
        ("Han Solo (Imperial)", {HAN: 1}, "not exactly its name"),
        ("Greedo, Scoundrel", {"Greedo": 1, "Twi'lek Scoundrel": 1}, "“Greedo, Scoundrel” was read as two cards"),
        ("IG-200 MegaSentry\nHan Solo", {HAN: 1}, "If it is a card"),
        ("Chewbie\nHan Solo", {HAN: 1}, "nearest would be Chewbacca"),
        ("Han Solo\n// Chewbacca", {HAN: 1}, "taken as a title"),
        ("# Han Solo\nHan Solo", {HAN: 2}, "“# Han Solo” names a card, so it was counted"),
        ("Name,Count,Notes\nEwok,2,\n,,Han Solo", None, "has no name"),
        ("Han Solo\nAverage: 28", {HAN: 1}, "total or an average"),
        ("Name,#\nRebel Trooper,3", {TROOPER: 1}, "“#” was left out. If it holds the quantities"),
        ("Name,\nRebel Trooper,3", {TROOPER: 1}, "no. 2 was left out"),
        ("Name,Number\nRebel Trooper,3", {TROOPER: 3}, "“Number” was read as the quantity"),
        ("Name,Count,,Name,Count\nRebel Trooper,3,,Ewok,2", {TROOPER: 3}, "“Name” and “Count” were left out"),
        ("Name,Count\nRebel Trooper,3,Ewok,2", {TROOPER: 3}, "beyond the last heading"),
        ("Count,Name\n,Rebel Trooper", {TROOPER: 1}, "gives no quantity"),
        ("Name,Count\nRebel Trooper x2,3", {TROOPER: 3}, "3 was read as the quantity"),
        ("Name,Count\nRebel Trooper,3\nAverage,3", {TROOPER: 3}, "total or an average"),
        ("Name,Count\nRebel Trooper,3\nHan Solo,1\n,4", {TROOPER: 3, HAN: 1}, "total or an average"),
        ("Name,Count\nRebel Trooper,3\nReinforcements:,\nEwok,2", {TROOPER: 3}, "“Ewok, 2” belongs to the reinf"),
        ('Name,Count,Note\nRebel Trooper,3,"\nEwok,2,"', {TROOPER: 3}, "Lines 2 to 3 were read as one row"),
        ("Name,HP,Defense,Attack\nHan Solo,90,17,+9", {HAN: 1}, "(Hit Points “90”, Attack “+9”)"),
        ("Name,Faction,Abilities\nHan Solo,Sith,Flight", {HAN: 1}, "(faction “Sith”, abilities “Flight”)"),
        ("Name,Faction,Count\nLuke Skywalker,Rebel,2", {"Luke Skywalker, Rebel": 2}, ""),
        ("Name,Title,Count\nDarth Vader,Dark Jedi,2", {VADER: 2}, ""),
        ("Name,Count\nRebel Trooper,3\n\nQty;Figure\n1;Han Solo", {TROOPER: 3, HAN: 1}, ""),
        ('Name,Count,Note\nRebel Trooper,3,"big\nEwok,2,small', None, "quotation mark is opened and not closed"),
        (OWN + "Yoda,Sith,55,90,20,9,20,\nYoda,Sith,56,90,20,9,20,", None, "already called “Yoda”"),
        (OWN + 'Yoda,Sith,55,"1,000",20,9,20,', None, "“1,000” is not a whole number"),
        ("Han Solo\n2x Strike Team", None, "“2x Strike Team” is no card"),
        ('{"version": 1, "map": {"width": 3}, "figures": []}', None, "such as a saved map"),
        ("<html><body>Han Solo</body></html>", None, "web page"),
    ],
)
def test_a_doubt_is_said(text, figures, said):
    read = squad_read(text)
    assert read[0] == figures
    assert said in read[1]


@pytest.mark.parametrize("shape", ["{name} 2 x {cost} = {line}", "{name} {cost} x 2", "{name} (2x{cost})"])
def test_either_number_of_a_product_may_be_the_quantity(shape):
    lines = [shape.format(name=name, cost=figure(name).cost, line=2 * figure(name).cost) for name in card_names()]
    assert squad_read("\n".join(lines))[0] == dict.fromkeys(card_names(), 2)


@pytest.mark.parametrize(
    "title",
    ["Hoth", "Echo Base, Hoth", "Vader's Fist", "Han and Chewie", "501st Legion", "Open 12/05/2024", "Żółta eskadra"],
)
def test_a_plain_title_is_passed_over_with_a_word(title):
    figures, said = squad_read(f"{title}\nHan Solo\n2x Ewok")
    assert figures == {HAN: 1, "Ewok": 2}
    assert f"“{title}” was taken as a title" in said


@pytest.mark.parametrize("text", ["Rey", "2x Rey\nEwok", "Rey\nKylo Ren\nEwok", "Han Solo and Rey\nEwok"])
def test_an_unknown_card_is_no_title(text):
    figures, said = squad_read(text)
    assert (figures, "is no card that we know" in said) == (None, True)


@pytest.mark.parametrize(("cell", "commander"), [("Followers get +2", True), ("tak", True), ("non", False)])
def test_a_commander_effect_in_words_makes_a_commander(cell, commander):
    assert read_squad(f"{OWN}Yoda,Sith,55,90,20,9,20,{cell}").figures[0].card.commander == commander


def test_a_clean_list_needs_no_note():
    assert squad_read("Han Solo (28)\n2 Rebel Troopers\nEwok x3 - 9") == ({HAN: 1, TROOPER: 2, "Ewok": 3}, "")


def test_errors_and_notes_stay_short():
    said = ask({"calculator": "minis.squad", "text": "z\n" * 31_000})["error"]["text"]
    assert (len(said) < 2000, "30989 more problems" in said) == (True, True)
    figures, said = squad_read("Han\n" * 500 + "Jawa (5)")
    assert (figures, len(said) < 5000) == ({HAN: 500, "Jawa": 1}, True)
    assert "480 more notes" in said
    assert "read as a cost" in said
    cards = [{"name": f"Clone {'a' * n}", "cost": 1} for n in range(1, 70)]
    assert len(squad_read("Clone", cards=cards)[1]) < 600
