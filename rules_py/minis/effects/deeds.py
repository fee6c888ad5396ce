"""The kinds of effect that a figure brings about by a use, or when an event sets them off."""

from __future__ import annotations

from collections.abc import Iterator

from rules_py.minis.effects.conditions import ALWAYS, Condition
from rules_py.minis.effects.kinds import TOUCH, Effect, Lasting, Wording, kind
from rules_py.ruling import Phrase


@kind
class Blast(Effect):
    """Damage or other harm with no attack roll. See `areas.caught` and `blast_sequence`."""

    damage: int
    aimed: bool = True
    """If not, it has no target and catches all who are within `reach` of the figure: by default, adjacent."""
    reach: int | None = None
    victims: int | None = None
    """The most that it catches, the target included; `None` for all who are adjacent."""
    save: int | None = None
    """The save that avoids all of it."""
    halves: bool = False
    """Whether that save only halves the damage."""
    whom: Condition = ALWAYS
    """Those of the caught whom it affects."""
    enemies: bool = False
    """Whether it spares allies."""
    anywhere: bool = False
    """Whether it needs no line of sight. With no `reach` either, it covers the map."""
    stuns: Condition | None = None
    """The victims who count as activated."""
    resist: int | None = None
    """The save that avoids only that."""
    push: int = 0
    """The squares by which it pushes a victim away or, if it is not aimed, the range to which."""
    pushes: Condition = ALWAYS
    """The victims who are light enough."""
    lasting: Lasting | None = None

    def phrase(self, inner: Wording) -> Phrase:
        verb = "damage" if self.damage else "harmless"
        does = Phrase(f"minis.effect.blast.{verb}", damage=self.damage, caught=self._caught)
        if self.whom != ALWAYS:
            does = Phrase("minis.effect.blast.only", does=does, who=self.whom.predicate or "")
        riders = tuple(self._riders(inner))
        if self.save and riders:
            return Phrase("minis.effect.blast.riders_saved", does=does, riders=riders, save=self.save)
        if self.save:
            return Phrase("minis.effect.halved" if self.halves else "minis.effect.save", does=does, save=self.save)
        does = Phrase("minis.effect.no_save", does=does) if self.damage else does
        return Phrase("minis.effect.blast.riders", does=does, riders=riders) if riders else does

    @property
    def _caught(self) -> Phrase:
        reach = self.reach or 0
        if not self.aimed:
            far = "near" if reach > TOUCH else "any" if self.anywhere else "adjacent"
            return Phrase(f"minis.effect.caught.{'enemies' if self.enemies else 'around'}.{far}", reach=reach)
        far = "unseen" if self.anywhere else {0: "seen", TOUCH: "adjacent"}.get(reach, "near")
        target = Phrase(f"minis.effect.target.{far}", reach=reach)
        if self.victims == 1:
            return target
        key = "minis.effect.caught.some" if self.victims else "minis.effect.caught.all"
        return Phrase(key, target=target, count=(self.victims or 1) - 1)

    def _riders(self, inner: Wording) -> Iterator[Phrase]:
        """What befalls a victim besides damage."""
        if self.push:
            key = "minis.effect.blast.pushed" if self.aimed else "minis.effect.blast.repulsed"
            yield _if(Phrase(key, count=self.push), self.pushes)
        if self.stuns is not None:
            stunned = _if(Phrase("minis.blow.stunned"), self.stuns)
            yield Phrase("minis.effect.unless", does=stunned, save=self.resist) if self.resist else stunned
        yield from inner(self.lasting) if self.lasting else ()


def _if(does: Phrase, condition: Condition) -> Phrase:
    return does if condition == ALWAYS else Phrase("minis.effect.if_it", does=does, state=condition.predicate or "")


@kind
class Suffer(Blast):
    """Damage to the figure itself or, if `fatal`, its defeat. Making the save ends the mark that causes it."""

    damage: int = 0
    fatal: bool = False

    def phrase(self, inner: Wording) -> Phrase:
        key = "fatal" if self.fatal else "saved" if self.save else "plain"
        return Phrase(f"minis.effect.suffer.{key}", damage=self.damage, save=self.save or 0)


@kind
class Mend(Effect):
    """Hit Points given back: `None` is all of them. See `heal`."""

    amount: int | None
    others: bool = True
    """Whether it works on an adjacent figure."""
    itself: bool = False
    save: int | None = None
    """What an ally must roll to be healed. One that fails, and any enemy, takes the amount as damage."""

    def phrase(self, inner: Wording) -> Phrase:
        key = "risky" if self.save else "either" if self.others and self.itself else "other" if self.others else "self"
        return Phrase(
            f"minis.effect.mend.{key if self.amount else 'all'}", amount=self.amount or 0, save=self.save or 0
        )


@kind
class Attacks(Effect):
    """So many `times` an attack on one target, or on `each` legal target. See `extra_attacks`."""

    each: bool = False
    adjacent: bool = False
    """Whether only adjacent enemies count."""
    times: int = 1
    reach: int | None = None
    thrown: bool = False
    """Whether it throws its lightsaber, and so need not be adjacent."""
    around: bool = False
    """Whether it picks any enemy in sight, cover ignored, and attacks everyone adjacent to that enemy too."""
    step: int = 0
    """The squares that it may move first, provoking nothing."""
    lasting: Lasting | None = None
    """What it has while it makes them."""

    def phrase(self, inner: Wording) -> Phrase:
        which = "adjacent" if self.adjacent else "near" if self.reach else "legal"
        key = "around" if self.around else f"{'each' if self.each else 'one'}.{which}"
        does = Phrase(f"minis.effect.attacks.{key}", count=self.times, reach=self.reach or 0)
        if self.thrown:
            does = Phrase("minis.effect.attacks.thrown", does=does)
        if self.step:
            does = Phrase("minis.effect.attacks.step", does=does, count=self.step)
        if self.lasting:
            does = Phrase("minis.effect.attacks.with", does=does, terms=inner(*self.lasting.effects))
        return does


@kind
class Bequeath(Effect):
    """Force points for an ally with a Force rating, who may then spend once more a turn. See `force.inherited`."""

    points: int


@kind
class Bestow(Effect):
    """Force points and a Force rating, or something `lasting`, for one ally `who` fits. See `force.gifted`."""

    lasting: Lasting | None = None
    points: int = 0
    who: Condition = ALWAYS
    reach: int | None = None

    def phrase(self, inner: Wording) -> Phrase:
        gains = inner(self.lasting) if self.lasting else (Phrase("minis.effect.bestow.points", count=self.points),)
        ally = Phrase("minis.effect.bestow.adjacent" if self.reach == TOUCH else "minis.effect.bestow.any")
        if self.who != ALWAYS:
            ally = Phrase("minis.effect.bestow.who", ally=ally, who=self.who.predicate or "")
        return Phrase("minis.effect.bestow.gift", ally=ally, does=gains)


@kind
class Lead(Effect):
    """A commander effect that a figure gains in play, as a mark. See `commander_row`."""

    effect: Effect

    def phrase(self, inner: Wording) -> Phrase:
        return Phrase("minis.effect.lead", clause=self.effect.phrase(inner))


@kind
class Cancel(Effect):
    """Undoing a Force power that an enemy within `reach` is using. See `force.cancels`."""

    reach: int

    def phrase(self, inner: Wording) -> Phrase:
        return Phrase(f"minis.effect.cancel.{'adjacent' if self.reach == TOUCH else 'near'}", reach=self.reach)


@kind
class Rescue(Effect):
    """A save for an ally within `reach`, which then stays with `hp` when it would fall. See `skirmish.defeats`."""

    reach: int
    save: int
    hp: int
