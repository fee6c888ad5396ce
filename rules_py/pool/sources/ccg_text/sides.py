"""What a sentence says of a player: battle destiny, total power, attrition, drains and transit."""

from __future__ import annotations

from collections.abc import Callable

from rules_py.ccg.effects.conditions import CONTROLLING, Condition, Located
from rules_py.ccg.effects.filters import HERE, RELATED_SITE, SITE, Filter, OnPlanet
from rules_py.ccg.effects.kinds import Change, Limit, Stat, TextMove
from rules_py.ccg.effects.terms import FREE, Phase
from rules_py.pool.sources.ccg_text.grammar import Voice, rule
from rules_py.pool.sources.ccg_text.predicates import SIGNED
from rules_py.pool.sources.ccg_text.readings import UNPLACED, Reading, given

_FIGURES: dict[str, tuple[Stat, bool]] = {
    "your total power": ("total_power", True),
    "opponent's total power": ("total_power", False),
    "your total battle destiny": ("total_destiny", True),
    "opponent's total battle destiny": ("total_destiny", False),
    "(?:your )?attrition against opponent": ("attrition", True),
    "attrition against you": ("attrition", False),
    "(?:each of )?your battle destiny draws": ("destiny", True),
    "(?:each of )?opponent's battle destiny draws": ("destiny", False),
    "(?:each of )?your weapon destiny draws": ("weapon_destiny", True),
    "(?:each of )?opponent's weapon destiny draws": ("weapon_destiny", False),
    "your force drains?": ("drain", True),
    "opponent's force drains?": ("drain", False),
}
_HERE = "(?:in battles? )?(?:here|at (?:same|this) location)"


def _figure(stat: Stat, *, is_yours: bool) -> Callable[[Voice], Change]:
    return lambda voice: Change(stat, 0, (voice.you if is_yours else voice.them) & HERE)


for _words, (_stat, _is_yours) in _FIGURES.items():
    rule("figure", _words)(_figure(_stat, is_yours=_is_yours))


@rule("figure", "force drains?")
def _own_drain(voice: Voice) -> Change | None:
    """On a location, a bare drain is that of the half's side."""
    return Change("drain", 0, voice.you & HERE) if voice.is_location else None


@rule("fact_of_play", f"{{figure}} (?:is |are )?{SIGNED} {_HERE}", f"{{figure}} {_HERE} (?:is |are )?{SIGNED}")
def _is_changed(_: Voice, figure: Change, by: str) -> Reading:
    return (figure._replace(by=int(by)),)


@rule("fact_of_play", "{fact_of_play} for each (?:of )?{counted}")
def _per_card(_: Voice, reading: Reading, counted: tuple[Filter, Condition]) -> Reading | None:
    changes = [each for each in reading if isinstance(each, Change) and not each.per and each.by != FREE]
    return given((changes[0]._replace(per=(counted[0],)),), counted[1]) if len(changes) == len(reading) == 1 else None


@rule("fact_of_play", f"{{figure}} (?:is|are) {SIGNED}")
def _is_changed_in_battle(voice: Voice, figure: Change, by: str) -> Reading | None:
    return _adds_in_battle(voice, "add", by, figure)


@rule("fact_of_play", rf"(add|subtract)s? (\d+) (?:to|from) {{figure}} {_HERE}")
def _adds_here(_: Voice, verb: str, by: str, figure: Change) -> Reading:
    return (figure._replace(by=int(by) if verb == "add" else -int(by)),)


@rule("fact_of_play", r"(add|subtract)s? (\d+) (?:to|from) {figure} (?:in battles )?at same site")
def _adds_at_site(voice: Voice, verb: str, by: str, figure: Change) -> Reading | None:
    return given(_adds_here(voice, verb, by, figure), Located(SITE))


@rule("fact_of_play", r"(add|subtract)s (\d+) (?:to|from) {figure}")
def _adds_in_battle(voice: Voice, verb: str, by: str, figure: Change) -> Reading | None:
    """With no place, the sentence must say that this card is in the battle."""
    unplaced = figure.stat in ("destiny", "total_destiny", "attrition") and not voice.is_location
    return _adds_here(voice, verb, by, figure._replace(on=figure.on & UNPLACED)) if unplaced else None


@rule(
    "fact_of_play",
    f"your force generation (?:is )?{SIGNED} here",
    f"your force generation (?:here|at this location) is {SIGNED}",
    f"force generation {SIGNED} for you here",
)
def _generates(voice: Voice, by: str) -> Reading:
    return (Change("generation", int(by), voice.you & HERE),)


@rule("fact_of_play", "(?:may )?draws? (?:(one|a|two) )?battle destiny if unable to otherwise")
def _draws(voice: Voice, number: str | None) -> Reading | None:
    return None if voice.is_location else (Limit("least_destinies", 2 if number == "two" else 1),)


@rule("fact_of_play", "(adds?|(?:you )?may add) (one|two|1|2) battle destin(?:y|ies)(?: here)?")
def _more_draws(voice: Voice, _verb: str, number: str) -> Reading:
    return (Change("battle_destinies", 1 if number in ("one", "1") else 2, voice.you & HERE),)


@rule("fact_of_play", "(opponent|you) (?:may not draw more|may draw no more) than (one|two) battle destiny here")
def _capped(voice: Voice, who: str, number: str) -> Reading:
    return (Limit("most_destinies", 1 if number == "one" else 2, (voice.you if who == "you" else voice.them) & HERE),)


@rule("fact_of_play", r"total ability of (\d) or more (?:is )?required for (you|opponent) to draw battle destiny here")
def _threshold(voice: Voice, ability: str, who: str) -> Reading:
    return (Limit("destiny_ability", int(ability), (voice.you if who == "you" else voice.them) & HERE),)


@rule("fact_of_play", r"your (?:docking bay )?transit from here (?:requires (\d+) force|is free)")
def _transit_from(voice: Voice, cost: str | None) -> Reading:
    return (Change("transit_from", int(cost) if cost else FREE, voice.you & HERE),)


@rule("fact_of_play", r"your (?:docking bay )?transit to here requires \+(\d+) force")
def _transit_to(voice: Voice, cost: str) -> Reading:
    return (Change("transit_to", int(cost), voice.you & HERE),)


@rule("sentence", r"your docking bay transit to (?:and|or) from here requires \+(\d+) force")
def _toll(voice: Voice, cost: str) -> Reading:
    return _transit_from(voice, cost) + _transit_to(voice, cost)


@rule("sentence", r"if you control, for each of {cards} here, your total power is \+(\d) in battles at {place}")
def _fleet(voice: Voice, ships: Filter, by: str, sites: Filter) -> Reading | None:
    planet = getattr(voice.card, "planet", None)
    if not planet or not voice.card.has("system") or sites != OnPlanet(planet) & SITE:
        return None
    return (Change("total_power", int(by), voice.you & RELATED_SITE, CONTROLLING, (ships & HERE,)),)


@rule(
    "sentence",
    r"during your (move|control) phase, (?:you )?may move (?:(?:for )?(free) )?from here (?:directly )?to "
    r"(.+?)( \(or vice versa\))?",
)
def _way(voice: Voice, phase: Phase, free: str | None, site: str, both_ways: str | None) -> Reading | None:
    name = voice.names.location(site)
    return (TextMove(voice.side, phase, FREE, name, bool(both_ways)),) if name and free and voice.is_location else None
