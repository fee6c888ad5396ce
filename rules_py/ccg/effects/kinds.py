"""The kinds of effect, and a card's text as a row of them. Each kind names its one interpreter."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import Literal, NamedTuple, TypeAlias

from rules_py.ccg.effects.conditions import ALWAYS, Condition
from rules_py.ccg.effects.filters import ANY, HERE, SELF, YOURS, Filter
from rules_py.ccg.effects.terms import FREE, Phase, Price, Side

CardStat: TypeAlias = Literal[
    "power", "forfeit", "armor", "maneuver", "defense_value", "landspeed", "hyperspeed", "destiny", "deploy", "move",
    "walk_in",
]  # fmt: skip
"""A card's figures: `destiny` is added to each battle destiny, and `walk_in` is the cost to come from next door."""
SideStat: TypeAlias = Literal[
    "total_power", "drain", "transit_from", "transit_to", "battle_destinies", "total_destiny", "attrition",
    "weapon_destiny", "generation",
]  # fmt: skip
"""A side's figures, where `on` says whose and where, as in `YOURS & HERE`. Transit costs only what text adds.

`battle_destinies` is a number of draws, and `attrition` is what the side causes.
"""
Stat: TypeAlias = CardStat | SideStat
Allowed: TypeAlias = Literal["react", "react_away", "deploy_react", "drain", "battle"]
"""What a card may not do without text. It is without presence that it may then `drain` or `battle`."""
Forbidden: TypeAlias = Literal["deploy", "move"]
Limited: TypeAlias = Literal["least_destinies", "most_destinies", "destiny_ability"]
"""The fewest and the most battle destinies that a side may draw, and the ability that it needs for its usual one."""
#: The immunity that no attrition reaches.
WHOLLY = 99


class Change(NamedTuple):
    """A figure goes up or down, or a cost is waived. See `table.text.changes`."""

    stat: Stat
    by: Price
    on: Filter = SELF
    when: Condition = ALWAYS
    per: tuple[Filter] | tuple[Filter, Filter] | None = None
    """It counts once for each such card on the table, or for each such pair."""


class Allow(NamedTuple):
    """A card may do what the rules alone would not let it. See `table.text.allowing`."""

    act: Allowed
    on: Filter = SELF
    when: Condition = ALWAYS


class Forbid(NamedTuple):
    """A card may not do what the rules alone would let it. See `table.text.forbidding`."""

    act: Forbidden
    on: Filter = SELF
    when: Condition = ALWAYS


class Immune(NamedTuple):
    """A card need not be forfeited to attrition below this. See `table.text.immunities`."""

    below: int
    on: Filter = SELF
    when: Condition = ALWAYS


class Limit(NamedTuple):
    """A side's battle destiny has a bound. See `table.text.limits`."""

    what: Limited
    amount: int
    on: Filter = YOURS & HERE
    when: Condition = ALWAYS


class Borne(NamedTuple):
    """A weapon or a device deploys on such a card of its own side, at this cost. See `table.gear.terms_for`."""

    by: Filter
    cost: Price = FREE


class Weapon(NamedTuple):
    """It may be fired at such a card, and hits if its draws and bonus beat the defense value. See `battles.weapons`.

    On a character or a craft, it is a permanent weapon.
    """

    at: Filter
    cost: Price = FREE
    draws: int = 1
    bonus: int = 0
    no_forfeit: bool = False
    """A hit also resets the target's forfeit value to 0."""


class DrainBonus(NamedTuple):
    """A weapon may be used to add so much to a Force drain where it is present. See `actions.drain`."""

    amount: int


class Habitat(NamedTuple):
    """The card goes only to such locations, even where its type could not, and aboard nothing. See `Attempt.keep`."""

    where: Filter


class TextMove(NamedTuple):
    """A location's own way to another site. See `moves.ground.location_text`."""

    side: Side
    phase: Phase
    cost: Price
    other_site: str
    both_ways: bool = True


class Rule(Enum):
    """The text only calls up a rule that the rulebook spells out, and that rule asks `Printed.invokes`."""

    SHIP_DOCKING = "ship_docking"
    LIKE_STARFIGHTER = "like_starfighter"
    DRIVERLESS = "driverless"
    ENERGY_SHIELD = "energy_shield"
    ATTACK_RUNS = "attack_runs"
    JUMP_OFF = "jump_off"


class Relocate(NamedTuple):
    """Cards go from one location to a site. See `moves.granted.relocate`."""

    who: Filter
    start: Filter
    related: bool = False
    """The site must be on the planet that they leave."""
    escorted: bool = False
    """Just one goes, with the card that has the text, and both may leave from aboard a craft."""


class MoveAway(NamedTuple):
    """A card must walk to another site, for free, or be lost. See `moves.granted.move_away`."""

    who: Filter


class AddDestiny(NamedTuple):
    """More battle destinies, if such a card of yours faces such a card. See `battles.weapons.add_destiny`."""

    draws: int
    who: Filter = ANY
    against: Filter = ANY
    alone: bool = False
    when: Condition = ALWAYS


Result: TypeAlias = Relocate | MoveAway | AddDestiny


class Use(NamedTuple):
    """At some moment and for a price, the card's owner may bring about a result. See `actions.using`."""

    result: Result
    moment: Literal["battle_start", "weapons_segment", "outside_battle"]
    cost: Price | Literal["destiny"] = FREE
    played: bool = False
    """The card is played from the hand, and goes to the Used Pile, or a Lost Interrupt to the Lost Pile."""


class Detain(NamedTuple):
    """Played on such a card that has just deployed, it keeps that from battling or moving this turn."""

    who: Filter
    cost: Price = FREE


class Retrieve(NamedTuple):
    """Played by the side with fewer characters on the table, it retrieves as many such cards as a destiny draw says."""

    who: Filter
    cost: Price = FREE


class CancelDamage(NamedTuple):
    """Played by a battle's loser with nobody left to forfeit, it cancels the battle damage that is unpaid."""

    cost: Price = FREE


InGame: TypeAlias = Detain | Retrieve | CancelDamage
"""The Interrupts that need a whole game's piles, or its chances to respond. See `play.duel.interrupts`."""
Effect: TypeAlias = (
    Change | Allow | Forbid | Immune | Limit | Borne | Weapon | DrainBonus | Habitat | TextMove | Rule | Use | InGame
)


@dataclass(frozen=True, init=False)
class Text:
    """What a card's game text does, and how many of its sentences these effects do not wholly cover."""

    effects: tuple[Effect, ...]
    unapplied: int

    def __init__(self, *effects: Effect, unapplied: int = 0) -> None:
        self.__dict__.update(effects=effects, unapplied=unapplied)


NO_TEXT = Text()
