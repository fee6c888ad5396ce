"""Defences and saves."""

from rules_py.minis.dice import SAVE
from rules_py.minis.effects.blows import Avoid, Blunt, Reduce, Retort, Survive
from rules_py.minis.effects.conditions import ALWAYS, Ally, Attacker
from rules_py.minis.effects.facts import ADJACENT, CUTS, FORCE_RATING, IN_A_SQUAD, IN_MELEE, LIGHTSABER, LIVING, named
from rules_py.minis.effects.kinds import TOUCH, Add, Allow, Aura, Forbid, Grant, Lasting, N, Paid, Trait
from rules_py.minis.effects.rows import Ability, Power
from rules_py.minis.effects.terms import Act, Span, Stat

_MELEE, _DUEL = Attacker(IN_MELEE), ADJACENT & Attacker(FORCE_RATING)
_ARMED = Trait(LIGHTSABER)
_SHIELD = Avoid(SAVE, rebound=0)
_BLUNTED = Lasting(Add(Stat.DAMAGE, -20), until=Span.GAME)

ROWS = (
    # Defense
    Ability("Lightsaber Duelist", Add(Stat.DEFENSE, 4), when=_DUEL),
    Ability("Lightsaber Resistance", Add(Stat.DEFENSE, 2), when=_DUEL),
    Ability("Squad Cover", Add(Stat.DEFENSE, 4), when=IN_A_SQUAD, our_reading=True),
    # Saves that cancel the damage
    Ability(
        "Energy Shield", _SHIELD.only(~ADJACENT), Aura(ALWAYS, _SHIELD.only(~ADJACENT), reach=TOUCH), our_reading=True
    ),
    Ability("Evade", Avoid(SAVE), when=~ADJACENT),
    Ability("Molecular Shielding", _SHIELD, when=~_MELEE, our_reading=True),
    Ability("Parry", Avoid(SAVE), when=_MELEE),
    Ability("Soresu Style", Grant("Evade")),
    Ability("Soresu Style Mastery", Avoid(SAVE)),
    Power("Absorb Energy", Paid(Avoid(SAVE, heals=True), force=2), when=~_MELEE),
    Power("Illusion", Paid(Avoid(SAVE, by_attacker=True), force=1)),
    Power("Lightsaber Block", _ARMED, Paid(Avoid(SAVE), force=1, when=_MELEE)),
    Power("Lightsaber Defense", _ARMED, Paid(Avoid(SAVE), force=1)),
    Power("Lightsaber Deflect", _ARMED, Paid(Avoid(SAVE), force=1, when=~_MELEE)),
    Power("Lightsaber Reflect", _ARMED, Paid(Avoid(SAVE, rebound=10), force=2, when=~_MELEE), partly=True),
    # Taking an ally's damage
    Ability("Jedi Bodyguard", Allow(Act.GUARD), when=Ally(FORCE_RATING), partly=True),
    Ability("Palpatine's Bodyguard", Allow(Act.GUARD), when=Ally(named("Palpatine")), partly=True),
    Ability("Thrawn's Bodyguard", Allow(Act.GUARD), when=Ally(named("Grand Admiral Thrawn"))),
    Ability("Xizor's Bodyguard", Allow(Act.GUARD), when=Ally(named("Xizor")), partly=True),
    # Less damage
    Ability("Armored Spacesuit", Forbid(Act.TAKE_CRITICAL)),
    Ability("Damage Reduction 10", Reduce(N, pierced=True), when=~Attacker(CUTS)),
    Ability("Dark Armor", Reduce(10, save=SAVE), when=~Attacker(CUTS)),
    Ability("Resilient", Forbid(Act.TAKE_CRITICAL)),
    Ability("Shields 1", Reduce(10, save=SAVE)),
    Ability("Shields 2", Reduce(10, save=SAVE, times=2)),
    Ability("Teräs Käsi Style", Reduce(10), when=_MELEE),
    Ability("Vonduun Crab Armor 11", Reduce(10, save=N)),
    Power("Force Bubble", Paid(Reduce(20), force=1), our_reading=True),
    # Staying in the fight
    Ability("Avoid Defeat", Survive(SAVE, times=2, hp=10)),
    Ability("Emergency Life Support", Aura(LIVING, Grant("Avoid Defeat"), reach=TOUCH)),
    Power("Eternal Hatred", Paid(Survive(6), force=2)),
    # Answering a hit
    Ability("Cortosis Gauntlet 18", Blunt(N, _BLUNTED), when=ADJACENT & Attacker(CUTS), our_reading=True),
    Ability("Djem So Style", Retort(SAVE), when=_MELEE),
    Ability("Djem So Style Mastery", Retort(SAVE, damage=10), when=_MELEE),
    Power("Lightsaber Riposte", _ARMED, Paid(Retort(), force=1, when=_MELEE)),
)
