"""The kinds of effect that act in the course of an attack. `combat.sequence` interprets them."""

from __future__ import annotations

from rules_py.minis.effects.kinds import Effect, Lasting, Wording, kind
from rules_py.ruling import Phrase


@kind
class Decoy(Effect):
    """Becoming the target in place of an ally within `reach`, unless the attacker saves. See `draw_fire`."""

    reach: int
    save: int


@kind
class Alter(Effect):
    """Making an enemy within `reach` roll its attack again."""

    reach: int


@kind
class Again(Effect):
    """A reroll for nothing, once a turn: of a failed save, or of a miss, with so much more `attack` and `damage`."""

    saves: bool = False
    attack: int = 0
    damage: int = 0
    fatal: bool = False
    """Whether missing again defeats the figure."""

    def phrase(self, inner: Wording) -> Phrase:
        which = "save" if self.saves else "fatal" if self.fatal else "attack"
        return Phrase(f"minis.blow.again.{which}", attack=self.attack, damage=self.damage)


@kind
class Avoid(Effect):
    """A save that cancels the damage of a hit."""

    save: int
    by_attacker: bool = False
    """Whether the attacker rolls it, and must succeed to deal any damage."""
    rebound: int | None = None
    """What the attacker then takes, unless it makes the same save: 0 is the damage that was cancelled."""
    heals: bool = False
    """Whether the figure gets back as many Hit Points as it was spared."""

    def phrase(self, inner: Wording) -> Phrase:
        does = Phrase("minis.blow.illusion" if self.by_attacker else "minis.effect.kind.avoid", save=self.save)
        if self.rebound is not None:
            key = "minis.blow.rebound.some" if self.rebound else "minis.blow.rebound.all"
            return Phrase(key, does=does, damage=self.rebound, save=self.save)
        return Phrase("minis.blow.heals", does=does) if self.heals else does


@kind
class Reduce(Effect):
    """So much less of any damage: always, or for each of `times` saves that succeeds."""

    by: int
    save: int | None = None
    times: int = 1
    pierced: bool = False
    """Whether `Stat.PENETRATION` and `Act.DEMOLISH` work against it."""

    def phrase(self, inner: Wording) -> Phrase:
        key = "minis.blow.armour" if self.save else "minis.effect.kind.reduce"
        return Phrase(key, by=self.by, save=self.save or 0, count=self.times)


@kind
class Inflict(Effect):
    """What befalls a target that the figure hits, unless it saves."""

    damage: int = 0
    stuns: bool = False
    """Whether the target counts as activated."""
    lasting: Lasting | None = None
    save: int | None = None
    missing: bool = False
    """Whether attacking it is enough to leave the marks."""

    def phrase(self, inner: Wording) -> Phrase:
        parts = [Phrase("minis.blow.more", damage=self.damage)] if self.damage else []
        parts += [Phrase("minis.blow.stunned")] * self.stuns
        parts += inner(self.lasting) if self.lasting else ()
        key = f"minis.blow.inflict.{'attacked' if self.missing else 'hit' if self.save else 'sure'}"
        return Phrase(key, does=tuple(parts), save=self.save or 0)


@kind
class Splash(Effect):
    """Damage to all who are adjacent to the target, and after a miss to the target too, unless they save."""

    damage: int
    save: int


@kind
class Slay(Effect):
    """A natural 20 defeats the target outright, or deals so much more `damage` to a Huge one."""

    damage: int


@kind
class Blunt(Effect):
    """A save, after a hit, that leaves a mark on the attacker."""

    save: int
    lasting: Lasting

    def phrase(self, inner: Wording) -> Phrase:
        return Phrase("minis.blow.blunt", save=self.save, does=inner(self.lasting))


@kind
class Retort(Effect):
    """An attack on whoever has hit it, perhaps only after a `save`, with so much more `damage`."""

    save: int | None = None
    damage: int = 0

    def phrase(self, inner: Wording) -> Phrase:
        does = Phrase("minis.blow.retort.harder" if self.damage else "minis.blow.retort.plain", damage=self.damage)
        return Phrase("minis.blow.retort.saved", does=does, save=self.save) if self.save else does


@kind
class Survive(Effect):
    """Saves that, if all succeed, leave a figure with `hp` when it would be defeated: `None` is all that it had."""

    save: int
    times: int = 1
    hp: int | None = None

    def phrase(self, inner: Wording) -> Phrase:
        key = "minis.blow.survive.some" if self.hp else "minis.blow.survive.all"
        return Phrase(key, save=self.save, count=self.times, hp=self.hp or 0)
