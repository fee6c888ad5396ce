"""The kinds of effect that bear on building a squad. The chapter `squads` interprets them."""

from __future__ import annotations

from rules_py.minis.effects.conditions import Condition
from rules_py.minis.effects.kinds import Effect, Wording, kind
from rules_py.ruling import Phrase


@kind
class Discount(Effect):
    """So many points off the cost of each figure of its squad `who` fits."""

    who: Condition
    by: int

    def phrase(self, inner: Wording) -> Phrase:
        key = "minis.effect.discount.some" if any(self.who.facts()) else "minis.effect.discount.all"
        return Phrase(key, who=self.who.predicate or "", count=self.by)


@kind
class Admit(Effect):
    """A place in its squad for any figure `who` fits, whatever its faction."""

    who: Condition

    def phrase(self, inner: Wording) -> Phrase:
        return Phrase("minis.effect.admit", who=self.who.predicate or "")


@kind
class Join(Effect):
    """A place in a squad of another faction."""

    faction: str


@kind
class Conscript(Effect):
    """Another faction for each figure of its squad `who` fits."""

    who: Condition
    faction: str

    def phrase(self, inner: Wording) -> Phrase:
        return Phrase("minis.effect.conscript", who=self.who.predicate or "", faction=self.faction)


@kind
class StandIn(Effect):
    """It holds the place of one figure of its squad `who` fits, which costs half. The two count as one person."""

    who: Condition

    def phrase(self, inner: Wording) -> Phrase:
        return Phrase("minis.effect.stand_in", who=self.who.predicate or "")


@kind
class Reinforce(Effect):
    """So many `points` of figures `who` fit, beyond the limit. They `arrive` at `set_up`, in `reserve` or `beside`."""

    who: Condition
    points: int
    arrive: str = "set_up"

    def phrase(self, inner: Wording) -> Phrase:
        arrival = Phrase(f"minis.effect.reinforce.{self.arrive}")
        return Phrase("minis.effect.reinforce", who=self.who.predicate or "", count=self.points, arrival=arrival)
