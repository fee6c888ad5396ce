"""At, present, with; capacity; who pilots."""

import pytest

from rules_py.ccg import at, is_with, piloted, present_at, present_with
from rules_py.ruling import InputError
from tests.support.tables import CORVETTE, DESTROYER, FARM, HOTH, SPEEDER, TATOOINE, Game, table_of
from tests.support.wording import worded

NESTED = table_of(
    TATOOINE,
    f"{DESTROYER} @ Tatooine",
    f"Darth Vader > {DESTROYER}",
    f"Skiff > {DESTROYER}",
    "Bossk > Skiff",
    f"Imperial Walker > {DESTROYER}",
    "General Veers > Imperial Walker",
    "Bantha @ Mos Eisley",
    "Stormtrooper > Bantha",
    "Han Solo @ Mos Eisley",
    "Garindan",
)


@pytest.mark.parametrize(
    ("card", "location", "present"),
    [
        (DESTROYER, "Tatooine", "Tatooine"),
        ("Darth Vader", "Tatooine", DESTROYER),
        ("Skiff", "Tatooine", DESTROYER),
        ("Bossk", "Tatooine", DESTROYER),
        ("General Veers", "Tatooine", "Imperial Walker"),
        ("Stormtrooper", "Tatooine: Mos Eisley", "Tatooine: Mos Eisley"),
        ("Garindan", None, None),
    ],
)
def test_a_card_is_at_its_location_and_present_inside_the_first_hull(card, location, present):
    assert worded(at(NESTED, card)).at == location
    assert worded(present_at(NESTED, card)).present_at == present


@pytest.mark.parametrize(
    ("first", "second", "together", "present"),
    [
        ("Darth Vader", "Bossk", True, True),
        ("Darth Vader", "Imperial Walker", True, True),
        ("Darth Vader", "General Veers", True, False),
        ("General Veers", "Imperial Walker", True, False),
        ("Stormtrooper", "Han Solo", True, True),
        ("Han Solo", "Darth Vader", False, False),
        ("Han Solo", "Han Solo", False, False),
        ("Garindan", "Han Solo", False, False),
    ],
)
def test_with_takes_one_location_and_present_with_one_place(first, second, together, present):
    for pair in (first, second), (second, first):
        assert worded(is_with(NESTED, *pair)).together is together
        assert worded(present_with(NESTED, *pair)).together is present


def test_two_cards_in_hand_are_not_with_each_other():
    table = table_of(HOTH, "Han Solo", "Chewbacca")
    assert not is_with(table, "Han Solo", "Chewbacca").together
    assert not present_with(table, "Han Solo", "Chewbacca").together


def test_an_undercover_spy_is_at_its_site_but_not_present():
    ruling = worded(present_at(table_of(HOTH).put("Garindan", at="Ice Plains", undercover=True), "Garindan"))
    assert (ruling.at, ruling.present_at) == ("Hoth: Ice Plains", None)


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        (["Rogue 1 @ Ice Plains"], False),
        (["Rogue 1 @ Ice Plains", "Han Solo > Rogue 1"], True),
        (["Rogue 1 @ Ice Plains", "Han Solo > Rogue 1 / passenger"], False),
        (["Rogue 1 @ Ice Plains", "Leia Organa > Rogue 1"], False),
        (["Snowspeeder @ Ice Plains"], True),
        (["Snowspeeder"], False),
        (["Tauntaun @ Ice Plains"], True),
        (["Lift Tube @ Ice Plains"], True),
        ([f"{SPEEDER} @ Ice Plains", f"C-3PO > {SPEEDER}"], True),
        ([f"{SPEEDER} @ Ice Plains", f"R2-D2 > {SPEEDER}"], False),
        (["X-wing @ Hoth"], True),
        (["X-wing @ Ice Plains"], False),
    ],
)
def test_who_is_piloted(cards, expected):
    table = table_of(HOTH, *cards)
    assert worded(piloted(table, table.pieces[0].id)).piloted is expected


def test_a_craft_in_a_hold_or_crashed_is_unpiloted_whoever_is_aboard():
    assert not worded(piloted(NESTED, "Imperial Walker")).piloted
    assert not worded(piloted(table_of(HOTH).put("Snowspeeder", at="Ice Plains", crashed=True), "Snowspeeder")).piloted


def test_pilots_or_passengers_is_one_pool():
    game = Game("light deploy", HOTH, "Rogue 1 @ North Ridge", "Han Solo", "Leia Organa", "Luke Skywalker")
    game.do("deploy", "Han Solo", to="Rogue 1")
    game.do("deploy", "Leia Organa", to="Rogue 1")
    assert [piece.slot for piece in game.table.on("Rogue 1")] == ["pilot", "passenger"]
    for slot in "pilot", "passenger":
        assert game.why_not("deploy", "Luke Skywalker", to="Rogue 1", slot=slot) == {"capacity:full"}


@pytest.mark.parametrize(
    ("card", "craft", "slot", "reason"),
    [
        ("Leia Organa", "Red 5", "pilot", "capacity:not_pilot"),
        ("C-3PO", "Red 5", "astromech", "capacity:not_astromech"),
        ("Leia Organa", "Red 5", None, "capacity:none"),
        ("R2-D2", SPEEDER, "driver", "capacity:not_driver"),
        ("X-wing", CORVETTE, None, "capacity:none"),
        ("Snowspeeder", CORVETTE, "passenger", "capacity:not_passenger"),
        ("Han Solo", "Skiff", None, "capacity:opposing"),
        ("Han Solo", "Chewbacca", None, "capacity:not_craft"),
    ],
)
def test_a_slot_takes_only_those_who_fit(card, craft, slot, reason):
    place = "Tatooine" if craft == CORVETTE else FARM
    game = Game("light deploy", TATOOINE, f"{craft} @ {place}", card)
    assert game.why_not("deploy", card, to=craft, slot=slot) == {reason}


def test_those_inside_a_carried_craft_fill_its_slots_and_not_the_carriers():
    crew = [f"Rebel Trooper > {CORVETTE}"] * 4
    table = table_of(HOTH, f"{CORVETTE} @ Hoth", *crew, f"Rogue 1 > {CORVETTE}", "Leia Organa > Rogue 1")
    assert len(table.within(CORVETTE)) == 6
    with pytest.raises(InputError, match="C-3PO cannot be aboard Corellian Corvette"):
        table.put("C-3PO", aboard=CORVETTE)
