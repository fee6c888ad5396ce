"""The kinds of effect that a figure brings about by a use, or when an event sets them off."""

from __future__ import annotations

from rules_py.minis.effects.kinds import Effect, Wording, kind
from rules_py.ruling import Phrase


@kind
class Blast(Effect):
    """Damage with no attack roll. See `areas.caught` and `blast_sequence`."""

    damage: int
    aimed: bool = True
    """If not, it has no target and catches all who are adjacent to the figure."""
    reach: int | None = None
    victims: int | None = None
    """The most that it catches, the target included; `None` for all who are adjacent."""
    save: int | None = None

    def phrase(self, inner: Wording) -> Phrase:
        target = Phrase("minis.effect.target.near" if self.reach else "minis.effect.target.seen", reach=self.reach or 0)
        caught = {None: "all", 1: "one"}.get(self.victims, "some") if self.aimed else "around"
        does = Phrase(f"minis.effect.blast.{caught}", damage=self.damage, target=target, count=(self.victims or 1) - 1)
        return Phrase("minis.effect.save" if self.save else "minis.effect.no_save", does=does, save=self.save or 0)


@kind
class Mend(Effect):
    """Hit Points given back, by touch. See `heal`."""

    amount: int


@kind
class Attacks(Effect):
    """One attack, or one on `each` legal target. See `extra_attacks`."""

    each: bool = False
    adjacent: bool = False
    """Whether only adjacent enemies count."""

    def phrase(self, inner: Wording) -> Phrase:
        many, which = "each" if self.each else "one", "adjacent" if self.adjacent else "legal"
        return Phrase(f"minis.effect.attacks.{many}.{which}")


@kind
class Bequeath(Effect):
    """Force points for an ally with a Force rating, who may then spend once more a turn. See `force.inherited`."""

    points: int
