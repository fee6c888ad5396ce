"""When an effect applies. Conditions join with `&`, `|` and `~`, and can word themselves.

>>> print((OWN_TURN & ~MOVES & ~Target(UNIQUE | DROID)).clause)
the figure is taking its own turn and does not move this turn, and the target is not Unique and is not a Droid
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol, TypeAlias

from rules_py.ruling import Phrase, Value


class Character(Protocol):
    """What a condition may ask of a figure."""

    @property
    def name(self) -> str: ...
    @property
    def force(self) -> int: ...
    @property
    def commander(self) -> bool: ...
    @property
    def moved(self) -> bool: ...
    @property
    def traits(self) -> frozenset[Condition]: ...
    def has(self, name: str) -> bool: ...


@dataclass(frozen=True, kw_only=True)
class Moment:
    """What a condition may ask of the table."""

    cover: bool = False
    adjacent: bool = False
    """Whether the target is next to the attacker. With Melee Attack it always is."""
    range: int | None = None
    """The squares from the attacker to the target, where they have been counted."""
    target_activated: bool = True
    own_turn: bool = True
    """False for an attack that is made in someone else's turn."""
    then_move: bool = False
    """Whether the attacker, who has not moved yet, will move later in this turn."""
    swarm: int = 0
    """For Swarm: the attacker's allies of its own kind that are adjacent to the target."""
    after_hit: bool = False
    """For Rend: whether the attacker's first attack of this turn hit the same target."""
    fallen: int = 0
    """The allies that Darth Vader's commander effect has defeated so far."""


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


def _fact(key: str, test: _Test) -> Fact:
    _TESTS[key] = test
    return Fact(key)


def _trait(key: str) -> Fact:
    """A fact that is true of a figure which has the effect `Trait` for it."""
    trait: Fact = _fact(key, lambda figure, _, __: trait in figure.traits)
    return trait


def _fact_with(key: str, test: _Test) -> Callable[[str | int], Fact]:
    return partial(Fact, _fact(key, test).key)


UNIQUE, DROID, LIGHTSABER = map(_trait, ("unique", "droid", "lightsaber"))
FOLLOWER = _fact("follower", lambda figure, _, __: not figure.commander)
FORCE_RATING = _fact("force", lambda figure, _, __: figure.force)
named = _fact_with("named", lambda figure, _, word: word.casefold() in figure.name.casefold())
having = _fact_with("having", lambda figure, _, ability: figure.has(ability))

HAS_MOVED = _fact("moved", lambda figure, _, __: figure.moved)
MOVES = _fact("moves", lambda figure, now, _: figure.moved or now.then_move)
OWN_TURN = _fact("own_turn", lambda _, now, __: now.own_turn)
ADJACENT = _fact("adjacent", lambda _, now, __: now.adjacent)
beyond = _fact_with("beyond", lambda _, now, squares: (now.range or 0) > squares)
#: These two are known only of a target.
IN_COVER = _fact("cover", lambda _, now, __: now.cover)
ACTIVATED = _fact("activated", lambda _, now, __: now.target_activated)
#: The odds of a series let this change a hit's damage, and nothing else.
AFTER_A_HIT = _fact("after_hit", lambda _, now, __: now.after_hit)
