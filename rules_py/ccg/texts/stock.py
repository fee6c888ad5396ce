"""What several rows have in common: the names that they mention, and the effects that recur."""

from __future__ import annotations

from rules_py.ccg.effects import filters as cards
from rules_py.ccg.effects.conditions import ALWAYS, CONTROLLING, At, Condition, Piloting
from rules_py.ccg.effects.filters import ANY, HERE, PRESENT, SITE, YOURS, Ability, Filter, Is, Named, OnPlanet
from rules_py.ccg.effects.kinds import Change, Limit, MoveAway, Relocate, Use
from rules_py.ccg.effects.terms import Price, Side

HAN, LUKE, RED_5 = Named("Han"), Named("Luke"), Named("Red 5")
GENERATORS = Named("Main Power Generators", "generators")
TUSKEN = Is("tusken_raider")
HOTH = OnPlanet("Hoth")
HOTH_SITE = HOTH & SITE

TRANSPORT = Use(Relocate(cards.CHARACTER & YOURS, start=SITE), "outside_battle", cost="destiny", played=True)
EVACUATE = Use(
    Relocate(cards.CHARACTER & YOURS & cards.PRESENT_WITH & ~cards.DROID, cards.SYSTEM, related=True, escorted=True),
    "battle_start",
)
SEND_AWAY = Use(
    MoveAway(cards.CHARACTER & cards.THEIRS & Ability(1, exactly=True) & cards.PRESENT_WITH), "battle_start", cost=1
)


def pilot(bonus: int, craft: Filter = ANY) -> Change:
    """A pilot's bonus to the power of a craft."""
    return Change("power", bonus, on=craft & cards.PILOTED)


def nimbler(bonus: int, craft: Filter) -> Change:
    """A pilot's bonus to the maneuver of his own craft."""
    return Change("maneuver", bonus, on=craft & cards.PILOTED)


def ace(craft: Filter) -> Limit:
    """A battle destiny for a pilot in his own craft, whatever his ability."""
    return Limit("least_destinies", 1, when=Piloting(craft))


def aim(side: Side, by: int) -> Change:
    """A change to one side's weapon destinies at this location."""
    return Change("weapon_destiny", by, on=Is(side) & HERE)


def drain(side: Side, by: int, when: Condition = ALWAYS) -> Change:
    """A change to one side's Force drains at this location."""
    return Change("drain", by, on=Is(side) & HERE, when=when)


def transit_from(side: Side, cost: Price) -> Change:
    """What one side pays to leave this docking bay."""
    return Change("transit_from", cost, on=Is(side) & HERE)


def transit_to(side: Side, cost: int) -> Change:
    """What one side pays on top of that to come to this docking bay."""
    return Change("transit_to", cost, on=Is(side) & HERE)


def fleet(bonus: int) -> Change:
    """Whoever controls this system has more power at its sites, for each of their starships in it."""
    ships = cards.STARSHIP & YOURS & HERE
    return Change("total_power", bonus, on=YOURS & cards.RELATED_SITE, when=CONTROLLING, per=(ships,))


def pairs(first: Filter, second: Filter, bonus: int) -> Change:
    """More power at this card's site, for each such pair present."""
    pair = first & YOURS & PRESENT, second & YOURS & PRESENT
    return Change("total_power", bonus, on=YOURS & HERE, when=At(SITE), per=pair)
