"""Damage, stuns and pushes that need no attack roll."""

from rules_py.minis.dice import SAVE
from rules_py.minis.effects.conditions import ALWAYS, Ally
from rules_py.minis.effects.deeds import Blast, Suffer
from rules_py.minis.effects.facts import DROID, HUGE, LIVING, MOUNTED, UNIQUE
from rules_py.minis.effects.kinds import TOUCH, Add, Forbid, Lasting, Lose, N, On, Use
from rules_py.minis.effects.rows import Ability, Power
from rules_py.minis.effects.terms import Act, Event, Span, Stat

_HARD_SAVE = 16
_PINNED = Lasting(Forbid(Act.MOVE), until=Span.ROUND)
_EXPOSED = Lasting(Add(Stat.DEFENSE, -4), until=Span.ROUND)
_SABOTAGED = Lasting(Forbid(Act.RUN), until=Span.GAME)
_CORRUPTED = Lasting(On(Event.ACTIVATES, Suffer(20, save=SAVE)), until=Span.GAME)
_TRICKED = Lasting(Forbid(Act.SEIZE_OPPORTUNITY), until=Span.TURN)
_SENSED = Lasting(Lose("Stealth"), until=Span.ROUND)
_UNLEASHED = Use(Blast(N, aimed=False, reach=6, save=SAVE, halves=True), force=4)


def _in_its_turn(blast: Blast, force: int) -> Use:
    return Use(blast, force=force, replaces_attacks=False)


def _whole_turn(blast: Blast, force: int = 0) -> Use:
    return Use(blast, force=force, replaces_turn=True)


def _repulse(force: int, resist: int | None = None) -> Power:
    stuns = ALWAYS if resist else None
    blast = Blast(10 * force, aimed=False, reach=force, push=force + 1, stuns=stuns, resist=resist)
    return Power(f"Force Repulse {force}", Use(blast, force=force, replaces_turn=bool(resist)))


ROWS = (
    Ability("Atlatl 20", Use(Blast(N, reach=6, save=SAVE)), our_reading=True),
    Ability("Cesta 20", Use(Blast(N, save=SAVE)), our_reading=True),
    Ability("EMP Grenades", Use(Blast(0, reach=6, save=SAVE, whom=~LIVING, stuns=ALWAYS)), our_reading=True),
    Ability("Flamethrower 20", Use(Blast(N, reach=6))),
    Ability("Harpoon Gun", Use(Blast(0, reach=6, victims=1, save=SAVE, whom=MOUNTED, lasting=_PINNED))),
    Ability("Kouhun Infestation", _whole_turn(Blast(60, reach=12, victims=1, save=SAVE, whom=LIVING, anywhere=True))),
    Ability("Mines 20", On(Event.APPROACHED, Blast(N, reach=TOUCH, victims=1, save=SAVE)), our_reading=True),
    Ability("Missiles 30", Use(Blast(N, save=SAVE))),
    Ability("Net Gun 11", Use(Blast(0, reach=6, save=N, lasting=_PINNED)), our_reading=True),
    Ability("Razorbug", Use(Blast(10, victims=1, save=SAVE)), our_reading=True),
    Ability("Sabotage", Use(Blast(0, aimed=False, enemies=True, whom=MOUNTED, lasting=_SABOTAGED))),
    Ability("Sonic Stunner", Use(Blast(0, reach=6, save=SAVE, whom=LIVING, stuns=ALWAYS)), our_reading=True),
    Ability("Targeting", Use(Blast(0, reach=6, victims=1, lasting=_EXPOSED)), partly=True),
    Ability("Thud Bug", Use(Blast(10, reach=6, victims=1, save=SAVE, whom=LIVING, stuns=~HUGE))),
    Power("Force Corruption 2", Use(Blast(20, reach=6, victims=1, whom=~DROID, lasting=_CORRUPTED), force=2)),
    Power("Force Grip 2", Use(Blast(20, victims=1), force=2)),
    Power("Force Grip 4", Use(Blast(40, victims=1), force=4), our_reading=True),
    Power("Force Lightning 1", Use(Blast(20, reach=6, victims=1), force=1), our_reading=True),
    Power("Force Lightning 3", _whole_turn(Blast(40, reach=6, victims=3, stuns=ALWAYS, resist=SAVE), force=3)),
    Power("Force Lightning 4", Use(Blast(50, reach=6, victims=1, stuns=ALWAYS, resist=_HARD_SAVE), force=4)),
    Power("Force Push 2", Use(Blast(20, reach=6, victims=1, push=2), force=2)),
    Power("Force Push 1", Use(Blast(10, reach=6, victims=1, push=1, pushes=~HUGE), force=1), our_reading=True),
    Power("Force Push 3", _whole_turn(Blast(30, reach=6, push=3), force=3)),
    Power("Force Push 4", Use(Blast(40, victims=1, push=4), force=4)),
    Power("Force Push 5", _whole_turn(Blast(50, reach=6, push=5, stuns=ALWAYS, resist=_HARD_SAVE), force=5)),
    _repulse(2),
    _repulse(3, resist=SAVE),
    _repulse(5, resist=_HARD_SAVE),
    Power("Force Sense", _in_its_turn(Blast(0, aimed=False, enemies=True, anywhere=True, lasting=_SENSED), force=1)),
    Power("Force Strike", Use(Blast(30, reach=6, victims=1, whom=DROID), force=1), our_reading=True),
    Power("Force Stun", _in_its_turn(Blast(0, reach=6, victims=1, save=SAVE, whom=LIVING, stuns=ALWAYS), force=1)),
    Power(
        "Jedi Mind Trick",
        _in_its_turn(Blast(0, reach=2, victims=1, save=SAVE, whom=LIVING, stuns=ALWAYS, lasting=_TRICKED), force=1),
    ),
    Power("Shockwave", Use(Blast(0, aimed=False, reach=6, save=SAVE, stuns=ALWAYS), force=2), our_reading=True),
    Power("Sith Grip", Use(Blast(20, victims=1), force=2), our_reading=True),
    Power("Sith Lightning 30", Use(Blast(N, reach=6, victims=1), force=2), our_reading=True),
    Power("Sith Sorcery", _in_its_turn(Blast(0, aimed=False, reach=6, save=SAVE, enemies=True, stuns=ALWAYS), force=2)),
    Power(
        "Unleash the Force 60",
        On(Event.ALLY_DEFEATED, Lasting(_UNLEASHED, until=Span.GAME)),
        when=Ally(UNIQUE),
        our_reading=True,
    ),
)
