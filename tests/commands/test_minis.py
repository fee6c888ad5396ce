import shlex

import pytest

from rules_py.cli import main


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [
        (["attack", "Rebel Trooper", "Stormtrooper", "--roll", "12"], "Hit: 17 ≥ 16."),
        (["attack", "Rebel Trooper", "Stormtrooper", "--roll", "12", "--cover", "--lang", "pl"], "Pudło: 17 < 20."),
        (
            [
                "attack",
                "attack=8,damage=20,abilities=Cunning Attack",
                "Darth Vader, Dark Jedi,hp=50",
                "--roll",
                "20",
                "--not-activated",
            ],
            "from 50 to 0",
        ),
        (
            ["odds", "Rebel Trooper", "defense=16 hp=10", "--attacks", "2", "--commander", "Rebel Officer"],
            "84% to defeat",
        ),
        (["squad", "--list", "Han Solo, 2 Ewoks", "--limit", "150"], "34 of 150 points"),
    ],
)
def test_plain_commands(arguments, printed, capsys):
    assert main(arguments) == 0
    assert printed in capsys.readouterr().out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_squad_file_in_the_encoding_given(encoding, tmp_path, capsys):
    path = tmp_path / "squad.csv"
    path.write_text("Nom;Quantité\nTwi’lek Bodyguard;3\n", encoding=encoding)
    assert main(["squad", str(path), "--encoding", encoding]) == 0
    assert "30 of 100 points" in capsys.readouterr().out


def test_an_unknown_card_exits_with_2_and_a_suggestion(capsys):
    assert main(["odds", "Stormtroper", "Ewok"]) == 2
    assert "Did you mean Stormtrooper" in capsys.readouterr().err


@pytest.mark.parametrize("command", ["attack", "odds", "squad"])
def test_the_examples_in_the_help_are_answered(command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "squad.csv").write_text("name,count\nEwok,2\n")
    with pytest.raises(SystemExit):
        main([command, "--help"])
    lines = capsys.readouterr().out.partition("examples:\n")[2].splitlines()
    assert [main(shlex.split(line)[1:]) for line in lines] == [0, 0]


def test_the_scenes_are_no_command(capsys):
    with pytest.raises(SystemExit):
        main(["scenes"])
    assert "invalid choice" in capsys.readouterr().err
