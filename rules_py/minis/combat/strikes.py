"""Damage and healing that need no attack roll: Grenades, Self-Destruct, Repair and the Force powers like them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules_py.minis.abilities.printed import ability
from rules_py.minis.cards.figures import Figure, unapplied
from rules_py.minis.combat.force import FORCE_COSTS
from rules_py.minis.dice import SAVE, checked, succeeds
from rules_py.names import quoted
from rules_py.ruling import InputError, Phrase, Ruling, Step


class Blast(NamedTuple):
    """How an ability deals its damage."""

    message: str
    damage: int | None = None
    """`None` where the card prints it after the ability's name."""
    reach: int | None = None
    victims: int | None = None
    allows_save: bool = False


BLASTS = {
    "Grenades": Blast("minis.ability.special:grenades", reach=6, allows_save=True),
    "Self-Destruct": Blast("minis.ability.special:self_destruct"),
    "Force Grip": Blast("minis.force.powers:grip", damage=10, victims=1),
    "Force Lightning": Blast("minis.force.powers:lightning", damage=30, reach=6, victims=3),
    "Force Storm": Blast("minis.force.powers:storm", damage=20),
}


@dataclass(frozen=True, kw_only=True)
class Strike(Ruling):
    """The damage that each victim takes, in the order given."""

    legal: bool
    damage: tuple[int, ...]

    @property
    def succeeded(self) -> bool:
        return self.legal and any(self.damage)


def strike(user: Figure, name: str, *victims: Figure, saves: Sequence[int] = (), distance: int = 1) -> Strike:
    """Use one of the abilities in `BLASTS`. It is no attack, so cover and Defense do not count.

    The victims are all who are caught, allies too, the target first; `distance` is the range to it. Against Grenades
    each victim has a roll in `saves`.

    >>> from rules_py.minis import figure
    >>> strike(figure("Bothan Spy"), "Grenades", figure("Stormtrooper"), figure("Jawa"), saves=(11, 10)).damage
    (0, 10)
    """
    name = ability(name).name
    if name not in BLASTS:
        raise InputError("ability", Phrase("input.choice", value=quoted(name), options=tuple(BLASTS)))
    blast = BLASTS[name]
    if blast.allows_save and len(saves) != len(victims):
        raise InputError("saves", Phrase("minis.ability.saves_needed"))
    amount = blast.damage or user.amount(name)
    refusal = _refusal(user, name, len(victims), distance)
    steps = [refusal] if refusal else [_description(name, amount)]
    damage = [0] * len(victims)
    for index, victim in enumerate(() if refusal else victims):
        damage[index], why = _suffer(victim, amount, saves[index] if blast.allows_save else None)
        steps += [*why, *unapplied(victim, {"Damage Reduction"})]
    total = Phrase("minis.ability.verdict.strike", ability=name, damage=sum(damage))
    return Strike(
        verdict=Phrase("minis.ability.verdict.unusable", ability=name) if refusal else total,
        steps=(*steps, *unapplied(user, {name})),
        legal=refusal is None,
        damage=tuple(damage),
    )


def reduced(damage: int, victim: Figure) -> int:
    """What is left of some damage after the victim's Damage Reduction."""
    return max(damage - victim.amount("Damage Reduction"), 0)


def _refusal(user: Figure, name: str, victims: int, distance: int) -> Step | None:
    blast = BLASTS[name]
    if not user.has(name):
        return Step("minis.ability.special:lacks", name=user.label, ability=name)
    if blast.reach is not None and distance > blast.reach:
        return Step("minis.ability.special:too_far", ability=name, reach=blast.reach, distance=distance)
    if blast.victims is not None and victims > blast.victims:
        return Step("minis.ability.special:too_many", ability=name, count=blast.victims)
    return None


def _description(name: str, damage: int) -> Step:
    blast = BLASTS[name]
    others, cost = (blast.victims or 1) - 1, FORCE_COSTS.get(name, 0)
    return Step(blast.message, damage=damage, reach=blast.reach or 0, save=SAVE, others=others, cost=cost)


def _suffer(victim: Figure, amount: int, save: int | None) -> tuple[int, list[Step]]:
    if save is not None and succeeds(checked(save, "saves"), SAVE):
        return 0, [Step("minis.force.save:spared", name=victim.label, roll=save, needed=SAVE)]
    steps = [] if save is None else [Step("minis.force.save:caught", name=victim.label, roll=save, needed=SAVE)]
    damage = reduced(amount, victim)
    if damage != amount:
        steps.append(Step("minis.ability.defense:reduction", amount=amount - damage))
    fatal = victim.hp is not None and damage >= victim.hp
    key = "minis.attack.damage:named_defeated" if fatal else "minis.attack.damage:named"
    return damage, [*steps, Step(key, name=victim.label, damage=damage)]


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
    name = "Repair" if patient.has("Droid") else "Heal"
    legal = healer.has(name) and touching
    healed = min(healer.amount(name), wounds) if legal else 0
    steps = [Step("minis.ability.special:healing", cost=FORCE_COSTS["Heal"])]
    if not healer.has(name):
        steps.append(Step("minis.ability.special:lacks", name=healer.label, ability=name))
    elif not touching:
        steps.append(Step("minis.ability.special:not_adjacent", ability=name))
    else:
        steps.append(Step("minis.ability.special:healed", ability=name, amount=healer.amount(name), wounds=wounds))
    done = Phrase("minis.ability.verdict.healed", name=patient.label, count=healed)
    return Healing(
        verdict=done if legal else Phrase("minis.ability.verdict.unusable", ability=name),
        steps=(*steps, *unapplied(healer, {"Repair", "Heal"}), *unapplied(patient, {"Droid"})),
        legal=legal,
        healed=healed,
    )
