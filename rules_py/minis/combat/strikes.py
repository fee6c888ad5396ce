"""Damage and healing that need no attack roll: Grenades, Self-Destruct, Repair and the Force powers like them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules_py.minis.abilities.printed import ability
from rules_py.minis.cards.figures import Figure, unapplied
from rules_py.minis.cards.in_force import Effects, effects_of
from rules_py.minis.cards.telling import accounts, described, lacking, result_of
from rules_py.minis.combat.accounts import save_steps
from rules_py.minis.combat.blasts import blast_sequence
from rules_py.minis.combat.requests import Outcome
from rules_py.minis.combat.sequence import settled
from rules_py.minis.dice import checked
from rules_py.minis.effects.blows import Reduce
from rules_py.minis.effects.deeds import Blast, Mend
from rules_py.minis.effects.kinds import Use
from rules_py.minis.effects.rows import Held
from rules_py.ruling import InputError, Phrase, Ruling, Step


@dataclass(frozen=True, kw_only=True)
class Strike(Ruling):
    """The damage that each victim takes, in the order given."""

    legal: bool
    damage: tuple[int, ...]

    @property
    def succeeded(self) -> bool:
        return self.legal and any(self.damage)


def strike(user: Figure, name: str, *victims: Figure, saves: Sequence[int] = (), distance: int = 1) -> Strike:
    """Use an ability such as Grenades or Force Lightning. It is no attack, so cover and Defense do not count.

    The victims are all who are caught, allies too, the target first; `distance` is the range to it. Against Grenades
    each victim has a roll in `saves`.

    >>> from rules_py.minis import figure
    >>> strike(figure("Bothan Spy"), "Grenades", figure("Stormtrooper"), figure("Jawa"), saves=(11, 10)).damage
    (0, 10)
    """
    blast = result_of(user, name, Blast)
    refusal = _refusal(blast, len(victims), distance) if blast else lacking(user, name)
    name = ability(name).name
    if blast and blast.effect.save and len(saves) != len(victims):
        raise InputError("saves", Phrase("minis.ability.saves_needed"))
    steps = [refusal] if refusal else []
    damage = [0] * len(victims)
    if blast and not refusal:
        steps += [described(blast), Step("minis.ability.special:no_attack")]
        for index, victim in enumerate(map(effects_of, victims)):
            faces = [checked(saves[index], "saves")] if blast.effect.save else []
            outcome = settled(blast_sequence(blast, victim), faces)
            damage[index] = outcome.damage
            steps += [*_suffering(victim, outcome), *unapplied(victim.figure, victim.names(Reduce))]
    total = Phrase("minis.ability.verdict.strike", ability=name, damage=sum(damage))
    return Strike(
        verdict=Phrase("minis.ability.verdict.unusable", ability=name) if refusal else total,
        steps=(*steps, *unapplied(user, {name})),
        legal=refusal is None,
        damage=tuple(damage),
    )


def carries(blast: Blast, distance: int) -> bool:
    """Whether a target is within a blast's range."""
    return blast.reach is None or distance <= blast.reach


def _refusal(blast: Held[Blast], victims: int, distance: int) -> Step | None:
    reach, most = blast.effect.reach or 0, blast.effect.victims
    if not carries(blast.effect, distance):
        return Step("minis.ability.special:too_far", ability=blast.name, reach=reach, distance=distance)
    if most is not None and victims > most:
        return Step("minis.ability.special:too_many", ability=blast.name, count=most)
    return None


def _suffering(victim: Effects, outcome: Outcome) -> Iterator[Step]:
    name, hp = victim.figure.label, victim.figure.hp
    yield from save_steps(outcome.throws)
    if outcome.victim:
        yield from accounts(victim, "minis.ability.defense", Reduce)
        fatal = hp is not None and outcome.damage >= hp
        yield Step(
            "minis.attack.damage:named_defeated" if fatal else "minis.attack.damage:named",
            name=name,
            damage=outcome.damage,
        )


@dataclass(frozen=True, kw_only=True)
class Healing(Ruling):
    """The Hit Points that a figure gets back."""

    legal: bool
    healed: int

    @property
    def succeeded(self) -> bool:
        return self.legal


def heal(healer: Figure, patient: Figure, *, wounds: int, touching: bool = True) -> Healing:
    """Use Repair on a Droid, or Heal on anyone else. `wounds` is the Hit Points that the patient has lost.

    >>> from rules_py.minis import figure
    >>> heal(figure("R2-D2"), figure("C-3PO"), wounds=20).healed, heal(figure("R2-D2"), figure("Ewok"), wounds=5).legal
    (10, False)
    """
    effects = effects_of(healer, other=patient)
    ways = effects.uses(Mend)
    way = next((each for each in ways if effects.holds(each.effect.when)), None)
    steps, healed = [described(each) for each in ([way] if way else ways)], 0
    if not way:
        steps.append(Step("minis.ability.special:no_healing", name=healer.label, patient=patient.label))
    elif not touching:
        steps.append(Step("minis.ability.special:not_adjacent", ability=way.name))
    else:
        mend = way.effect.effect
        assert isinstance(mend, Mend)
        healed = min(mend.amount, wounds)
        steps.append(Step("minis.ability.special:healed", ability=way.name, amount=mend.amount, wounds=wounds))
    asked = effects_of(patient).names(*effects.asks(Use))
    legal = way is not None and touching
    key = "minis.ability.verdict.healed" if legal else "minis.ability.verdict.not_healed"
    return Healing(
        verdict=Phrase(key, name=patient.label, count=healed),
        steps=(*steps, *unapplied(healer, {each.name for each in ways}), *unapplied(patient, asked)),
        legal=legal,
        healed=healed,
    )
