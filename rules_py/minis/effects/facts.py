"""The plain facts that conditions are made of."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from rules_py.minis.effects.conditions import Fact, fact
from rules_py.minis.effects.scene import Character, Moment
from rules_py.names import fold

#: How many squares most abilities reach that look at the figures around. They need no line of sight.
NEARBY = 6


def _trait(key: str) -> Fact:
    """A fact that is true of a figure which has the effect `Trait` for it."""
    trait: Fact = fact(key, lambda figure, _, __: trait in figure.traits)
    return trait


def _with_value(key: str, test: Callable[[Character, Moment, Any], object]) -> Callable[[str | int], Fact]:
    return partial(Fact, fact(key, test).key)


def _lives(figure: Character) -> bool:
    traits = figure.traits
    return MOUNTED not in traits and (DROID not in traits or CYBORG in traits)


def presumed_armed(figure: Character) -> bool:
    """Whether it has a lightsaber only in our reading: for having a Force rating and Melee Attack."""
    return LIGHTSABER not in figure.traits and bool(figure.force) and MELEE in figure.traits


def _cuts(figure: Character, now: Moment, _: object) -> bool:
    return (now.adjacent or now.thrown) and (LIGHTSABER in figure.traits or presumed_armed(figure))


# What a figure is
UNIQUE, DROID, CYBORG, MOUNTED = map(_trait, ("unique", "droid", "cyborg", "mounted"))
LIGHTSABER, MELEE, SIDEARM = map(_trait, ("lightsaber", "melee", "sidearm"))
MACHINE = _trait("machine")
LIVING = fact("living", lambda figure, _, __: _lives(figure))
FOLLOWER = fact("follower", lambda figure, _, __: not figure.commander)
FORCE_RATING = fact("force", lambda figure, _, __: figure.force)
HUGE = fact("huge", lambda figure, _, __: figure.size == "huge")
MEDIUM = fact("medium", lambda figure, _, __: figure.size == "medium")
LARGE = fact("large", lambda figure, _, __: figure.width > 1)
named = _with_value("named", lambda figure, _, word: figure.answers_to(word))
called = _with_value("called", lambda figure, _, name: fold(figure.name) == fold(name))
having = _with_value("having", lambda figure, _, ability: figure.keeps(ability))
of_faction = _with_value("faction", lambda figure, _, faction: figure.faction == faction)
dealing = _with_value("dealing", lambda figure, _, damage: figure.damage == damage)

# How it fares
HALF_DOWN = fact("half_down", lambda figure, _, __: figure.hp is not None and 2 * figure.hp <= figure.starting_hp)
below = _with_value("below", lambda figure, _, hp: figure.hp is not None and figure.hp < hp)
HAS_MOVED = fact("moved", lambda figure, _, __: figure.moved)
MOVES = fact("moves", lambda figure, now, _: figure.moved or now.then_move)
OWN_TURN = fact("own_turn", lambda _, now, __: now.own_turn)

# Who is around it: see `Company`
ALONE = fact("alone", lambda figure, _, __: figure.company.allies == 0)
ESCORTED = fact("escorted", lambda figure, _, __: figure.company.allies)
IN_A_SQUAD = fact("in_a_squad", lambda figure, _, __: figure.company.kin >= 3)
ONE_ON_ONE = fact("one_on_one", lambda figure, _, __: figure.company.enemies == 1)
OUTNUMBERED = fact("outnumbered", lambda figure, _, __: figure.company.enemies >= 3)
near_ally = _with_value("near_ally", lambda figure, _, word: word in figure.company.partners)
with_ally = _with_value("with_ally", lambda figure, _, word: word in figure.company.partners)

# The attack
ADJACENT = fact("adjacent", lambda _, now, __: now.adjacent)
beyond = _with_value("beyond", lambda _, now, squares: (now.range or 0) > squares)
OPPORTUNITY = fact("opportunity", lambda _, now, __: now.opportunity)
#: These are known only of an attacker.
UNDERDOG = fact("underdog", lambda it, now, _: it.cost < now.target_cost)
CUTS = fact("cuts", _cuts)
IN_MELEE = fact("in_melee", lambda it, now, _: MELEE in it.traits or (now.adjacent and SIDEARM in it.traits))
helped_by = _with_value("helped_by", lambda _, now, word: any(each.answers_to(word) for each in now.support))
#: The odds of a series let this change a hit's damage, and nothing else.
AFTER_A_HIT = fact("after_hit", lambda _, now, __: now.after_hit)
#: These two are known only of a target.
IN_COVER = fact("cover", lambda _, now, __: now.cover)
ACTIVATED = fact("activated", lambda _, now, __: now.target_activated)
