"""The figures that the game can play in full, and some squads made of them."""

from rules_py.play.skirmish.muster import is_fit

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


def playable_cards() -> tuple[str, ...]:
    """The names of the pool's cards that a game applies in full, set by set in collector's order.

    >>> "Han Solo" in playable_cards(), "Lando Calrissian" in playable_cards()
    (True, False)
    """
    from rules_py.minis.cards import pool  # a game between ready squads does without it

    return tuple(pool.label(card) for card in pool.all_figures() if is_fit(card))
