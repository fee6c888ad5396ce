"""Sentences about weapons that simply hit: who bears one, and how it is fired."""

from __future__ import annotations

import re

from rules_py.ccg.effects.filters import SELF, Filter
from rules_py.ccg.effects.kinds import Borne, DrainBonus, Weapon
from rules_py.ccg.effects.terms import FREE
from rules_py.pool.sources.ccg_text.grammar import Voice, rule
from rules_py.pool.sources.ccg_text.readings import Reading, joined

_FIRING = re.compile(r"^(may target .*)\n(draw (?:two )?destiny)\n(target hit.*)$", re.MULTILINE)


def with_firing_joined(sentences: list[str]) -> list[str]:
    """The three sentences of a shot mean nothing apart. They become one, as a permanent weapon has them."""
    return _FIRING.sub(r"\1; \2; \3", "\n".join(sentences)).splitlines()


@rule(
    "shot",
    r"may target {cards}(?: for free| (?:using|for) (\d) force)?; draw (two )?destiny; target hit"
    r"(, and its forfeit = 0,)? if (?:total )?destiny(?: ([+-]\d))? > defense value",
)
def _shot(
    _: Voice, targets: Filter, cost: str | None, two: str | None, no_forfeit: str | None, bonus: str | None
) -> Reading:
    return (Weapon(targets, int(cost) if cost else FREE, 2 if two else 1, int(bonus or 0), bool(no_forfeit)),)


@rule("weapon", "{shot}")
@rule("sentence", r"permanent weapon is [^()]+ \({shot}\)")
def _fired(_: Voice, shot: Reading) -> Reading:
    return shot


@rule("weapon", r"(?:use (\d) force to )?deploy on {cards}")
def _borne(_: Voice, cost: str | None, bearer: Filter) -> Reading:
    """Its “other warrior” is other than a bearer that costs less, and the cheapest counts anyway."""
    return (Borne(joined(each for each in bearer.conjuncts if each != ~SELF), int(cost) if cost else FREE),)


@rule("weapon", r"{weapon}(?:, or|,| or) (?:(?:use )?(\d)(?: force to deploy)?|free) on {cards}")
def _also_borne(voice: Voice, first: Reading, cost: str | None, bearer: Filter) -> Reading | None:
    return first + _borne(voice, cost, bearer) if isinstance(first[0], Borne) else None


@rule("weapon", r"may add (\d) to force drain where present")
def _drains(_: Voice, by: str) -> Reading:
    return (DrainBonus(int(by)),)
