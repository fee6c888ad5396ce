"""A listed correction replaces a recorded result, and can do nothing else."""

import pytest

from tests.released.corrections import corrected, faults
from tests.released.records import CORRECTIONS, FOLDER, lines

SHOT = {"id": "shot", "expect": {"result": {"hit": True, "damage": [10, 20]}}}
CASES = {"shot": SHOT, "name": {"id": "name"}}
MISS = {"case": "shot", "at": ["result", "hit"], "right": False, "because": "minis.cover.bonus"}


def test_each_listed_correction_changes_a_recorded_result():
    cases = {case["id"]: case for path in FOLDER.glob("*.jsonl") for case in lines(path)}
    assert faults(lines(CORRECTIONS), cases) == []


def test_a_correction_replaces_only_what_it_names():
    listed = [MISS, MISS | {"at": ["result", "damage", 1], "right": 0}]
    assert faults(listed, CASES) == []
    assert corrected(SHOT, listed) == {"result": {"hit": False, "damage": [10, 0]}}
    assert corrected(SHOT, [MISS | {"case": "other"}]) == {"result": {"hit": True, "damage": [10, 20]}}


def test_a_correction_with_no_place_replaces_the_whole():
    refusal = {"error": {"field": "target"}}
    listed = [{"case": "shot", "right": refusal, "because": "The name fits two cards."}]
    assert (faults(listed, CASES), corrected(SHOT, listed)) == ([], refusal)


@pytest.mark.parametrize(
    ("listed", "said"),
    [
        ([MISS | {"case": "shoot"}], "names no recorded result"),
        ([MISS | {"case": "name"}], "names no recorded result"),
        ([MISS | {"at": ["result", "miss"]}], "has nothing at"),
        ([MISS | {"right": True}], "agrees"),
        ([MISS | {"at": ["result"], "right": {"hit": True}}], "agrees"),
        ([MISS | {"because": " "}], "no reason"),
        ([MISS | {"at": "result.hit"}], "needs"),
        ([{"case": "shot", "right": 1}], "needs"),
        ([MISS, MISS | {"at": ["result"], "right": None}], "overlaps"),
    ],
)
def test_a_correction_that_corrects_nothing_is_refused(listed, said):
    (fault,) = faults(listed, CASES)
    assert said in fault
