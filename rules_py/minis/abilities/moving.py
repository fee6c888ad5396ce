"""Movement and doors, attacks on the move, and initiative."""

from rules_py.minis.dice import SAVE
from rules_py.minis.effects.conditions import Ally
from rules_py.minis.effects.deeds import Attacks
from rules_py.minis.effects.facts import MOUNTED, MOVES, OWN_TURN, UNIQUE
from rules_py.minis.effects.kinds import TOUCH, Add, Allow, Aura, Forbid, Grant, Lasting, N, On, Paid, Set
from rules_py.minis.effects.manoeuvres import (
    Breach,
    Charge,
    Dash,
    Enthral,
    ExtraTurn,
    Gallop,
    Manoeuvre,
    Prelude,
    Puppet,
    Supplant,
    Tow,
)
from rules_py.minis.effects.rows import Ability, Power
from rules_py.minis.effects.terms import Act, Event, Span, Stat

ROWS = (
    Ability("Ambush", Allow(Act.POUNCE)),
    Ability("Charging Assault +10", Manoeuvre(Charge(Attacks(adjacent=True), Add(Stat.DAMAGE, N)), replaces_turn=True)),
    Ability("Charging Fire", Manoeuvre(Charge(Attacks()), replaces_turn=True)),
    Ability("Dominate", Manoeuvre(Enthral(SAVE), replaces_turn=True)),
    Ability("Door Gimmick", Allow(Act.HOLD_DOOR_OPEN), our_reading=True),
    Ability("Emplacement", Forbid(Act.MOVE), Forbid(Act.BE_MOVED), Allow(Act.DEPLOY_FORWARD)),
    Ability("Extra Attack", Add(Stat.ATTACKS, 1), when=OWN_TURN & ~MOVES),
    Ability("Furious Assault", Manoeuvre(Charge(Attacks(each=True), least=1), replaces_turn=True), partly=True),
    Ability("Galloping Attack", Manoeuvre(Gallop(Add(Stat.ATTACK, 4)), replaces_attacks=False)),
    Ability("Greater Mobile Attack", Allow(Act.SPLIT_MOVE), Allow(Act.KEEP_ATTACKS)),
    Ability("Ground Pilot 2", Aura(MOUNTED, Add(Stat.SPEED, N), reach=TOUCH), partly=True),
    Ability(
        "Impulsive Savagery", On(Event.ALLY_DEFEATED, Lasting(Grant("Savage"), until=Span.GAME)), when=Ally(UNIQUE)
    ),
    Ability("Intuition", Prelude(Dash())),
    Ability("Master Tactician", Allow(Act.SEIZE_INITIATIVE)),
    Ability("Mercenary", Forbid(Act.LEAVE_A_TARGET)),
    Ability("Never Tell Me The Odds", Allow(Act.FOIL_TACTICS), our_reading=True),
    Ability("Satchel Charge", Manoeuvre(Breach()), our_reading=True),
    Ability("Shatter Beam", Manoeuvre(Breach(afar=True)), our_reading=True),
    Ability("Stable Footing", Allow(Act.IGNORE_ROUGH)),
    Ability("Tow Cable", Manoeuvre(Tow(12), replaces_turn=True), our_reading=True),
    Ability("Wall Climber", Allow(Act.CLIMB)),
    Ability("Wheel Form", Set(Stat.FULL_MOVE, 18)),
    Power("Aing-Tii Flow-Walking", Prelude(ExtraTurn(), force=3)),
    Power("Anticipation", Paid(Allow(Act.REROLL_INITIATIVE), force=1), our_reading=True),
    Power("Force Phase", Manoeuvre(Allow(Act.PASS_WALLS), force=1, replaces_attacks=False)),
    Power("Knight Speed", Manoeuvre(Add(Stat.MOVE, 4), force=1, replaces_attacks=False)),
    Power("Master Speed", Manoeuvre(Add(Stat.MOVE, 6), force=1, replaces_attacks=False)),
    Power("Pawn of the Dark Side", Manoeuvre(Puppet(10), force=1)),
    Power("Surprise Move", Prelude(Dash(), force=1)),
    Power("Transfer Essence", Manoeuvre(Supplant(), force=1, replaces_attacks=False)),
)
