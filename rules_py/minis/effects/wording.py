"""What a row does, in a sentence that follows from its effects. The pieces are in the catalogue `minis.effect`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import groupby

from rules_py.minis.effects import kinds
from rules_py.minis.effects.conditions import ALWAYS, Condition
from rules_py.minis.effects.kinds import Add, Aura, Blast, Effect, Use
from rules_py.minis.effects.terms import Stat
from rules_py.ruling import Phrase


def sentence(effects: Sequence[Effect]) -> Phrase:
    """What some effects do, to follow a name and a colon.

    >>> from rules_py.minis.effects.conditions import DROID, Target
    >>> print(sentence([Add(Stat.DAMAGE, 20, when=Target(DROID))]))
    the figure gains +20 Damage if the target is a Droid
    """
    own = [each for each in effects if not isinstance(each, Aura)]
    clauses = [Phrase("minis.effect.who.figure", does=does) for does in _predicates(own)]
    clauses += [_aura(each) for each in effects if isinstance(each, Aura)]
    return reduce(lambda first, second: Phrase("minis.effect.then", first=first, second=second), clauses)


def because(effect: Phrase, reason: Condition) -> Phrase:
    """A sentence with the reason why it applies."""
    if reason.predicate:
        return Phrase("minis.effect.because_it", effect=effect, state=reason.predicate)
    return Phrase("minis.effect.because", effect=effect, reason=reason.clause)


def bonus(stat: Stat, by: int) -> Phrase:
    """A bonus, such as “+4 Attack”."""
    return Phrase(f"minis.effect.stat.{stat}", amount=Phrase("minis.effect.signed", number=by), count=abs(by))


def _gain(effect: Add) -> Phrase:
    """What an effect adds, with what it counts."""
    plain = bonus(effect.stat, effect.by)
    return Phrase(f"minis.effect.per.{effect.per}", gain=plain) if effect.per else plain


def _predicates(effects: Iterable[Effect]) -> Iterator[Phrase]:
    """What a figure does by these effects, less the subject. Those that share a condition state it once."""
    for when, group in groupby(effects, lambda each: each.when):
        alike = list(group)
        gains = tuple(_gain(each) for each in alike if isinstance(each, Add))
        parts = [_predicate(each) for each in alike if not isinstance(each, Add)]
        parts += [Phrase("minis.effect.add", gains=gains)] if gains else []
        does = Phrase("minis.effect.list.all", parts=tuple(parts))
        if when == ALWAYS:
            yield does
        elif when.predicate:
            yield Phrase("minis.effect.if_it", does=does, state=when.predicate)
        else:
            yield Phrase("minis.effect.if", does=does, when=when.clause)


def _predicate(effect: Effect) -> Phrase:
    match effect:
        case kinds.Set(stat, to):
            return Phrase("minis.effect.set", value=Phrase(f"minis.effect.stat.{stat}", amount=to, count=to))
        case kinds.Trait(trait):
            return trait.predicate
        case kinds.Allow(act) | kinds.Forbid(act):
            key = "minis.effect.allow" if isinstance(effect, kinds.Allow) else "minis.effect.forbid"
            return Phrase(key, act=Phrase(f"minis.effect.act.{act}"))
        case kinds.Attacks(each, adjacent):
            return Phrase(f"minis.effect.attacks.{'each' if each else 'one'}.{'adjacent' if adjacent else 'legal'}")
        case kinds.On(event, inner, once):
            does = Phrase(f"minis.effect.on.{event}", does=tuple(_predicates([inner])))
            return Phrase("minis.effect.once", does=does) if once else does
        case Use():
            return _use(effect)
        case Blast():
            return _blast(effect)
    numbers = {name: value for name, value in vars(effect).items() if name != "when"}
    return Phrase(f"minis.effect.kind.{type(effect).__name__.lower()}", **numbers)


def _use(use: Use) -> Phrase:
    price = ("both" if use.force else "attacks") if use.replaces_attacks else "force"
    return Phrase(f"minis.effect.use.{price}", count=use.force, does=tuple(_predicates([use.effect])))


def _blast(blast: Blast) -> Phrase:
    target = Phrase("minis.effect.target.near" if blast.reach else "minis.effect.target.seen", reach=blast.reach or 0)
    caught = {None: "all", 1: "one"}.get(blast.victims, "some") if blast.aimed else "around"
    does = Phrase(f"minis.effect.blast.{caught}", damage=blast.damage, target=target, count=(blast.victims or 1) - 1)
    return Phrase("minis.effect.save" if blast.save else "minis.effect.no_save", does=does, save=blast.save or 0)


def _aura(aura: Aura) -> Phrase:
    ally = Phrase("minis.effect.ally.near" if aura.reach else "minis.effect.ally.any", reach=aura.reach or 0)
    key = "minis.effect.aura.all" if aura.who == ALWAYS else "minis.effect.aura.some"
    return Phrase(key, ally=ally, who=aura.who.predicate or "", does=tuple(_predicates(aura.effects)))
