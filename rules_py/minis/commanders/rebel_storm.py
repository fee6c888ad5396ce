"""The commander effects of Rebel Storm. We found no source for Lando Calrissian's."""

from rules_py.minis.effects.conditions import ALWAYS
from rules_py.minis.effects.deeds import Attacks
from rules_py.minis.effects.facts import FOLLOWER, FORCE_RATING, MOVES, UNIQUE, having, named
from rules_py.minis.effects.kinds import Add, Allow, Aura, Forbid, Grant, On
from rules_py.minis.effects.rows import Commander
from rules_py.minis.effects.terms import Act, Count, Event, Stat

#: How many squares most commander effects reach. They need no line of sight.
COMMAND_RANGE = 6
_TROOPER = FOLLOWER & named("trooper")

ROWS = {
    # Darth Vader, Dark Jedi
    "rs-21": Commander(Aura(~FORCE_RATING, Forbid(Act.SURVIVE_A_ONE), Add(Stat.ATTACK, 2, Count.FALLEN), reach=None)),
    # Emperor Palpatine
    "rs-25": Commander(Aura(ALWAYS, Allow(Act.BORROW_FORCE), reach=None)),
    # General Veers
    "rs-26": Commander(Aura(_TROOPER & ~UNIQUE, Grant("Accurate Shot"), reach=COMMAND_RANGE), our_reading=True),
    # Grand Moff Tarkin
    "rs-27": Commander(Add(Stat.ACTIVATIONS, 1), our_reading=True),
    # Imperial Officer
    "rs-29": Commander(Aura(FOLLOWER & ~UNIQUE, On(Event.ORDERED, Attacks()), reach=COMMAND_RANGE), our_reading=True),
    # Stormtrooper Officer
    "rs-39": Commander(Aura(_TROOPER & ~MOVES, Add(Stat.ATTACK, 3), reach=COMMAND_RANGE), our_reading=True),
    # Princess Leia, Senator
    "rs-13": Commander(Aura(FOLLOWER, Add(Stat.EXTRA_MOVE, 2), reach=COMMAND_RANGE)),
    # Rebel Officer
    "rs-16": Commander(Aura(FOLLOWER, Add(Stat.ATTACK, 2), reach=COMMAND_RANGE), our_reading=True),
    # Jabba the Hutt
    "rs-50": Commander(Aura(having("Bounty Hunter"), Add(Stat.ATTACK, 2), reach=None), our_reading=True),
}
