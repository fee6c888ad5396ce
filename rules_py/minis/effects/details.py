"""What a card prints and our source omits, as a reader fills it in: whom an ability names, or a commander effect."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import reduce
from operator import and_
from typing import NamedTuple

from rules_py.minis.effects.conditions import ALWAYS, Condition
from rules_py.minis.effects.facts import FOLLOWER, UNIQUE, called, having, named, of_faction
from rules_py.minis.effects.kinds import Add, Effect, Grant
from rules_py.minis.effects.rows import Ability
from rules_py.minis.effects.terms import Stat

#: What a commander effect is called among a card's abilities.
COMMANDER_EFFECT = "Commander Effect"


class Detail(NamedTuple):
    """The missing part of one `ability`, or of the `COMMANDER_EFFECT`. Which fields count is in its `Open.fields`."""

    ability: str
    named: str = ""
    """A word or a name in the names of those whom it concerns."""
    exactly: bool = False
    """Whether that is their whole name."""
    having: str = ""
    """An ability that they have."""
    faction: str = ""
    non_unique: bool = False
    followers: bool = False
    droids: bool = False
    """Whether a commander effect reaches Droids too."""
    reach: int | None = None
    """`None` is the whole map."""
    attack: int = 0
    damage: int = 0
    defense: int = 0
    grants: tuple[str, ...] = ()
    discount: int = 0
    joins: str = ""
    """The faction whose squads the figure may join."""
    sourced: bool = False
    """Whether it comes from a source of ours, and not from the reader."""

    @property
    def who(self) -> Condition:
        """Whom it concerns."""
        parts: list[Condition] = [*[FOLLOWER] * self.followers, *[~UNIQUE] * self.non_unique]
        parts += [each(value) for each, value in self._qualities if value]
        return reduce(and_, parts, ALWAYS) if parts else ALWAYS

    @property
    def gains(self) -> tuple[Effect, ...]:
        """What they gain."""
        bonuses = {Stat.ATTACK: self.attack, Stat.DAMAGE: self.damage, Stat.DEFENSE: self.defense}
        return (*(Add(stat, by) for stat, by in bonuses.items() if by), *map(Grant, self.grants))

    @property
    def _qualities(self) -> Iterable[tuple[Callable[[str], Condition], str]]:
        return (called if self.exactly else named, self.named), (having, self.having), (of_faction, self.faction)


class Open(Ability):
    """An ability that a `Detail` completes. Until then it has only its own effects, and with none it is not applied."""

    fields: tuple[str, ...]
    """Those of `Detail` that a reader fills in for it."""
    complete: Callable[[Detail], Iterable[Effect]]
    """Its effects with a detail: none, if that says too little."""
    assumes = True
    """Whether no detail has completed it, so that its effects take for granted what only the card can say."""

    def __init__(
        self,
        printed: str,
        *effects: Effect,
        fields: str,
        complete: Callable[[Detail], Iterable[Effect]],
        our_reading: bool = False,
    ) -> None:
        super().__init__(printed, *effects, our_reading=our_reading)
        vars(self).update(fields=tuple(fields.split()), complete=complete)

    def filled(self, details: Iterable[Detail]) -> Open | None:
        """The row of a card that has these details, unless it then does nothing."""
        own = [each for each in details if each.ability == self.printed]
        if not (effects := [effect for each in own for effect in self.complete(each)]):
            return self if self.effects else None
        row = self.from_card(*effects)
        vars(row).update(assumes=False, basis=self.basis if all(each.sourced for each in own) else row.basis)
        return row
