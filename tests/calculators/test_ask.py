import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_py import ask
from rules_py.calculators import CALCULATORS
from rules_py.cli import main
from tests.support.browser import ROOT

SHOT = {"calculator": "minis.attack", "attacker": "Rebel Trooper", "target": "Stormtrooper", "roll": 12}
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)


def test_the_result_is_the_same_in_every_language_and_the_words_are_not():
    answers = [ask(SHOT, lang) for lang in ("en", "fr", "pl")]
    assert [answer["result"]["total"] for answer in answers] == [17, 17, 17]
    assert len({answer["verdict"] for answer in answers}) == 3
    assert json.loads(json.dumps(answers)) == answers


@pytest.mark.parametrize(
    ("change", "field", "words"),
    [
        ({"roll": 0}, "roll", "from 1 to 20"),
        ({"roll": 21}, "roll", "from 1 to 20"),
        ({"roll": "abc"}, "roll", "“abc”"),
        ({"roll": ""}, "roll", "empty"),
        ({"roll": True}, "roll", "“true”"),
        ({"roll": 12.5}, "roll", "“12.5”"),
        ({"roll": None}, "roll", "missing"),
        ({"cover": "no"}, "cover", "true or false"),
        ({"covr": True}, "covr", "Did you mean cover"),
        ({"target": "Stormtroper"}, "target", "Did you mean Stormtrooper"),
        ({"calculator": "minis.atack"}, "calculator", "minis.attack"),
        ({"target": "x" * 300_000}, "question", "256 kB"),
        ({"roll": {1, 2}}, "question", "plain JSON"),
    ],
)
def test_unreadable_input_names_its_field_and_its_cause(change, field, words):
    error = ask(SHOT | change)["error"]
    assert error["field"] == field
    assert words in error["text"]


def test_an_unknown_language_is_an_error():
    assert ask(SHOT, "xx")["error"]["field"] == "lang"


@given(st.sampled_from([*SHOT, "cover", "helpers"]), ANY_JSON)
def test_no_value_finds_a_fault_of_ours(key, value):
    assert "fault of ours" not in ask(SHOT | {key: value}).get("error", {}).get("text", "")


@given(ANY_JSON)
def test_whatever_is_not_a_question_is_refused(question):
    assert "fault of ours" not in ask(question)["error"]["text"]


@pytest.mark.parametrize("calculator", CALCULATORS)
def test_every_calculator_refuses_an_unknown_key(calculator):
    assert ask({"calculator": calculator, "zzz": 1})["error"]["field"] == "zzz"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_command_reads_a_file_in_utf_8_or_in_the_encoding_given(tmp_path, capsys, encoding):
    (tmp_path / "shot.json").write_text(json.dumps(SHOT), encoding=encoding)
    option = [] if encoding.startswith("utf-8") else ["--encoding", encoding]
    assert main(["ask", str(tmp_path / "shot.json"), "--lang", "pl", *option]) == 0
    assert json.loads(capsys.readouterr().out) == ask(SHOT, "pl")


@pytest.mark.parametrize(
    ("content", "words"),
    [(None, "no file"), ('{\n"roll": }', "line 2"), ("[" * 99_999, "deeply"), (" " * 300_000, "256")],
)
def test_the_command_says_what_is_wrong_with_a_file(tmp_path, capsys, content, words):
    if content:
        (tmp_path / "shot.json").write_text(content)
    assert main(["ask", str(tmp_path / "shot.json")]) == 2
    assert words in json.loads(capsys.readouterr().out)["error"]["text"]


def test_the_module_answers_from_standard_input_with_no_packages_installed():
    command = [sys.executable, "-S", "-m", "rules_py", "ask", "-"]
    done = subprocess.run(command, input=json.dumps(SHOT), cwd=ROOT, capture_output=True, encoding="utf-8", check=True)
    assert json.loads(done.stdout)["result"]["hit"] is True
