"""Squads: one faction and the Fringe, within a limit of points, each Unique character once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from rules_py.minis.cards.core import figure
from rules_py.minis.cards.figures import FRINGE, Figure
from rules_py.minis.cards.in_force import effects_of
from rules_py.minis.effects.terms import Stat
from rules_py.minis.squads.people import people
from rules_py.names import fold
from rules_py.ruling import InputError, Phrase, Ruling, Step

#: The points of a squad, unless the players agree on another limit.
SQUAD_LIMIT = 100
#: The limits that tournaments use.
SQUAD_LIMITS = (SQUAD_LIMIT, 150, 200)


@dataclass(frozen=True)
class Member:
    """So many figures of one card."""

    name: str
    count: int
    card: Figure = field(repr=False)
    cost: int = field(default=0, kw_only=True)


@dataclass(frozen=True, kw_only=True)
class Squad(Ruling):
    """Whether a squad is legal. `problems` holds any of `factions`, `points` and `unique`, in that order."""

    legal: bool
    cost: int
    figures: tuple[Member, ...]
    problems: tuple[str, ...]

    @property
    def succeeded(self) -> bool:
        return self.legal


def squad(
    figures: Mapping[str, int] | Iterable[tuple[str | Figure, int]], *, limit: int = SQUAD_LIMIT, era: str | None = None
) -> Squad:
    """Check a squad, given how many figures it has of each card.

    >>> rebels = squad({"Han Solo": 1, "Boba Fett": 1, "Rebel Trooper": 2})
    >>> rebels.legal, rebels.cost
    (True, 88)
    >>> squad({"Han Solo": 2, "Darth Vader, Sith Lord": 1}).problems
    ('factions', 'points', 'unique')
    """
    counts: Counter[Figure] = Counter()
    for card, count in figures.items() if isinstance(figures, Mapping) else figures:
        if count < 0:
            raise InputError("figures", Phrase("minis.squad.negative"))
        counts[figure(card) if isinstance(card, str) else card] += count
    members = tuple(Member(card.name, count, card, cost=card.cost) for card, count in counts.items() if count)
    cost = sum(each.count * each.card.cost for each in members)
    checks = {"factions": _factions(members), "points": _points(cost, limit), "unique": _unique(members)}
    problems = tuple(name for name, (passed, _) in checks.items() if not passed)
    reasons = tuple(Phrase(f"minis.squad.problem.{name}") for name in problems)
    key = "minis.squad.verdict.illegal" if problems else "minis.squad.verdict.legal"
    return Squad(
        verdict=Phrase(key, cost=cost, count=limit, reasons=reasons),
        steps=(*(step for _, steps in checks.values() for step in steps), *_reinforcements(members)),
        legal=not problems,
        cost=cost,
        figures=members,
        problems=problems,
    )


def person(card: Figure) -> str:
    """Who a Unique card is, without its title: both Lukes are Luke Skywalker."""
    return people(card.name)[0]


def _factions(members: tuple[Member, ...]) -> tuple[bool, list[Step]]:
    factions: dict[str, tuple[str, ...]] = {}
    for each in members:
        factions[each.card.faction] = (*factions.get(each.card.faction, ()), each.name)
    fringe = factions.pop(FRINGE, None)
    if len(factions) > 1:
        groups = tuple(Phrase("minis.squad.group", faction=name, names=names) for name, names in factions.items())
        return False, [Step("minis.squad.factions:mixed", groups=groups)]
    if not factions:
        return True, [Step("minis.squad.factions:fringe")] if fringe else []
    key = "minis.squad.factions:with_fringe" if fringe else "minis.squad.factions:one"
    return True, [Step(key, faction=next(iter(factions)))]


def _points(cost: int, limit: int) -> tuple[bool, list[Step]]:
    if cost > limit:
        return False, [Step("minis.squad.points:over", count=cost, limit=limit, excess=cost - limit)]
    key = "minis.squad.points:full" if cost == limit else "minis.squad.points:within"
    return True, [Step(key, count=cost, limit=limit, spare=limit - cost)]


def _unique(members: tuple[Member, ...]) -> tuple[bool, list[Step]]:
    people: dict[str, list[Member]] = {}
    for each in members:
        if each.card.unique:
            people.setdefault(fold(person(each.card)) or each.name, []).append(each)
    steps = []
    for versions in people.values():
        if len(versions) > 1:
            names = tuple(each.name for each in versions)
            steps.append(Step("minis.squad.unique:versions", names=names, person=person(versions[0].card)))
        elif versions[0].count > 1:
            steps.append(Step("minis.squad.unique:repeated", name=versions[0].name, count=versions[0].count))
    return not steps, steps or ([Step("minis.squad.unique:once")] if people else [])


def _reinforcements(members: tuple[Member, ...]) -> list[Step]:
    return [
        Step("minis.squad.points:reinforcements", name=each.name, count=points)
        for each in members
        if (points := effects_of(each.card).bonus(Stat.REINFORCEMENTS))
    ]
