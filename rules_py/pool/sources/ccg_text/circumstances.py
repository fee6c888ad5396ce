"""Phrases that say when: their meanings are conditions."""

from __future__ import annotations

from collections.abc import Iterator

from rules_py.ccg.effects import conditions as facts
from rules_py.ccg.effects.conditions import ALONE, ALWAYS, ATTACKING, DEFENDING, At, Beside, Condition, Fact, Located
from rules_py.ccg.effects.filters import ANY, SELF, SITE, Filter, Named, titled
from rules_py.ccg.effects.logic import All, Either, Not
from rules_py.pool.sources.ccg_text.grammar import Voice, fixed, rule


class InBattle(Condition):
    """Only for reading. What counts only in a battle needs no such condition, and nothing else may have it."""


IN_BATTLE = InBattle()
#: Facts about the card that is spoken of, which is not always the one that has the text.
PERSONAL = (
    Located, facts.With, facts.PresentWith, facts.Aboard, facts.Piloting, facts.Armed, facts.Alone, facts.Defending,
    facts.Attacking, facts.PilotedBy, facts.Carrying,
)  # fmt: skip
_BATTLE = "(?:in|during) (?:a )?battles?"


def facts_in(condition: Condition) -> Iterator[Condition]:
    """The plain conditions that one is made of."""
    if isinstance(condition, All | Either):
        for part in condition.parts:
            yield from facts_in(part)
    else:
        yield from facts_in(condition.part) if isinstance(condition, Not) else (condition,)


def _same(_: Voice, condition: Condition) -> Condition:
    return condition


# Where a card is, as in "power +1 on Hoth"


@rule("setting", "at {place}", "on {ground}")
def _at(_: Voice, place: Filter) -> Condition:
    return Located(place)


@rule("setting", "at (?:the )?same {sort_of_place} (?:as|with) {any_of}")
def _at_same(_: Voice, place: Filter, cards: Filter) -> Condition:
    return _located(place) & facts.With(cards)


@rule("setting", "aboard {any_of}")
def _aboard(_: Voice, craft: Filter) -> Condition:
    return facts.Aboard(craft)


@rule("setting", "{setting} or {setting}")
def _either_setting(_: Voice, first: Condition, second: Condition) -> Condition:
    return first | second


fixed("setting", {_BATTLE: IN_BATTLE, f"{_BATTLE} you initiate": ATTACKING})


def _located(place: Filter) -> Condition:
    return ALWAYS if place == ANY else Located(place)


# What a card is doing, with no subject, as in "while piloting a TIE"

rule("state", "{setting}")(_same)
fixed("state", {"alone": ALONE, "defending(?: a battle)?": DEFENDING, "piloting": facts.Piloting()})


@rule("state", "(with|present with|piloting|piloted by|armed with) {any_of}")
def _with(voice: Voice, how: str, cards: Filter) -> Condition | None:
    kind = {"with": facts.With, "present with": facts.PresentWith, "piloting": facts.Piloting}.get(how)
    if how == "armed with":
        return None if voice.card.has("permanent_weapon") else facts.Armed(cards)
    return kind(cards) if kind else facts.PilotedBy(cards)


@rule("state", "ridden by {any_of}")
def _ridden(voice: Voice, riders: Filter) -> Condition | None:
    return facts.Carrying(riders) if voice.card.has("mount") else None


@rule("state", "present at {place}")
def _present_at(voice: Voice, place: Filter) -> Condition | None:
    return None if voice.is_craft else Located(place) & facts.Present(SELF)


@rule("state", "not {state}")
def _not(_: Voice, state: Condition) -> Condition | None:
    return None if isinstance(state, All) or IN_BATTLE in facts_in(state) else ~state


@rule("setting", "at a site other than {place}")
def _elsewhere(_: Voice, place: Filter) -> Condition:
    return Located(SITE & ~place)


@rule("state", "{state} {setting}")
def _state_at(_: Voice, state: Condition, setting: Condition) -> Condition | None:
    return None if isinstance(state, Either | Not) else state & setting


@rule("state", f"({_BATTLE}|alone) {{state}}")
def _state_in(_: Voice, words: str, state: Condition) -> Condition:
    return (ALONE if words == "alone" else IN_BATTLE) & state


# What is so, as in "if your Jawa present"


@rule("fact", "{state}")
def _own_state(voice: Voice, state: Condition) -> Condition | None:
    return None if voice.is_location else state


@rule("fact", "{me} (?:is )?{state}")
def _named_state(_: Voice, _me: Filter, state: Condition) -> Condition:
    return state


@rule("whereabouts", "(here|present|present here|on table|aboard|piloting|pilot)")
def _whereabouts(voice: Voice, words: str) -> tuple[type[Fact], Condition] | None:
    aboard = {"aboard": facts.Carrying, "piloting": facts.PilotedBy, "pilot": facts.PilotedBy}
    kinds = {"here": Beside, "present": facts.Present, "present here": facts.Present, "on table": facts.OnTable}
    kind = (kinds | aboard if voice.is_craft else kinds).get(words)
    return (kind, ALWAYS) if kind else None


@rule("whereabouts", "at (?:same|this) {sort_of_place}")
def _nearby(voice: Voice, place: Filter) -> tuple[type[Fact], Condition]:
    return Beside, ALWAYS if voice.is_location else _located(place)


@rule("fact", "{any_of} (?:is |are )?{whereabouts}")
def _there(_: Voice, cards: Filter, where: tuple[type[Fact], Condition]) -> Condition:
    return where[0](cards) & where[1]


@rule("fact", "{any_of} (?:is |are )?not {whereabouts}", "no {any_of} (?:is |are )?{whereabouts}")
def _not_there(_: Voice, cards: Filter, where: tuple[type[Fact], Condition]) -> Condition | None:
    return ~where[0](cards) if where[1] == ALWAYS else None


@rule("fact", "(you|opponent) ha(?:ve|s) {any_of} (here|present)")
def _has(voice: Voice, who: str, cards: Filter, where: str) -> Condition:
    return (Beside if where == "here" else facts.Present)(cards & (voice.you if who == "you" else voice.them))


@rule("fact", "(?:the )?(.+) on table")
def _location_on_table(voice: Voice, words: str) -> Condition | None:
    name = voice.names.location(words)
    return facts.OnTable(titled(name)) if name else None


@rule("fact", "(you|opponent) (control|occup)(?:s|y|ies)?(?: here| this (?:site|system|location))?")
def _holds(voice: Voice, who: str, how: str) -> Condition | None:
    kind = facts.Controls if how == "control" else facts.Occupies
    return kind(voice.you if who == "you" else voice.them) if voice.is_location else None


@rule("fact", "you (control|occupy),? with {any_of}(?: here|( present))?")
def _holds_with(voice: Voice, how: str, cards: Filter, present: str | None) -> Condition | None:
    holds: Condition | None = voice.read("fact", f"you {how}")
    return holds and holds & (facts.Present if present else Beside)(cards & voice.you)


@rule("fact", "you initiate (?:a )?battle here")
def _initiates(_: Voice) -> Condition:
    return ATTACKING


@rule("fact", "{fact},? and (?:if |while )?{fact}")
def _both(_: Voice, first: Condition, second: Condition) -> Condition | None:
    return None if isinstance(first, Either) or isinstance(second, Either) else first & second


@rule("fact", "{fact} or (?:if |while |when )?{fact}")
def _either(_: Voice, first: Condition, second: Condition) -> Condition | None:
    """Where a part has several words to it, these may or may not go with the other part too."""
    plain = all(isinstance(each, Fact) for each in (first, second))
    return first | second if plain else None


rule("condition", "(?:if|when|while) {fact}")(_same)


@rule("condition", "unless {fact}")
def _unless(_: Voice, fact: Condition) -> Condition | None:
    return None if IN_BATTLE in facts_in(fact) else ~fact


@rule("condition", "on {any_of}")
def _at_the_helm(voice: Voice, craft: Filter) -> Condition | None:
    """A pilot's “on Tyrant, also adds…” goes on from what he adds as a pilot."""
    return facts.Piloting(craft) if voice.card.has("pilot") and isinstance(craft, Named) else None


@rule("condition", f"{_BATTLE}(?: here)?")
def _in_battle(_: Voice) -> Condition:
    return IN_BATTLE


# Where a card deploys or reacts to


@rule("goal", "(?:to|at) {place}", "on {ground}")
def _to(_: Voice, place: Filter) -> Condition:
    return At(place)


@rule("goal", "(?:to|at) (?:the )?same {sort_of_place} as {any_of}")
def _to_same(_: Voice, place: Filter, cards: Filter) -> Condition:
    return (ALWAYS if place == ANY else At(place)) & Beside(cards)


@rule("goal", "to {any_of}'s {sort_of_place}")
def _to_theirs(voice: Voice, cards: Filter, place: Filter) -> Condition | None:
    return _to_same(voice, place, cards) if isinstance(cards, Named) else None


@rule("goal", "(?:aboard|to) {any_of}")
def _onto(voice: Voice, craft: Filter) -> Condition | None:
    return None if voice.names.is_character(craft) else facts.Aboard(craft)


@rule("goal", "to {place} or (same .+)")
def _to_place_or_same(voice: Voice, place: Filter, words: str) -> Condition | None:
    other: Condition | None = voice.read("goal", f"to {words}")
    return other and At(place) | other


@rule("goal", "(?:to|at) any location except {place}")
def _anywhere_but(_: Voice, place: Filter) -> Condition:
    return ~At(place)


@rule("goal", "{goal},? or {goal}")
def _either_goal(_: Voice, first: Condition, second: Condition) -> Condition:
    return first | second
