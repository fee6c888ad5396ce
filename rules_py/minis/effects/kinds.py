"""The kinds of effect. Each is a frozen value with one interpreter, which its docstring names."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Self, TypeVar, dataclass_transform

from rules_py.minis.effects.conditions import ALWAYS, Condition, Fact
from rules_py.minis.effects.terms import Act, Count, Event, Stat


class _Printed(int):
    """The type of `N`."""


#: In a row, the number that the card prints after the ability's name.
N = _Printed()


_K = TypeVar("_K")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def _kind(kind: type[_K]) -> type[_K]:
    """A frozen dataclass that leaves equality to `Effect`: a method made for each kind would slow a page's start."""
    return dataclass(frozen=True, eq=False, repr=False)(kind)


@_kind
class Effect:
    """One thing that a card does, `when` its condition holds."""

    when: Condition = field(default=ALWAYS, kw_only=True)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), self.when))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"

    def only(self, when: Condition) -> Self:
        """The same effect under one more condition."""
        return self if when == ALWAYS else self._with(when=when & self.when)

    @property
    def unconditional(self) -> Self:
        """The same effect with no condition."""
        return self._with(when=ALWAYS)

    def numbered(self, amount: int) -> Self:
        """The same effect with this number for `N`."""

        def filled(value: object) -> object:
            if isinstance(value, tuple):
                return tuple(map(filled, value))
            return value.numbered(amount) if isinstance(value, Effect) else amount if value is N else value

        return self._with(**{name: filled(value) for name, value in vars(self).items()})

    def words(self) -> Iterator[object]:
        """All that it is made of: itself, the effects inside it, their terms and numbers, and their facts."""
        yield self
        for value in vars(self).values():
            for each in value if isinstance(value, tuple) else (value,):
                if isinstance(each, Effect | Condition):
                    yield from each.words() if isinstance(each, Effect) else each.facts()
                else:
                    yield each

    def _with(self, **changes: object) -> Self:
        other = object.__new__(type(self))
        vars(other).update(vars(self), **changes)
        return other


@_kind
class Add(Effect):
    """A bonus, or so much `per` something that is counted. See `Effects.bonus`."""

    stat: Stat
    by: int
    per: Count | None = None


@_kind
class Set(Effect):
    """A value in place of the usual one. Of several, the highest counts. See `Effects.base`."""

    stat: Stat
    to: int


@_kind
class Trait(Effect):
    """Something that the figure is, and that other effects can ask about. See `Figure.traits`."""

    trait: Fact


@_kind
class Allow(Effect):
    """What the general rules do not allow. See `Effects.allows`."""

    act: Act


@_kind
class Forbid(Effect):
    """What the general rules do allow. See `Effects.forbids`."""

    act: Act


@_kind
class Grant(Effect):
    """Another ability, which acts as if printed. See `effects_of`."""

    ability: str


@_kind
class Avoid(Effect):
    """A save that cancels the damage of a hit. See `attack_sequence`."""

    save: int


@_kind
class Reduce(Effect):
    """So much less of any damage. See `sequence.reduced`."""

    by: int


@_kind
class Decoy(Effect):
    """Becoming the target in place of an ally within `reach`, unless the attacker saves. See `draw_fire`."""

    reach: int
    save: int


@_kind
class Blast(Effect):
    """Damage with no attack roll. See `areas.caught` and `blast_sequence`."""

    damage: int
    aimed: bool = True
    """If not, it has no target and catches all who are adjacent to the figure."""
    reach: int | None = None
    victims: int | None = None
    """The most that it catches, the target included; `None` for all who are adjacent."""
    save: int | None = None


@_kind
class Mend(Effect):
    """Hit Points given back, by touch. See `heal`."""

    amount: int


@_kind
class Attacks(Effect):
    """One attack, or one on `each` legal target. See `extra_attacks`."""

    each: bool = False
    adjacent: bool = False
    """Whether only adjacent enemies count."""


@_kind
class Bequeath(Effect):
    """Force points for an ally with a Force rating, who may then spend once more a turn. See `force.inherited`."""

    points: int


@_kind
class On(Effect):
    """An effect that an event sets off, perhaps only `once` a turn. See `Effects.on`."""

    event: Event
    effect: Effect
    once: bool = False


@_kind
class Use(Effect):
    """An effect that the player chooses, and pays for. See `spend_force` and `Effects.uses`."""

    effect: Effect
    force: int = 0
    replaces_attacks: bool = True
    """If not, it lasts for the turn."""


class Aura(Effect):
    """A commander's effects on the allies `who` fit, within `reach`: `None` is the whole map. See `effects_of`."""

    who: Condition
    effects: tuple[Effect, ...]
    reach: int | None

    def __init__(self, who: Condition, *effects: Effect, reach: int | None) -> None:
        vars(self).update(when=ALWAYS, who=who, effects=effects, reach=reach)
