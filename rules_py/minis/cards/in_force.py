"""The effects that are in force on a figure. Rules ask here, and never for an ability by its name."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from rules_py.minis.abilities.printed import ability, held_by, row_of
from rules_py.minis.cards.core import figure as printed_card
from rules_py.minis.cards.core import is_printed
from rules_py.minis.cards.figures import Figure
from rules_py.minis.commanders.rebel_storm import ROWS
from rules_py.minis.effects.conditions import ALWAYS, Condition, Moment
from rules_py.minis.effects.kinds import Add, Allow, Aura, Effect, Forbid, Grant, On, Set, Trait, Use
from rules_py.minis.effects.rows import Commander, Held
from rules_py.minis.effects.terms import Act, Event, Stat, Term

E = TypeVar("E", bound=Effect)
_NOBODY, _ANY_MOMENT = Figure(), Moment()
_WHOLE_SIDE = Aura(ALWAYS, reach=None)


class _Index(dict[object, tuple[Held[Any], ...]]):
    """Effects by themselves, by their kinds, and by each of their terms and facts. `Effect` has them all."""

    def __init__(self, held: Iterable[Held[Any]]) -> None:
        for each in held:
            terms = (value for value in vars(each.effect).values() if isinstance(value, Term))
            for word in {Effect, type(each.effect), each.effect, *terms, *each.effect.when.facts()}:
                self[word] = (*self.get(word, ()), each)


class Effects(NamedTuple):
    """A figure's effects, as it deals with an `other` figure at one moment."""

    figure: Figure
    held: _Index
    other: Figure
    now: Moment

    def at(self, now: Moment, other: Figure | None = None) -> Effects:
        """The same at another moment."""
        return Effects(self.figure, self.held, other or self.other, now)

    def holds(self, condition: Condition) -> bool:
        """Whether a condition is true of it."""
        return condition is ALWAYS or condition.holds(self.figure, self.other, self.now)

    def deciding(self, condition: Condition) -> Condition:
        """Why a condition holds, or why it does not."""
        return condition.deciding(self.figure, self.other, self.now)

    def every(self, kind: type[E]) -> Sequence[Held[E]]:
        """Its effects of one kind, whether or not their conditions hold."""
        return self.held.get(kind, ())

    def active(self, kind: type[E], term: Term | None = None) -> Sequence[Held[E]]:
        """Those whose conditions hold, or only those of them that have one term."""
        found = self.held.get(term or kind, ())
        return found and [each for each in found if type(each.effect) is kind and self.holds(each.effect.when)]

    def about(self, *words: object) -> Sequence[Held[Any]]:
        """Its effects that are of any of these kinds, or have any of these terms or facts."""
        found: tuple[Held[Any], ...] = ()
        for word in words:
            found += self.held.get(word, ())
        return found

    def names(self, *words: object) -> set[str]:
        """The abilities that those effects belong to."""
        return {each.name for each in self.about(*words)}

    def asks(self, *words: object) -> list[Trait]:
        """The traits that the conditions of those effects ask about."""
        return [Trait(fact) for each in self.about(*words) for fact in each.effect.when.facts()]

    def named(self, printed: str) -> list[Held[Any]]:
        """The effects of one ability. A number after its name counts only where it makes another ability of it."""
        name, any_number = ability(printed).name, not printed.rstrip(") ")[-1:].isdigit()
        return [
            each for each in self.every(Effect) if each.name == name and (any_number or each.row is row_of(printed))
        ]

    def allows(self, act: Act) -> Held[Allow] | None:
        """What lets it do something that the general rules do not."""
        return next(iter(self.active(Allow, act)), None) if act in self.held else None

    def forbids(self, act: Act) -> Held[Forbid] | None:
        """What keeps it from something that the general rules allow."""
        return next(iter(self.active(Forbid, act)), None) if act in self.held else None

    @property
    def shoots(self) -> bool:
        """Whether it may attack an enemy that is not adjacent."""
        return not self.forbids(Act.SHOOT)

    def base(self, stat: Stat, usual: int) -> int:
        """A number before any bonus: the usual one, or else the highest that an effect sets."""
        return max([each.effect.to for each in self.active(Set, stat)], default=usual) if stat in self.held else usual

    def amount(self, effect: Add) -> int:
        """What one bonus comes to."""
        return effect.by * int(getattr(self.now, effect.per)) if effect.per else effect.by

    def bonuses(self, stat: Stat, *, commanded: bool) -> list[int]:
        """The bonuses to a number from commander effects, or from abilities."""
        return [self.amount(each.effect) for each in self.active(Add, stat) if each.commanded is commanded]

    def bonus(self, stat: Stat) -> int:
        """Abilities' bonuses add up, and add to the best bonus from a commander."""
        if stat not in self.held:
            return 0
        return sum(self.bonuses(stat, commanded=False)) + best_bonus(self.bonuses(stat, commanded=True))

    def total(self, stat: Stat, usual: int) -> int:
        """A number with all that bears on it."""
        return self.base(stat, usual) + self.bonus(stat) if stat in self.held else usual

    def on(self, event: Event) -> Sequence[Held[On]]:
        """What an event sets off."""
        return self.active(On, event)

    def uses(self, kind: type[Effect] = Effect) -> list[Held[Use]]:
        """What its player may choose to use, or only the uses that have one kind of effect."""
        return [each for each in self.every(Use) if isinstance(each.effect.effect, kind)]


def effects_of(
    figure: Figure,
    commanders: Sequence[Figure] = (),
    *,
    other: Figure = _NOBODY,
    now: Moment = _ANY_MOMENT,
    using: Sequence[str] = (),
) -> Effects:
    """All that a figure prints, is given by the commanders within reach, and is `using` for this turn.

    >>> from rules_py.minis import figure
    >>> effects_of(figure("Stormtrooper"), [figure("General Veers")]).allows(Act.AIM_PAST_NEAREST).name
    'Accurate Shot'
    """
    printed = figure.abilities + figure.powers
    own = Effects(figure, _gathered(printed, (), ()), other, now)
    if not (commanders or using):
        return own
    rows = [(each.name, commander_row(each)) for each in commanders]
    obeyed = tuple((name, row) for name, row in rows if row and obeys(own, row))
    return Effects(figure, _gathered(printed, obeyed, tuple(using)), other, now)


@lru_cache(maxsize=1024)
def _gathered(printed: tuple[str, ...], obeyed: tuple[tuple[str, Commander], ...], using: tuple[str, ...]) -> _Index:
    """A granted ability acts as if printed, and does not add to itself."""
    held = [*held_by(printed), *(Held(each, name, row) for name, row in obeyed for each in aura_of(row).effects)]
    held += [each._replace(effect=each.effect.effect) for each in held_by(using) if isinstance(each.effect, Use)]
    for grant in [each.effect for each in held if isinstance(each.effect, Grant)]:
        if all(each.name != ability(grant.ability).name for each in held):
            held += [each._replace(effect=each.effect.only(grant.when)) for each in held_by((grant.ability,))]
    return _Index(held)


def best_bonus(bonuses: Iterable[int]) -> int:
    """Commander bonuses to one roll do not add up: the best one counts.

    >>> best_bonus([4, 3])
    4
    """
    return max(bonuses, default=0)


def commander_row(commander: Figure) -> Commander | None:
    """A figure's commander effect, if it has one that we know. One with no id is known by its released name."""
    return (ROWS.get(commander.id) or ROWS.get(_released_id(commander.name))) if commander.commander else None


def aura_of(row: Commander | None) -> Aura:
    """Whom a commander effect is for. One with no `Aura` concerns the whole side."""
    return next((each for each in (row.effects if row else ()) if isinstance(each, Aura)), _WHOLE_SIDE)


def reaches(commander: Figure, distance: int | None) -> bool:
    """Whether a commander's effect carries this far. The distance is `None` to an ally who is walled off."""
    reach = aura_of(commander_row(commander)).reach
    return commander.commander and (reach is None or (distance is not None and distance <= reach))


def obeys(ally: Effects, row: Commander | None) -> bool:
    """Whether an ally within reach is subject to a commander effect."""
    return row is not None and not ally.forbids(Act.OBEY) and ally.holds(aura_of(row).who)


def side_effects(squad: Iterable[Figure]) -> Effects:
    """The effects that concern a side as a whole, from those of its figures that are still standing."""
    held: list[Held[Any]] = []
    for each in squad:
        held += effects_of(each).every(Effect)
        if row := commander_row(each):
            held += [Held(effect, each.name, row) for effect in row.effects]
    return Effects(_NOBODY, _Index(dict.fromkeys(held)), _NOBODY, _ANY_MOMENT)


@lru_cache(maxsize=256)
def _released_id(name: str) -> str:
    return printed_card(name).id if is_printed(name) else ""
