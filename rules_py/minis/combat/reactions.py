"""Abilities that turn an attack on to someone else, and those that grant more attacks."""

from __future__ import annotations

from dataclasses import dataclass

from rules_py.minis.abilities.printed import ability
from rules_py.minis.cards.commanding import PALPATINE
from rules_py.minis.cards.figures import Figure, unapplied
from rules_py.minis.combat.force import FORCE_COSTS
from rules_py.minis.dice import SAVE, checked, succeeds
from rules_py.names import quoted
from rules_py.ruling import InputError, Phrase, Ruling, Step

#: How near to the figure with Draw Fire the targeted ally must be.
DRAW_FIRE_RANGE = 6


@dataclass(frozen=True, kw_only=True)
class Redirection(Ruling):
    """Whether a figure takes the place of its ally."""

    redirected: bool

    @property
    def succeeded(self) -> bool:
        return self.redirected


def can_guard(guard: Figure, ally: Figure) -> bool:
    """Whether the two cards let one take the damage of an attack on the other, when they are adjacent."""
    return guard.has("Bodyguard") or (guard.has("Emperor's Bodyguard") and ally.name == PALPATINE)


def bodyguard(guard: Figure, ally: Figure, *, adjacent: bool = True, from_attack: bool = True) -> Redirection:
    """Whether a guard may take the damage that an ally is about to take.

    >>> from rules_py.minis import figure
    >>> bodyguard(figure("Royal Guard"), figure("Emperor Palpatine")).redirected
    True
    >>> bodyguard(figure("Twi'lek Bodyguard"), figure("Jabba the Hutt"), from_attack=False).redirected
    False
    """
    name = "Emperor's Bodyguard" if guard.has("Emperor's Bodyguard") and not guard.has("Bodyguard") else "Bodyguard"
    if not guard.has(name):
        step = Step("minis.ability.special:lacks", name=guard.label, ability=name)
    elif not can_guard(guard, ally):
        step = Step("minis.ability.defense:emperor_only", ward=PALPATINE)
    elif not adjacent:
        step = Step("minis.ability.special:not_adjacent", ability=name)
    else:
        step = Step("minis.ability.defense:guards" if from_attack else "minis.ability.defense:no_attack", ability=name)
    return _redirection(guard, name, can_guard(guard, ally) and adjacent and from_attack, step)


def draw_fire(decoy: Figure, *, save: int, distance: int = 1, can_be_targeted: bool = True) -> Redirection:
    """Whether an attack on an ally `distance` squares from the decoy turns on the decoy. The attacker rolls `save`.

    >>> from rules_py.minis import figure
    >>> draw_fire(figure("C-3PO"), save=10).redirected, draw_fire(figure("C-3PO"), save=11).redirected
    (True, False)
    """
    name, drawn = "Draw Fire", False
    if not decoy.has(name):
        step = Step("minis.ability.special:lacks", name=decoy.label, ability=name)
    elif distance > DRAW_FIRE_RANGE:
        step = Step("minis.ability.special:too_far", ability=name, reach=DRAW_FIRE_RANGE, distance=distance)
    elif not can_be_targeted:
        step = Step("minis.ability.defense:no_decoy")
    else:
        drawn = not succeeds(checked(save, "save"), SAVE)
        step = Step("minis.ability.defense:drawn" if drawn else "minis.ability.defense:not_drawn", roll=save, save=SAVE)
    return _redirection(decoy, name, drawn, step)


def _redirection(figure: Figure, name: str, redirected: bool, step: Step) -> Redirection:
    key = "minis.ability.verdict.redirected" if redirected else "minis.ability.verdict.not_redirected"
    steps = (step, *unapplied(figure, {name}))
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
    """The attacks granted by Cleave, Impulsive Shot, Lightsaber Sweep or Blaster Barrage.

    `defeated` is who has just fallen: for Cleave an adjacent enemy, to this figure's attack; for Impulsive Shot an
    ally. `used` says that Cleave has already served in this turn.

    >>> from rules_py.minis import figure
    >>> extra_attacks(figure("Obi-Wan Kenobi"), "Lightsaber Sweep", adjacent_enemies=3).attacks
    3
    >>> extra_attacks(figure("Chewbacca"), "Cleave", defeated=figure("Jawa"), adjacent_enemies=2).attacks
    1
    """
    name = ability(name).name
    targets = adjacent_enemies or legal_targets
    grants = {
        "Cleave": ("minis.ability.special:cleave", min(adjacent_enemies, 1) if defeated and not used else 0),
        "Impulsive Shot": (
            "minis.ability.special:impulsive",
            min(targets, 1) if defeated and defeated.has("Unique") else 0,
        ),
        "Lightsaber Sweep": ("minis.force.powers:sweep", adjacent_enemies),
        "Blaster Barrage": ("minis.force.powers:barrage", targets),
    }
    if name not in grants:
        raise InputError("ability", Phrase("input.choice", value=quoted(name), options=tuple(grants)))
    key, attacks = grants[name] if figure.has(name) else ("minis.ability.special:lacks", 0)
    step = Step(key, name=figure.label, ability=name, cost=FORCE_COSTS.get(name, 0))
    granted = Phrase("minis.ability.verdict.attacks", ability=name, count=attacks)
    verdict = granted if attacks else Phrase("minis.ability.verdict.unusable", ability=name)
    return ExtraAttacks(verdict=verdict, steps=(step, *unapplied(figure, {name})), attacks=attacks)
