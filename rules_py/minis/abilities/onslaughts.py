"""Attacks and bonuses that a figure pays for, or that a defeat sets off."""

from rules_py.minis.dice import SAVE
from rules_py.minis.effects.conditions import ALWAYS, Ally
from rules_py.minis.effects.deeds import Attacks, Lead, Suffer
from rules_py.minis.effects.facts import ADJACENT, FOLLOWER, LIGHTSABER, NEARBY, UNIQUE
from rules_py.minis.effects.kinds import Add, Allow, Aura, Effect, Forbid, Grant, Lasting, Lose, N, On, Set, Trait, Use
from rules_py.minis.effects.rows import Ability, Power
from rules_py.minis.effects.terms import Act, Event, Span, Stat

_SABER = Trait(LIGHTSABER)
_BLASTER = Lasting(Lose("Melee Attack"), Set(Stat.ATTACK, 12), Set(Stat.DAMAGE, N), until=Span.TURN)
_KILLER = Add(Stat.ATTACK, 4), Add(Stat.DAMAGE, 20), On(Event.TURN_ENDS, Suffer(save=SAVE, fatal=True))
_VALOR = Lead(Aura(FOLLOWER, Add(Stat.ATTACK, 2), Add(Stat.DEFENSE, 2), reach=NEARBY))
_MEDITATION = (
    Lead(Aura(ALWAYS, Add(Stat.HELP, 2), reach=None)),
    Aura(ALWAYS, Forbid(Act.COMBINE_FIRE), reach=None, enemies=True),
)


def _surge(*effects: Effect, until: Span, force: int = 1) -> Use:
    return Use(Lasting(*effects, until=until), force=force, replaces_attacks=False)


def _throw(force: int, times: int) -> Power:
    attacks = Attacks(times=times, thrown=True, around=True)
    return Power(f"Lightsaber Throw {force}", _SABER, Use(attacks, force=force, replaces_turn=True))


def _impulsive(name: str, gained: str, *, our_reading: bool = False) -> Ability:
    gain = On(Event.ALLY_DEFEATED, Lasting(Grant(gained), until=Span.GAME))
    return Ability(f"Impulsive {name}", gain, when=Ally(UNIQUE), our_reading=our_reading)


ROWS = (
    Ability("Blaster 20", Use(Attacks(lasting=_BLASTER))),
    Ability("Final Shot", On(Event.DEFEATED, Attacks()), our_reading=True),
    _impulsive("Force Renewal", "Force Renewal 1"),
    _impulsive("Jedi Hunter", "Jedi Hunter", our_reading=True),
    _impulsive("Momentum", "Momentum", our_reading=True),
    _impulsive("Savagery", "Savage"),
    _impulsive("Twin Attack", "Twin Attack", our_reading=True),
    Ability(
        "Impulsive Sweep", On(Event.ALLY_DEFEATED, Attacks(each=True, adjacent=True), once=True), when=Ally(UNIQUE)
    ),
    Ability("Rolling Cleave", On(Event.DEFEATS, Attacks(adjacent=True, step=1), once=True), when=ADJACENT),
    Power("Battle Meditation", Use(Lasting(*_MEDITATION, until=Span.GAME), force=2)),
    Power("Dispassionate Killer", _surge(*_KILLER, until=Span.TURN)),
    Power("Force Cloak", Use(Lasting(Grant("Cloaked"), until=Span.GAME), force=2, replaces_turn=True), partly=True),
    Power("Force Valor", Use(Lasting(_VALOR, until=Span.GAME), force=2)),
    Power("Lightsaber Assault", _SABER, Use(Attacks(adjacent=True, times=2), force=1)),
    Power("Lightsaber Precision", _SABER, _surge(Add(Stat.DAMAGE, 10), until=Span.ATTACK), our_reading=True),
    Power("Lightsaber Throw", _SABER, Use(Attacks(reach=6, thrown=True), force=1)),
    Power("Lightsaber Throw 2", _SABER, Use(Attacks(times=2, reach=6, thrown=True), force=2)),
    _throw(3, times=1),
    _throw(5, times=2),
    Power("Overwhelming Force", _surge(Allow(Act.OVERWHELM), until=Span.TURN)),
    Power("Sith Rage", _surge(Add(Stat.DAMAGE, 10), until=Span.TURN)),
    Power("Use the Force", _surge(Allow(Act.ROLL_TWENTY), until=Span.ATTACK, force=3)),
    Power(
        "Whirlwind Attack",
        Use(Attacks(each=True, adjacent=True, times=2), force=1, replaces_turn=True),
        our_reading=True,
    ),
)
