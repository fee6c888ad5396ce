"""Read what the release gave, and hold today's code to it."""

import json
from functools import cache
from pathlib import Path

import pytest

from tests.released.corrections import corrected
from tests.support.rulings import narrowed

FOLDER = Path(__file__).parent / "records"
CORRECTIONS = Path(__file__).parent / "corrections.jsonl"


@cache
def lines(path):
    """The JSON value on each line of a file."""
    return [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]


def recorded(name):
    """The cases of one record, by id."""
    return {case["id"]: case for case in lines(FOLDER / f"{name}.jsonl")}


def each_case(name):
    """Run a test once for each `case` of a record."""
    cases = recorded(name)
    return pytest.mark.parametrize("case", cases.values(), ids=cases)


def expected(case):
    """What a case must give today: what it gave at the release, unless that is listed as wrong."""
    return corrected(case, lines(CORRECTIONS))


def hold(case, seen):
    """Fail unless what was seen has all that the case expects. Objects may have gained keys."""
    expect = expected(case)
    assert narrowed(json.loads(json.dumps(seen)), expect) == expect


def outcome(answer):
    """The part of an answer that does not depend on wording."""
    return {"error": {"field": answer["error"]["field"]}} if "error" in answer else {"result": answer["result"]}
