"""The kinds of effect that bear on building a squad. `squads.legality` interprets them."""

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
