"""The commander effects that move figures, change a phase, or act as the commander's turn ends."""

from rules_py.minis.commanders.rebel_storm import COMMAND_RANGE
from rules_py.minis.effects.conditions import ALWAYS
from rules_py.minis.effects.deeds import Attacks
from rules_py.minis.effects.facts import FOLLOWER, MEDIUM, UNIQUE, having, named, of_faction
from rules_py.minis.effects.kinds import Add, Allow, Aura, Forbid, Grant, On, Set
from rules_py.minis.effects.manoeuvres import Assault, Dash, Prelude, Swap
from rules_py.minis.effects.recruiting import Admit
from rules_py.minis.effects.rows import Commander
from rules_py.minis.effects.terms import Act, Event, Stat

_RANK_AND_FILE = FOLLOWER & ~UNIQUE
_ATTACKS, _SWAPS = On(Event.ORDERED, Attacks()), On(Event.ORDERED, Swap())
_ONE_AT_A_TIME = Commander(Set(Stat.ACTIVATIONS, 1))

ROWS = {
    # Aerial Clone Trooper Captain
    "cs-2": Commander(Aura(_RANK_AND_FILE, _ATTACKS, reach=COMMAND_RANGE)),
    # San Hill
    "rots-37": _ONE_AT_A_TIME,
    # Nute Gunray
    "uh-9": Commander(Aura(ALWAYS, Set(Stat.SPEED, 4), Add(Stat.ATTACK, -2), reach=None)),
    # Grand Admiral Thrawn
    "uh-38": Commander(
        Aura(_RANK_AND_FILE, Add(Stat.ATTACK, 3), Add(Stat.DEFENSE, 3), reach=COMMAND_RANGE),
        Aura(ALWAYS, _SWAPS, reach=COMMAND_RANGE),
    ),
    # Princess Leia, Rebel Hero
    "uh-50": Commander(Aura(FOLLOWER, On(Event.DEFEATS, Dash(2, provokes=False)), reach=COMMAND_RANGE)),
    # Clone Commander Gree
    "cotf-23": Commander(
        Admit(~UNIQUE & named("Wookiee")),
        Aura(FOLLOWER & (named("soldier") | named("trooper")), Add(Stat.EXTRA_MOVE, 2), reach=COMMAND_RANGE),
        Aura(having("Order 66") & having("Mobile Attack"), Forbid(Act.PROVOKE), reach=None, himself=True),
    ),
    # Princess Leia
    "ae-16": Commander(
        Aura(
            FOLLOWER & of_faction("Rebel"),
            On(Event.ORDERED, Assault(Attacks(), Add(Stat.ATTACK, 4), Add(Stat.DAMAGE, 10))),
            reach=COMMAND_RANGE,
        )
    ),
    # Darth Revan
    "fu-1": Commander(
        Aura(_RANK_AND_FILE, Add(Stat.ATTACK, 4), reach=COMMAND_RANGE, despite=("Droid",)),
        Aura(ALWAYS, Prelude(Dash(), picked=True), reach=None, despite=("Droid",)),
    ),
    # Admiral Ozzel
    "fu-29": _ONE_AT_A_TIME,
    # Garm Bel Iblis
    "fu-45": Commander(Aura(FOLLOWER, Allow(Act.EDGE_FORWARD), reach=None), our_reading=True),
    # Bothan Noble
    "lotf-11": Commander(Aura(FOLLOWER, _ATTACKS, reach=COMMAND_RANGE)),
    # General Dodonna
    "lotf-14": Commander(Allow(Act.CUT_PHASE)),
    # Captain Panaka
    "kotor-22": Commander(Aura(MEDIUM, _SWAPS, reach=COMMAND_RANGE), our_reading=True),
    # Thrawn (Mitth'raw'nuruodo)
    "ie-24": Commander(
        Aura(FOLLOWER, Grant("Opportunist"), reach=COMMAND_RANGE),
        Aura(ALWAYS, _SWAPS, reach=COMMAND_RANGE),
        our_reading=True,
    ),
    # Captain Mar Tuuk
    "gaw-5": Commander(Allow(Act.FILL_PHASE), partly=True),
    # Captain Rex, 501st Commander
    "gaw-26": Commander(Aura(FOLLOWER, Add(Stat.EXTRA_MOVE, 2), reach=COMMAND_RANGE), partly=True),
}
