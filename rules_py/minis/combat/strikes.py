"""Damage and healing that need no attack roll: Grenades, Self-Destruct, Repair and the Force powers like them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from rules_py.minis.abilities.printed import ability, names_with
from rules_py.minis.cards.figures import Figure, unapplied
from rules_py.minis.cards.in_force import Effects, effects_of
from rules_py.minis.cards.telling import accounts, described, lacking, result
from rules_py.minis.combat.accounts import consequences, save_steps
from rules_py.minis.combat.blasts import affects, blast_sequence, immunity, is_pushed
from rules_py.minis.combat.requests import Outcome, Roll, advance
from rules_py.minis.combat.uses import part_of
from rules_py.minis.dice import checked, succeeds
from rules_py.minis.effects.blows import Reduce
from rules_py.minis.effects.conditions import Condition
from rules_py.minis.effects.deeds import Blast, Mend
from rules_py.minis.effects.facts import CYBORG, DROID, LIVING, MOUNTED
from rules_py.minis.effects.kinds import On, Trait, Use
from rules_py.minis.effects.rows import Held, Power
from rules_py.minis.effects.terms import Act, Event
from rules_py.names import quoted
from rules_py.ruling import InputError, Phrase, Ruling, Step


@dataclass(frozen=True, kw_only=True)
class Strike(Ruling):
    """What each victim suffers, in the order given."""

    legal: bool
    damage: tuple[int, ...]
    stunned: tuple[bool, ...] = ()
    """Whether it counts as activated in this round."""
    pushed: tuple[int, ...] = ()
    """The most squares by which it is pushed away or, by a blast all around the user, the range to which."""
    marked: tuple[bool, ...] = ()
    """Whether a lasting effect is left on it."""

    @property
    def succeeded(self) -> bool:
        return self.legal and any((*self.damage, *self.stunned, *self.marked))


def strike(user: Figure, name: str, *victims: Figure, saves: Sequence[int] = (), distance: int = 1) -> Strike:
    """Use an ability such as Grenades or Force Lightning. It is no attack, so cover and Defense do not count.

    The victims are all who are caught, allies too, the target first; `distance` is the range to it. If the ability
    allows a save, each victim has a roll in `saves`. One with Force Immunity is taken to be an enemy.

    >>> from rules_py.minis import figure
    >>> strike(figure("Bothan Spy"), "Grenades", figure("Stormtrooper"), figure("Jawa"), saves=(11, 10)).damage
    (0, 10)
    """
    if ability(name).name not in names_with(Blast):
        raise InputError("ability", Phrase("input.choice", value=quoted(name), options=names_with(Blast)))
    mine = effects_of(user)
    blast = part_of(mine, name, Blast)
    refusal = _refusal(mine, blast, len(victims), distance) if blast else lacking(user, name)
    name = ability(name).name
    rolled = bool(blast and (blast.effect.save or blast.effect.resist))
    if rolled and len(saves) != len(victims):
        raise InputError("saves", Phrase("minis.ability.saves_needed"))
    steps = [refusal] if refusal else []
    outcomes, pushed = [Outcome(())] * len(victims), [0] * len(victims)
    if blast and not refusal:
        steps += [described(blast), Step("minis.ability.special:no_attack")]
        for index, victim in enumerate(effects_of(each, other=user) for each in victims):
            if affects(blast, victim):
                face = checked(saves[index], "saves") if rolled else None
                outcomes[index] = outcome = _settled(blast, victim, face)
                stands = victim.figure.hp is None or outcome.hp_left(victim.figure.hp)
                pushed[index] = blast.effect.push if stands and is_pushed(blast.effect, victim) else 0
            steps += _suffering(blast, victim, outcomes[index], pushed[index])
    damage = tuple(each.damage for each in outcomes)
    stunned, marked = tuple(each.stunned for each in outcomes), tuple(bool(each.marks) for each in outcomes)
    total = Phrase("minis.ability.verdict.strike", ability=name, damage=sum(damage))
    if blast and not blast.effect.damage:
        count = sum(each.stunned or bool(each.marks) for each in outcomes)
        total = Phrase("minis.ability.verdict.afflicts", ability=name, count=count)
    return Strike(
        verdict=Phrase("minis.ability.verdict.unusable", ability=name) if refusal else total,
        steps=(*steps, *unapplied(user, {name})),
        legal=refusal is None,
        damage=damage,
        stunned=stunned,
        pushed=tuple(pushed),
        marked=marked,
    )


def carries(blast: Blast, distance: int) -> bool:
    """Whether a target is within a blast's range."""
    return blast.reach is None or distance <= blast.reach


def _settled(blast: Held[Blast], victim: Effects, face: int | None) -> Outcome:
    """The outcome when the save against the blast shows this face. Any other save is left open."""
    sequence, answers = partial(blast_sequence, blast, victim), list[int | None]()
    while not isinstance(request := advance(sequence(), answers), Outcome):
        answers.append(face if isinstance(request, Roll) and request.save == blast else None)
    return request


def _refusal(user: Effects, blast: Held[Blast], victims: int, distance: int) -> Step | None:
    reach, most = blast.effect.reach or 0, blast.effect.victims
    if isinstance(blast.row, Power) and (bar := user.forbids(Act.SPEND_FORCE)):
        return described(bar)
    if not carries(blast.effect, distance):
        return Step("minis.ability.special:too_far", ability=blast.name, reach=reach, distance=distance)
    if most is not None and victims > most:
        return Step("minis.ability.special:too_many", ability=blast.name, count=most)
    return None


def _suffering(blast: Held[Blast], victim: Effects, outcome: Outcome, pushed: int) -> Iterator[Step]:
    name, hp, effect = victim.figure.label, victim.figure.hp, blast.effect
    applied = victim.names(Reduce, Act.SUFFER_FORCE, *[Act.BE_MOVED] * bool(effect.push))
    if immune := immunity(blast, victim):
        yield Step("minis.ability.special:immune", name=name, ability=immune.label)
    elif not victim.holds(effect.whom):
        yield Step("minis.ability.special:unaffected", name=name, reason=victim.deciding(effect.whom).clause)
    yield from save_steps(outcome.throws)
    if outcome.victim:
        yield from accounts(victim, "minis.ability.defense", Reduce)
        if names := tuple(dict.fromkeys(each.name for each in outcome.unrolled)):
            yield Step("minis.ability.defense:open", abilities=names, count=len(names))
        fatal = hp is not None and outcome.damage >= hp
        yield Step(
            "minis.attack.damage:named_defeated" if fatal else "minis.attack.damage:named",
            name=name,
            damage=outcome.damage,
        )
    yield from consequences(outcome, name, name)
    if pushed:
        key = "minis.ability.special:pushed" if effect.aimed else "minis.ability.special:repulsed"
        yield Step(key, name=name, count=pushed)
    yield from unapplied(victim.figure, applied | _bearing_on(effect.whom, victim))


def _bearing_on(condition: Condition, figure: Effects) -> set[str]:
    """The figure's abilities that a condition asks about."""
    facts = [each for fact in condition.facts() for each in ((DROID, CYBORG, MOUNTED) if fact == LIVING else (fact,))]
    return figure.names(*map(Trait, facts))


@dataclass(frozen=True, kw_only=True)
class Healing(Ruling):
    """The Hit Points that a figure gets back."""

    legal: bool
    healed: int

    @property
    def succeeded(self) -> bool:
        return self.legal


def heal(
    healer: Figure,
    patient: Figure | None = None,
    *,
    wounds: int,
    touching: bool = True,
    name: str | None = None,
    save: int | None = None,
) -> Healing:
    """Use an ability such as Repair or Heal on a patient who has lost so many Hit Points: its `wounds`.

    With no `patient` the figure heals itself, as by Regeneration. `name` picks one of its abilities, and `save` is the
    patient's roll against Homicidal Surgery.

    >>> from rules_py.minis import figure
    >>> heal(figure("R2-D2"), figure("C-3PO"), wounds=20).healed, heal(figure("R2-D2"), figure("Ewok"), wounds=5).legal
    (10, False)
    """
    itself, patient = patient is None, patient or healer
    effects = effects_of(healer, other=patient)
    ways = [each for each in effects.about(Use, On) if isinstance(each.effect.effect, Mend)]
    ways = [each for each in ways if name is None or each.name == ability(name).name]
    fitting = (each for each in ways if reaches_patient(each, effects, itself=itself))
    way = max(fitting, key=lambda each: mended(each.effect.effect, wounds), default=None)
    steps, healed = [described(each) for each in ([way] if way else ways)], 0
    if not way:
        steps.append(Step("minis.ability.special:no_healing", name=healer.label, patient=patient.label))
    elif not touching:
        steps.append(Step("minis.ability.special:not_adjacent", ability=way.name))
    else:
        healed, why = _treatment(result(way), patient, wounds, save)
        steps += why
    asked = {name for each in ways for name in _bearing_on(each.effect.when, effects_of(patient))}
    applied = {each.name for each in ways}
    left = unapplied(healer, applied | asked) if itself else (*unapplied(healer, applied), *unapplied(patient, asked))
    legal = way is not None and touching
    key = "minis.ability.verdict.healed" if legal else "minis.ability.verdict.not_healed"
    return Healing(
        verdict=Phrase(key, name=patient.label, count=healed), steps=(*steps, *left), legal=legal, healed=healed
    )


def reaches_patient(way: Held[Any], healer: Effects, *, itself: bool) -> bool:
    """Whether a way of healing works on the figure that the healer deals with. An event is taken to have happened."""
    mend: Mend = way.effect.effect
    earned = isinstance(way.effect, On) and way.effect.event is Event.DEFEATS
    return (mend.itself if itself else mend.others) and (earned or healer.holds(way.effect.when))


def mended(mend: Mend, wounds: int) -> int:
    """The Hit Points that come back: never more than were lost."""
    return min(mend.amount or wounds, wounds)


def _treatment(way: Held[Mend], patient: Figure, wounds: int, save: int | None) -> tuple[int, list[Step]]:
    mend, steps = way.effect, []
    if mend.save:
        if save is None:
            raise InputError("save", Phrase("input.missing", name="save"))
        made = succeeds(checked(save, "save"), mend.save)
        steps.append(Step("minis.force.save:made" if made else "minis.force.save:failed", roll=save, needed=mend.save))
        if not made:
            return 0, [*steps, Step("minis.attack.damage:named", name=patient.label, damage=mend.amount or 0)]
    amount = mend.amount or wounds
    return mended(mend, wounds), [
        *steps,
        Step("minis.ability.special:healed", ability=way.name, amount=amount, wounds=wounds),
    ]
