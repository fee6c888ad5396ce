"""How an attack came out, in words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rules_py.minis.cards.in_force import Effects
from rules_py.minis.cards.telling import accounts
from rules_py.minis.combat.matchups import CRITICAL_MULTIPLIER, Matchup
from rules_py.minis.combat.requests import Outcome, Throw
from rules_py.minis.dice import D20
from rules_py.minis.effects.blows import Again, Alter, Avoid, Blunt, Inflict, Reduce, Retort, Splash, Survive
from rules_py.minis.effects.deeds import Blast
from rules_py.minis.effects.kinds import Effect, Paid
from rules_py.minis.effects.terms import Act, Stat
from rules_py.ruling import Phrase, Step

_ATTACK, _DEFENSE = "minis.ability.attack", "minis.ability.defense"


def roll_steps(terms: Matchup, throw: Throw) -> Iterator[Step]:
    """What the attack roll comes to."""
    for each in filter(None, (throw.altered, throw)):
        if each.second:
            yield Step("minis.force.reroll:stands", first=each.first, second=each.second)
            yield from accounts(each.roll.by, _ATTACK, each.free.effect if each.free else Stat.REROLL)
    if throw.altered:
        yield Step("minis.force.reroll:altered", first=throw.altered.face, second=throw.face)
    if not terms.legal:
        return
    roll, bonus, (attacker, target) = throw.face, terms.bonus + throw.bonus, terms.effects
    total, printed = roll + bonus, attacker.base(Stat.ATTACK, terms.attacker.attack or 0)
    key = "minis.attack.roll:total" if bonus == printed else "minis.attack.roll:total_bonuses"
    yield Step(key, roll=roll, attack=printed, bonuses=bonus - printed, total=total)
    if roll == 1:
        yield Step("minis.attack.natural:one")
    elif roll == D20:
        yield Step("minis.attack.natural:twenty")
    elif roll >= terms.threat and total < terms.defense:
        yield Step("minis.attack.natural:threat", roll=roll)
    else:
        key = "minis.attack.roll:hit" if throw.succeeded else "minis.attack.roll:miss"
        yield Step(key, total=total, defense=terms.defense)
    if roll < terms.threat:
        return
    damage, times = attacker.base(Stat.DAMAGE, terms.attacker.damage or 0), multiplier(terms)
    if immunity := target.forbids(Act.TAKE_CRITICAL):
        yield Step("minis.attack.critical:immune", ability=immunity.label)
    elif times == CRITICAL_MULTIPLIER:
        yield Step("minis.attack.critical:doubled", damage=damage, doubled=damage * times)
    else:
        yield Step("minis.attack.critical:multiplied", damage=damage, times=times, multiplied=damage * times)


def multiplier(terms: Matchup) -> int:
    """What a critical hit multiplies the printed Damage by."""
    return terms.effects[0].base(Stat.MULTIPLIER, CRITICAL_MULTIPLIER)


def aftermath(terms: Matchup, outcome: Outcome, *, rerolled: bool) -> tuple[list[Step], list[tuple[str, str]]]:
    """All that followed the attack roll, and the abilities that this accounts for, as `Matchup.applied` has them."""
    (mine, theirs), (throw, *saves) = terms.effects, outcome.throws
    blows = (each.effect for each in mine.about(Splash, Inflict))
    own: list[object] = [each for each in blows if throw.succeeded or _on_a_miss(each)]
    defence = reactions(theirs, Avoid, Blunt, Retort) if throw.succeeded else []
    if outcome.victim:
        defence += reactions(theirs, Reduce, free=False)
        defence += reactions(theirs, Survive) if outcome.damage >= (terms.target.hp or outcome.damage + 1) else []
    defence += reactions(theirs, Alter) if throw.altered else []
    if rerolled and not (throw.altered or throw).second:
        defence.append(Act.SUFFER_FORCE)
        own.append(Act.SPEND_FORCE)
    own += [Act.SUFFER_FORCE] if theirs.about(Paid) and throw.succeeded else []
    steps = [*accounts(theirs, _DEFENSE, *defence), *accounts(mine, _ATTACK, *own), *save_steps(saves)]
    if outcome.unrolled:
        steps.append(_unrolled(outcome, alone=not saves and len(defence) + len(own) == 1))
    if unpaid := _unpaid(theirs, defence, outcome):
        steps.append(Step("minis.ability.defense:unpaid", abilities=unpaid, count=len(unpaid)))
    if throw.succeeded or outcome.victim:
        steps += [*terms.damage_steps, _damage_step(terms.target.hp, outcome)]
        defence += [Reduce, *[Act.TAKE_CRITICAL] * (throw.face >= terms.threat)]
    steps += consequences(outcome, terms.attacker.label, terms.target.label)
    own += [Stat.REROLL, Again] if throw.second else []
    own += theirs.asks(*defence)
    told = [("attacker", name) for name in mine.names(*own)]
    return steps, told + [("target", name) for name in theirs.names(*defence, *mine.asks(Inflict))]


def reactions(figure: Effects, *kinds: type[Effect], free: bool = True) -> list[object]:
    """A figure's effects of these kinds, those that it must pay for too, as words for `accounts`."""
    paid = [each.effect for each in figure.every(Paid) if isinstance(each.effect.effect, kinds)]
    return [*(each.effect for each in figure.about(*kinds) if free), *paid]


def _on_a_miss(effect: Splash | Inflict) -> bool:
    return isinstance(effect, Splash) or effect.missing


def _unrolled(outcome: Outcome, *, alone: bool) -> Step:
    names = tuple(dict.fromkeys(each.name for each in outcome.unrolled))
    if alone and len(names) == 1:
        return Step("minis.ability.defense:unrolled")
    return Step("minis.ability.defense:open", abilities=names, count=len(names))


def _unpaid(figure: Effects, told: Sequence[object], outcome: Outcome) -> tuple[str, ...]:
    """The powers that it could have paid for, and did not."""
    offered = (each for each in figure.active(Paid) if each.effect in told and type(each.effect.effect) is not Alter)
    return tuple(each.name for each in offered if each.name not in outcome.paid)


def consequences(outcome: Outcome, attacker: str | Phrase, target: str | Phrase) -> Iterator[Step]:
    """What an attack or a blast did besides damage."""
    if outcome.healed:
        yield Step("minis.ability.defense:absorbed", name=target, count=outcome.healed)
    if outcome.stunned:
        yield Step("minis.ability.attack:stunned", name=target)
    for name, marks in ((target, outcome.marks), (attacker, outcome.attacker_marks)):
        for label in dict.fromkeys(mark.held.label for mark in marks):
            yield Step("minis.ability.attack:marked", name=name, ability=label)
    if outcome.rebound:
        yield Step("minis.attack.damage:named", name=attacker, damage=outcome.rebound.damage)
    for each in outcome.retorts:
        yield Step("minis.ability.defense:retorts", name=target, ability=each.name)


def save_steps(saves: Sequence[Throw]) -> Iterator[Step]:
    """What became of each save."""
    for save in saves:
        cause, name = save.roll.save, save.roll.by.figure.label
        assert cause
        effect, rolled = cause.effect, {"roll": save.face, "needed": save.roll.needed}
        if isinstance(effect, Blast) or effect == Avoid(save.roll.needed, when=effect.when):
            yield Step("minis.force.save:spared" if save.succeeded else "minis.force.save:caught", name=name, **rolled)
        else:
            key = "minis.force.save:for_made" if save.succeeded else "minis.force.save:for_failed"
            yield Step(key, name=name, ability=cause.name, **rolled)


def doom_step(throw: Throw) -> Step:
    """That a roll defeats the figure which made it."""
    assert throw.doom
    key = "minis.commander.effects:gambled" if throw.doom is throw.free else "minis.commander.effects:doomed"
    return Step(key, commander=throw.doom.label)


def _damage_step(hp: int | None, outcome: Outcome) -> Step:
    damage = outcome.damage
    if hp is None:
        return Step("minis.attack.damage:dealt", damage=damage)
    if outcome.survives:
        return Step("minis.attack.damage:survived", damage=damage, left=outcome.survives)
    if damage >= hp:
        return Step("minis.attack.damage:defeated", damage=damage, hp=hp)
    return Step("minis.attack.damage:wounded", damage=damage, hp=hp, left=hp - damage)


def verdict(terms: Matchup, throw: Throw) -> Phrase:
    """A hit or a miss, in a few words."""
    if not terms.legal:
        return Phrase("minis.attack.verdict.illegal")
    if throw.face == 1:
        return Phrase("minis.attack.verdict.one")
    total, immune = throw.face + throw.bonus + terms.bonus, terms.effects[1].forbids(Act.TAKE_CRITICAL)
    if throw.face == D20:
        return Phrase("minis.attack.verdict.twenty" if immune else "minis.attack.verdict.critical")
    if throw.face >= terms.threat and (total < terms.defense or not immune):
        return Phrase("minis.attack.verdict.sure" if immune else "minis.attack.verdict.threat", roll=throw.face)
    key = "minis.attack.verdict.hit" if throw.succeeded else "minis.attack.verdict.miss"
    return Phrase(key, total=total, defense=terms.defense)
