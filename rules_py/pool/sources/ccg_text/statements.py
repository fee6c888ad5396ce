"""Whole sentences: who is spoken of, what is said, and on what condition."""

from __future__ import annotations

from rules_py.ccg.effects import conditions as facts
from rules_py.ccg.effects import filters as are
from rules_py.ccg.effects.conditions import ALWAYS, At, Condition, Located
from rules_py.ccg.effects.filters import ANY, HERE, SELF, Filter
from rules_py.ccg.effects.kinds import Allow, Change, Forbid, Immune
from rules_py.ccg.effects.logic import Either
from rules_py.ccg.effects.terms import FREE
from rules_py.pool.sources.ccg_text.circumstances import PERSONAL, facts_in
from rules_py.pool.sources.ccg_text.grammar import Voice, rule
from rules_py.pool.sources.ccg_text.readings import GAP, IT, UNPLACED, Reading, conditionals, given, joined, moved

_Subject = tuple[Filter, Condition]
_ARE = "(?:(?:is|are) (?:each |also )?|each )?"
_AND = "(?:,? and,?|,) "

# Whom it speaks of


@rule("where", "(here|present|present here|aboard|present with (?:him|her)|on table)")
def _where(voice: Voice, words: str) -> _Subject | None:
    if (words == "aboard" and not voice.is_craft) or ("with" in words and voice.is_location):
        return None
    relations = {"here": HERE, "present": are.PRESENT, "present here": are.PRESENT, "aboard": are.ABOARD}
    return (relations | {"on table": ANY}).get(words, are.PRESENT_WITH), ALWAYS


@rule("where", "(present )?(?:at|to) (?:same|this) {sort_of_place}")
def _at_same(voice: Voice, present: str | None, place: Filter) -> _Subject:
    return are.PRESENT if present else HERE, ALWAYS if place == ANY or voice.is_location else Located(place)


@rule("where", "(?:at|to) same (?:and|or) adjacent {sort_of_place}")
def _nearby(_: Voice, place: Filter) -> _Subject:
    return HERE | are.ADJACENT, At(place)


@rule("where", "present with (?:him|her) at {place}")
def _with_at(_: Voice, place: Filter) -> _Subject:
    return are.PRESENT_WITH, Located(place)


@rule("subject", "{cards} {where}")
def _placed(voice: Voice, cards: Filter, where: _Subject) -> _Subject:
    return _themselves(voice, cards) & where[0], where[1]


@rule("subject", "{cards} {where}, except {cards},")
def _placed_except(voice: Voice, cards: Filter, where: _Subject, exceptions: Filter) -> _Subject:
    return _placed(voice, cards & ~exceptions, where)


@rule("subject", "(?=all ){cards}")
def _anywhere(voice: Voice, cards: Filter) -> _Subject:
    return _themselves(voice, cards), ALWAYS


@rule("subject", "{cards}")
def _particular(voice: Voice, cards: Filter) -> _Subject | None:
    """A bare “pilot” may be any pilot, or the one that has just been spoken of."""
    is_clear = isinstance(cards, are.Named) or not {voice.you, voice.them}.isdisjoint(cards.conjuncts)
    return _anywhere(voice, cards) if is_clear else None


def _themselves(voice: Voice, cards: Filter) -> Filter:
    """What is said of a character is not said of a craft that has him as its permanent pilot."""
    if isinstance(cards, Either):
        return Either(tuple(_themselves(voice, each) for each in cards.parts))
    return cards & are.CHARACTER if any(map(voice.names.is_character, cards.conjuncts)) else cards


def _about(reading: Reading, subject: _Subject) -> Reading | None:
    """A predicate said of other cards. Its conditions must be ones that we can judge for those."""
    effects = conditionals(reading)
    if any(each.on != SELF or getattr(each, "per", None) or isinstance(each, Allow) for each in effects):
        return None
    if not all(isinstance(fact, At) for each in effects for fact in facts_in(each.when)):
        return None
    return given(moved(reading, SELF, subject[0]), subject[1])


# Clauses


@rule("predicates", "{predicate}")
def _same(_: Voice, reading: Reading) -> Reading:
    return reading


@rule("predicates", "{predicate}" + _AND + _ARE + "{predicates}")
def _both_predicates(_: Voice, first: Reading, others: Reading) -> Reading | None:
    """In “power +1 and deploys -1 to Hoth”, the place may or may not go with both."""
    return None if _is_bare(first) and not _is_bare(others) else first + others


@rule("clause", "(?:also,? )?(?:is )?{predicates}")
def _of_itself(voice: Voice, reading: Reading) -> Reading | None:
    return None if voice.is_location else reading


@rule("clause", "{me}(?:'s)? " + _ARE + "{predicates}")
def _of_itself_by_name(_: Voice, _me: Filter, reading: Reading) -> Reading:
    return reading


@rule("clause", "(?:it|that (?:starship|starfighter|vehicle|battleship)) " + _ARE + "{predicates}")
def _of_it(_: Voice, reading: Reading) -> Reading | None:
    return _about(reading, (IT, ALWAYS))


@rule("clause", "{flown} " + _ARE + "{predicates}")
def _of_craft(_: Voice, craft: Filter, reading: Reading) -> Reading | None:
    return _about(reading, (craft, ALWAYS))


@rule("clause", "{cards} " + _ARE + "{predicates} {where}")
def _of_others_there(voice: Voice, cards: Filter, reading: Reading, where: _Subject) -> Reading | None:
    return _about(reading, _placed(voice, cards, where))


@rule("clause", "{subject} " + _ARE + "{predicates}")
def _of_others(_: Voice, subject: _Subject, reading: Reading) -> Reading | None:
    return _about(reading, subject)


@rule("clause", "{cards} " + _ARE + "{predicates} {setting}")
def _of_others_at(voice: Voice, cards: Filter, reading: Reading, setting: Condition) -> Reading | None:
    return _about(reading, (_themselves(voice, cards), At(setting.what))) if isinstance(setting, Located) else None


@rule("clause", "{cards} may move {goal_here} as a react")
def _calls(_: Voice, cards: Filter, place: Filter) -> Reading:
    return (Allow("react", cards, At(place & HERE)),)


@rule("goal_here", "(?:to )?here")
def _to_here(_: Voice) -> Filter:
    return ANY


@rule("goal_here", "to same {sort_of_place}")
def _to_same(_: Voice, place: Filter) -> Filter:
    return place


@rule("clause", "{me} {fact_of_play}")
def _does(_: Voice, _me: Filter, reading: Reading) -> Reading:
    return reading


@rule("clause", "{cards} moves? from here (?:for )?free")
def _leave_free(voice: Voice, cards: Filter) -> Reading:
    return (Change("move", FREE, _themselves(voice, cards) & HERE),)


@rule("clause", "(adds one battle destiny) with {any_of}")
def _draws_with(voice: Voice, words: str, cards: Filter) -> Reading | None:
    return None if voice.is_location else given(voice.read("fact_of_play", words), facts.With(cards))


rule("clause", "{bonus}", "(?:also )?{fact_of_play}")(_same)


@rule("clause", "(?:also )?adds? {amounts}")
def _adds_to_it(_: Voice, amounts: Reading) -> Reading:
    return amounts


@rule("clause", "adds {amounts} of {subject}")
def _adds_to_others(_: Voice, amounts: Reading, subject: _Subject) -> Reading | None:
    return given(moved(amounts, IT, subject[0]), subject[1])


@rule("clause", r"subtracts (\d) from {stats} of {subject}")
def _subtracts(voice: Voice, by: str, stats: tuple[str, ...], subject: _Subject) -> Reading | None:
    return _about(tuple(Change._make((stat, -int(by), SELF, ALWAYS, None)) for stat in stats), subject)


@rule("clause", "adds {immunity} to {subject}")
def _shelters(_: Voice, immunity: Reading, subject: _Subject) -> Reading | None:
    return _about(immunity, subject)


# Conditions


@rule("statement", "{clause}")
def _plain(_: Voice, reading: Reading) -> Reading:
    return reading


@rule("statement", "{clause} {setting}")
def _set(voice: Voice, reading: Reading, setting: Condition) -> Reading | None:
    return _provided(voice, reading, setting) if _is_bare(reading) else None


@rule("statement", "{clause} {setting} {condition}")
def _set_and_provided(voice: Voice, reading: Reading, setting: Condition, condition: Condition) -> Reading | None:
    return _set(voice, reading, setting & condition)


@rule("statement", "{clause} {condition}")
def _provided(_: Voice, reading: Reading, condition: Condition) -> Reading | None:
    """After other cards have been spoken of, “while alone” may be said of them or of this one."""
    is_personal = any(isinstance(fact, PERSONAL) for fact in facts_in(condition))
    of_others = any(each.on != SELF and not _is_of_a_side(each) for each in conditionals(reading))
    return None if is_personal and of_others else _under(reading, condition)


@rule("statement", r"{statement} \((?:or )?{exception}\)")
def _excepting(_: Voice, reading: Reading, exception: tuple[str, Condition | None]) -> Reading | None:
    """A number in brackets takes the place of the one before it."""
    number, condition = exception
    if len(reading) != 1:
        return None
    usual, special = reading[0], None
    if isinstance(usual, Immune) and number.startswith("<"):
        special = usual._replace(below=int(number[1:]))
        if special.below < usual.below:
            return (special, usual._replace(when=usual.when & ~condition)) if condition and usual.on == SELF else None
    elif isinstance(usual, Change) and isinstance(usual.by, int) and not usual.per and condition:
        if number == FREE and usual.stat in ("deploy", "transit_from"):
            special = usual._replace(by=FREE)  # type: ignore[assignment]
        elif number[0] in "+-" or (number.isdigit() and usual.stat == "transit_from"):
            special = usual._replace(by=int(number) - usual.by)  # type: ignore[assignment]
    if special is None:
        return None
    more = _provided(_, (special,), condition) if condition else (GAP,)
    return more and (usual, *more)


@rule("exception", r"(< \d+|[+-]?\d+|free) {condition}", r"(< \d+|[+-]\d+|free) {setting}")
def _exception(_: Voice, number: str, condition: Condition) -> tuple[str, Condition | None]:
    return number, condition


@rule("exception", r"(< \d+) (?:(?:if|when|while) [^()]+)")
def _unknown_exception(_: Voice, number: str) -> tuple[str, Condition | None]:
    """A higher immunity leaves the lower one true, whatever it depends on."""
    return number, None


@rule("statements", "{statement}")
def _one(_: Voice, reading: Reading) -> Reading:
    return reading


@rule("statements", "(?:also, )?{condition}[,:] {statements}")
def _on_condition(_: Voice, condition: Condition, reading: Reading) -> Reading | None:
    return _under(reading, condition)


@rule("statements", "{setting}, {statements}")
def _in_setting(voice: Voice, setting: Condition, reading: Reading) -> Reading | None:
    """“At Hoth, your droids are…” says where the droids are."""
    of_others = any(each.on not in (SELF, IT) and not _is_of_a_side(each) for each in conditionals(reading))
    return None if of_others or voice.is_location else _under(reading, setting)


@rule("statements", "{statement}" + _AND + "{statements}")
def _both(_: Voice, first: Reading, others: Reading) -> Reading | None:
    """A subject may or may not carry over to what follows, and a last condition may or may not cover all."""
    before, after = conditionals(first), conditionals(others)
    others_before = [each for each in before if each.on not in (SELF, IT) and not _is_of_a_side(each)]
    if others_before and (SELF in (e.on for e in after) or not all(HERE in e.on.conjuncts for e in others_before)):
        return None
    return None if _is_bare(first) and not _is_bare(others) else first + others


def _is_bare(reading: Reading) -> bool:
    return all(each.when == ALWAYS for each in conditionals(reading))


def _is_of_a_side(effect: object) -> bool:
    of_cards = isinstance(effect, Immune | Allow | Forbid) or (isinstance(effect, Change) and effect.stat in _OF_CARDS)
    return not of_cards


_OF_CARDS = ("power", "forfeit", "armor", "maneuver", "defense_value", "landspeed", "hyperspeed", "deploy", "move")


def _under(reading: Reading, condition: Condition) -> Reading | None:
    """`given`, where the condition may also say which craft is meant."""
    craft = [each for each in condition.conjuncts if isinstance(each, facts.Piloting | facts.Aboard)]
    if len(craft) == 1 and IT in (each.on for each in conditionals(reading)):
        relation = are.PILOTED if isinstance(craft[0], facts.Piloting) else are.CARRIER
        own = tuple(each for each in conditionals(reading) if each.on == IT)
        first = given(moved(own, IT, craft[0].what & relation), joined(c for c in condition.conjuncts if c != craft[0]))
        rest = given(tuple(each for each in reading if each not in own), condition)
        return None if first is None or rest is None else first + rest
    return given(reading, condition)


@rule("sentence", "(?:text: )?{statements}")
def _sentence(voice: Voice, reading: Reading) -> Reading | None:
    if any(not {IT, UNPLACED}.isdisjoint(each.on.conjuncts) for each in conditionals(reading)):
        return None
    return tuple(_for_location(voice, each) if voice.is_location else each for each in reading)  # type: ignore[misc]


def _for_location(voice: Voice, effect: object) -> object:
    """To drain is to control, so a drain needs no such condition."""
    if isinstance(effect, Change) and effect.stat == "drain" and voice.you in effect.on.conjuncts:
        return effect._replace(when=joined(each for each in effect.when.conjuncts if each != facts.Controls(voice.you)))
    return effect


@rule(
    "last_resort",
    "immune to [^()]+?,? and (?=attrition){immunity_tail}",
    "immune to {immunity_tail}(?:,| and) [a-z ,]+",
)
def _immune_among_others(voice: Voice, reading: Reading) -> Reading | None:
    return None if voice.is_location else (*reading, GAP)


@rule("immunity_tail", "(attrition.*)")
def _immunity_tail(voice: Voice, words: str) -> Reading | None:
    reading: Reading | None = voice.read("statement", f"immune to {words}")
    return reading


@rule("sentence", "{person}")
def _characteristic(voice: Voice, kind: Filter) -> Reading | None:
    """“Smuggler.” is among its traits already."""
    return () if isinstance(kind, are.Is) and voice.card.has(kind.trait) else None
