"""A stored format: its version, and the way up to it from each earlier one."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from rules_py.calculators.field import Field
from rules_py.ruling import Json

NEWER = "widget.newer"
_HIGHEST_VERSION = 10**6


class Format(NamedTuple):
    """A format only brings data up to date. Whoever opens that data checks it, like any question.

    >>> score = Format("score", version=2, upgrades={1: lambda old: {"points": old.value}})
    >>> score.read(Field(7), Field(1)).value, score.read(Field({"points": 8}), Field(2)).value
    ({'points': 7}, {'points': 8})
    """

    name: str
    version: int
    upgrades: Mapping[int, Callable[[Field], Json]] = {}
    """For each earlier version, what makes of its data the next one's. That data is unchecked, and is not changed."""

    def known(self, version: Field, refusal: str = NEWER) -> int:
        """The version that came with some data, unless it is a later one than ours."""
        number = version.integer(1, _HIGHEST_VERSION)
        if number > self.version:
            raise version.error(refusal)
        return number

    def read(self, data: Field, version: Field) -> Field:
        """Data of any version up to ours, as we would write it."""
        for earlier in range(self.known(version), self.version):
            data = Field(self.upgrades[earlier](data), data.path)
        return data
