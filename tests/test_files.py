"""A file is read as UTF-8, or gets a message that says what it is and what to give instead."""

import io
import json
import zipfile

import pytest

from rules_py import InputError, ask
from rules_py.calculators.field import decode, read_json
from rules_py.cli import main
from rules_py.formats import share
from rules_py.widgets.kit import console
from tests.support.widgets import Driver

OWN = "Nazwa;Frakcja;Koszt;PŻ;Obrona;Atak;Obrażenia\nŻołnierz;Rebel;5;10;13;5;10\n"
FIGURES = [
    {"id": "Żuk", "side": "A", "at": [0, 0], "card": "Han Solo"},
    {"id": "foe", "side": "B", "at": [3, 0], "card": "Ewok"},
]
SHOT = {"calculator": "minis.shot", "map": {"width": 5, "height": 2}, "figures": FIGURES, "attacker": "Żuk"}
TABLE = {
    "calculator": "ccg.table",
    "turn": "light",
    "phase": "move",
    "locations": [[{"id": "pole", "card": "Ice Plains"}]],
    "cards": [{"id": "Żuk", "card": "Han Solo", "at": "pole"}],
    "steps": [{"ask": "at", "card": "Żuk"}],
}
#: For each command that reads a file: its arguments, and a file that it can read.
COMMANDS = {
    "squad {}": OWN,
    "destiny --file {}": "Przeznaczenie;Ilość\n1;3\n",
    "ask {}": json.dumps(SHOT, ensure_ascii=False),
    "shot {} Żuk": json.dumps(SHOT, ensure_ascii=False),
    "move {} Żuk 0,0 1,0": json.dumps(SHOT, ensure_ascii=False),
    "table --file {}": json.dumps(TABLE, ensure_ascii=False),
}


def zipped(member):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr(member, "Ewok")
    return stream.getvalue()


WRONG_KINDS = {
    "xlsx": (zipped("[Content_Types].xml"), "spreadsheet"),
    "ods": (zipped("mimetype"), "spreadsheet"),
    "xls": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(99), "spreadsheet"),
    "rtf": (rb"{\rtf1\ansi Ewok\par}", "word processor"),
    "zip": (zipped("squad.csv"), "zip"),
    "pdf": (b"%PDF-1.4\n1 0 obj\n", "PDF"),
    "png": (b"\x89PNG\r\n\x1a\n" + bytes(99), "picture"),
    "large jpeg": (b"\xff\xd8\xff\xe0" + bytes(400_000), "picture"),
    "utf-16": ("Ewok\n".encode("utf-16"), "not text in UTF-8"),
    "utf-16 without a mark": ("Ewok\n".encode("utf-16-le"), "not text in UTF-8"),
    "zeros": (bytes(99), "not text in UTF-8"),
}


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, data, *options):
        (tmp_path / "file").write_bytes(data)
        status = main([*(word.format(tmp_path / "file") for word in command.split()), *options])
        return status, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(("command", "text"), COMMANDS.items(), ids=list(COMMANDS))
def test_a_code_page_is_never_guessed_and_every_command_can_be_told_it(run, command, text):
    clean = run(command, text.encode())
    assert clean[0] == 0
    assert run(command, text.encode("utf-8-sig")) == clean
    for encoding in ("cp1250", "utf-16"):
        status, said = run(command, text.encode(encoding))
        assert (status, "UTF-8" in said, "--encoding" in said) == (2, True, True)
        assert run(command, text.encode(encoding), "--encoding", encoding) == clean


@pytest.mark.parametrize("encoding", ["klingon", "hex", "", "undefined"])
def test_an_unknown_encoding_is_named(run, encoding):
    status, said = run("squad {}", b"Ewok", "--encoding", encoding)
    assert (status, said.partition(" is not")[0]) == (2, f"encoding: “{encoding}”")


def test_each_reader_blames_its_own_field():
    for read, field in ((decode, "file"), (lambda data: read_json(data, "link"), "link")):
        with pytest.raises(InputError) as refusal:
            read(OWN.encode("cp1250"))
        assert refusal.value.field == field


@pytest.mark.parametrize(("data", "words"), WRONG_KINDS.values(), ids=list(WRONG_KINDS))
def test_a_wrong_kind_of_file_is_named(run, data, words):
    for command in COMMANDS:
        status, said = run(command, data)
        assert (status, words in said) == (2, True)
    for widget, act in (("squad_builder", "open"), ("destiny", "open"), ("battle_map", "file")):
        assert words in Driver(widget).send(act, "file", file=data).text


@pytest.mark.parametrize(
    ("command", "text", "words"),
    [
        ("shot {}", OWN, "This is a list"),
        ("ask {}", "[b]Han Solo[/b]", "This is a list"),
        ("shot {}", "", "is empty"),
        ("shot {}", "[1, 2]", "holds no map"),
        ("shot {}", '{"version": 1, "data": {}}', "holds no map"),
        ("table --file {}", json.dumps(SHOT), "holds no position"),
    ],
)
def test_a_text_that_is_meant_for_another_place_is_named(run, command, text, words):
    status, said = run(command, text.encode())
    assert (status, words in said) == (2, True)


@pytest.mark.parametrize(("widget", "question"), [("battle_map", SHOT), ("ccg_table", TABLE)])
@pytest.mark.parametrize("word", ["Żuk", "foe", "pole", "card", "Han Solo", "A"])
def test_a_lone_surrogate_is_read_as_a_question_mark(widget, question, word):
    def spoilt(mark):
        return json.loads(json.dumps(question, ensure_ascii=False).replace(f'"{word}"', f'"{word}{mark}"'))

    assert ask(spoilt(r"\ud800")) == ask(spoilt("?"))
    shown, expected = (Driver(widget, link=share.fragment(widget, spoilt(mark))).reply for mark in (r"\ud800", "?"))
    assert json.dumps(shown, ensure_ascii=False).encode() == json.dumps(expected, ensure_ascii=False).encode()


@pytest.mark.parametrize("arguments", [["squad", "x" * 50_000], ["squad", "-", *["Ewok"] * 9000]])
def test_a_command_does_not_repeat_all_that_was_typed(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        raise SystemExit(main(arguments))
    assert len(capsys.readouterr().err) < 1000


@pytest.mark.parametrize(
    "code",
    [
        "input('Roll? ')",
        "import sys\nsys.stdin.read()",
        "for _ in range(9):\n  try: input()\n  except Exception: pass",
    ],
)
@pytest.mark.parametrize(("lang", "words"), [("fr", "attendre votre saisie"), ("en", "wait for you to type")])
def test_the_python_tab_says_that_nothing_can_be_typed(code, lang, words):
    shown = []
    console.run(code, lang, shown.append)
    console.print_in("en")
    assert words in "".join(shown)
    assert "Error" not in "".join(shown)
