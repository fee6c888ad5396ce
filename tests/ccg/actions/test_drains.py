import pytest

from tests.support.tables import HOTH, SHIELDED, TATOOINE, Game


@pytest.mark.parametrize(
    ("locations", "side", "card", "place", "amount"),
    [
        (HOTH, "light", "Han Solo", "Ice Plains", 2),
        (SHIELDED, "light", "Han Solo", "Ice Plains", 2 - 1),
        (HOTH, "light", "Han Solo", "Mountains", 1 + 1),
        (HOTH, "dark", "Bossk", "Mountains", 0),
        (SHIELDED, "dark", "Bossk", "Defensive Perimeter", 1 + 1),
        (HOTH, "dark", "Infantry Battle Droid", "North Ridge", 1),
        (HOTH, "dark", "Probe Droid", "North Ridge", 1),
        ("Kessel", "light", "X-wing", "Kessel", 2 + 1),
        ("Kessel", "dark", "TIE Fighter", "Kessel", 1),
        ("Clouds, Hoth", "dark", "TIE Fighter", "Clouds", 1 + 1),
    ],
)
def test_a_drain_takes_the_opponents_icons_and_the_modifiers_of_ones_own_half(locations, side, card, place, amount):
    outcome = Game(f"{side} control", locations, f"{card} @ {place}").do("drain", location=place)
    assert (outcome.cost, outcome.amount) == (0, amount)


@pytest.mark.parametrize(
    ("cards", "reasons"),
    [
        (["Bantha"], {"when:no_presence", "needed:short"}),
        (["Bossk", "Han Solo"], {"when:opposed"}),
        (["Probe Droid", "Han Solo"], {"when:opposed"}),
    ],
)
def test_a_drain_takes_control(cards, reasons):
    game = Game("dark control", TATOOINE, *(f"{card} @ Mos Eisley" for card in cards))
    assert game.why_not("drain", location="Mos Eisley") == reasons


def test_an_undercover_spy_forbids_a_drain():
    game = Game("dark control", TATOOINE, "Bossk @ Cantina")
    game.table = game.table.put("Leia Organa", at="Cantina", undercover=True)
    assert game.why_not("drain", location="Cantina") == {"spy:blocks"}


def test_a_location_is_drained_once_in_each_of_ones_control_phases():
    game = Game("dark control", TATOOINE, "Bossk @ Cantina", "Garindan @ Mos Eisley")
    game.do("drain", location="Cantina")
    assert game.why_not("drain", location="Cantina") == {"when:again"}
    game.skip_to("dark deploy")
    assert game.why_not("drain", location="Mos Eisley") == {"phases:wrong"}
    game.skip_to("light control")
    game.skip_to("dark control")
    game.do("drain", location="Cantina")


def test_even_a_droid_that_has_drained_spoils_the_next_location():
    game = Game("light control", TATOOINE, "Han Solo @ Mos Eisley", "C-3PO @ Mos Eisley", "Arcona @ Cantina")
    game.do("drain", location="Mos Eisley")
    game.do("location_text", "C-3PO", to="Cantina")
    assert game.why_not("drain", location="Cantina") == {"when:spoiled"}


def test_a_drain_stays_open_through_a_refusal_and_closes_with_the_next_action():
    game = Game("dark control", HOTH, "Bossk @ North Ridge", "Garindan @ Mountains", "Snowspeeder @ Ice Plains")
    game.do("drain", location="North Ridge")
    assert game.why_not("drain", location="Hoth")
    assert game.table.drain.location == "Hoth: North Ridge"
    assert "Light loses 1 Force" in str(game.do("drain", location="Mountains"))
    assert game.why_not("react_move", "Snowspeeder", to="North Ridge") == {"move:elsewhere"}
    game.do("complete_drain")
    assert game.why_not("complete_drain") == {"when:none_open"}


def test_activation_counts_ones_own_icons_and_one_more_once_a_turn():
    game = Game("dark activate", HOTH)
    game.table = game.table.with_force(light=0, dark=2)
    assert game.do("activate").amount == (1 + 1 + 2 + 1 + 2 + 1) + 1
    assert game.table.force == {"light": 0, "dark": 11}
    assert game.why_not("activate") == {"activate:again"}
    game.skip_to("dark move")
    assert game.why_not("go_to_phase", phase="control") == {"phases:past"}
