"""A grammar that matches whole phrases only. A phrase that no rule covers from end to end has no reading."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from rules_py.ccg.cards.printed import Card, Location
from rules_py.ccg.effects.filters import THEIRS, YOURS, Filter, Is
from rules_py.ccg.effects.terms import Side, opponent

if TYPE_CHECKING:
    from rules_py.pool.sources.ccg_text.names import Names

_Meaning = TypeVar("_Meaning", bound=Callable[..., Any])
_BOUNDARY = r"(?<=\S)(?=[ ,:;)]|'s\b|$)"


class _Part(NamedTuple):
    """Fixed words, and then a phrase of some kind."""

    words: re.Pattern[str]
    kind: str
    ends: re.Pattern[str]
    """Where that phrase may end."""


class _Rule(NamedTuple):
    outline: re.Pattern[str]
    """The shape with any words for its phrases, which rules out most sentences at once."""
    parts: list[_Part]
    last: re.Pattern[str]
    meaning: Callable[..., Any]


_RULES: dict[str, list[_Rule]] = defaultdict(list)
_STOPS: dict[str, re.Pattern[str]] = {}


def rule(kind: str, *shapes: str) -> Callable[[_Meaning], _Meaning]:
    """Give a kind of phrase more shapes: regular expressions in which `{other}` stands for a phrase of that kind.

    The function gets the voice, then the groups and the phrases' meanings in order. It may refuse with `None`.
    """

    def register(meaning: _Meaning) -> _Meaning:
        for shape in shapes:
            pieces = re.split(r"\{(\w+)\}", shape)
            words = [f"(?:{each})" for each in pieces[::2]]
            words[-1] += "$"
            parts = [
                _Part(re.compile(before), phrase, re.compile(f"{_BOUNDARY}(?={'.+'.join(words[at:])})"))
                for at, (before, phrase) in enumerate(zip(words, pieces[1::2], strict=False), 1)
            ]
            _RULES[kind].append(_Rule(re.compile(".+".join(words)), parts, re.compile(words[-1]), meaning))
        return meaning

    return register


def stop(kinds: str, words: str) -> None:
    """Say which words no phrase of these kinds has. That only saves the time of trying."""
    _STOPS.update(dict.fromkeys(kinds.split(), re.compile(rf"(?<![\w-])(?:{words})(?![\w-])")))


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
            meanings = (each.meaning(self, *values) for each in fitting for values in self._fill(each, words))
            self._known[kind, words] = next((each for each in meanings if each is not None), None)
        return self._known[kind, words]

    def _fill(self, shape: _Rule, words: str, done: int = 0, start: int = 0) -> Iterator[tuple[Any, ...]]:
        """Each way in which the words from `start` on fit the parts that are not yet `done`."""
        if done == len(shape.parts):
            yield from (found.groups() for found in [shape.last.match(words, start)] if found)
            return
        part = shape.parts[done]
        if found := part.words.match(words, start):
            stopped = _STOPS[part.kind].search(words, found.end()) if part.kind in _STOPS else None
            for end in (each.start() for each in part.ends.finditer(words, found.end() + 1)):
                if stopped and end > stopped.start():
                    break
                if (value := self.read(part.kind, words[found.end() : end])) is not None:
                    yield from ((*found.groups(), value, *rest) for rest in self._fill(shape, words, done + 1, end))
