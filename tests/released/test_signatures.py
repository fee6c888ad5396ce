"""The comparison of signatures lets them grow, and finds each kind of break."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum

import pytest

from tests.released.signatures import call_breaks, class_breaks

#: `(a, /, b, c=1, *, d=2)`
PARAMETERS = [["a", "position"], ["b", "either"], ["c", "either", [1]], ["d", "keyword", [2]]]
SHOT = {"bases": [], "fields": ["hit"], "methods": {"again": [["self", "position"], ["roll", "either"]]}}


@pytest.mark.parametrize(
    "function",
    [
        lambda a, /, b, c=1, *, d=2: None,
        lambda first, b=0, c=1, d=2: None,
        lambda a, b, c=1, e=0, *more, f=0, d=2: None,
        lambda a, b, c=1, **more: None,
    ],
)
def test_a_signature_may_grow(function):
    assert list(call_breaks(PARAMETERS, function)) == []


@pytest.mark.parametrize(
    ("function", "said"),
    [
        (lambda a, b, /, c=1, *, d=2: None, "b is gone, renamed or moved"),
        (lambda a, b, e=0, c=1, *, d=2: None, "c is gone, renamed or moved"),
        (lambda a, b, *, c=1, d=2: None, "c is gone, renamed or moved"),
        (lambda a, b, c=1: None, "d is gone, renamed or moved"),
        (lambda a, b, c, *, d=2: None, "c is no longer optional"),
        (lambda a, b, c=1, *, d=3: None, "d has another default"),
        (lambda a, b, c=1, *, d=2, e: None, "e is new and required"),
    ],
)
def test_a_break_of_a_signature_is_found(function, said):
    assert list(call_breaks(PARAMETERS, function)) == [said]


@pytest.mark.parametrize("function", [lambda **more: None, lambda first=0, *rest, **more: None, lambda *rest: None])
def test_open_ended_arguments_must_stay_so(function):
    assert len(list(call_breaks([["rest", "*"], ["more", "**"]], function))) == 1


def test_a_field_may_become_a_property():
    @dataclass
    class Shot:
        total: int
        hit = property(lambda self: self.total > 10)

        def again(self, roll, cover=False): ...

    assert list(class_breaks(SHOT, Shot)) == []


def test_a_break_of_a_class_is_found():
    class Shot(ABC):
        def hit(self):
            return True

        @abstractmethod
        def again(self, die): ...

    assert list(class_breaks(SHOT | {"bases": ["tuple"]}, Shot)) == [
        "is no longer a tuple",
        "hit is gone",
        "again(): roll is gone, renamed or moved",
        "subclasses must now define again()",
    ]
    levels = SHOT | {"fields": [], "members": {"BASIC": 0, "FULL": 1}}
    grown = Enum("Level", {"BASIC": 0, "COVER": 1, "FULL": 2})
    assert list(class_breaks(levels, grown)) == ["again() is gone", "FULL is no longer 1"]
