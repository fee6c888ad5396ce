"""A card's text can also be given, and read, as fields such as `immune_below` and as traits such as `reacts`.

They say less than effects can. No rule reads them: they become effects when the card is made.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache, reduce
from operator import and_
from typing import Any, Literal, NamedTuple, TypeAlias

from rules_py.ccg.effects import filters
from rules_py.ccg.effects.conditions import ALWAYS, DEFENDING, At, Beside, Carrying, Condition, Fact, OnTable
from rules_py.ccg.effects.filters import ANY, Ability, Filter, Is
from rules_py.ccg.effects.kinds import NO_TEXT, Allow, CardStat, Change, Effect, Forbid, Habitat, Immune, Text, TextMove
from rules_py.ccg.effects.logic import Not
from rules_py.ccg.effects.terms import Price
from rules_py.ccg.texts import stock
from rules_py.ccg.texts.traits import NAMES, TEXT_TRAITS

Fields: TypeAlias = Mapping[str, Any]
"""The fields that are not blank, by name. Under `traits` are those that stand for text."""

_TARGETS = {"self": filters.SELF, "carrier": filters.CARRIER, "piloted": filters.PILOTED, "here": filters.HERE}
_TRAIT_OF = {effect: trait for trait, effect in TEXT_TRAITS.items()}
#: Each field, and its value on a card that has no such text.
BLANK: Fields = {
    "traits": frozenset(), "modifiers": (), "immune_below": 0, "deploys_at": "", "stays_at": "", "reacts_to": "",
    "needs_on_table": "", "pair_bonus": None, "transit": {}, "text_move": None, "fleet_bonus": 0,
}  # fmt: skip


class Modifier(NamedTuple):
    """Game text that changes a figure. Each condition is a list of traits, all of which are needed."""

    changes: CardStat | Literal["drain"]
    by: Price
    target: Literal["self", "carrier", "piloted", "here"] = "self"
    only: str = ""
    """What the target must be."""
    at: str = ""
    """What the location must be."""
    beside: str = ""
    """What some card at the location must be, with an ability of at least `beside_ability`."""
    beside_ability: int = 0
    carrying: str = ""
    """What some card aboard the source must be."""
    on_table: str = ""
    """What some card or location on the table must be."""
    defending: bool = False


class Transit(NamedTuple):
    """What one side pays for docking bay transit: from this bay, and on top of that to this bay."""

    leaving: Price = 0
    arriving: int = 0


class Forms(NamedTuple):
    """A card's text in both forms."""

    text: Text
    fields: Fields


NO_FORMS = Forms(NO_TEXT, {})


def agreed(given: Forms, earlier: Forms) -> Forms:
    """Make the two forms agree. On a copy of a card, whichever was changed since `earlier` has its way.

    >>> luke = agreed(Forms(Text(Immune(3), Forbid("move")), {}), NO_FORMS)
    >>> luke.fields
    {'immune_below': 3, 'traits': frozenset({'cannot_move'})}
    >>> agreed(luke._replace(fields={"immune_below": 5}), luke).text == Text(Immune(5))
    True
    """
    text, fields = given
    changed = {name: fields.get(name) for name in BLANK if fields.get(name) != earlier.fields.get(name)}
    if changed:
        was, now = list(_effects(earlier.fields)), list(_effects(fields))
        kept = [effect for effect in text.effects if effect in now or effect not in was]
        text = Text(*kept, *(effect for effect in now if effect not in was + kept), unapplied=text.unapplied)
    if given.text != earlier.text:
        fields = {name: value for name, value in (_fields(text) | changed).items() if value}
    return Forms(text, fields)


def _effects(fields: Fields) -> Iterator[Effect]:
    yield from map(_change, fields.get("modifiers", ()))
    for trait, effect in TEXT_TRAITS.items():
        if trait in fields.get("traits", ()):
            narrowed = trait == "reacts" and "reacts_to" in fields
            yield Allow("react", when=At(_filter(fields["reacts_to"]))) if narrowed else effect
    for name, value in fields.items():
        match name:
            case "immune_below":
                yield Immune(value)
            case "deploys_at":
                yield Forbid("deploy", when=~At(_filter(value)))
            case "needs_on_table":
                yield Forbid("deploy", when=~OnTable(_filter(value)))
            case "stays_at":
                yield Habitat(_filter(value))
            case "pair_bonus":
                yield stock.pairs(_filter(value[0]), _filter(value[1]), value[2])
            case "fleet_bonus":
                yield stock.fleet(value)
            case "text_move":
                yield TextMove(*value)
            case "transit":
                yield from (stock.transit_from(side, each.leaving) for side, each in value.items() if each.leaving)
                yield from (stock.transit_to(side, each.arriving) for side, each in value.items() if each.arriving)


def _change(modifier: Modifier) -> Change:
    able = Ability(modifier.beside_ability) if modifier.beside_ability else ANY
    conditions: list[Condition] = [
        At(_filter(modifier.at)) if modifier.at else ALWAYS,
        Beside(_filter(modifier.beside) & able) if modifier.beside else ALWAYS,
        Carrying(_filter(modifier.carrying)) if modifier.carrying else ALWAYS,
        OnTable(_filter(modifier.on_table)) if modifier.on_table else ALWAYS,
        DEFENDING if modifier.defending else ALWAYS,
    ]
    on = _filter(modifier.only) & _TARGETS[modifier.target]
    return Change(modifier.changes, modifier.by, on, reduce(and_, conditions))


def _filter(traits: str) -> Filter:
    return reduce(and_, (NAMES.get(trait) or Is(trait) for trait in traits.split()), ANY)


def _fields(text: Text) -> dict[str, Any]:
    """The fields for those effects that fields can say exactly."""
    fields: dict[str, Any] = {}
    for effect in text.effects:
        said = _said(effect)
        fields |= {name: _joined(fields[name], value) if name in fields else value for name, value in said.items()}
    return fields


@lru_cache(maxsize=512)
def _said(effect: Effect) -> Fields:
    nearest = {name: value for name, value in _nearest(effect).items() if value}
    return nearest if list(_effects(nearest)) == [effect] else {}


def _joined(first: Any, second: Any) -> Any:
    """Two values of one field. Where it holds a single effect, that is the first."""
    if isinstance(first, frozenset):
        return first | second
    if isinstance(first, dict):
        both = {side: (first.get(side, Transit()), second.get(side, Transit())) for side in first | second}
        return {side: Transit(a.leaving or b.leaving, a.arriving or b.arriving) for side, (a, b) in both.items()}
    return first + second if isinstance(first, tuple) and isinstance(first[0], Modifier) else first


def _nearest(effect: Effect) -> Fields:
    """The fields that come nearest to an effect."""
    match effect:
        case _ if effect in _TRAIT_OF:
            return {"traits": frozenset([_TRAIT_OF[effect]])}
        case Immune(below):
            return {"immune_below": below}
        case Allow("react", when=At(where)):
            return {"traits": frozenset(["reacts"]), "reacts_to": _traits(where)}
        case Forbid("deploy", when=Not(Fact(what) as fact)):
            return {"deploys_at" if isinstance(fact, At) else "needs_on_table": _traits(what)}
        case Habitat(where):
            return {"stays_at": _traits(where)}
        case TextMove():
            return {"text_move": effect}
        case Change("total_power", by, per=per):
            pair = [_traits(each) for each in per or ()]
            return {"pair_bonus": (*pair, by)} if len(pair) == 2 else {"fleet_bonus": by}
        case Change("transit_from" | "transit_to" as stat, by, on):
            return {"transit": {_traits(on): Transit._make((by, 0) if stat == "transit_from" else (0, by))}}
        case Change():
            return {"modifiers": (_modifier(effect),)}
    return {}


def _modifier(change: Change) -> Modifier:
    target = next((name for name, relation in _TARGETS.items() if relation in change.on.conjuncts), "self")
    facts = {fact.name: fact.what for fact in change.when.conjuncts if isinstance(fact, Fact)}
    at, beside, carrying, on_table = (
        _traits(facts.get(name, ANY)) for name in ("at", "beside", "carrying", "on_table")
    )
    able = max((part.amount for part in facts.get("beside", ANY).conjuncts if isinstance(part, Ability)), default=0)
    terms = _traits(change.on), at, beside, able, carrying, on_table, "defending" in facts
    return Modifier._make((change.stat, change.by, target, *terms))


def _traits(cards: Filter) -> str:
    return " ".join(part.trait for part in cards.conjuncts if isinstance(part, Is))
