import colorsys
import json
import re

import pytest

from rules_py import ask
from rules_py.formats import share
from rules_py.widgets.minis.battle_map.scenes import SCENES
from tests.support.widgets import Driver

FIGURES = [
    {"id": "A1", "side": "a", "at": [0, 1], "card": "Rebel Trooper"},
    {"id": "B1", "side": "b", "at": [4, 1], "card": "Stormtrooper"},
]
DUEL = {"map": {"width": 6, "height": 3}, "figures": FIGURES, "attacker": "A1", "target": "B1"}


def duel(lang="en", **changes):
    return Driver("battle_map", lang, link=share.fragment("battle_map", DUEL | changes))


def verdict(page):
    return page.html.select_one(".h-verdict strong").text


@pytest.mark.parametrize("lang", ["en", "fr", "pl"])
@pytest.mark.parametrize("scene", SCENES)
def test_each_scene_opens(scene, lang):
    page = Driver("battle_map", lang).send("scene", scene)
    assert not page.alerts
    assert len(page.html.select("[data-piece]")) == len(page.state["figures"])


def test_the_link_is_a_question_with_the_same_answer():
    page = Driver("battle_map")
    assert ask(share.read(page.reply["link"]))["result"] == page.reply["result"]
    assert page.html.select(".h-board :is(.h-map__thread, .h-map__corner, .h-map__obstacle)")[2:]


def test_taps_select_target_swap_and_let_go():
    page = duel(attacker=None, target=None)
    picks = [
        (page.send("tap", square).state["selected"], page.state["target"])
        for square in ([0, 1], [4, 1], [4, 1], [0, 1], [4, 1], [4, 1])
    ]
    assert picks == [("A1", None), ("A1", "B1"), ("B1", None), ("B1", "A1"), ("B1", None), (None, None)]


def test_an_empty_square_shows_the_way_there_and_the_figure_can_be_put_on_it():
    page = duel().send("tap", [5, 1])
    assert page.reply["result"]["provokes"] == ["B1"]
    assert page.click("[data-act=drop]").state["figures"][0]["at"] == [5, 1]


def test_a_square_out_of_reach_says_how_far_it_is():
    page = duel(map={"width": 20, "height": 3}).send("tap", [15, 0])
    assert (page.reply["result"]["legal"], page.reply["result"]["cost"]) == (False, 16)


def test_a_square_with_no_way_to_it_says_so():
    assert "no way" in verdict(duel().send("tool", "wall_edges").send("run", [[2, 0], [2, 3]]).send("tap", [5, 0]))


def test_painting_changes_the_shot_and_can_be_undone():
    page = duel().send("tool", "low_objects").send("stroke", [[3, 1]])
    assert "30%" in verdict(page)
    assert "50%" in verdict(page.undo())


def test_painting_replaces_and_painting_again_takes_away():
    page = duel().send("tool", "pits").send("stroke", [[2, 0], [3, 0]]).send("tool", "difficult")
    assert page.send("stroke", [[3, 0]]).state["map"] == DUEL["map"] | {"pits": [[2, 0]], "difficult": [[3, 0]]}
    assert page.send("stroke", [[3, 0]]).state["map"] == DUEL["map"] | {"pits": [[2, 0]]}


def test_a_door_is_cut_into_a_wall_and_opens_for_a_figure():
    page = duel().send("tool", "wall_edges").send("run", [[1, 3], [1, 0]])
    page.send("tool", "closed_doors").send("run", [[1, 1], [1, 2]])
    assert page.state["map"]["wall_edges"] == [[[1, 0], [1, 1]], [[1, 2], [1, 3]]]
    assert "out of sight" in verdict(page)
    assert page.click("[data-act=doors]").reply["result"]["targets"]["B1"]["sight"]
    assert page.send("tool", "eraser").send("stroke", [[1, 0], [1, 1], [1, 2]]).state["map"] == DUEL["map"]


@pytest.mark.parametrize(
    ("tool", "act", "value", "cause"),
    [
        ("figures", "drop", {"id": "A1", "at": [4, 1]}, "overlap"),
        ("figures", "drop", {"id": "A1", "at": [-1, 1]}, "off the map"),
        ("figures", "drop", {"id": "A1", "at": [2, 0]}, "inside the wall"),
        ("figures", "drop", {"id": "A1", "at": [2, 2]}, "on a pit"),
        ("wall_squares", "stroke", [[4, 1]], "inside the wall"),
        ("pits", "stroke", [[4, 1]], "on a pit"),
    ],
)
def test_what_cannot_stand_is_refused_and_the_map_is_kept(tool, act, value, cause):
    page = duel(map=DUEL["map"] | {"wall_squares": [[2, 0]], "pits": [[2, 2]]}).send("tool", tool)
    before = page.state
    assert cause in page.send(act, value).alerts[0]
    assert page.state == before


def test_resizing_trims_terrain_but_never_a_figure():
    page = duel(map=DUEL["map"] | {"pits": [[5, 0]], "wall_edges": [[[3, 2], [6, 2]]]})
    assert "off the map" in page.send("resize", fields={"width": "4"}).alerts[0]
    page.send("resize", fields={"width": "5", "height": "9"})
    assert page.state["map"] == {"width": 5, "height": 9, "wall_edges": [[[3, 2], [5, 2]]]}


def test_a_figure_is_added_on_the_square_picked_or_near_it():
    page = duel().send("tap", [5, 2]).pick("card", "Ewok").send("add", "b")
    assert page.state["figures"][-1] == {"id": "B2", "side": "b", "at": [5, 2], "card": "Ewok"}
    assert page.pick("card", "Wampa").send("add", "a").state["selected"] == "A2"
    assert len(page.click("[data-act=remove]").state["figures"]) == 3


def test_a_full_map_refuses_another_figure():
    page = duel(map={"width": 1, "height": 1}, figures=[FIGURES[0] | {"at": [0, 0]}], target=None)
    assert "no free place" in page.send("add", "b").alerts[0]


def test_a_card_of_ones_own_gives_a_chance_and_its_name_stays_text():
    page = duel().send("tap", [2, 0]).click("[data-act=card]").send("add", "a")
    for name, value in {"name": "<img src=x>", "attack": "+9", "damage": "20", "abilities": "cunning attack"}.items():
        page.fill(name, value)
    assert "90%" in verdict(page.click("[data-act=aim]"))
    assert "<img src=x> (A2)" in page.text
    assert not page.html.select("img")
    assert "whole number" in page.fill("attack", "lots").alerts[0]
    assert page.fields["attack"] == "lots"


def test_combined_fire_is_offered_when_an_ally_can_give_it():
    assert "helpers" not in duel().fields
    page = duel(figures=[*FIGURES, FIGURES[0] | {"id": "A2", "at": [0, 0]}])
    assert "70%" in verdict(page.fill("helpers", "1"))


def test_the_map_survives_a_reload_and_a_bad_link():
    page = duel().send("drop", {"id": "A1", "at": [1, 0]})
    overlapping = share.fragment("battle_map", DUEL | {"figures": [FIGURES[0], FIGURES[1] | {"at": [0, 1]}]})
    for link, cause in ((None, None), (page.reply["link"][:-9], "damaged"), (overlapping, "overlap")):
        again = Driver("battle_map", stored=dict(page.stored), link=link)
        assert again.state["figures"] == page.state["figures"]
        assert again.stored == page.stored
        assert [cause in alert for alert in again.alerts] == ([True] if cause else [])


def test_a_saved_file_opens_again_and_a_broken_one_is_refused():
    text = duel().send("kit.download", "map").reply["download"]["text"]
    assert json.loads(text)["version"] == 3
    page = Driver("battle_map").send("file", file=text.encode("utf-8-sig"))
    assert page.state["figures"] == FIGURES
    assert "JSON" in page.send("file", file=text[:-5].encode()).alerts[0]
    assert page.state["figures"] == FIGURES


def test_the_keyboards_cursor_is_told_what_it_is_on():
    page = duel(map=DUEL["map"] | {"low_objects": [[4, 1]], "closed_doors": [[[4, 0], [4, 3]]]})
    told = page.send("look", [4, 1]).reply["announce"]
    assert told == "Square (4,\xa01): Stormtrooper (B1), Low objects, Closed door on the left."


@pytest.mark.parametrize(("ability", "reason"), [("Cloaked", "hidden"), ("Diplomat", "others first")])
def test_an_enemy_that_an_ability_shields_is_listed_with_the_reason(ability, reason):
    shielded = FIGURES[1] | {"abilities": [ability]}
    bystander = {"id": "B2", "side": "b", "at": [0, 3], "card": "Stormtrooper"}
    board = {"width": 6, "height": 4, "low_objects": [[3, 1]]}
    page = duel(map=board, figures=[FIGURES[0], shielded, bystander])
    assert not page.reply["result"]["targets"]["B1"]["legal"]
    assert page.html.select(".h-battle__enemies td:last-child")[-1].text[2:] == reason


@pytest.mark.parametrize("lang", ["en", "fr", "pl"])
@pytest.mark.parametrize("terrain", [{}, {"low_objects": [[3, 1]]}, {"wall_edges": [[[2, 0], [2, 3]]]}])
def test_a_verdict_says_who_attacks_whom(terrain, lang):
    said = verdict(duel(lang, map=DUEL["map"] | terrain))
    assert 0 <= said.index("Rebel Trooper") < said.index("Stormtrooper")


def test_the_figure_added_last_does_not_shoot_the_one_tapped_next():
    page = duel(attacker=None, target=None).send("add", "b").send("tap", [0, 1])
    assert (page.state["selected"], page.state["target"]) == ("A1", None)
    assert page.send("tap", [4, 1]).state["target"] == "B1"


def test_a_closed_door_is_named_only_where_it_is_the_obstacle():
    walls = {"wall_edges": [[[2, 0], [2, 1]], [[2, 2], [2, 3]]], "closed_doors": [[[2, 1], [2, 2]], [[5, 0], [5, 1]]]}
    [step] = [each.text for each in duel(map=DUEL["map"] | walls).html.select("li") if "obstacle is" in each.text]
    assert step.count("door") == 1
    walls["wall_edges"].append([[3, 0], [3, 3]])
    assert "obstacle" not in duel(map=DUEL["map"] | walls).html.select_one(".h-battle__findings").text


def test_an_empty_map_is_offered_with_nothing_to_unfold():
    assert not duel().html.select_one("[data-act=scene][data-value*=empty]").find_parent("details")


def test_pits_are_orange():
    drawn = str(duel(map=DUEL["map"] | {"pits": [[2, 2]]}).html.select_one(".h-board"))
    red, green, blue = bytes.fromhex(re.search(r"--h-pit, ?#(\w+)", drawn)[1])
    assert 15 < 360 * colorsys.rgb_to_hsv(red, green, blue)[0] < 40


def test_a_picture_is_kept_with_its_map_and_is_in_no_link_or_file():
    page = duel().send("trace", {"id": "abc-1", "width": 8, "height": 5, "anew": False})
    assert (len(page.state["figures"]), page.state["map"]) == (2, {"width": 8, "height": 5})
    assert Driver("battle_map", stored=page.stored).html.select_one("[data-picture]")["data-picture"] == "abc-1"
    assert "picture" not in share.read(page.reply["link"])
    assert "abc-1" not in page.send("kit.download", "").reply["download"]["text"]
    assert page.send("untrace").undo().state["picture"] == "abc-1"


def test_tracing_a_new_map_leaves_the_last_on_the_shelf():
    page = duel().send("add", "a").send("trace", {"id": "abc-1", "width": 34, "height": 22, "anew": True})
    maps = [json.loads(text)["data"] for key, text in page.stored.items() if key.startswith("map")]
    assert sorted((len(each["figures"]), each.get("picture", "")) for each in maps) == [(0, "abc-1"), (3, "")]
