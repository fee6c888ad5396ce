"""Cards and locations entered by their numbers. Those here are made up."""

import pytest

from rules_py import ask
from rules_py.ccg.cards.core import CARDS
from rules_py.ccg.cards.locations import LOCATIONS
from rules_py.ccg.cards.printed_destiny import printed_destiny
from tests.support.tables import answers, question

HOTH = {"ridge": "North Ridge", "ice": "Ice Plains", "peaks": "Mountains", "hoth": "Hoth"}


def own(kind, side="light", **numbers):
    kind, _, subtype = kind.partition(" ")
    return {"title": "Mine", "side": side, "type": kind, "subtype": subtype or None, **numbers}


def do(kind, card, to, **more):
    return {"do": kind, "cards": [card], "to": to, **more}


def legal(*parts, **more):
    return [answer["legal"] for answer in answers(*parts, **more)]


def test_a_pilot_and_a_vehicle_fight_by_their_numbers():
    cards = {
        "tank": (own("vehicle combat", power=5, enclosed=True, capacity={"pilots": 1}), "ice"),
        "ace": (own("character", power=2, ability=4, pilot=True, pilot_power_bonus=3), "tank"),
        "beast": (own("vehicle creature", power=1, ability="1/4"), "ice"),
    }
    asks = [{"ask": name, "side": "light", "location": "ice"} for name in ("power", "battle_destiny_ability")]
    assert answers([HOTH], cards, *asks, {"ask": "present_at", "card": "ace"}) == [5 + 3 + 1, 4.25, "tank"]


def test_a_known_card_takes_other_numbers_and_keeps_the_rest():
    cards = {
        "han": ({"card": "Han Solo", "landspeed": 2}, "ridge"),
        "at": ({"card": "Imperial Walker", "landspeed": 3}, "ridge"),
    }
    assert legal([HOTH], cards, do("landspeed", "han", "peaks")) == [True]
    assert legal([HOTH], cards, do("landspeed", "at", "peaks"), when="dark move") == [False]


@pytest.mark.parametrize(
    ("ship", "droid", "allowed"),
    [
        ({"hyperspeed": 2, "nav_computer": True}, None, True),
        ({"hyperspeed": 2}, None, False),
        ({"hyperspeed": 2}, "ship", True),
        ({"hyperspeed": 0, "nav_computer": True}, None, False),
        ({"nav_computer": True}, "ship", False),
    ],
)
def test_even_a_jump_of_no_parsecs_takes_a_hyperdrive_and_a_navigator(ship, droid, allowed):
    cards = {
        "ship": (own("starship starfighter", ability=1, capacity={"passengers": 1}, **ship), "hoth"),
        "droid": (own("character", droid_type="Astromech Droid"), droid),
    }
    rows, jump = [HOTH, {"star": "Death Star"}], do("hyperspeed", "ship", "star")
    assert legal(rows, cards, jump, orbit={"star": "hoth"}) == [allowed]


def test_a_squadron_is_three_ships_for_pilots_holds_and_the_trench():
    squadron = own("starship squadron", "dark", ability=3, is_tie=True)
    cards = {
        "wing": (squadron, "star"),
        "short": (squadron | {"permanent_pilots": 2}, "star"),
        "carrier": ("Imperial-Class Star Destroyer", "star"),
        "tie": ("TIE Fighter", "star"),
        "x": ("X-wing", "star"),
    }
    rows = [{"trench": "Trench", "star": "Death Star"}]
    assert answers(rows, cards, *({"ask": "piloted", "card": id} for id in ("wing", "short"))) == [True, False]
    boarding = [do("embark", id, "carrier") for id in ("wing", "short", "tie")]
    assert legal(rows, cards, *boarding, when="dark move") == [True, False, True]
    run = {"do": "attack_run", "cards": ["x"], "attack_run_card": True, "proton_torpedoes": True}
    assert legal(rows, cards, run | {"pursuers": ["wing", "tie"]}, run | {"pursuers": ["wing"]}) == [False, True]


def test_a_starship_reacts_by_hyperspeed_or_landing_but_not_once_landed():
    ship = own("starship starfighter", ability=1, hyperspeed=4, nav_computer=True, react_move="to_battle_or_drain")
    cards = {
        "far": (ship, "kessel"),
        "down": (ship, "ice"),
        "tie": ("TIE Fighter", "hoth"),
        "bossk": ("Bossk", "ridge"),
    }
    steps = [
        {"do": "drain", "location": "hoth"},
        do("react_move", "down", "hoth", via="take_off"),
        do("react_move", "far", "hoth", via="hyperspeed"),
    ]
    assert legal([HOTH, {"kessel": "Kessel"}], cards, *steps, when="dark control") == [True, False, True]
    steps = [{"do": "drain", "location": "ridge"}, do("react_move", "far", "ridge", via="land")]
    assert legal([HOTH], cards | {"far": (ship, "hoth")}, *steps, when="dark control") == [True, True]


def test_a_ships_model_does_not_make_it_an_imperial():
    ship = own("starship starfighter", "dark", model="Imperial Shuttle", deploy=3)
    cards = {"ship": (ship, None), "spy": ("Garindan", "bay"), "han": ("Han Solo", "bay")}
    assert answers([{"bay": "Docking Bay 94"}], cards, do("deploy", "ship", "bay"), when="dark deploy")[0]["cost"] == 3


def test_asteroids_take_a_capital_ship_and_add_nothing_to_shuttling():
    row = HOTH | {"rocks": {"kind": "sector", "sector_type": "asteroid"}}
    cards = {"ship": ("Corellian Corvette", "hoth"), "han": ("Han Solo", "ice")}
    steps = do("shuttle", "han", "ship"), do("sector_move", "ship", "rocks")
    assert answers([row], cards, *steps) == [{"legal": True, "cost": 1}] * 2


def test_a_site_that_names_no_planet_is_on_that_of_its_row():
    row = {"mine": {"kind": "site", "light_icons": 1}} | HOTH
    assert legal([row], {"mount": ("Tauntaun", None)}, do("deploy", "mount", "mine"), when="light deploy") == [True]


@pytest.mark.parametrize(("marker", "allowed"), [(1, False), (2, True)])
def test_the_first_marker_raises_the_shield_over_an_echo_site(marker, allowed):
    site = {"kind": "site", "planet": "Hoth", "dark_icons": 1}
    row = {"echo": site | {"title": "Hoth: Echo Kitchen"}, "marker": site | {"marker": marker}}
    assert legal([row], {"bossk": ("Bossk", None)}, do("deploy", "bossk", "echo"), when="dark deploy") == [allowed]


@pytest.mark.parametrize(
    ("numbers", "field"),
    [({"powr": 2}, "powr"), ({"ability": "lots"}, "ability"), ({"power": -1}, "power"), ({"side": None}, "side")],
)
def test_a_bad_number_is_laid_at_its_field(numbers, field):
    answer = ask(question([HOTH], {"mine": (own("character") | numbers, "ice")}))
    assert answer["error"]["field"] == f"cards[0].card.{field}"


def test_every_known_card_is_found_by_its_title(core_only):
    rows = [[{"id": str(number), "card": each.title, "side": each.side}] for number, each in enumerate(LOCATIONS)]
    titles = [each.title for each in CARDS]
    hand = [{"id": title, "card": title, "in_hand": True} for title in titles if titles.count(title) == 1]
    assert ask({"calculator": "ccg.table", "locations": rows, "cards": hand})["result"] == {"answers": []}
    assert [each.name for each in CARDS if printed_destiny(each.title) is None] == ["R2-D2"]
