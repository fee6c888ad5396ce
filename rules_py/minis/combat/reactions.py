"""Abilities that turn an attack on to someone else, and those that grant more attacks."""

from __future__ import annotations

from dataclasses import dataclass

from rules_py.minis.abilities.printed import ability, names_with
from rules_py.minis.cards.figures import Figure, unapplied
from rules_py.minis.cards.in_force import effects_of
from rules_py.minis.cards.telling import accounts, described, lacking, occasion_of
from rules_py.minis.dice import checked, succeeds
from rules_py.minis.effects.blows import Decoy
from rules_py.minis.effects.deeds import Attacks
from rules_py.minis.effects.kinds import On, Use
from rules_py.minis.effects.scene import Moment
from rules_py.minis.effects.terms import Act, Event
from rules_py.ruling import Phrase, Ruling, Step


@dataclass(frozen=True, kw_only=True)
class Redirection(Ruling):
    """Whether a figure takes the place of its ally."""

    redirected: bool

    @property
    def succeeded(self) -> bool:
        return self.redirected


def bodyguard(guard: Figure, ally: Figure, *, adjacent: bool = True, from_attack: bool = True) -> Redirection:
    """Whether a guard may take the damage that an ally is about to take.

    >>> from rules_py.minis import figure
    >>> bodyguard(figure("Royal Guard"), figure("Emperor Palpatine")).redirected
    True
    >>> bodyguard(figure("Twi'lek Bodyguard"), figure("Jabba the Hutt"), from_attack=False).redirected
    False
    """
    effects = effects_of(guard, other=ally)
    steps = accounts(effects, "minis.ability.defense", Act.GUARD) or [lacking(guard, names_with(Act.GUARD)[0])]
    able = effects.allows(Act.GUARD)
    if able and not adjacent:
        steps.append(Step("minis.ability.special:not_adjacent", ability=able.name))
    elif able:
        steps.append(
            Step(
                "minis.ability.defense:guards" if from_attack else "minis.ability.defense:no_attack", ability=able.name
            )
        )
    return _redirection(guard, effects.names(Act.GUARD), bool(able) and adjacent and from_attack, *steps)


def draw_fire(
    decoy: Figure, *, save: int, distance: int = 1, can_be_targeted: bool = True, ally: Figure | None = None
) -> Redirection:
    """Whether an attack on an ally `distance` squares from the decoy turns on the decoy. The attacker rolls `save`.

    >>> from rules_py.minis import figure
    >>> draw_fire(figure("C-3PO"), save=10).redirected, draw_fire(figure("C-3PO"), save=11).redirected
    (True, False)
    """
    effects = effects_of(decoy, other=ally or Figure())
    if not (own := effects.active(Decoy)):
        idle = accounts(effects, "minis.ability.defense", Decoy) or [lacking(decoy, names_with(Decoy)[0])]
        return _redirection(decoy, effects.names(Decoy), False, *idle)
    (lure, name, *_), drawn = own[0], False
    if distance > lure.reach:
        step = Step("minis.ability.special:too_far", ability=name, reach=lure.reach, distance=distance)
    elif not can_be_targeted:
        step = Step("minis.ability.defense:no_decoy", ability=name)
    else:
        drawn = not succeeds(checked(save, "save"), lure.save)
        key = "minis.ability.defense:drawn" if drawn else "minis.ability.defense:not_drawn"
        step = Step(key, ability=name, roll=save, save=lure.save)
    return _redirection(decoy, {name}, drawn, step)


def _redirection(figure: Figure, applied: set[str], redirected: bool, *steps: Step) -> Redirection:
    key = "minis.ability.verdict.redirected" if redirected else "minis.ability.verdict.not_redirected"
    steps += unapplied(figure, applied)
    return Redirection(verdict=Phrase(key, name=figure.label), steps=steps, redirected=redirected)


@dataclass(frozen=True, kw_only=True)
class ExtraAttacks(Ruling):
    """How many attacks an ability grants."""

    attacks: int

    @property
    def succeeded(self) -> bool:
        return self.attacks > 0


def extra_attacks(
    figure: Figure,
    name: str,
    *,
    adjacent_enemies: int = 0,
    legal_targets: int = 0,
    defeated: Figure | None = None,
    used: bool = False,
) -> ExtraAttacks:
    """The attacks granted by an ability such as Cleave, Impulsive Shot, Lightsaber Sweep or Blaster Barrage.

    `defeated` is who has just fallen: for Cleave an adjacent enemy, to this figure's attack; for Impulsive Shot an
    ally. `used` says that Cleave has already served in this turn. For a lightsaber thrown at a group,
    `legal_targets` counts the target and all who are adjacent to it.

    >>> from rules_py.minis import figure
    >>> extra_attacks(figure("Obi-Wan Kenobi"), "Lightsaber Sweep", adjacent_enemies=3).attacks
    3
    >>> extra_attacks(figure("Chewbacca"), "Cleave", defeated=figure("Jawa"), adjacent_enemies=2).attacks
    1
    """
    held, attacks = occasion_of(figure, name, Attacks), 0
    step = described(held) if held else lacking(figure, name)
    if held and _arises(figure, held.effect, defeated, used):
        grant = held.effect.effect
        assert isinstance(grant, Attacks)
        targets = adjacent_enemies if grant.adjacent else adjacent_enemies or legal_targets
        targets = legal_targets or targets if grant.around else targets
        attacks = grant.times * (targets if grant.each or grant.around else min(targets, 1))
    name = ability(name).name
    granted = Phrase("minis.ability.verdict.attacks", ability=name, count=attacks)
    verdict = granted if attacks else Phrase("minis.ability.verdict.unusable", ability=name)
    return ExtraAttacks(verdict=verdict, steps=(step, *unapplied(figure, {name})), attacks=attacks)


def _arises(figure: Figure, occasion: On | Use, defeated: Figure | None, used: bool) -> bool:
    if isinstance(occasion, Use) or occasion.event is Event.DEFEATED:
        return True
    if defeated is None or (occasion.once and used):
        return False
    return effects_of(figure, other=defeated, now=Moment(adjacent=True)).holds(occasion.when)
