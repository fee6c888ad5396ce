"""One player's cards that are not on the table, and their moves."""

from __future__ import annotations

from typing import Final, Literal, NamedTuple, TypeAlias

from rules_py.ccg.effects.terms import SIDES, Side

Pile: TypeAlias = Literal["reserve", "force", "used", "lost", "hand", "playing"]
Zone: TypeAlias = Pile | Literal["table"]
#: The piles that lie face down, and make up Life Force.
FACE_DOWN: Final[tuple[Pile, ...]] = ("reserve", "force", "used")


class Piles(NamedTuple):
    """The ids in each pile, from the top down. A hand is in the order in which it was drawn."""

    reserve: tuple[str, ...] = ()
    force: tuple[str, ...] = ()
    used: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    hand: tuple[str, ...] = ()
    playing: tuple[str, ...] = ()
    """An Interrupt until it has had its result, or a starting site until both are shown."""

    @property
    def life_force(self) -> int:
        """The cards that keep the player in the game."""
        return len(self.reserve) + len(self.force) + len(self.used)

    def of(self, pile: Pile) -> tuple[str, ...]:
        """The pile of this name."""
        return self[self._fields.index(pile)]

    def after(self, source: Zone, target: Zone, cards: tuple[str, ...]) -> Piles:
        """These cards have moved, one by one, each onto the last. Only under the Reserve Deck do they keep their order.

        >>> Piles(reserve=("a", "b", "c")).after("reserve", "force", ("a", "b"))[:2]
        (('c',), ('b', 'a'))
        """
        changed: dict[str, tuple[str, ...]] = {}
        if source != "table":
            changed[source] = tuple(card for card in self.of(source) if card not in cards)
        if target != "table":
            changed[target] = (
                self.of(target) + cards if target in ("reserve", "hand") else cards[::-1] + self.of(target)
            )
        return self._replace(**changed)


class Move(NamedTuple):
    """So many of a side's cards went from one zone to another. `cards` is empty for whoever did not see them."""

    side: Side
    source: Zone
    target: Zone
    amount: int
    cards: tuple[str, ...]
    seen_by: tuple[Side, ...]


def witnesses(side: Side, source: Zone, target: Zone) -> tuple[Side, ...]:
    """Who sees the cards that move so, unless a rule shows them."""
    if source not in FACE_DOWN or target == "lost":
        return SIDES
    return () if target in FACE_DOWN else (side,)
