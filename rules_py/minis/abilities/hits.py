"""What an attack does besides its damage, and what it gets past."""

from rules_py.minis.dice import SAVE
from rules_py.minis.effects.blows import Inflict, Splash
from rules_py.minis.effects.conditions import Attacker, Target
from rules_py.minis.effects.facts import ADJACENT, AFTER_A_HIT, HUGE, LIVING, MOUNTED
from rules_py.minis.effects.kinds import Add, Allow, Forbid, Lasting, N
from rules_py.minis.effects.rows import Ability
from rules_py.minis.effects.terms import Act, Span, Stat

_STUNNED = Inflict(stuns=True, save=SAVE)
_PINNED = Lasting(Forbid(Act.MOVE), until=Span.ROUND)
_FLANKED = Lasting(Add(Stat.DEFENSE, -4, when=Attacker(MOUNTED)), until=Span.ROUND)

ROWS = (
    Ability("Clamp", Inflict(10, lasting=_PINNED, save=SAVE)),
    Ability("Demolish", Allow(Act.DEMOLISH), when=ADJACENT, our_reading=True),
    Ability(
        "Electrostaff +10",
        Add(Stat.DAMAGE, N, when=~Target(LIVING)),
        _STUNNED.only(Target(LIVING)),
        when=ADJACENT,
    ),
    Ability("Flanking Attack", Inflict(lasting=_FLANKED, missing=True)),
    Ability("Immobilizing Rend", Inflict(lasting=_PINNED), when=AFTER_A_HIT),
    Ability("Jolt", _STUNNED, when=~Target(HUGE)),
    Ability("Paralysis", _STUNNED, when=Target(LIVING & ~HUGE), our_reading=True),
    Ability("Penetration 10", Add(Stat.PENETRATION, N), our_reading=True),
    Ability("Poison +10", Inflict(N, save=SAVE), when=Target(LIVING), our_reading=True),
    Ability("Scramble", _STUNNED, when=~Target(LIVING), our_reading=True),
    Ability(
        "Sonic Attack",
        Inflict(lasting=Lasting(Forbid(Act.SPEND_FORCE), until=Span.TURN), missing=True),
        our_reading=True,
    ),
    Ability("Splash 10", Splash(N, SAVE)),
    Ability("Virulent Poison +20", Inflict(N, save=16), when=Target(LIVING), our_reading=True),
)
