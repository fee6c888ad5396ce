"""The effects that are in force on a figure. Rules ask here, and never for an ability by its name."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias, TypeVar

from rules_py.minis.abilities.printed import ability, held_by, row_of
from rules_py.minis.cards.core import figure as printed_card
from rules_py.minis.cards.core import is_printed
from rules_py.minis.cards.figures import Figure
from rules_py.minis.commanders.rebel_storm import ROWS
from rules_py.minis.effects.conditions import ALWAYS, Condition
from rules_py.minis.effects.deeds import Lead
from rules_py.minis.effects.details import COMMANDER_EFFECT, Detail
from rules_py.minis.effects.kinds import (
    Add,
    Allow,
    Aura,
    Effect,
    Forbid,
    Grant,
    Lasting,
    Lose,
    On,
    Paid,
    Set,
    Trait,
    Use,
)
from rules_py.minis.effects.rows import Basis, Commander, Held, Power
from rules_py.minis.effects.scene import Moment
from rules_py.minis.effects.terms import Act, Event, Stat, Term
from rules_py.names import OWN

E = TypeVar("E", bound=Effect)
_Card: TypeAlias = tuple[tuple[str, ...], tuple[str, ...], tuple[Detail, ...]]
_NOBODY, _ANY_MOMENT = Figure(), Moment()
_WHOLE_SIDE = Aura(ALWAYS, reach=None)
#: Each commander who gives these gives a move of his own, not a bonus to one number.
_CUMULATIVE = (Stat.EXTRA_MOVE,)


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
        """The abilities that those effects belong to, or are granted by."""
        return {name for each in self.about(*words) for name in (each.name, each.via) if name}

    def asks(self, *words: object) -> list[Trait]:
        """The traits that the conditions of those effects ask about."""
        return [Trait(fact) for each in self.about(*words) for fact in each.effect.when.facts()]

    def named(self, printed: str) -> list[Held[Any]]:
        """The effects of one ability. A number after its name counts only where it makes another ability of it."""
        name, any_number = ability(printed).name, not printed.rstrip(") ")[-1:].isdigit()
        rows = [row_of(printed, power=power) for power in (True, False)]
        return [each for each in self.every(Effect) if each.name == name and (any_number or each.row in rows)]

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
        if not effect.per:
            return effect.by
        return effect.by * int(getattr(self.now if hasattr(self.now, effect.per) else self.figure.company, effect.per))

    def bonuses(self, stat: Stat, *, commanded: bool) -> list[int]:
        """The bonuses to a number from commander effects, or from abilities."""
        return [self.amount(each.effect) for each in self.active(Add, stat) if each.commanded is commanded]

    def bonus(self, stat: Stat) -> int:
        """Abilities' bonuses add up, and add to the best bonus from a commander."""
        if stat not in self.held:
            return 0
        commanded = self.bonuses(stat, commanded=True)
        return sum(self.bonuses(stat, commanded=False)) + (sum if stat in _CUMULATIVE else best_bonus)(commanded)

    def total(self, stat: Stat, usual: int) -> int:
        """A number with all that bears on it."""
        return self.base(stat, usual) + self.bonus(stat) if stat in self.held else usual

    def on(self, event: Event) -> Sequence[Held[On]]:
        """What an event sets off."""
        return self.active(On, event)

    def uses(self, kind: type[Effect] = Effect) -> list[Held[Use]]:
        """What its player may choose to use, or only the uses that have one kind of effect."""
        return [each for each in self.every(Use) if isinstance(each.effect.effect, kind)]

    def paid(self, kind: type[E]) -> list[Held[Paid]]:
        """The effects of one kind that it could pay for now."""
        return [each for each in self.active(Paid) if isinstance(each.effect.effect, kind)]


def effects_of(
    figure: Figure,
    commanders: Sequence[Figure] = (),
    *,
    other: Figure = _NOBODY,
    now: Moment = _ANY_MOMENT,
    using: Sequence[str] = (),
) -> Effects:
    """All that a figure prints, bears, is given by the commanders within reach, and is `using` for this turn.

    >>> from rules_py.minis import figure
    >>> effects_of(figure("Stormtrooper"), [figure("General Veers")]).allows(Act.AIM_PAST_NEAREST).name
    'Accurate Shot'
    """
    printed, borne = (figure.abilities, figure.powers, figure.details), figure.borne
    own = Effects(figure, _gathered(printed, borne, ()), other, now)
    if not (commanders or using or figure.commander):
        return own
    given = [
        Held(effect, leader.name, row)
        for index, leader in enumerate((figure, *commanders))
        if (row := commander_row(leader))
        for aura in obeyed(own, leader, himself=not index)
        for effect in aura.effects
    ]
    return Effects(figure, _gathered(printed, (*borne, *given), tuple(using)), other, now)


@lru_cache(maxsize=2048)
def _gathered(printed: _Card, given: tuple[Held[Effect], ...], using: tuple[str, ...]) -> _Index:
    """A granted ability acts as if printed. No ability adds to itself, whoever it comes from."""
    held = [*held_by(*printed), *dict.fromkeys(given)]
    own = [each for each in held if each.name in using and not isinstance(each.row, Power)]  # with its own number
    for each in (*own, *held_by((), tuple(name for name in using if not _has(own, name)))):
        if isinstance(each.effect, Use | On):
            inner = each.effect.effect
            held += [each._replace(effect=one) for one in (inner.effects if isinstance(inner, Lasting) else [inner])]
    lost = {each.effect.ability for each in held if isinstance(each.effect, Lose)}
    for source in held:  # what is granted joins the list, and may grant more
        grant = source.effect
        if isinstance(grant, Grant) and source.name not in lost and not _has(held, ability(grant.ability).name):
            via = "" if source.commanded else source.name
            held += [each._replace(effect=each.effect.only(grant.when), via=via) for each in held_by((grant.ability,))]
    return _Index(each for each in dict.fromkeys(held) if each.name not in lost)


def _has(held: Iterable[Held[Effect]], name: str) -> bool:
    return any(each.name == name for each in held)


def best_bonus(bonuses: Iterable[int]) -> int:
    """Commander bonuses to one roll do not add up: the best one counts, and so does the worst penalty.

    >>> best_bonus([4, 3]), best_bonus([4, -2])
    (4, 2)
    """
    every = [0, *bonuses]
    return max(every) + min(every)


def commander_row(commander: Figure) -> Commander | None:
    """A figure's commander effect, if it has one that we know. One with no id is known by its released name."""
    row = _commander_row(commander.id, commander.name, commander.details) if commander.commander else None
    if gained := [mark.held.effect.effect for mark in commander.marks if isinstance(mark.held.effect, Lead)]:
        return Commander(*(row.effects if row else ()), *gained, partly=bool(row and row.basis is not Basis.SOURCE))
    return row


@lru_cache(maxsize=512)
def _commander_row(id: str, name: str, details: tuple[Detail, ...]) -> Commander | None:
    if any(each.ability == COMMANDER_EFFECT for each in details):
        from rules_py.minis.abilities.open_ended import COMMAND

        if filled := COMMAND.filled(details):
            return Commander().from_card(*filled.effects)
    if id in ROWS or id.startswith(OWN):
        return ROWS.get(id)
    if not id or id.startswith("rs-"):
        return ROWS.get(printed_card(name).id) if is_printed(name) else None
    from rules_py.minis.commanders import later_sets  # a page with only Rebel Storm does not wait for them

    return later_sets.ROWS.get(id)


def auras_of(row: Commander | None) -> list[Aura]:
    """Whom a commander effect is for. One with no `Aura` concerns the whole side."""
    return [each for each in (row.effects if row else ()) if isinstance(each, Aura)] or [_WHOLE_SIDE]


def reaches(commander: Figure, distance: int | None) -> bool:
    """Whether any of a commander's effect carries this far. The distance is `None` to an ally who is walled off."""
    return commander.commander and any(each.carries(distance) for each in auras_of(commander_row(commander)))


def deafness(ally: Effects, aura: Aura) -> Held[Forbid] | None:
    """What keeps a part of a commander effect from an ally, whether or not it fits."""
    if (jammed := ally.forbids(Act.HEAR_ORDERS)) or Act.OBEY not in ally.held or ally.allows(Act.OBEY):
        return jammed
    return next((each for each in ally.active(Forbid, Act.OBEY) if each.name not in aura.despite), None)


def obeyed(ally: Effects, commander: Figure, *, himself: bool = False) -> list[Aura]:
    """The parts of a commander's effect to which an ally within reach is subject, or he himself."""
    row = commander_row(commander)
    if row is None or (commander.borne and effects_of(replace(commander, commander=False)).forbids(Act.COMMAND)):
        return []
    auras = (each for each in auras_of(row) if (each.himself if himself else each.carries(commander.company.apart)))
    return [each for each in auras if not deafness(ally, each) and ally.holds(each.who)]


def side_effects(squad: Iterable[Figure]) -> Effects:
    """The effects that concern a side as a whole, from those of its figures that are still standing."""
    held: list[Held[Any]] = []
    for each in squad:
        own = effects_of(each)
        held += own.every(Effect)
        if (row := commander_row(each)) and not own.forbids(Act.COMMAND):
            held += [Held(effect, each.name, row) for effect in row.effects]
    return Effects(_NOBODY, _Index(dict.fromkeys(held)), _NOBODY, _ANY_MOMENT)
