"""Healing, and supplies for an ally."""

from rules_py.minis.dice import SAVE
from rules_py.minis.effects.conditions import Ally, Target
from rules_py.minis.effects.deeds import Bestow, Mend, Rescue
from rules_py.minis.effects.facts import ADJACENT, HAS_MOVED, LIVING, MACHINE, MOUNTED
from rules_py.minis.effects.kinds import TOUCH, Grant, Lasting, N, On, Paid, Trait, Use
from rules_py.minis.effects.rows import Ability, Power
from rules_py.minis.effects.terms import Event, Span


def _supplies(ability: str) -> Use:
    return Use(Bestow(Lasting(Grant(ability), until=Span.GAME), reach=TOUCH), replaces_turn=True)


ROWS = (
    Ability(
        "Drain Life Energy", On(Event.DEFEATS, Mend(None, others=False, itself=True)), when=ADJACENT & Target(LIVING)
    ),
    Ability("Heal 10", Use(Mend(N)), when=Target(LIVING)),
    Ability("Homicidal Surgery", Use(Mend(10, save=SAVE), replaces_turn=True), when=Target(LIVING)),
    Ability("Industrial Repair 10", Use(Mend(N)), when=Target(MOUNTED | MACHINE), our_reading=True),
    Ability("Machinery", Trait(MACHINE)),
    Ability("Medical Supplies", _supplies("Heal 10"), our_reading=True),
    Ability("Munitions Supplies", _supplies("Grenades 10"), our_reading=True),
    Ability("Regeneration 10", On(Event.TURN_ENDS, Mend(N, others=False, itself=True)), when=~HAS_MOVED),
    Power("Essence of Life", Paid(Rescue(reach=6, save=SAVE, hp=10), force=2), when=Ally(LIVING)),
    Power("Force Heal 20", Use(Mend(N, itself=True), force=2), when=Target(LIVING)),
    Power("Recovery 20", Use(Mend(N, others=False, itself=True), force=1, replaces_turn=True), our_reading=True),
)
