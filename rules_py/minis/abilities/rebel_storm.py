"""The special abilities and Force powers of Rebel Storm."""

from rules_py.minis.dice import SAVE
from rules_py.minis.effects.blows import Decoy
from rules_py.minis.effects.conditions import Ally, Target
from rules_py.minis.effects.deeds import Attacks, Bequeath, Blast, Mend
from rules_py.minis.effects.facts import (
    ACTIVATED,
    ADJACENT,
    AFTER_A_HIT,
    DROID,
    HAS_MOVED,
    IN_COVER,
    LIGHTSABER,
    LIVING,
    MELEE,
    MOVES,
    OWN_TURN,
    UNIQUE,
    beyond,
    named,
    of_faction,
)
from rules_py.minis.effects.kinds import Add, Allow, Forbid, Kin, N, On, Set, Trait, Use
from rules_py.minis.effects.recruiting import Reinforce
from rules_py.minis.effects.rows import Ability, Power
from rules_py.minis.effects.terms import Act, Count, Event, Stat

_STANDS_STILL = OWN_TURN & ~MOVES

ROWS = (
    Ability("Accelerate", Set(Stat.FULL_MOVE, 24)),
    Ability("Accurate Shot", Allow(Act.AIM_PAST_NEAREST)),
    Ability("Advantageous Cover", Set(Stat.COVER, 8)),
    Ability("Bodyguard", Allow(Act.GUARD)),
    Ability("Bounty Hunter +4", Add(Stat.ATTACK, N), when=Target(UNIQUE)),
    Ability("Careful Shot +4", Add(Stat.ATTACK, N), when=_STANDS_STILL),
    Ability("Cleave", On(Event.DEFEATS, Attacks(adjacent=True), once=True), when=ADJACENT),
    Ability("Cunning Attack", Add(Stat.ATTACK, 4), Add(Stat.DAMAGE, 10), when=~Target(ACTIVATED)),
    Ability("Double Attack", Set(Stat.ATTACKS, 2), when=_STANDS_STILL),
    Ability("Double Claw Attack", Set(Stat.ATTACKS, 2), when=_STANDS_STILL & ADJACENT),
    Ability("Draw Fire", Decoy(reach=6, save=SAVE)),
    Ability("Droid", Trait(DROID), Forbid(Act.TAKE_CRITICAL), Forbid(Act.OBEY)),
    Ability("Emperor's Bodyguard", Allow(Act.GUARD), when=Ally(named("Emperor Palpatine")), partly=True),
    Ability("Flight", Allow(Act.PASS_ENEMIES), Allow(Act.IGNORE_TERRAIN)),
    Ability("Fringe Reinforcements 30", Reinforce(of_faction("Fringe"), N), our_reading=True),
    Ability("Grenades 10", Use(Blast(N, reach=6, save=SAVE))),
    Ability("Hand of the Emperor", Allow(Act.SPEND_BOTH_STOCKS), when=Ally(named("Emperor Palpatine"))),
    Ability("Heavy Weapon", Forbid(Act.MAKE_ATTACK), when=MOVES),
    Ability("Impulsive Shot", On(Event.ALLY_DEFEATED, Attacks()), when=Ally(UNIQUE)),
    Ability("Ion Gun +20", Add(Stat.DAMAGE, N), when=Target(DROID | ~LIVING), our_reading=True),
    Ability("Melee Attack", Trait(MELEE), Forbid(Act.SHOOT), Forbid(Act.COMBINE_FIRE)),
    Ability("Mighty Swing", Add(Stat.DAMAGE, 10), when=_STANDS_STILL & ADJACENT),
    Ability("Mobile Attack", Allow(Act.SPLIT_MOVE)),
    Ability("Momentum", Add(Stat.ATTACK, 4), Add(Stat.DAMAGE, 10), when=HAS_MOVED & ADJACENT),
    Ability("Override", Allow(Act.HOLD_DOOR)),
    Ability("Recon", Allow(Act.SCOUT)),
    Ability("Rend +20", Add(Stat.DAMAGE, N), when=_STANDS_STILL & ADJACENT & AFTER_A_HIT, our_reading=True),
    Ability("Repair 10", Use(Mend(N)), when=Target(DROID)),
    Ability("Savage", Forbid(Act.HOLD_BACK), Forbid(Act.OBEY)),
    Ability("Self-Destruct 10", On(Event.DEFEATED, Blast(N, aimed=False))),
    Ability("Speed 6", Set(Stat.SPEED, N)),
    Ability("Stealth", Forbid(Act.COUNT_AS_NEAREST), when=IN_COVER & beyond(6)),
    Ability("Strafe Attack", Allow(Act.STRAFE)),
    Ability("Swarm +1", Add(Stat.ATTACK, N, per=Count.SWARM), Kin("Ewok"), partly=True),
    Ability("Triple Attack", Set(Stat.ATTACKS, 3), when=_STANDS_STILL),
    Ability("Unique", Trait(UNIQUE)),
    Power("Blaster Barrage", Use(Attacks(each=True), force=1), our_reading=True),
    Power("Force Grip 1", Use(Blast(10, victims=1), force=1), our_reading=True),
    Power("Force Leap", Use(Allow(Act.PASS_ENEMIES), force=1, replaces_attacks=False)),
    Power("Force Lightning 2", Use(Blast(30, reach=6, victims=3), force=2)),
    Power("Force Renewal 1", Add(Stat.RENEWAL, N)),
    Power("Force Spirit 8", On(Event.DEFEATED, Bequeath(N))),
    Power("Force Storm 2", Use(Blast(20, aimed=False), force=2)),
    Power("Heal 20", Use(Mend(N, itself=True), force=2), when=Target(LIVING)),
    Power("Lightsaber Sweep", Trait(LIGHTSABER), Use(Attacks(each=True, adjacent=True), force=1)),
)
