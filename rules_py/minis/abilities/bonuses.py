"""Bonuses to Attack and Damage, critical hits, and the attacks that one attack leads to."""

from rules_py.minis.effects.blows import Again, Alter, Slay
from rules_py.minis.effects.conditions import ALWAYS, Target
from rules_py.minis.effects.facts import (
    ACTIVATED,
    ADJACENT,
    ALONE,
    DROID,
    ESCORTED,
    FORCE_RATING,
    HALF_DOWN,
    IN_A_SQUAD,
    IN_MELEE,
    LIGHTSABER,
    LIVING,
    MELEE,
    MOVES,
    NEARBY,
    ONE_ON_ONE,
    OPPORTUNITY,
    OUTNUMBERED,
    OWN_TURN,
    SIDEARM,
    UNDERDOG,
    UNIQUE,
    beyond,
    dealing,
    of_faction,
    with_ally,
)
from rules_py.minis.effects.kinds import TOUCH, Add, Allow, Aura, Grant, Kin, N, Paid, Set, Trait
from rules_py.minis.effects.rows import Ability, Power
from rules_py.minis.effects.terms import Act, Count, Stat

_STANDS_STILL = OWN_TURN & ~MOVES
_EDGE = Add(Stat.ATTACK, 4), Add(Stat.DAMAGE, 10)
_GREAT_EDGE = Add(Stat.ATTACK, 4), Add(Stat.DAMAGE, 20)
_SHOOTS_FOR_TEN = dealing(10) & ~MELEE

ROWS = (
    # For what the target is, or has done
    Ability("Absorb Minerals", Add(Stat.DAMAGE, 10), when=~Target(LIVING)),
    Ability("Advantageous Attack", Add(Stat.DAMAGE, 10), when=~Target(ACTIVATED)),
    Ability("Bloodthirsty", Add(Stat.DAMAGE, 10), when=IN_MELEE & Target(HALF_DOWN)),
    Ability("Bravado", *_GREAT_EDGE, when=ADJACENT & UNDERDOG),
    Ability("Cunning Attack +10", *_EDGE, when=~Target(ACTIVATED)),
    Ability("Cunning Attack +20", *_GREAT_EDGE, when=~Target(ACTIVATED), partly=True),
    Ability("Deceptive", Add(Stat.DAMAGE, 10), when=Target(ACTIVATED)),
    Ability("Electric Shock", Add(Stat.DAMAGE, 10), when=ADJACENT & Target(DROID), partly=True),
    Ability("Jedi Hunter", *_EDGE, when=Target(FORCE_RATING)),
    Ability("Mandalorian Hunter", *_EDGE, when=Target(of_faction("Mandalorian")), our_reading=True),
    Ability("Merciless +20", Add(Stat.DAMAGE, N), when=Target(HALF_DOWN)),
    Ability("Opportunist", *_EDGE, when=Target(ACTIVATED)),
    Ability("Opportunist +10", *_EDGE, when=Target(ACTIVATED)),
    Ability("Opportunist +20", *_GREAT_EDGE, when=Target(ACTIVATED), partly=True),
    Ability("Sith Hunter", *_EDGE, when=Target(of_faction("Sith")), our_reading=True),
    # For where and how it attacks
    Ability("Blast Cannon", Add(Stat.DAMAGE, 10), when=~beyond(NEARBY)),
    Ability("Close-Quarters Fighting", Add(Stat.ATTACK, 4), when=ADJACENT),
    Ability("Deadeye", Add(Stat.DAMAGE, 10), when=_STANDS_STILL),
    Ability("Lightsaber", Trait(LIGHTSABER), Trait(SIDEARM), Add(Stat.DAMAGE, 10, when=ADJACENT), partly=True),
    Ability("Long Shot +20", Add(Stat.DAMAGE, N), when=beyond(NEARBY), our_reading=True),
    Ability("Mettle", Add(Stat.REROLL, 4)),
    Ability("Micro-Vision", Add(Stat.ATTACK, 4), when=~beyond(NEARBY), our_reading=True),
    Ability("Niman Style", Add(Stat.ATTACK, 2), Add(Stat.DEFENSE, 2), when=~HALF_DOWN),
    Ability("Quick Reactions", Add(Stat.ATTACK, 6), when=OPPORTUNITY, our_reading=True),
    # For who is around it
    Ability("Ataru Style", Add(Stat.ATTACK, 4), when=ONE_ON_ONE),
    Ability("Ataru Style Mastery", Add(Stat.ATTACK, 4), Grant("Twin Attack"), when=ONE_ON_ONE),
    Ability("Black Sun", Grant("Grenades 10"), when=with_ally("Xizor") | with_ally("Vigo")),
    Ability("Crowd Fighting", Add(Stat.ATTACK, 2, per=Count.CROWD)),
    Ability("Gang +1", Add(Stat.ATTACK, N, per=Count.GANG), Kin("Dark Hellion"), partly=True),
    Ability("Gregarious", Add(Stat.ATTACK, 4), when=ESCORTED, our_reading=True),
    Ability("Loner", Add(Stat.ATTACK, 4), when=ALONE),
    Ability("Shii-Cho Style", Add(Stat.ATTACK, 4), Add(Stat.DEFENSE, 4), when=OUTNUMBERED),
    Ability("Squad Assault", Add(Stat.ATTACK, 4), when=IN_A_SQUAD, our_reading=True),
    Ability("Squad Firepower", Add(Stat.DAMAGE, 10), when=IN_A_SQUAD, our_reading=True),
    # For its allies, and against its enemies
    Ability("Blaster Upgrade", Aura(_SHOOTS_FOR_TEN, Grant("Twin Attack"), reach=None), our_reading=True),
    Ability("Doctrine of Fear", Aura(ALWAYS, Add(Stat.ATTACK, -4), reach=NEARBY, enemies=True), our_reading=True),
    Ability("Droid Coordinator", Aura(DROID, Again(), reach=NEARBY), our_reading=True),
    Ability("Fire Control", Aura(DROID & ~UNIQUE, Add(Stat.ATTACK, 4), reach=None), partly=True),
    Ability("Rangefinder", Aura(ALWAYS, Add(Stat.ATTACK, 4, when=~MOVES & ~ADJACENT), reach=TOUCH), our_reading=True),
    Ability("Shaper +10", Aura(of_faction("Yuuzhan Vong"), Add(Stat.DAMAGE, N), reach=NEARBY), our_reading=True),
    Ability("Traps", Aura(ALWAYS, Add(Stat.DEFENSE, -4), reach=NEARBY, enemies=True)),
    Power("Force Alter", Paid(Alter(NEARBY), force=1)),
    # Critical hits
    Ability("Deadly Attack", Set(Stat.THREAT, 2)),
    Ability("Disintegration", Slay(40), partly=True),
    Ability("Vaapad-Style Fighting", Set(Stat.THREAT, 3)),
    Ability("Vicious Attack", Set(Stat.MULTIPLIER, 3)),
    # More attacks
    Ability("Flurry Attack", Allow(Act.FLURRY)),
    Ability("Quadruple Attack", Set(Stat.ATTACKS, 4), when=_STANDS_STILL),
    Ability("Twin Attack", Allow(Act.ATTACK_TWICE)),
)
