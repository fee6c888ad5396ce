"""The text of weapons, and of the Interrupts that are played among them."""

from __future__ import annotations

from rules_py.ccg.effects.conditions import DEFENDING, At
from rules_py.ccg.effects.filters import ANY, CHARACTER, DARK, IMPERIAL, REBEL, SITE, Ability, Filter, Is, Named, titled
from rules_py.ccg.effects.kinds import AddDestiny, Borne, DrainBonus, Text, Use, Weapon
from rules_py.ccg.effects.terms import FREE
from rules_py.ccg.texts.stock import LUKE

_VADER = Named("Vader")
_WARRIOR, _CREATURE, _VEHICLE = Is("warrior"), Is("creature"), Is("vehicle")


def _blaster(cost: int, bonus: int = 0) -> Text:
    return Text(Borne(_WARRIOR, cost), Weapon(CHARACTER | _CREATURE | _VEHICLE, cost, bonus=bonus))


def _lightsaber(owner: Filter) -> Text:
    return Text(Borne(owner), DrainBonus(1), Weapon(CHARACTER | _CREATURE, FREE, draws=2, no_forfeit=True))


def _played(*choices: AddDestiny) -> Text:
    return Text(*(Use(choice, "weapons_segment", played=True) for choice in choices))


def _last_stand(hero: Filter) -> Text:
    cornered = DEFENDING & At(SITE)
    return _played(AddDestiny(1, _WARRIOR, ANY, True, cornered), AddDestiny(2, hero, ANY, True, cornered))


_DARK_JEDI = DARK & CHARACTER & Ability(6)

ROWS = {
    "1_152": _blaster(1),  # Blaster
    "1_317": _blaster(1),  # Imperial Blaster
    "1_153": _blaster(2, bonus=1),  # Blaster Rifle, Light's
    "1_312": _blaster(2, bonus=1),  # Blaster Rifle, Dark's
    "1_157": _lightsaber(Named("Obi-Wan", "obiwan")),
    "1_324": _lightsaber(_VADER),
    "1_119": _last_stand(Named("Leia")),  # Warrior's Courage
    "1_258": _last_stand(titled("General Tagge")),  # Lone Warrior
    "1_116": _played(  # The Force Is Strong With This One
        AddDestiny(1, LUKE, IMPERIAL & Ability(3)), AddDestiny(2, LUKE, _VADER)
    ),
    "1_248": _played(  # I Have You Now
        AddDestiny(1, _DARK_JEDI, REBEL & Ability(3)), AddDestiny(2, _DARK_JEDI, LUKE)
    ),
}
