"""Squads as players publish them, with cards of every set."""

import json
from pathlib import Path

import pytest

from rules_py import ask
from rules_py.minis import Figure, figure, read_squad, squad
from rules_py.minis.cards import pool
from rules_py.minis.squads.lists import index
from rules_py.minis.squads.lists.choosing import UnreadableList
from rules_py.minis.squads.lists.sheets import write_sheet
from tests.support.lists import squad_read

LISTS = json.loads((Path(__file__).parents[2] / "data/squad_lists.json").read_text(encoding="utf-8"))["lists"]
HAN, LUKE = "Han Solo", "Luke Skywalker, Jedi Master"


def answered(text, wanted, **options):
    """Read a list, and answer each question with the one wanted card that it offers."""
    with pytest.raises(UnreadableList, match="Which card") as raised:
        read_squad(text, **options)
    chosen = {}
    for doubt in raised.value.doubts:
        (chosen[doubt.text],) = [card for card in doubt.cards if card.name in wanted]
    return read_squad(text, chosen=chosen, **options)


@pytest.mark.usefixtures("whole_pool")
@pytest.mark.parametrize("case", LISTS, ids=lambda case: case["id"])
def test_a_published_squad(case):
    wanted = [(each["name"], each["count"], each["cost"]) for each in case["figures"]]
    if case.get("may_ask"):
        assert len(squad_read(case["text"])[1]) < 600
        read = answered(case["text"], [name for name, *_ in wanted], limit=case["limit"])
    else:
        read = read_squad(case["text"], limit=case["limit"])
    assert [(each.name, each.count, each.cost) for each in read.figures] == wanted
    assert (read.cost, read.legal) == (case["cost"], case["legal"])


@pytest.mark.parametrize(
    "shape", ["{name}", "{line} {name} x2", "2x {name} ({line})", "{name} /{cost} - for the doors"]
)
def test_each_exact_name_is_its_card(whole_pool, shape):
    for start in range(0, len(whole_pool), 100):
        cards = whole_pool[start : start + 100]
        lines = [shape.format(name=pool.label(card), cost=card.cost, line=2 * card.cost) for card in cards]
        assert [each.card.id for each in read_squad("\n".join(lines)).figures] == [card.id for card in cards]


def test_each_exact_name_is_its_card_on_a_first_line_and_in_a_sentence(whole_pool):
    for card in (card for card in whole_pool if card.name != "Ewok"):
        for text in (f"{pool.label(card)}\n2 Ewoks", f"2 Ewoks and {pool.label(card).lower()}"):
            assert {each.card.id for each in read_squad(text).figures} == {card.id, figure("Ewok").id}, text


READ = [
    ("Luke, JM\nBoba BH\nGOWK", {LUKE: 1, "Boba Fett, Bounty Hunter": 1, "General Obi-Wan Kenobi": 1}),
    ("Captain Rex 33\nEwok x 2", {"Captain Rex": 1, "Ewok": 2}),
    ("Ben Kenobi & Chewie plus a pair of Jawas", {"Obi-Wan Kenobi": 1, "Chewbacca": 1, "Jawa": 2}),
    ("Lord Vader et quatre Stormtroopers", {"Lord Vader": 1, "Stormtrooper": 4}),
    ("Lord Vader i pięciu Stormtrooperów oraz dwie Jawy", {"Lord Vader": 1, "Stormtrooper": 5, "Jawa": 2}),
    ("My army is Yoda, a droideka, and two Ewoks.", {"Yoda": 1, "Destroyer Droid": 1, "Ewok": 2}),
    ("Han Solo with two Ewoks", {HAN: 1, "Ewok": 2}),
    ("two Jedi Watchmen, Sandtroopers on Dewbacks x3", {"Jedi Watchman": 2, "Sandtrooper on Dewback": 3}),
    ("C-3PO & R2-D2", {"C-3PO and R2-D2": 1}),
    ("R2-D2 and C-3PO", {"R2-D2": 1, "C-3PO": 1}),
    ("Han Solo - Chewbacca - Ewok", {HAN: 1, "Chewbacca": 1, "Ewok": 1}),
    ("Luke 74\nBoba (38)", {LUKE: 1, "Boba Fett, Enforcer": 1}),
    ("Vader (RotS)\nYoda [Clone Strike] 55", {"Darth Vader": 1, "Yoda": 1}),
    ("Boba Fett (Alliance and Empire)\nYoda CS 26/60", {"Boba Fett, Enforcer": 1, "Yoda": 1}),
    ("3 IG-100 Magnaguards\n181st Imperial Pilot x2", {"IG-100 MagnaGuard": 3, "181st Imperial Pilot": 2}),
    ("Jabba the Hutt, Crime Lord\nUgnaught Demo x3", {"Jabba, Crime Lord": 1, "Ugnaught Demolitionist": 3}),
    ("Han Solo, Scoundrell\nAkbar", {"Han Solo, Scoundrel": 1, "Admiral Ackbar": 1}),
    ("A New Hope\nHan Solo (VR)\nEwok (cheap) x2\n3 activations", {HAN: 1, "Ewok": 2}),
    ("Han Solo: 40 HP, 1 FP\nJawa x2 (reinforcements)", {HAN: 1}),
    ("Han Solo, 2 Ewoks, total 34", {HAN: 1, "Ewok": 2}),
    ("2 Young Jedi Knights (2x16)", {"Young Jedi Knight": 2}),
]
READ_IN_THE_WHOLE_POOL = [
    ("Darth Vader, 2 Dark Jedi", {"Darth Vader": 1, "Dark Jedi": 2}),
    ("Anakin, Jedi Knight\nHan, Stormtrooper", {"Anakin Skywalker, Jedi Knight": 1, HAN: 1, "Stormtrooper": 1}),
    ("2 X-1 Viper Droids\n2 Dark Trooper Phase 3", {"X-1 Viper Droid": 2, "Dark Trooper Phase III": 2}),
    ("Blizzard Scout 1\n2-1B x1\nStormtrooper AE 34", {"Blizzard Scout 1": 1, "2-1B": 1, "Stormtrooper": 1}),
    ("Death Watch\nMandalorian Scout x2\nMandalorian Soldier x1", {"Mandalorian Scout": 2, "Mandalorian Soldier": 1}),
    ("Vader LotF\nR2-D2 w/ Extended Sensor", {"Darth Vader, Legacy of the Force": 1, "R2-D2 with Extended Sensor": 1}),
]


@pytest.mark.parametrize(("text", "expected"), READ)
def test_a_way_of_writing(core_only, text, expected):
    assert squad_read(text)[0] == expected


@pytest.mark.parametrize(("text", "expected"), READ + READ_IN_THE_WHOLE_POOL)
def test_a_way_of_writing_in_the_whole_pool(whole_pool, text, expected):
    assert squad_read(text)[0] == expected


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Han", "other cards too"),
        ("Luke 74", "the only such card that costs 74"),
        ("Boba Fett (62)", "that is the cost of Boba Fett, Bounty Hunter"),
        ("Ewok - for the doors", "“for the doors” was taken as a remark"),
        ("C-3PO and R2-D2", "the name of one card"),
        ("Darth Vader (60)", "Which card"),
        ("Han Solo (Captain of the Falcon)", "is no card that we know"),
    ],
)
def test_a_guess_is_said(text, said):
    assert said in squad_read(text)[1]


def test_only_an_unknown_name_says_that_this_copy_has_the_core(core_only):
    assert ["only the core" in squad_read(text)[1] for text in ("Ewok\nLobot", "Ewok\nLuke")] == [True, False]


@pytest.mark.parametrize(
    "name", ["Jedi Knight (rots-12)", "Boba Fett, Mercenary (fu-47)", "Luke Skywalker, Jedi (kotor-31)"]
)
def test_a_stored_card_that_this_copy_lacks_is_not_taken_for_another(core_only, name):
    assert squad_read(f"{name}\nEwok")[0] is None


def test_namesakes_are_asked_about_and_told_apart(whole_pool):
    assert "“Jedi Guardian (Republic)” or “Jedi Guardian (Old Republic)”" in squad_read("Jedi Guardian\nEwok")[1]
    for text in ("Jedi Guardian (CotF)", "Name,Faction\nJedi Guardian,Old Republic"):
        assert read_squad(text).figures[0].card.faction == "Old Republic"


def test_a_question_stays_short(whole_pool):
    for name in ("Luke", "Jedi", "Trooper", "Luke & Leia & Vader & Grievous"):
        for lang in ("en", "fr", "pl"):
            assert len(ask({"calculator": "minis.squad", "text": name}, lang)["error"]["text"]) < 600


def test_an_own_card_keeps_its_name_when_a_later_set_prints_it():
    own = Figure("Yoda", "Rebel", 55, 140, 22, 15, 20)
    assert read_squad(write_sheet(squad([(own, 1)]).figures)).figures[0].card.id == "own:Yoda"
    both = read_squad("Yoda\nYoda (cs-26)", own_cards=[own])
    assert [each.card for each in both.figures] == [own, figure("Yoda")]


def test_exact_names_of_the_first_set_do_not_wait_for_the_pool(monkeypatch):
    monkeypatch.delattr(pool, "listings")
    assert read_squad("Darth Vader, Dark Jedi 55\n2 Stormtroopers\n4-LOM x1\nTotal: 86").cost == 86


def test_the_names_are_arranged_once():
    read_squad("Yoda")
    first = index.all_sets()
    read_squad("Ackbar", own_cards=[Figure("Rey")])
    assert index.all_sets() is first
