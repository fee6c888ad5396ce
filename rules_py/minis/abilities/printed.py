"""Special abilities and Force powers as data: a name, and the number printed after it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from rules_py.names import fold

_NUMBERED = re.compile(r"(.*?)[\s(]*\+?\s*([0-9]{1,6})\)?", re.DOTALL)


class Ability(NamedTuple):
    """`Bounty Hunter +4` has the name `Bounty Hunter` and the amount 4. One with no number has the amount 0."""

    name: str
    amount: int = 0


def _split(printed: str) -> Ability:
    numbered = _NUMBERED.fullmatch(printed)
    return Ability(numbered[1], int(numbered[2])) if numbered else Ability(printed)


#: Every special ability that the rules know, each with the number that it has when none is given.
ABILITIES = (
    "Accelerate",
    "Accurate Shot",
    "Advantageous Cover",
    "Bodyguard",
    "Bounty Hunter +4",
    "Careful Shot +4",
    "Cleave",
    "Cunning Attack",
    "Damage Reduction 10",
    "Double Attack",
    "Double Claw Attack",
    "Draw Fire",
    "Droid",
    "Emperor's Bodyguard",
    "Evade",
    "Flight",
    "Fringe Reinforcements 30",
    "Grenades 10",
    "Hand of the Emperor",
    "Heavy Weapon",
    "Impulsive Shot",
    "Ion Gun +20",
    "Lightsaber",
    "Melee Attack",
    "Mighty Swing",
    "Mobile Attack",
    "Momentum",
    "Override",
    "Recon",
    "Rend +20",
    "Repair 10",
    "Rigid",
    "Savage",
    "Self-Destruct 10",
    "Speed 6",
    "Stealth",
    "Strafe Attack",
    "Swarm +1",
    "Triple Attack",
    "Unique",
)
#: The same for Force powers.
POWERS = (
    "Blaster Barrage",
    "Force Grip",
    "Force Leap",
    "Force Lightning 2",
    "Force Renewal 1",
    "Force Spirit 8",
    "Force Storm",
    "Heal 20",
    "Lightsaber Sweep",
)
_KNOWN = {fold(known.name): known for known in map(_split, ABILITIES + POWERS)}


@lru_cache(maxsize=1024)
def ability(printed: str) -> Ability:
    """Read an ability as a card prints it or a player types it. One that the rules do not know keeps its text.

    >>> ability("bounty hunter+6"), ability("Careful Shot")
    (Ability(name='Bounty Hunter', amount=6), Ability(name='Careful Shot', amount=4))
    """
    typed = printed.strip()
    name, amount = _split(typed)
    known = _KNOWN.get(fold(name))
    if known is None or (name != typed and not known.amount):
        return Ability(typed)
    return known if name == typed else Ability(known.name, amount)


@lru_cache(maxsize=1024)
def is_known(printed: str) -> bool:
    """Whether the rules know what this ability or Force power does."""
    return fold(ability(printed).name) in _KNOWN


@lru_cache(maxsize=1024)
def amounts(printed: tuple[str, ...]) -> Mapping[str, int]:
    """The amount of each ability by its name. An ability does not stack with itself: its best amount counts."""
    return dict(sorted(map(ability, printed)))
