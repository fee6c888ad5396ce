import json
import shlex

import pytest

from rules_py.cli import main
from rules_py.commands.ccg import destiny, table
from tests.support.tables import question


def run(capsys, line):
    status = main(shlex.split(line))
    printed = capsys.readouterr()
    return status, printed.out + printed.err


def result(capsys, line):
    status, printed = run(capsys, f"{line} --json")
    assert status == 0, printed
    return json.loads(printed)["result"]


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cards = {"han": ("Han Solo", "cantina"), "bantha": ("Bantha", "bay")}
    position = question([{"cantina": "Cantina", "bay": "Docking Bay 94"}], cards, when="light control")
    (tmp_path / "position.json").write_text(json.dumps(position))
    (tmp_path / "deck.txt").write_text("3x Tauntaun\n1x Ice Plains\n", encoding="utf-8-sig")


@pytest.mark.usefixtures("files")
@pytest.mark.parametrize("command", [table, destiny])
def test_the_examples_in_the_help_are_answered(command, capsys):
    lines = [line.split("rules-py ")[1] for line in command.__doc__.splitlines() if "  rules-py " in line]
    assert {run(capsys, line)[0] for line in lines} == {0}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("--put 'Rogue 1 at Ice Plains' --put 'C-3PO aboard Rogue 1' 'presence light at Ice Plains'", [False]),
        ("--put 'Tauntaun at Ice Plains' --put 'Tauntaun at Ice Plains' 'with Tauntaun and Tauntaun 2'", [True]),
        ("--put 'Y-wing at Hoth' --put 'Han Solo aboard Y-wing as passenger' 'power light at Hoth'", [2]),
        (
            "--row 'dark Defensive Perimeter' --put 'Han Solo at Defensive Perimeter' --phase control "
            "'drain Defensive Perimeter'",
            [{"legal": True, "cost": 0, "amount": 2}],
        ),
        (
            "--row Cantina --put Chewbacca --phase deploy --force 3 0 'deploy Chewbacca to Cantina'",
            [{"legal": False, "cost": 0}],
        ),
        (
            "--put 'Y-wing at Hoth' --put 'Corellian Corvette at Hoth' --put 'Han Solo aboard Y-wing' "
            "'ship_dock Y-wing and Corellian Corvette transfer Han Solo' 'present_at Han Solo'",
            [{"legal": True, "cost": 1}, "Corellian Corvette"],
        ),
        (
            "--row Hoth --put 'TIE Fighter at Death Star' --orbit Hoth --turn dark 'orbit_move TIE Fighter to Hoth'",
            [{"legal": True, "cost": 1}],
        ),
        (
            "--row 'Trench, Death Star' --put 'X-wing at Death Star' --attack-run 'attack_run X-wing'",
            [{"legal": True, "cost": 0}],
        ),
        (
            "--put 'Han Solo at Cantina' --put 'Nabrun Leids' --row 'Ice Plains' "
            "'relocate Han Solo to Ice Plains using Nabrun Leids destiny 3'",
            [{"legal": True, "cost": 3, "battle_ends": False}],
        ),
    ],
)
def test_a_table_is_put_together_and_played_from_plain_words(line, expected, capsys):
    assert result(capsys, f"table {line}")["answers"] == expected


def test_a_battle_is_told_with_its_rules(capsys):
    cards = "--put 'Luke Skywalker at Cantina' --put 'Bossk at Cantina' --phase battle"
    status, printed = run(capsys, f"table {cards} 'initiate_battle Cantina' 'resolve_battle light 3'")
    assert status == 0
    assert "Light wins the battle, 6 to 4." in printed
    assert "[ccg.battle.attrition]" in printed


def test_play_against_the_rules_is_an_answer_in_the_language_asked_for(capsys):
    line = "table --row 'North Ridge, Ice Plains' --put 'Rogue 1 at North Ridge' 'landspeed Rogue 1 to Ice Plains'"
    status, printed = run(capsys, f"{line} --lang pl")
    assert status == 0
    assert "pilota" in printed


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("table --put 'Chewbaca at Cantina'", "Did you mean Chewbacca"),
        ("table --put 'Han Solo at Cantina' 'walk Han Solo'", "walk"),
        ("table --put 'Han Solo at Cantina' 'landspeed Han Solo'", "“to” is missing"),
        ("table --put 'Han Solo at Cantina' 'end_turn now'", "cards"),
        ("table --put 'Rogue 1 aboard Rogue 1'", "Rogue 1 is aboard itself"),
        ("table --file missing.json", "missing.json"),
        ("table --file deck.txt", "JSON"),
        ("destiny 1 2 three", "three"),
        ("destiny 1 2 --seen 5", "5"),
        ("destiny 1 2 --against 3", "power"),
    ],
)
@pytest.mark.usefixtures("files")
def test_input_that_cannot_be_read_exits_with_2(line, told, capsys):
    status, printed = run(capsys, line)
    assert status == 2
    assert told in printed


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("1 2 3 4 --at-least 4", "25%"),
        ("3x1 2x5 --seen 5 --at-least 5", "25%"),
        ("1 2 3 4 --draws 2 --at-least 7", "1/6"),
        ("--file deck.txt --at-least 4", "75%"),
    ],
)
@pytest.mark.usefixtures("files")
def test_the_chance_of_a_total(line, told, capsys):
    status, printed = run(capsys, f"destiny {line}")
    assert status == 0
    assert told in printed


def test_the_chance_of_a_battle(capsys):
    battle = result(capsys, "destiny 1 3 --power 5 --against 6 --their-deck '0 2'")["battle"]
    assert (battle["win"], battle["tie"]) == ("1/4", "1/2")
