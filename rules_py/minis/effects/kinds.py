"""The general kinds of effect. Each is a frozen value with one interpreter, which its docstring names."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Self, TypeAlias, TypeVar, dataclass_transform

from rules_py.minis.effects.conditions import ALWAYS, Condition, Fact
from rules_py.minis.effects.terms import Act, Count, Event, Span, Stat
from rules_py.ruling import Phrase


class _Printed(int):
    """The type of `N`."""


#: In a row, the number that the card prints after the ability's name.
N = _Printed()


_K = TypeVar("_K")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def kind(plain: type[_K]) -> type[_K]:
    """A frozen dataclass that leaves equality to `Effect`: a method made for each kind would slow a page's start."""
    return dataclass(frozen=True, eq=False, repr=False)(plain)


@kind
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

    def phrase(self, inner: Wording) -> Phrase:
        """What a figure does by it, less the subject and the condition. `inner` words the effects inside it."""
        numbers = {name: value for name, value in vars(self).items() if name != "when"}
        return Phrase(f"minis.effect.kind.{type(self).__name__.lower()}", **numbers)

    def _with(self, **changes: object) -> Self:
        other = object.__new__(type(self))
        vars(other).update(vars(self), **changes)
        return other


Wording: TypeAlias = Callable[..., tuple[Phrase, ...]]


@kind
class Add(Effect):
    """A bonus, or so much `per` something that is counted. See `Effects.bonus`."""

    stat: Stat
    by: int
    per: Count | None = None


@kind
class Set(Effect):
    """A value in place of the usual one. Of several, the highest counts. See `Effects.base`."""

    stat: Stat
    to: int

    def phrase(self, inner: Wording) -> Phrase:
        return Phrase("minis.effect.set", value=Phrase(f"minis.effect.stat.{self.stat}", amount=self.to, count=self.to))


@kind
class Trait(Effect):
    """Something that the figure is, and that other effects can ask about. See `Figure.traits`."""

    trait: Fact

    def phrase(self, inner: Wording) -> Phrase:
        return self.trait.predicate


@kind
class Alias(Effect):
    """A word that counts as part of its name. See `Figure.answers_to`."""

    word: str


@kind
class Kin(Effect):
    """A word: all who have it in their names count as sharing one name. See `kindred`."""

    word: str


@kind
class Allow(Effect):
    """What the general rules do not allow. See `Effects.allows`."""

    act: Act

    def phrase(self, inner: Wording) -> Phrase:
        return Phrase("minis.effect.allow", act=Phrase(f"minis.effect.act.{self.act}"))


@kind
class Forbid(Effect):
    """What the general rules do allow. See `Effects.forbids`."""

    act: Act

    def phrase(self, inner: Wording) -> Phrase:
        return Phrase("minis.effect.forbid", act=Phrase(f"minis.effect.act.{self.act}"))


@kind
class Grant(Effect):
    """Another ability, which acts as if printed. See `effects_of`."""

    ability: str


@kind
class Lose(Effect):
    """An ability that it no longer has, whether printed or granted. See `effects_of`."""

    ability: str


@kind
class On(Effect):
    """An effect that an event sets off, perhaps only `once` a turn. See `Effects.on`."""

    event: Event
    effect: Effect
    once: bool = False

    def phrase(self, inner: Wording) -> Phrase:
        does = Phrase(f"minis.effect.on.{self.event}", does=inner(self.effect))
        return Phrase("minis.effect.once", does=does) if self.once else does


@kind
class Use(Effect):
    """An effect that the player chooses, and pays for. See `spend_force` and `Effects.uses`."""

    effect: Effect
    force: int = 0
    replaces_attacks: bool = True
    """If not, it is made in the figure's own turn, and lasts for that turn unless it is `Lasting` or a deed."""
    replaces_turn: bool = False
    """Whether it takes the place of the move as well."""

    def phrase(self, inner: Wording) -> Phrase:
        if self.replaces_turn:
            price = "turn_and_force" if self.force else "turn"
        elif self.replaces_attacks:
            price = "both" if self.force else "attacks"
        else:
            price = "force" if isinstance(self.effect, Add | Set | Allow | Forbid) else "own_turn"
        return Phrase(f"minis.effect.use.{price}", count=self.force, does=inner(self.effect))


@kind
class Paid(Use):
    """A use that answers something as it happens, in anyone's turn. See `Effects.paid` and `sequence.Pay`."""

    replaces_attacks: bool = False

    def phrase(self, inner: Wording) -> Phrase:
        return Phrase("minis.effect.use.paid", count=self.force, does=inner(self.effect))


class Lasting(Effect):
    """Effects that a figure keeps for a while, as a `Mark`."""

    effects: tuple[Effect, ...]
    until: Span

    def __init__(self, *effects: Effect, until: Span) -> None:
        vars(self).update(when=ALWAYS, effects=effects, until=until)

    def phrase(self, inner: Wording) -> Phrase:
        plain = all(isinstance(each, Add | Allow | Forbid | Grant | Lose) for each in self.effects)
        return Phrase(f"minis.effect.{'until' if plain else 'lasts'}.{self.until}", does=inner(*self.effects))


#: As a reach: adjacent, diagonals included.
TOUCH = 1


class Aura(Effect):
    """Effects on the allies `who` fit, within `reach`: `None` is the whole map. See `effects_of` and `Surroundings`."""

    who: Condition
    effects: tuple[Effect, ...]
    reach: int | None
    enemies: bool
    """Whether it is on enemies instead."""
    himself: bool
    """Whether a commander who fits has them too."""
    despite: tuple[str, ...]
    """The abilities that keep other commander effects away, but not this one."""

    def __init__(
        self,
        who: Condition,
        *effects: Effect,
        reach: int | None,
        enemies: bool = False,
        himself: bool = False,
        despite: tuple[str, ...] = (),
    ) -> None:
        vars(self).update(when=ALWAYS, who=who, effects=effects, reach=reach)
        vars(self).update(enemies=enemies, himself=himself, despite=despite)

    def carries(self, distance: int | None) -> bool:
        """Whether it reaches this far. The distance is `None` to a figure that is walled off."""
        return self.reach is None or (distance is not None and distance <= self.reach)

    def phrase(self, inner: Wording) -> Phrase:
        """A whole clause, since its subject is another figure."""
        far = {None: "any", TOUCH: "adjacent"}.get(self.reach, "near")
        ally = Phrase(f"minis.effect.{'enemy' if self.enemies else 'ally'}.{far}", reach=self.reach or 0)
        if self.despite:
            ally = Phrase("minis.effect.ally.despite", ally=ally, abilities=self.despite)
        if self.himself:
            ally = Phrase("minis.effect.ally.himself", ally=ally)
        key = "minis.effect.aura.all" if self.who == ALWAYS else "minis.effect.aura.some"
        return Phrase(key, ally=ally, who=self.who.predicate or "", does=inner(*self.effects))
