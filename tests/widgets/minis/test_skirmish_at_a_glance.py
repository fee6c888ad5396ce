"""What a newcomer to the skirmish must be able to see without looking anything up."""

import pytest

from rules_py.pictures.battle import CELL
from rules_py.play.skirmish import aiming
from rules_py.widgets.minis.skirmish.match import Match
from tests.support.widgets import Driver

LISTS = {"A": "listed", "list-A": "Luke Skywalker, Jedi Knight\nRebel Officer\nRebel Trooper", "B": "listed"}
LISTS["list-B"] = "2 Stormtrooper\nStormtrooper Officer\nScout Trooper"


def started(**fields):
    page = Driver("skirmish").send("start", fields={"opponent": "human"} | fields, seed=1)
    for action in ("ready", "ready", "roll", "first|A"):
        page.send("play", action)
    return page


def test_cards_whose_names_start_alike_have_other_letters_and_other_colours():
    bases = started(level="full", **LISTS).html.select(".h-board [data-piece]")
    looks = {
        base.title.text.partition(" (")[0]: (base.find("text").text[:2], base.find_all("rect")[-1]["fill"])
        for base in bases
    }
    assert (
        len(looks) == len({letters for letters, _ in looks.values()}) == len({fill for _, fill in looks.values()}) == 6
    )


def test_the_coach_gives_the_force_left_and_the_commanders_effect():
    page = started(level="full", **LISTS)
    luke, officer, _ = Match(page.state["game"]).game.squad("A")
    assert f"{luke.figure.force} Force points left" in page.send("tap", list(luke.at)).html.select_one("#w-coach").text
    page = started(level="full", **LISTS).send("tap", list(officer.at))
    assert "Commander effect of Rebel Officer" in page.html.select_one("#w-coach").text


def test_a_new_game_is_offered_with_the_settings_of_the_last_even_after_a_reload():
    chosen = {"level": "full", "opponent": "human", "map": "cantina"}
    page = Driver("skirmish", stored=started(**chosen, **LISTS).stored).send("lobby", True)
    assert chosen.items() <= page.fields.items()
    assert "2 Stormtrooper" in page.fields["list-B"]


@pytest.mark.parametrize("seed", range(3))
def test_in_the_first_game_nobody_can_shoot_before_moving(seed):
    game = Match(Driver("skirmish").click("[data-act=first]", seed=seed).state["game"]).game
    assert game.position.pieces
    assert not [aim for piece in game.position.pieces for aim in aiming.sights(game, piece) if aim.sight]


def test_a_shot_is_drawn_past_the_end_of_a_wall_and_not_through_it():
    page = started()
    for action in ("activate|RT1", "move|RT1||3,7", "attack|RT1|ST"):
        page.send("play", action)
    [bolt] = page.html.select(".h-board polyline:not([stroke-dasharray])")
    (x1, y1), (x2, y2) = ([float(n) / CELL for n in point.split(",")] for point in bolt["points"].split())
    assert y1 + (y2 - y1) * (10 - x1) / (x2 - x1) > 6
