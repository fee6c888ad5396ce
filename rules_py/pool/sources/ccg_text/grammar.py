"""A grammar that matches whole phrases only. A phrase that no rule covers from end to end has no reading."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, TypeVar

from rules_py.ccg.cards.printed import Card, Location
from rules_py.ccg.effects.filters import THEIRS, YOURS, Filter, Is
from rules_py.ccg.effects.terms import Side, opponent

if TYPE_CHECKING:
    from rules_py.pool.sources.ccg_text.names import Names

_Meaning = TypeVar("_Meaning", bound=Callable[..., Any])
_Parts: TypeAlias = list[Any]
"""Patterns, with the name of a kind of phrase between each two."""


class _Rule(NamedTuple):
    outline: re.Pattern[str]
    """The shape with any words for its phrases, which rules out most sentences at once."""
    parts: _Parts
    meaning: Callable[..., Any]


_RULES: dict[str, list[_Rule]] = defaultdict(list)
_BOUNDARY = re.compile(r"(?<=\S)(?=[ ,:;)]|'s\b|$)")


def rule(kind: str, *shapes: str) -> Callable[[_Meaning], _Meaning]:
    """Give a kind of phrase more shapes: regular expressions in which `{other}` stands for a phrase of that kind.

    The function gets the voice, then the groups and the phrases' meanings in order. It may refuse with `None`.
    """

    def register(meaning: _Meaning) -> _Meaning:
        for shape in shapes:
            parts = re.split(r"\{(\w+)\}", shape)
            parts[-1] = f"(?:{parts[-1]})$"
            outline = re.compile(".+".join(f"(?:{part})" for part in parts[::2]))
            compiled = [part if at % 2 else re.compile(part) for at, part in enumerate(parts)]
            _RULES[kind].append(_Rule(outline, compiled, meaning))
        return meaning

    return register


def fixed(kind: str, meanings: dict[str, Any]) -> None:
    """Give a kind of phrase shapes that always mean the same."""
    for shape, meaning in meanings.items():
        rule(kind, shape)(lambda _voice, meaning=meaning: meaning)


class Voice:
    """Who speaks: a card to its owner, or half of a location to that half's side."""

    def __init__(self, card: Card | Location, side: Side, names: Names) -> None:
        self.card, self.side, self.names = card, side, names
        self.is_location = isinstance(card, Location)
        self.is_craft = isinstance(card, Card) and card.is_craft
        self.you: Filter = Is(side) if self.is_location else YOURS
        self.them: Filter = Is(opponent(side)) if self.is_location else THEIRS
        self._known: dict[tuple[str, str], Any] = {}

    def read(self, kind: str, words: str) -> Any:
        """The meaning of these words as a phrase of this kind, by the first rule that has one; else `None`."""
        if (kind, words) not in self._known:
            fitting = (each for each in _RULES[kind] if each.outline.match(words))
            meanings = (each.meaning(self, *values) for each in fitting for values in self._fill(each.parts, words, 0))
            self._known[kind, words] = next((each for each in meanings if each is not None), None)
        return self._known[kind, words]

    def _fill(self, parts: _Parts, words: str, start: int) -> Iterator[tuple[Any, ...]]:
        found = parts[0].match(words, start)
        if found and len(parts) == 1:
            yield found.groups()
        elif found:
            for end in _BOUNDARY.finditer(words, found.end() + 1):
                if not parts[2].match(words, end.start()):
                    continue
                if (value := self.read(parts[1], words[found.end() : end.start()])) is not None:
                    yield from ((*found.groups(), value, *rest) for rest in self._fill(parts[2:], words, end.start()))
