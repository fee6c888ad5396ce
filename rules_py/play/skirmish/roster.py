"""The figures that the game can play in full, and some squads made of them."""

from __future__ import annotations

from functools import cache

from rules_py.minis import Figure, card_names, figure
from rules_py.minis.abilities.printed import ability

#: Every special ability and Force power that a game applies. Each has a test of its own.
APPLIED = frozenset(
    {
        "Accurate Shot",
        "Advantageous Cover",
        "Blaster Barrage",
        "Bodyguard",
        "Bounty Hunter",
        "Careful Shot",
        "Cleave",
        "Cunning Attack",
        "Double Attack",
        "Double Claw Attack",
        "Droid",
        "Emperor's Bodyguard",
        "Flight",
        "Force Grip",
        "Force Leap",
        "Force Lightning",
        "Force Renewal",
        "Force Spirit",
        "Force Storm",
        "Grenades",
        "Hand of the Emperor",
        "Heal",
        "Heavy Weapon",
        "Impulsive Shot",
        "Ion Gun",
        "Lightsaber Sweep",
        "Melee Attack",
        "Mighty Swing",
        "Mobile Attack",
        "Momentum",
        "Recon",
        "Self-Destruct",
        "Stealth",
        "Swarm",
        "Triple Attack",
        "Unique",
    }
)
#: The same for commander effects, by the commander's name.
COMMANDERS = frozenset(
    {
        "Darth Vader, Dark Jedi",
        "Emperor Palpatine",
        "General Veers",
        "Grand Moff Tarkin",
        "Imperial Officer",
        "Princess Leia, Senator",
        "Rebel Officer",
        "Stormtrooper Officer",
    }
)

#: Squads to take as they are. The first two are small, and a match for each other; the rest are full size.
READY_SQUADS = {
    "patrol": ("Han Solo", *["Rebel Trooper"] * 3),
    "garrison": ("Stormtrooper Officer", "Elite Stormtrooper", "Scout Trooper", *["Stormtrooper"] * 2),
    "heroes": ("Luke Skywalker, Jedi Knight", "Han Solo", "Chewbacca", "Princess Leia, Senator", "Elite Rebel Trooper"),
    "vader": ("Darth Vader, Sith Lord", "Stormtrooper Officer", "Elite Stormtrooper", *["Stormtrooper"] * 3),
    "commandos": (
        *("Obi-Wan Kenobi", "Luke Skywalker, Rebel", "Rebel Officer"),
        *("Rebel Commando", "Rebel Pilot", "Bothan Spy"),
    ),
    "emperor": (
        *("Emperor Palpatine", "Mara Jade, Emperor's Hand", "Royal Guard"),
        *("Heavy Stormtrooper", "Probe Droid", "Scout Trooper"),
    ),
    "hunters": ("Boba Fett", "Bossk", "Dengar", "Greedo", "Duros Mercenary"),
}


def is_playable(card: Figure) -> bool:
    """Whether a game applies everything that a card prints."""
    printed = {ability(each).name for each in card.abilities + card.powers}
    return printed <= APPLIED and (not card.commander or card.name in COMMANDERS)


@cache
def playable_cards() -> tuple[str, ...]:
    """The names of the cards that a game applies in full, in collector's order.

    >>> "Han Solo" in playable_cards(), "R2-D2" in playable_cards()
    (True, False)
    """
    return tuple(name for name in card_names() if is_playable(figure(name)))
