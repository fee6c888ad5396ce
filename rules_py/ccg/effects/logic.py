"""Join filters, or conditions, with `&`, `|` and `~`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

#: What a term speaks of. It keeps filters and conditions from being joined to each other.
About = TypeVar("About")


class Term(Generic[About]):
    """Something that is true or false."""

    def __and__(self, other: Term[About]) -> Term[About]:
        parts = (*self.conjuncts, *other.conjuncts)
        return parts[0] if len(parts) == 1 else All(parts)

    def __or__(self, other: Term[About]) -> Term[About]:
        return Either((*(self.parts if isinstance(self, Either) else [self]), other))

    def __invert__(self) -> Term[About]:
        return self.part if isinstance(self, Not) else Not(self)

    @property
    def conjuncts(self) -> tuple[Term[About], ...]:
        """The terms that must all be true for this one to be."""
        return (self,)

    def is_true(self, test: Callable[[Term[About]], bool]) -> bool:
        """Whether it is true, given a test for the plain terms in it."""
        return test(self)


@dataclass(frozen=True)
class _Joined(Term[About]):
    parts: tuple[Term[About], ...] = ()


class All(_Joined[About]):
    """`a & b`. With no parts it is always true."""

    @property
    def conjuncts(self) -> tuple[Term[About], ...]:
        return self.parts

    def is_true(self, test: Callable[[Term[About]], bool]) -> bool:
        return all(part.is_true(test) for part in self.parts)


class Either(_Joined[About]):
    """`a | b`."""

    def is_true(self, test: Callable[[Term[About]], bool]) -> bool:
        return any(part.is_true(test) for part in self.parts)


@dataclass(frozen=True)
class Not(Term[About]):
    """`~a`."""

    part: Term[About]

    def is_true(self, test: Callable[[Term[About]], bool]) -> bool:
        return not self.part.is_true(test)
