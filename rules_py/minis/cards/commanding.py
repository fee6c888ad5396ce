"""Commander effects: whom each one reaches, and what it gives."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from rules_py.minis.cards.figures import Figure
from rules_py.ruling import Phrase, Ruling, Step

#: How many squares most commander effects reach. They need no line of sight.
COMMAND_RANGE = 6
VADER = "Darth Vader, Dark Jedi"
PALPATINE = "Emperor Palpatine"
#: The Attack that Vader's allies gain each time his effect defeats one of them.
VADER_BONUS = 2

#: What an effect may ask of an ally, by the key of the message that names the requirement.
_REQUIREMENTS: dict[str, Callable[[Figure], bool]] = {
    "minis.commander.needs.follower": lambda ally: not ally.commander,
    "minis.commander.needs.trooper": lambda ally: "trooper" in ally.name.casefold(),
    "minis.commander.needs.common": lambda ally: not ally.has("Unique"),
    "minis.commander.needs.forceless": lambda ally: not ally.force,
    "minis.commander.needs.hunter": lambda ally: ally.has("Bounty Hunter"),
    "minis.commander.needs.still": lambda ally: not ally.moved,
}
_FOLLOWER, _TROOPER, _COMMON, _FORCELESS, _HUNTER, _STILL = _REQUIREMENTS


@dataclass(frozen=True)
class Effect:
    """What a commander gives, and to whom."""

    message: str
    needs: tuple[str, ...] = ()
    reach: int | None = COMMAND_RANGE
    """`None` for the whole map."""
    attack: int = 0
    grants: tuple[str, ...] = ()
    squares: int = 0
    """Extra movement at the end of the ally's turn."""
    activations: int = 0
    """Extra activations in each of the side's phases."""

    @property
    def wording(self) -> Phrase:
        """The effect in a sentence."""
        return Phrase(
            self.message,
            bonus=self.attack or VADER_BONUS,
            reach=self.reach or 0,
            abilities=self.grants,
            extra=self.squares or self.activations,
        )


EFFECTS = {
    VADER: Effect("minis.commander.of.vader", (_FORCELESS,), reach=None),
    PALPATINE: Effect("minis.commander.of.palpatine", reach=None),
    "General Veers": Effect("minis.commander.of.veers", (_FOLLOWER, _TROOPER, _COMMON), grants=("Accurate Shot",)),
    "Grand Moff Tarkin": Effect("minis.commander.of.tarkin", reach=None, activations=1),
    "Imperial Officer": Effect("minis.commander.of.imperial", (_FOLLOWER, _COMMON)),
    "Stormtrooper Officer": Effect("minis.commander.of.stormtrooper", (_FOLLOWER, _TROOPER, _STILL), attack=3),
    "Princess Leia, Senator": Effect("minis.commander.of.leia", (_FOLLOWER,), squares=2),
    "Rebel Officer": Effect("minis.commander.of.rebel", (_FOLLOWER,), attack=2),
    "Jabba the Hutt": Effect("minis.commander.of.jabba", (_HUNTER,), reach=None, attack=2),
}


@dataclass(frozen=True, kw_only=True)
class Command(Ruling):
    """What commanders do for one ally."""

    affected: bool
    attack_bonus: int
    gains: tuple[str, ...]

    @property
    def succeeded(self) -> bool:
        return self.affected


def command(ally: Figure, *commanders: Figure, distance: int = 1, fallen: int = 0) -> Command:
    """Which of these commanders' effects reach an ally so many squares away, and the Attack that it gains.

    `fallen` counts the allies that Darth Vader's effect has defeated.

    >>> from rules_py.minis import figure
    >>> command(figure("Boba Fett"), figure("Jabba the Hutt")).attack_bonus
    2
    >>> command(figure("IG-88"), figure("Jabba the Hutt")).affected
    False
    """
    near = [each for each in commanders if reaches(each, distance)]
    far = [
        Step("minis.commander.range:far", commander=each.label, distance=distance, reach=COMMAND_RANGE)
        for each in commanders
        if each not in near
    ]
    bonus, steps = attack_bonus(ally, near, fallen)
    affected = any(obeys(ally, each) for each in near)
    key = "minis.commander.affected" if affected else "minis.commander.unaffected"
    return Command(
        verdict=Phrase("minis.commander.bonus", name=ally.label, bonus=bonus)
        if bonus
        else Phrase(key, name=ally.label),
        steps=(*far, *steps),
        affected=affected,
        attack_bonus=bonus,
        gains=commanded(ally, near).abilities[len(ally.abilities) :],
    )


def reaches(commander: Figure, distance: int | None) -> bool:
    """Whether a commander's effect carries this far. The distance is `None` to an ally who is walled off."""
    effect = EFFECTS.get(commander.name)
    reach = effect.reach if effect else None
    return commander.commander and (reach is None or (distance is not None and distance <= reach))


def obeys(ally: Figure, commander: Figure) -> bool:
    """Whether an ally within reach is subject to a commander's effect."""
    return _exemption(ally, commander) is None


def commanded(ally: Figure, commanders: Iterable[Figure]) -> Figure:
    """The ally with the abilities that the commanders within reach grant it, which act as if printed."""
    granted = [name for each in commanders if obeys(ally, each) for name in EFFECTS[each.name].grants]
    gained = tuple(name for name in dict.fromkeys(granted) if not ally.has(name))
    return replace(ally, abilities=ally.abilities + gained) if gained else ally


def best_bonus(bonuses: Iterable[int]) -> int:
    """Commander bonuses to one roll do not add up: the best one counts.

    >>> best_bonus([4, 3])
    4
    """
    return max(bonuses, default=0)


def attack_bonus(ally: Figure, commanders: Iterable[Figure], fallen: int = 0) -> tuple[int, list[Step]]:
    """The Attack that an ally gains from the commanders within reach, and why."""
    bonuses, steps = [], []
    for commander in commanders:
        if exemption := _exemption(ally, commander):
            steps.append(exemption)
            continue
        effect = EFFECTS[commander.name]
        steps.append(Step("minis.commander.effects:applies", commander=commander.label, effect=effect.wording))
        if bonus := VADER_BONUS * fallen if commander.name == VADER else effect.attack:
            bonuses.append(bonus)
    best = best_bonus(bonuses)
    if bonuses:
        key = "minis.commander.stacking:best" if len(bonuses) > 1 else "minis.commander.effects:bonus"
        steps.append(Step(key, bonus=best))
    return best, list(dict.fromkeys(steps))


def _exemption(ally: Figure, commander: Figure) -> Step | None:
    """Why an effect passes this ally by, if it does."""
    effect = EFFECTS.get(commander.name)
    if not commander.commander:
        return Step("minis.commander.effects:none", commander=commander.label)
    if effect is None:
        return Step("minis.commander.effects:unknown", commander=commander.label)
    for name in ("Droid", "Savage"):
        if ally.has(name):
            return Step("minis.commander.who:immune", commander=commander.label, ability=name)
    for need in effect.needs:
        if not _REQUIREMENTS[need](ally):
            return Step("minis.commander.who:unfit", commander=commander.label, requirement=Phrase(need))
    return None
