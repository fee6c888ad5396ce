"""The calculators `minis.shot` and `minis.move`, and their plain commands."""

import json
from itertools import product
from xml.etree import ElementTree

import pytest

from rules_py import ask
from rules_py.cli import main

ME, FOE = {"id": "me", "side": "a", "at": [0, 0]}, {"id": "foe", "side": "b", "at": [4, 0]}
POSITION = {"map": {"width": 6, "height": 4}, "figures": [ME, FOE]}
SHOT = {"calculator": "minis.shot", **POSITION, "attacker": "me"}
MOVE = {"calculator": "minis.move", **POSITION, "mover": "me", "path": [[0, 0], [1, 1]]}


def on(**parts):
    return SHOT | {"map": POSITION["map"] | parts}


def against(**changes):
    return SHOT | {"figures": [ME, FOE | changes]}


@pytest.mark.parametrize(
    ("question", "field", "cause"),
    [
        (against(at=[0, 0]), "figures[1].at", "overlap"),
        (SHOT | {"figures": [ME | {"size": "huge"}, FOE | {"at": [2, 2]}]}, "figures[1].at", "overlap"),
        (against(at=[6, 0]), "figures[1].at", "off the map"),
        (against(at=[-1, 0]), "figures[1].at", "off the map"),
        (against(at=[5, 0], size="large"), "figures[1].at", "off the map"),
        (on(wall_squares=[[4, 0]]), "figures[1].at", "inside the wall"),
        (on(wall_edges=[[[5, 0], [5, 1]]]) | {"figures": [ME, FOE | {"size": "large"}]}, "figures[1].at", "through"),
        (against(id="me"), "figures[1].id", "Two figures"),
        (against(at=[1]), "figures[1].at", "two numbers"),
        (against(at=[1.5, 0]), "figures[1].at[0]", "whole number"),
        (against(sied="b"), "figures[1].sied", "side"),
        (against(card="Stormtroper"), "figures[1].card", "Stormtrooper"),
        (on(wall_edges=[[[0, 0], [2, 2]]]), "map.wall_edges", "slanted"),
        (on(closed_doors=[[[1, 1], [1, 1]]]), "map.closed_doors", "no length"),
        (on(open_doors=[[[1, 1], [1, 5]]]), "map.open_doors", "leaves the map"),
        (on(wall_edges=[[1, 1]]), "map.wall_edges[0]", "two corners"),
        (on(pits=[[6, 0]]), "map.pits", "off the map"),
        (on(width=101), "map.width", "100"),
        (on(walls=[]), "map.walls", "wall_"),
        (SHOT | {"figures": [ME] * 201}, "figures", "200"),
        (SHOT | {"attacker": "fo"}, "attacker", "foe"),
        (SHOT | {"target": "me"}, "target", "allies"),
        (MOVE | {"path": [[1, 1]]}, "path", "must begin"),
        (MOVE | {"path": []}, "path", "at least 1"),
        (MOVE | {"path": [[0, 0]] * 502}, "path", "500"),
        (MOVE | {"attack_after": 2}, "attack_after", "0 to 1"),
    ],
)
def test_what_cannot_be_read_is_named(question, field, cause):
    error = ask(question)["error"]
    assert error["field"] == field
    assert cause in error["text"]
    assert ask(question, "pl")["error"]["text"] != error["text"]


def test_the_result_is_plain_data_and_each_step_says_whom_it_is_about():
    answer = ask(SHOT)
    line = [["1/2", "1/2"], ["9/2", "1/2"]]
    facts = {"sight": True, "line": line, "range": 4, "adjacent": False, "cover": False, "legal": True, "chance": None}
    assert json.loads(json.dumps(answer["result"])) == {"targets": {"foe": facts}}
    assert {step["about"] for step in answer["steps"]} == {"foe"}


def test_an_open_door_is_nothing_and_runs_may_be_given_backwards():
    door = [[[2, 4], [2, 0]]]
    assert ask(on(open_doors=door))["result"] == ask(SHOT)["result"]
    assert ask(on(closed_doors=door))["result"]["targets"]["foe"]["range"] is None


@pytest.mark.parametrize("question", [SHOT, MOVE])
def test_names_stay_text_in_the_picture(question):
    name = '"><img src=x>'
    picture = ask(question | {"figures": [ME, FOE | {"id": name, "name": name}]})["picture"]
    elements = list(ElementTree.fromstring(picture).iter())
    assert name in [element.text for element in elements]
    assert not any(element.tag.endswith("img") for element in elements)


def test_a_question_at_the_limits_is_answered():
    squares = list(product(range(0, 100, 5), range(0, 100, 10)))
    figures = [{"id": f"F{n}", "side": "ab"[n > 0], "at": at, "size": "huge"} for n, at in enumerate(squares)]
    board = {"width": 100, "height": 100, "wall_squares": [[x + 3, y + 6] for x, y in squares]}
    answer = ask({"calculator": "minis.shot", "map": board, "figures": figures, "attacker": "F0"})
    assert len(answer["result"]["targets"]) == 199


@pytest.mark.parametrize(
    ("saved", "arguments", "status", "told"),
    [
        (POSITION, ["shot", "me"], 0, "me has 1 legal target: foe."),
        (SHOT | {"version": 1}, ["shot"], 0, "me has 1 legal target: foe."),
        (SHOT, ["shot", "foe", "me"], 0, "foe may attack me"),
        (SHOT | {"version": 99}, ["shot"], 2, "newer version"),
        (SHOT, ["move", "me", "0,0", "1,1", "--attack-after", "1"], 0, "it costs 2 of 6"),
        (SHOT, ["move", "me", "0,0", "1"], 2, "two numbers"),
        ([], ["shot", "me"], 2, "holds no map"),
    ],
)
def test_plain_commands(saved, arguments, status, told, tmp_path, capsys):
    file = tmp_path / "battle.json"
    file.write_text(json.dumps(saved), encoding="utf-8-sig")
    assert main([arguments[0], str(file), *arguments[1:]]) == status
    assert told in "".join(capsys.readouterr())
