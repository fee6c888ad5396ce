"""When an effect applies. Conditions join with `&`, `|` and `~`, and can word themselves.

>>> from rules_py.minis.effects.facts import DROID, MOVES, OWN_TURN, UNIQUE
>>> print((OWN_TURN & ~MOVES & ~Target(UNIQUE | DROID)).clause)
the figure is taking its own turn and does not move this turn, and the target is not Unique and is not a Droid
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from rules_py.minis.effects.scene import Character, Moment
from rules_py.ruling import Phrase, Value


class Condition:
    """Something that is true, or not, of a figure and of the one that it is dealing with."""

    def holds(self, figure: Character, other: Character, now: Moment) -> bool:
        """Whether it is true now."""
        raise NotImplementedError

    def facts(self) -> Iterator[Fact]:
        """The plain facts that it is made of."""
        raise NotImplementedError

    @property
    def predicate(self) -> Phrase | None:
        """Its words less their subject, if it is about the figure alone."""
        return None

    @property
    def clause(self) -> Phrase:
        """Its words, to follow “if”."""
        return Phrase("minis.effect.who.figure", does=self.predicate or "")

    def deciding(self, figure: Character, other: Character, now: Moment) -> Condition:
        """What is true now, and settles it one way or the other."""
        return self if self.holds(figure, other, now) else ~self

    def __invert__(self) -> Condition:
        raise NotImplementedError

    def __and__(self, other: Condition) -> Condition:
        return _joined(self, other, every=True)

    def __or__(self, other: Condition) -> Condition:
        return _joined(self, other, every=False)


@dataclass(frozen=True)
class Fact(Condition):
    """One plain fact. Its messages are `minis.effect.is.KEY` and `minis.effect.not.KEY`."""

    key: str
    value: str | int = ""
    wanted: bool = True

    def holds(self, figure: Character, other: Character, now: Moment) -> bool:
        return bool(_TESTS[self.key](figure, now, self.value)) is self.wanted

    def facts(self) -> Iterator[Fact]:
        yield self if self.wanted else ~self

    @property
    def predicate(self) -> Phrase:
        return Phrase(f"minis.effect.{'is' if self.wanted else 'not'}.{self.key}", value=self.value)

    def __invert__(self) -> Fact:
        return Fact(self.key, self.value, not self.wanted)


@dataclass(frozen=True)
class _Other(Condition):
    """A condition on the figure that it is dealing with, whom sentences call `who`."""

    who: str
    condition: Condition

    def holds(self, figure: Character, other: Character, now: Moment) -> bool:
        return self.condition.holds(other, figure, now)

    def facts(self) -> Iterator[Fact]:
        return self.condition.facts()

    @property
    def clause(self) -> Phrase:
        return Phrase(f"minis.effect.who.{self.who}", does=self.condition.predicate or "")

    def deciding(self, figure: Character, other: Character, now: Moment) -> Condition:
        return _Other(self.who, self.condition.deciding(other, figure, now))

    def __invert__(self) -> Condition:
        return _Other(self.who, ~self.condition)


@dataclass(frozen=True)
class _Joined(Condition):
    """Every one of its parts, or any."""

    parts: tuple[Condition, ...]
    every: bool

    def holds(self, figure: Character, other: Character, now: Moment) -> bool:
        for part in self.parts:
            if part.holds(figure, other, now) is not self.every:
                return not self.every
        return self.every

    def facts(self) -> Iterator[Fact]:
        return (fact for part in self.parts for fact in part.facts())

    @property
    def predicate(self) -> Phrase | None:
        own = tuple(filter(None, (part.predicate for part in self.parts)))
        return self._listed(own, "list") if len(own) == len(self.parts) else None

    @property
    def clause(self) -> Phrase:
        own = _Joined(tuple(part for part in self.parts if part.predicate), self.every)
        first = [Phrase("minis.effect.who.figure", does=own.predicate or "")] if own.parts else []
        *most, last = first + [part.clause for part in self.parts if not part.predicate]
        return self._listed(tuple(most), "clauses", last=last) if most else last

    def deciding(self, figure: Character, other: Character, now: Moment) -> Condition:
        outcome = self.holds(figure, other, now)
        parts = [part.deciding(figure, other, now) for part in self.parts if part.holds(figure, other, now) is outcome]
        return _joined(*parts, every=True)

    def _listed(self, parts: tuple[Value, ...], form: str, **more: Value) -> Phrase:
        return Phrase(f"minis.effect.{form}.{'all' if self.every else 'any'}", parts=parts, **more)

    def __invert__(self) -> Condition:
        return _Joined(tuple(~part for part in self.parts), not self.every)


def _joined(*conditions: Condition, every: bool) -> Condition:
    groups = (each.parts if isinstance(each, _Joined) and each.every is every else (each,) for each in conditions)
    parts = tuple(part for group in groups for part in group)
    return parts[0] if len(parts) == 1 else _Joined(parts, every)


ALWAYS: Condition = _Joined((), every=True)
Target, Attacker, Ally = (partial(_Other, who) for who in ("target", "attacker", "ally"))

_Test: TypeAlias = Callable[[Character, Moment, Any], object]
_TESTS: dict[str, _Test] = {}


def fact(key: str, test: _Test) -> Fact:
    """A new plain fact, which is true when its test is, of a figure, the moment and its value."""
    _TESTS[key] = test
    return Fact(key)
