"""Squads: one faction and the Fringe, within a limit of points, each Unique character once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from rules_py.minis.cards.core import figure
from rules_py.minis.cards.figures import Figure
from rules_py.minis.squads.costs import costs, reinforcement_steps
from rules_py.minis.squads.factions import ERAS, allegiance, era_step, is_of_era
from rules_py.minis.squads.people import people
from rules_py.minis.squads.recruiting import left_open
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
    cost: int = field(default=0, kw_only=True, repr=False, compare=False)
    """What one of them costs this squad, after any discount."""


@dataclass(frozen=True, kw_only=True)
class Squad(Ruling):
    """Whether a squad is legal. `problems` holds any of `factions`, `points`, `unique` and `era`, in that order."""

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
    """Check a squad, given how many figures it has of each card. An `era` allows only its own factions.

    >>> rebels = squad({"Han Solo": 1, "Boba Fett": 1, "Rebel Trooper": 2})
    >>> rebels.legal, rebels.cost
    (True, 88)
    >>> squad({"Han Solo": 2, "Darth Vader, Sith Lord": 1}).problems
    ('factions', 'points', 'unique')
    >>> squad({"Han Solo": 1}, era="old_republic").problems
    ('era',)
    """
    if era not in (None, *ERAS):
        raise InputError("era", Phrase("minis.squad.no_era", eras=tuple(ERAS)))
    counts: Counter[Figure] = Counter()
    for card, count in figures.items() if isinstance(figures, Mapping) else figures:
        if count < 0:
            raise InputError("figures", Phrase("minis.squad.negative"))
        counts[figure(card) if isinstance(card, str) else card] += count
    cards = list(+counts)
    side = allegiance(cards, era)
    paid, stand_ins, discounts = costs(cards, side.counted_as)
    members = tuple(Member(card.name, counts[card], card, cost=paid[card]) for card in cards)
    cost = sum(each.count * each.cost for each in members)
    within, total = _points(cost, limit)
    checks = {
        "factions": (not side.mixed, side.steps),
        "points": (within, [*discounts, *total]),
        "unique": _unique([each for each in members if each.card not in stand_ins or each.count > 1]),
    }
    if era and cards and not side.mixed:
        checks["era"] = is_of_era(side.faction, era), [era_step(side.faction, era)]
    problems = tuple(name for name, (passed, _) in checks.items() if not passed)
    reasons = tuple(Phrase(f"minis.squad.problem.{name}") for name in problems)
    key = "minis.squad.verdict.illegal" if problems else "minis.squad.verdict.legal"
    return Squad(
        verdict=Phrase(key, cost=cost, count=limit, reasons=reasons),
        steps=(
            *(step for _, steps in checks.values() for step in steps),
            *reinforcement_steps(cards),
            *left_open(cards),
        ),
        legal=not problems,
        cost=cost,
        figures=members,
        problems=problems,
    )


def person(card: Figure) -> str:
    """Who a Unique card is, without its title: both Lukes are Luke Skywalker."""
    return people(card.name)[0]


def _points(cost: int, limit: int) -> tuple[bool, list[Step]]:
    if cost > limit:
        return False, [Step("minis.squad.points:over", count=cost, limit=limit, excess=cost - limit)]
    key = "minis.squad.points:full" if cost == limit else "minis.squad.points:within"
    return True, [Step(key, count=cost, limit=limit, spare=limit - cost)]


def _unique(members: Iterable[Member]) -> tuple[bool, list[Step]]:
    found: dict[str, list[tuple[str, Member]]] = {}
    for each in members:
        for who in people(each.name) if each.card.unique else ():
            found.setdefault(fold(who) or each.name, []).append((who, each))
    steps = []
    for (who, first), *others in found.values():
        if others:
            names = (first.name, *(each.name for _, each in others))
            steps.append(Step("minis.squad.unique:versions", names=names, person=who))
        elif first.count > 1 and who == person(first.card):
            steps.append(Step("minis.squad.unique:repeated", name=first.name, count=first.count))
    return not steps, steps or ([Step("minis.squad.unique:once")] if found else [])
