"""An effect that a reader adds from the card in their hand. Each is a few choices, and comes to an ordinary effect."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from rules_py.ccg.effects import conditions, filters
from rules_py.ccg.effects.conditions import ALWAYS, Condition, Fact
from rules_py.ccg.effects.filters import ANY, DARK, HERE, LIGHT, THEIRS, YOURS, Filter, called
from rules_py.ccg.effects.kinds import (
    WHOLLY,
    Allow,
    Allowed,
    Borne,
    Change,
    DrainBonus,
    Effect,
    Forbid,
    Forbidden,
    Immune,
    Limit,
    Limited,
    Stat,
    Weapon,
)
from rules_py.ccg.effects.terms import FREE

#: The cards that an effect may be on, and the sides. A location speaks to both players, so it names the side.
_SIDES = {"yours": YOURS & HERE, "theirs": THEIRS & HERE, "light": LIGHT & HERE, "dark": DARK & HERE, "both": HERE}
_CARDS = {
    "self": filters.SELF, "piloted": filters.PILOTED, "carrier": filters.CARRIER, "aboard": filters.ABOARD, **_SIDES,
    "yours_anywhere": YOURS,
}  # fmt: skip
#: The conditions that stand alone, and those that name a card or a location.
PLAIN: dict[str, Condition] = {
    "always": ALWAYS, "defending": conditions.DEFENDING, "attacking": conditions.ATTACKING, "alone": conditions.ALONE,
    "controlling": conditions.CONTROLLING,
}  # fmt: skip
NAMING: dict[str, type[Fact]] = {
    fact.name: fact
    for fact in (
        conditions.At, conditions.With, conditions.PresentWith, conditions.Piloting, conditions.PilotedBy,
        conditions.Aboard, conditions.Armed, conditions.OnTable,
    )
}  # fmt: skip


class Added(NamedTuple):
    """The choices. `SHAPES` says which of them its kind of `effect` reads.

    >>> from rules_py.ccg.effects.wording import sentence
    >>> print(sentence("Wedge", Added("power", 2, "piloted", when="at", named="Endor").meaning))
    Text of Wedge: a craft piloted by this card has power +2 when the location is Endor.
    """

    effect: str
    amount: int = 0
    on: str = ""
    only: str = ""
    """A type, a keyword, a persona or a title that the cards must have."""
    when: str = "always"
    named: str = ""
    unless: bool = False
    """The effect works while its condition does not hold."""
    cost: int = 0
    draws: int = 1
    no_forfeit: bool = False

    @property
    def meaning(self) -> Effect:
        """The effect that the rules apply."""
        return SHAPES[self.effect].make(self)

    @property
    def narrowed(self) -> Filter:
        """What `only` asks."""
        return called(self.only) if self.only else ANY

    @property
    def whom(self) -> Filter:
        """The cards or the side that it is on."""
        return self.narrowed & _CARDS[self.on]

    @property
    def condition(self) -> Condition:
        """When it works."""
        fact = NAMING[self.when](called(self.named)) if self.when in NAMING else PLAIN[self.when]
        return ~fact if self.unless else fact

    @property
    def keys(self) -> list[str]:
        """The choices that count, given those that are made."""
        idle = {"only": self.on == "self", "named": self.when in PLAIN, "unless": self.when == "always"}
        return [key for key in SHAPES[self.effect].keys.split() if not idle.get(key)]


class Shape(NamedTuple):
    """A kind of effect: how it is made, the choices that it takes, and those for `on`, the usual one first."""

    make: Callable[[Added], Effect]
    keys: str
    on: tuple[str, ...] = ()
    signed: bool = True
    """Whether its amount may be below 0."""


_ON_CARDS, _ON_SIDES = "on only when named unless", "on when named unless"


def _card_figure(stat: Stat) -> Shape:
    return Shape(lambda it: Change(stat, it.amount, it.whom, it.condition), f"amount {_ON_CARDS}", (*_CARDS,))


def _side_figure(stat: Stat) -> Shape:
    return _card_figure(stat)._replace(keys=f"amount {_ON_SIDES}", on=(*_SIDES,))


def _free(stat: Stat) -> Shape:
    return Shape(lambda it: Change(stat, FREE, it.whom, it.condition), _ON_CARDS, (*_CARDS,))


def _limit(what: Limited) -> Shape:
    return Shape(lambda it: Limit(what, it.amount, it.whom, it.condition), f"amount {_ON_SIDES}", (*_SIDES,), False)


def _allow(act: Allowed) -> Shape:
    return Shape(lambda it: Allow(act, it.whom, it.condition), _ON_CARDS, (*_CARDS,))


def _forbid(act: Forbidden) -> Shape:
    return Shape(lambda it: Forbid(act, it.whom, it.condition), _ON_CARDS, (*_CARDS,))


def _weapon(it: Added) -> Weapon:
    return Weapon(it.narrowed, it.cost or FREE, it.draws, it.amount, it.no_forfeit)


SHAPES = {
    "power": _card_figure("power"),
    "forfeit": _card_figure("forfeit"),
    "defense_value": _card_figure("defense_value"),
    "immune": Shape(lambda it: Immune(it.amount, it.whom, it.condition), f"amount {_ON_CARDS}", (*_CARDS,), False),
    "immune_wholly": Shape(lambda it: Immune(WHOLLY, it.whom, it.condition), _ON_CARDS, (*_CARDS,)),
    "total_power": _side_figure("total_power"),
    "battle_destinies": _side_figure("battle_destinies"),
    "least_destinies": _limit("least_destinies"),
    "most_destinies": _limit("most_destinies"),
    "destiny_ability": _limit("destiny_ability"),
    "destiny": _card_figure("destiny"),
    "total_destiny": _side_figure("total_destiny"),
    "attrition": _side_figure("attrition"),
    "weapon_destiny": _side_figure("weapon_destiny"),
    "drain": _side_figure("drain"),
    "generation": _side_figure("generation"),
    "deploy": _card_figure("deploy"),
    "deploy_free": _free("deploy"),
    "no_deploy": _forbid("deploy"),
    "landspeed": _card_figure("landspeed"),
    "hyperspeed": _card_figure("hyperspeed"),
    "move": _card_figure("move"),
    "move_free": _free("move"),
    "no_move": _forbid("move"),
    "react": _allow("react"),
    "react_away": _allow("react_away"),
    "deploy_react": _allow("deploy_react"),
    "borne": Shape(lambda it: Borne(it.narrowed, it.cost or FREE), "only cost"),
    "weapon": Shape(_weapon, "only cost draws amount no_forfeit"),
    "drain_bonus": Shape(lambda it: DrainBonus(it.amount), "amount", signed=False),
}
