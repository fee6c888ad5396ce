"""Put effects into words.

So that any pieces fit together in any language, a filter is a singular noun in the nominative, followed by qualifiers
that agree with nothing, and the messages have it only where a nominative may stand.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Literal, assert_never, get_args

from rules_py.ccg.effects import kinds
from rules_py.ccg.effects.conditions import Aboard, At, Condition, Controls, Fact, Located, Occupies, Piloting
from rules_py.ccg.effects.filters import (
    CARRIER,
    DRIVEN,
    HERE,
    PILOTED,
    SELF,
    Ability,
    Filter,
    Is,
    Named,
    OnPlanet,
    Relation,
)
from rules_py.ccg.effects.logic import All, Either, Not
from rules_py.ccg.effects.terms import FREE, Price, word
from rules_py.ruling import Phrase

#: The traits that have a noun, under the broader one that each makes needless.
_NOUNS = {
    "character": ("rebel", "imperial", "alien", "droid", "pilot", "spy", "warrior"),
    "vehicle": ("combat", "transport", "mount"),
    "starship": ("starfighter", "capital", "star_destroyer", "tie"),
    "creature": (),
    "weapon": (),
    "site": ("interior", "exterior", "docking_bay"),
    "sector": (),
    "system": (),
}
_QUALIFIERS = ("light", "dark", "mobile")
#: What a fact speaks of, unless it is a card.
_ABOUT: dict[type, str] = {
    At: "location", Located: "location", Aboard: "craft", Piloting: "craft", Controls: "player", Occupies: "player",
}  # fmt: skip
#: The noun for each of a side's figures.
_FIGURES = {"total_power": "total", "drain": "drain", "transit_from": "transit", "transit_to": "transit"}
_COSTS = ("deploy", "move", "walk_in", "transit_from", "transit_to")


@lru_cache(maxsize=512)
def sentence(source: str, *effects: kinds.Effect) -> Phrase:
    """What these effects of a card do.

    >>> from rules_py.ccg import card
    >>> print(sentence("Rebel Guard", *card("Rebel Guard").text.effects))
    Text of Rebel Guard: this card has power +4 when you are defending a battle here; this card cannot move.
    """
    says, *others = map(clause_of, effects)
    for other in others:
        says = Phrase("ccg.text.then", first=says, second=other)
    return Phrase("ccg.text.sentence", source=source, says=says)


def noun(cards: Filter, default: str = "card") -> Phrase:
    """One of the things that a filter admits. `default` is what it is if the filter does not say.

    >>> from rules_py.ccg.effects.filters import CHARACTER, DROID, HERE, REBEL
    >>> print(noun(CHARACTER & (REBEL | DROID) & HERE & ~Ability(4)))
    a character here that is also a Rebel or a droid (but not a card of ability 4 or more)
    """
    parts = tuple(dict.fromkeys(cards.conjuncts))
    if default == "player":
        return _player(parts)
    needless = [Is(broad) for broad, narrow in _NOUNS.items() if any(Is(trait) in parts for trait in narrow)]
    needless += [Is("character")] if any(isinstance(part, Named) for part in parts) else []
    default = "craft" if PILOTED in parts or DRIVEN in parts or CARRIER in parts else default
    heads, qualifiers, exceptions = [], [], []
    for part in parts:
        if isinstance(part, Not):
            exceptions.append(noun(part.part, default))
        elif qualifier := _qualifier(part):
            qualifiers.append(qualifier)
        elif part not in needless:
            heads.append(_head(part, default))
    phrase, *others = heads or [Phrase(f"ccg.text.noun.{default}")]
    for qualifier in qualifiers:
        phrase = Phrase("ccg.text.qualified", noun=phrase, qualifier=qualifier)
    if others:
        phrase = Phrase("ccg.text.also", noun=phrase, others=tuple(others))
    return Phrase("ccg.text.but_not", noun=phrase, others=tuple(exceptions)) if exceptions else phrase


def clause(condition: Condition) -> Phrase:
    """A condition as a statement.

    >>> from rules_py.ccg.effects.conditions import Beside
    >>> print(clause(At(Is("site")) | Beside(Is("droid"))))
    the location is a site or a droid is here
    """
    if condition == At(HERE):
        return Phrase("ccg.text.fact.at_here")
    if isinstance(condition, Fact):
        what = noun(condition.what, _ABOUT.get(type(condition), "card"))
        return Phrase(f"ccg.text.fact.{condition.name}", what=what)
    if isinstance(condition, Not):
        return Phrase("ccg.text.untrue", fact=clause(condition.part))
    assert isinstance(condition, All | Either)
    parts = tuple(
        Phrase("ccg.text.bracketed", part=clause(part)) if isinstance(part, All | Either) else clause(part)
        for part in condition.parts
    )
    return Phrase("ccg.text.all" if isinstance(condition, All) else "ccg.text.either", parts=parts)


def clause_of(effect: kinds.Effect) -> Phrase:
    """What one effect does, without the card's name."""
    match effect:
        case kinds.Change():
            return _provided(_change(effect), effect.when)
        case kinds.Allow(act, on, when):
            return _provided(Phrase(f"ccg.text.allow.{act}", who=noun(on)), when)
        case kinds.Forbid(act, on, when):
            return _provided(Phrase(f"ccg.text.forbid.{act}", who=noun(on)), when)
        case kinds.Limit(what, amount, on, when):
            return _provided(Phrase(f"ccg.text.limit.{what}", who=noun(on, "player"), amount=amount), when)
        case kinds.Immune(kinds.WHOLLY, on, when):
            return _provided(Phrase("ccg.text.immune.wholly", who=noun(on)), when)
        case kinds.Immune(below, on, when):
            return _provided(Phrase("ccg.text.immune", who=noun(on), below=below), when)
        case kinds.Borne(by, cost):
            return Phrase("ccg.text.borne", who=noun(by), price=_price(cost))
        case kinds.Weapon():
            return _weapon(effect)
        case kinds.DrainBonus(amount):
            return Phrase("ccg.text.drain_bonus", amount=amount)
        case kinds.Habitat(where):
            return Phrase("ccg.text.habitat", where=noun(where, "location"))
        case kinds.TextMove(side, phase, cost, site, both_ways):
            key = "ccg.text.way.both" if both_ways else "ccg.text.way.one"
            return Phrase(key, side=word(side), phase=word(phase), site=site, price=_price(cost))
        case kinds.Rule():
            return Phrase(f"ccg.text.rule.{effect.value}")
        case kinds.Use(result, moment, cost):
            return Phrase(f"ccg.text.use.{moment}", result=_result(result), price=_price(cost))
        case kinds.Detain(who, cost):
            return Phrase("ccg.text.detain", who=noun(who), price=_price(cost))
        case kinds.Retrieve(who, cost):
            return Phrase("ccg.text.retrieve", who=noun(who), price=_price(cost))
        case kinds.CancelDamage(cost):
            return Phrase("ccg.text.cancel_damage", price=_price(cost))
    assert_never(effect)


def _change(change: kinds.Change) -> Phrase:
    who = noun(change.on, _FIGURES.get(change.stat, "player") if change.stat in get_args(kinds.SideStat) else "card")
    if change.by == FREE and change.stat in _COSTS:
        return Phrase(f"ccg.text.free.{change.stat}", who=who)
    phrase = Phrase(f"ccg.text.change.{change.stat}", who=who, by=0 if change.by == FREE else change.by)
    if not change.per:
        return phrase
    key = "ccg.text.per.card" if len(change.per) == 1 else "ccg.text.per.pair"
    return Phrase(key, change=phrase, cards=tuple(map(noun, change.per)))


def _weapon(weapon: kinds.Weapon) -> Phrase:
    phrase = Phrase("ccg.text.weapon", who=noun(weapon.at), price=_price(weapon.cost), count=weapon.draws)
    if weapon.bonus:
        phrase = Phrase("ccg.text.weapon.bonus", shot=phrase, by=weapon.bonus)
    return Phrase("ccg.text.weapon.no_forfeit", shot=phrase) if weapon.no_forfeit else phrase


def _result(result: kinds.Result) -> Phrase:
    if isinstance(result, kinds.AddDestiny):
        key = "ccg.text.add_destiny.alone" if result.alone else "ccg.text.add_destiny"
        phrase = Phrase(key, count=result.draws, who=noun(result.who), against=noun(result.against))
        return _provided(phrase, result.when)
    if isinstance(result, kinds.MoveAway):
        return Phrase("ccg.text.move_away", who=noun(result.who))
    key = "ccg.text.relocate.escorted" if result.escorted else "ccg.text.relocate.group"
    end = Phrase("ccg.text.relocate.to_related" if result.related else "ccg.text.relocate.to_any")
    return Phrase(key, who=noun(result.who), start=noun(result.start, "location"), end=end)


def _price(cost: Price | Literal["destiny"]) -> Phrase:
    return Phrase("ccg.text.price.force", cost=cost) if isinstance(cost, int) else Phrase(f"ccg.text.price.{cost}")


def _provided(phrase: Phrase, condition: Condition) -> Phrase:
    needed = tuple(part for part in condition.conjuncts if not isinstance(part, Not))
    barring = tuple(part.part for part in condition.conjuncts if isinstance(part, Not))
    if needed:
        phrase = Phrase("ccg.text.when", effect=phrase, fact=clause(All(needed) if needed[1:] else needed[0]))
    if barring:
        phrase = Phrase("ccg.text.unless", effect=phrase, fact=clause(Either(barring) if barring[1:] else barring[0]))
    return phrase


def _player(parts: tuple[Filter, ...]) -> Phrase:
    """A side, and where."""
    names = (part.name if isinstance(part, Relation) else getattr(part, "trait", "") for part in parts)
    side = next((name for name in names if name in ("yours", "theirs", "light", "dark")), "any")
    phrase = Phrase(f"ccg.text.side.{side}")
    here = Phrase("ccg.text.that.here")
    return Phrase("ccg.text.qualified", noun=phrase, qualifier=here) if HERE in parts else phrase


def _head(part: Filter, default: str) -> Phrase:
    if isinstance(part, Either):
        return Phrase("ccg.text.either", parts=tuple(noun(each, default) for each in part.parts))
    if isinstance(part, Named):
        return Phrase("ccg.text.noun.named", name=part.name)
    return Phrase(f"ccg.text.noun.{part.trait}" if isinstance(part, Is) else "ccg.text.noun.self")


def _qualifier(part: Filter) -> Phrase | None:
    """How a part of a filter is told after the noun; `None` if it is a noun itself."""
    match part:
        case OnPlanet():
            return Phrase("ccg.text.that.planet", planet=part.name)
        case Named():
            return None
        case Is(trait) if trait in _QUALIFIERS:
            return Phrase(f"ccg.text.that.{trait}")
        case Is(trait) if not any(trait in (broad, *narrow) for broad, narrow in _NOUNS.items()):
            return Phrase("ccg.text.that.keyword", keyword=trait.replace("_", " "))
        case Ability(amount, exactly):
            return Phrase("ccg.text.that.ability" if exactly else "ccg.text.that.least_ability", ability=amount)
        case Relation(name) if part != SELF:
            return Phrase(f"ccg.text.that.{name}")
        case Either():
            options = tuple(option for each in part.parts if (option := _qualifier(each)))
            return Phrase("ccg.text.either", parts=options) if len(options) == len(part.parts) else None
    return None
