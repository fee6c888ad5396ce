"""The command lines of the release are still understood."""

import json
import os
from argparse import ArgumentParser
from contextlib import chdir, redirect_stdout
from importlib.util import module_from_spec, spec_from_file_location
from io import StringIO
from unittest.mock import Mock, patch

import pytest

from rules_py import cli
from rules_site import cli as site_cli
from tests.released.records import FOLDER, each_case, hold, outcome
from tests.support.browser import ROOT


class ParsedError(BaseException):
    """Stops a command once its arguments are accepted. A command would turn an `Exception` into a message."""


def ran(words):
    """What `rules-py` makes of some words, among the recorded files."""
    printed = StringIO()
    with chdir(FOLDER / "files"), redirect_stdout(printed):
        status = cli.main(words)
    return {"status": status, **outcome(json.loads(printed.getvalue()))}


@each_case("rules_py_commands")
def test_rules_py_gives_the_same_result_and_status(case):
    hold(case, ran(case["given"]))


@each_case("rules_site_commands")
def test_rules_site_accepts_the_same_arguments(case, monkeypatch):
    parse = ArgumentParser.parse_args

    def parse_and_stop(*arguments):
        raise ParsedError(parse(*arguments))

    monkeypatch.chdir(ROOT)
    monkeypatch.setattr(ArgumentParser, "parse_args", parse_and_stop)
    with pytest.raises(ParsedError):
        site_cli.main(case["words"])


@each_case("run_commands")
def test_run_py_hands_its_arguments_to_the_same_program(case, monkeypatch):
    spec = spec_from_file_location("run", ROOT / "run.py")
    run = module_from_spec(spec)
    spec.loader.exec_module(run)
    for name in ("install", "need_chromium", "need_test_programs", "programs", "python"):
        monkeypatch.setattr(run, name, Mock(return_value=0))
    with patch.dict(os.environ):
        assert run.main(*case["words"]) == 0
    _, module, *arguments = run.python.call_args.args
    assert module == case["module"]
    assert [each for each in arguments if each in case["arguments"]] == case["arguments"]
    if module.startswith("benchmarks."):
        assert (ROOT / f"{module.replace('.', '/')}.py").is_file()
