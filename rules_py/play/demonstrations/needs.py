"""What must be true for a row to do anything, and the words that say what kind of thing it does."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rules_py.minis.abilities.printed import row_of
from rules_py.minis.effects.conditions import Condition, Fact, _Joined, _Other
from rules_py.minis.effects.deeds import Bestow, Blast
from rules_py.minis.effects.kinds import Aura, Effect, Grant, Lasting, On, Use

#: Of whom a fact must be true: the figure that has the effect, the one that it deals with, or its ally.
SELF, OTHER, ALLY = "self", "other", "ally"
#: Among a row's words, that it has a use which leaves the figure its attacks.
SURGE = "surge"


def needs(effects: Iterable[Effect]) -> Iterator[tuple[str, Fact]]:
    """One way for the conditions of some effects to hold. Where two disagree, the first is meant.

    >>> [(who, fact.key) for who, fact in needs(row_of("Bravado").effects[:1])]
    [('self', 'adjacent'), ('self', 'underdog')]
    """
    for effect in effects:
        yield from facts(effect.when, SELF)
        match effect:
            case Aura(enemies=False):
                yield from facts(effect.who, SELF)
            case Blast():
                yield from facts(effect.whom, OTHER)
            case Bestow():
                yield from facts(effect.who, ALLY)
        yield from needs(_inside(effect))


def words(effects: Iterable[Effect]) -> set[object]:
    """The terms, facts and kinds of effect in some effects, and in the abilities that they grant."""
    found = {word for effect in effects for word in effect.words()}
    granted = [each for word in found if isinstance(word, Grant) for each in _inside(word)]
    found |= {SURGE for word in found if isinstance(word, Use) and not word.replaces_attacks}
    return found | {type(word) for word in found} | (words(granted) if granted else set())


def _inside(effect: Effect) -> tuple[Effect, ...]:
    match effect:
        case Aura() | Lasting():
            return effect.effects
        case On() | Use():
            return (effect.effect,)
        case Grant(ability) if row := row_of(ability):
            return row.effects
    return ()


def facts(condition: Condition, who: str) -> Iterator[tuple[str, Fact]]:
    """One way for a condition on `who` to hold."""
    match condition:
        case Fact():
            yield who, condition
        case _Other(role, inner):
            yield from facts(inner, ALLY if role == ALLY else OTHER)
        case _Joined(parts, every):
            yield from (each for part in (parts if every else parts[:1]) for each in facts(part, who))
