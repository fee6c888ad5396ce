"""The abilities that bear on building a squad. Affinity and Rapport are among the `open_ended` ones."""

from rules_py.minis.effects.facts import DROID, UNIQUE, named, of_faction
from rules_py.minis.effects.kinds import N
from rules_py.minis.effects.recruiting import Conscript, Reinforce, StandIn
from rules_py.minis.effects.rows import Ability

ROWS = (
    Ability("Droid Reinforcements 20", Reinforce(DROID, N), our_reading=True),
    Ability(
        "New Republic/Rebel Reinforcements 30",
        Reinforce(of_faction("New Republic") | of_faction("Rebel"), N),
        our_reading=True,
    ),
    Ability("Separatist Reinforcements 20", Reinforce(of_faction("Separatist"), N), our_reading=True),
    *(
        Ability(f"{faction} Reserves 20", Reinforce(of_faction(faction), N, "reserve"), our_reading=True)
        for faction in ("Fringe", "Imperial", "Republic", "Separatist")
    ),
    Ability("Immediate Droid Reserves 20", Reinforce(DROID & ~UNIQUE, N, "beside"), our_reading=True),
    Ability("Frozen in Carbonite", StandIn(named("Han Solo")), partly=True),
    Ability("Mandalorian Conscription", Conscript(of_faction("Fringe"), "Mandalorian"), our_reading=True),
)
