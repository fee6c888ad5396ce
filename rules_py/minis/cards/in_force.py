"""The effects that are in force on a figure. Rules ask here, and never for an ability by its name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from rules_py.minis.abilities.printed import ability, held_by, row_of
from rules_py.minis.cards.core import figure as printed_card
from rules_py.minis.cards.core import is_printed
from rules_py.minis.cards.figures import Figure
from rules_py.minis.commanders.rebel_storm import ROWS
from rules_py.minis.effects.conditions import ALWAYS, Condition, Moment
from rules_py.minis.effects.kinds import Add, Allow, Aura, Effect, Forbid, Grant, On, Set, Use
from rules_py.minis.effects.rows import Commander, Held
from rules_py.minis.effects.terms import Act, Event, Stat
from rules_py.ruling import Phrase

E = TypeVar("E", bound=Effect)
_NOBODY, _ANY_MOMENT = Figure(), Moment()
_WHOLE_SIDE = Aura(ALWAYS, reach=None)


class Effects(NamedTuple):
    """A figure's effects, as it deals with an `other` figure at one moment."""

    figure: Figure
    held: tuple[Held[Any], ...]
    other: Figure
    now: Moment

    def at(self, now: Moment) -> Effects:
        """The same at another moment."""
        return Effects(self.figure, self.held, self.other, now)

    def holds(self, condition: Condition) -> bool:
        """Whether a condition is true of it."""
        return condition is ALWAYS or condition.holds(self.figure, self.other, self.now)

    def deciding(self, condition: Condition) -> Condition:
        """Why a condition holds, or why it does not."""
        return condition.deciding(self.figure, self.other, self.now)

    def reason(self, held: Held[Any]) -> Phrase:
        """Why an effect applies, or why it does not, to follow “because”."""
        when = held.effect.when
        return Phrase("minis.effect.always") if when == ALWAYS else self.deciding(when).clause

    def every(self, kind: type[E]) -> list[Held[E]]:
        """Its effects of one kind, whether or not their conditions hold."""
        return [each for each in self.held if type(each.effect) is kind]

    def active(self, kind: type[E]) -> list[Held[E]]:
        """Those whose conditions hold."""
        return [each for each in self.held if type(each.effect) is kind and self.holds(each.effect.when)]

    def allows(self, act: Act) -> Held[Allow] | None:
        """What lets it do something that the general rules do not."""
        return self._about(act, Allow)

    def forbids(self, act: Act) -> Held[Forbid] | None:
        """What keeps it from something that the general rules allow."""
        return self._about(act, Forbid)

    @property
    def shoots(self) -> bool:
        """Whether it may attack an enemy that is not adjacent."""
        return not self.forbids(Act.SHOOT)

    def setting(self, stat: Stat) -> Held[Set] | None:
        """What gives it another value than the usual one: the highest, if several do."""
        found = [each for each in self.active(Set) if each.effect.stat is stat]
        return max(found, key=lambda each: each.effect.to) if found else None

    def base(self, stat: Stat, usual: int) -> int:
        """A number before any bonus."""
        found = self.setting(stat)
        return found.effect.to if found else usual

    def amount(self, effect: Add) -> int:
        """What one bonus comes to."""
        return effect.by * int(getattr(self.now, effect.per)) if effect.per else effect.by

    def bonuses(self, stat: Stat, *, commanded: bool) -> list[int]:
        """The bonuses to a number from commander effects, or from abilities."""
        adding = [each for each in self.active(Add) if each.effect.stat is stat and each.commanded is commanded]
        return [self.amount(each.effect) for each in adding]

    def bonus(self, stat: Stat) -> int:
        """Abilities' bonuses add up, and add to the best bonus from a commander."""
        if not self.held:
            return 0
        return sum(self.bonuses(stat, commanded=False)) + best_bonus(self.bonuses(stat, commanded=True))

    def total(self, stat: Stat, usual: int) -> int:
        """A number with all that bears on it."""
        return self.base(stat, usual) + self.bonus(stat) if self.held else usual

    def on(self, event: Event) -> list[Held[On]]:
        """What an event sets off."""
        return [each for each in self.active(On) if each.effect.event is event]

    def uses(self, kind: type[Effect] = Effect) -> list[Held[Use]]:
        """What its player may choose to use, or only the uses that have one kind of effect."""
        return [each for each in self.every(Use) if isinstance(each.effect.effect, kind)]

    def named(self, printed: str) -> list[Held[Any]]:
        """The effects of one ability. A number after its name counts only where it makes another ability of it."""
        name = ability(printed).name
        any_number = not printed.rstrip(") ")[-1:].isdigit()
        return [each for each in self.held if each.name == name and (any_number or each.row is row_of(printed))]

    def about(self, *words: object) -> list[Held[Any]]:
        """Its effects that are of any of these kinds, or have any of these terms or facts."""
        return [each for each in self.held if not _words(each.effect).isdisjoint(words)]

    def names(self, *words: object) -> set[str]:
        """The abilities that those effects belong to."""
        return {each.name for each in self.about(*words)}

    def _about(self, act: Act, kind: type[E]) -> Held[E] | None:
        for each in self.held:
            if type(each.effect) is kind and vars(each.effect)["act"] is act and self.holds(each.effect.when):
                return each
        return None


def effects_of(
    figure: Figure,
    commanders: Sequence[Figure] = (),
    *,
    other: Figure = _NOBODY,
    now: Moment = _ANY_MOMENT,
    using: Iterable[str] = (),
) -> Effects:
    """All that a figure prints, is given by the commanders within reach, and is `using` for this turn.

    >>> from rules_py.minis import figure
    >>> effects_of(figure("Stormtrooper"), [figure("General Veers")]).allows(Act.AIM_PAST_NEAREST).name
    'Accurate Shot'
    """
    own = Effects(figure, held_by(figure.abilities + figure.powers), other, now)
    if not (commanders or using or own.every(Grant)):
        return own
    held = [*own.held, *(each for commander in commanders for each in given(own, commander))]
    held += [each._replace(effect=each.effect.effect) for each in held_by(tuple(using)) if isinstance(each.effect, Use)]
    for grant in [each.effect for each in held if isinstance(each.effect, Grant)]:
        if all(each.name != ability(grant.ability).name for each in held):
            held += [each._replace(effect=each.effect.only(grant.when)) for each in held_by((grant.ability,))]
    return Effects(figure, tuple(held), other, now)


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


def given(ally: Effects, commander: Figure) -> Iterator[Held[Effect]]:
    """The effects that a commander gives to an ally within reach."""
    row = commander_row(commander)
    if row and obeys(ally, row):
        yield from (Held(each, commander.name, row) for each in aura_of(row).effects)


def side_effects(squad: Iterable[Figure]) -> Effects:
    """The effects that concern a side as a whole, from those of its figures that are still standing."""
    held: list[Held[Any]] = []
    for each in squad:
        held += effects_of(each).held
        if row := commander_row(each):
            held += [Held(effect, each.name, row) for effect in row.effects]
    return Effects(_NOBODY, tuple(dict.fromkeys(held)), _NOBODY, _ANY_MOMENT)


@lru_cache(maxsize=256)
def _released_id(name: str) -> str:
    return printed_card(name).id if is_printed(name) else ""


@lru_cache(maxsize=1024)
def _words(effect: Effect) -> frozenset[object]:
    return frozenset([type(effect), *vars(effect).values(), *effect.when.facts()])
