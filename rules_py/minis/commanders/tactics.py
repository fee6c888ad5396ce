"""The commander effects of the later sets that give bonuses and abilities."""

from rules_py.minis.commanders.rebel_storm import COMMAND_RANGE
from rules_py.minis.effects.blows import Again
from rules_py.minis.effects.conditions import ALWAYS, Target
from rules_py.minis.effects.facts import (
    ACTIVATED,
    ADJACENT,
    DROID,
    FOLLOWER,
    IN_COVER,
    MOVES,
    UNIQUE,
    having,
    helped_by,
    named,
    of_faction,
)
from rules_py.minis.effects.kinds import TOUCH, Add, Aura, Forbid, Grant, Set
from rules_py.minis.effects.recruiting import Admit
from rules_py.minis.effects.rows import Commander
from rules_py.minis.effects.terms import Act, Stat

_TROOPER, _CLONE, _STEALTHY = FOLLOWER & named("trooper"), having("Order 66"), having("Stealth")
_ELITE, _DROIDS = named("Elite Clone Trooper"), ("Droid",)
_UNSEEN = Forbid(Act.BE_TARGETED, when=IN_COVER & ~ADJACENT)
_ON_FRINGE = Target(of_faction("Fringe"))

ROWS = {
    # Aayla Secura
    "cs-1": Commander(Aura(_TROOPER, Add(Stat.ATTACK, 2), reach=TOUCH)),
    # Clone Trooper Commander
    "cs-8": Commander(Aura(_TROOPER & ~MOVES, Add(Stat.ATTACK, 3), reach=COMMAND_RANGE), partly=True),
    # Yoda
    "cs-26": Commander(Aura(FOLLOWER, Again(saves=True), reach=COMMAND_RANGE)),
    # Asajj Ventress
    "cs-27": Commander(Aura(FOLLOWER, Set(Stat.THREAT, 2), reach=COMMAND_RANGE)),
    # Bail Organa
    "rots-5": Commander(
        Aura(
            named("Alderaan Trooper"),
            Add(Stat.DAMAGE, 10, when=helped_by("Alderaan Trooper")),
            reach=None,
            himself=True,
        )
    ),
    # Captain Antilles
    "rots-6": Commander(
        Aura(FOLLOWER, Add(Stat.ATTACK, 4, when=_ON_FRINGE), Add(Stat.DAMAGE, 10, when=_ON_FRINGE), reach=COMMAND_RANGE)
    ),
    # Obi-Wan Kenobi, Jedi Master
    "rots-15": Commander(Aura(named("Anakin"), Add(Stat.ATTACK, 4), reach=COMMAND_RANGE)),
    # Tarfful
    "rots-21": Commander(Aura(FOLLOWER, Add(Stat.ATTACK, 4, when=ADJACENT), reach=COMMAND_RANGE)),
    # Yoda, Jedi Master
    "rots-24": Commander(Aura(named("Wookiee"), Grant("Bodyguard"), reach=COMMAND_RANGE)),
    # General Grievous, Supreme Commander
    "rots-32": Commander(
        Aura(
            FOLLOWER & DROID & ~UNIQUE,
            Add(Stat.ATTACK, 4),
            Grant("Double Attack"),
            reach=COMMAND_RANGE,
            despite=_DROIDS,
        )
    ),
    # Chagrian Mercenary Commander
    "rots-43": Commander(Aura(FOLLOWER, Add(Stat.CRITICAL_DAMAGE, 20), reach=COMMAND_RANGE)),
    # Tion Medon
    "rots-51": Commander(Aura(FOLLOWER & named("Utapaun"), Grant("Double Attack"), reach=COMMAND_RANGE)),
    # Emperor Palpatine, Sith Lord
    "rots-59": Commander(Admit(_CLONE)),
    # Lando Calrissian, Hero of Taanab
    "uh-21": Commander(Aura(FOLLOWER & ~UNIQUE, Grant("Mobile Attack"), reach=COMMAND_RANGE)),
    # Prince Xizor, who also changes Grenades 10 into something that our source omits
    "uh-25": Commander(Aura(_STEALTHY, Grant("Accurate Shot"), reach=None), partly=True),
    # Baron Fel
    "uh-34": Commander(Aura(FOLLOWER, Set(Stat.HELP, 6), reach=COMMAND_RANGE)),
    # Admiral Ackbar
    "uh-43": Commander(Aura(FOLLOWER, Add(Stat.ATTACK, 4, when=Target(ACTIVATED)), reach=COMMAND_RANGE)),
    # Han Solo, Rebel Hero
    "uh-47": Commander(Aura(FOLLOWER, Grant("Advantageous Attack"), reach=COMMAND_RANGE)),
    # Wedge Antilles
    "uh-51": Commander(Aura(having("Pilot"), Grant("Evade"), reach=None), partly=True),
    # New Republic Commander
    "uh-54": Commander(Aura(_TROOPER, Grant("Careful Shot +4"), reach=None)),
    # Nom Anor
    "uh-57": Commander(Aura(_STEALTHY, Grant("Self-Destruct 20"), _UNSEEN, reach=None, himself=True)),
    # Darth Malak
    "cotf-11": Commander(Aura(FOLLOWER, Set(Stat.HELP, 6), reach=None)),
    # Exar Kun
    "cotf-13": Commander(
        Aura(FOLLOWER & having("Savage"), Grant("Jedi Hunter"), Grant("Momentum"), reach=None, despite=("Savage",))
    ),
    # Clone Commander Bacara
    "cotf-21": Commander(
        Aura(_CLONE & named("trooper"), Add(Stat.DAMAGE, 10, when=ADJACENT), reach=None),
        Aura(_ELITE, Grant("Stealth"), reach=None),
        Aura(_CLONE & (_STEALTHY | _ELITE), _UNSEEN, reach=None, himself=True),
    ),
    # Clone Commander Cody
    "cotf-22": Commander(
        Aura(_CLONE, Grant("Wall Climber"), reach=None),
        Aura(_CLONE & having("Sniper"), Grant("Accurate Shot"), reach=None),
    ),
    # Darth Vader, Champion of the Sith
    "cotf-49": Commander(Aura(FOLLOWER, Again(attack=4, damage=10, fatal=True), reach=COMMAND_RANGE)),
    # Bith Black Sun Vigo
    "bh-18": Commander(Aura(_STEALTHY, Grant("Evade"), reach=None), our_reading=True),
    # Han Solo in Stormtrooper Armor
    "ae-8": Commander(Aura(FOLLOWER, Grant("Charging Fire"), reach=COMMAND_RANGE), our_reading=True),
    # Master Kota, whose source gives only the bonuses: whom they reach is taken from Grand Admiral Thrawn
    "fu-16": Commander(
        Aura(FOLLOWER & ~UNIQUE, Add(Stat.ATTACK, 3), Add(Stat.DEFENSE, 3), reach=COMMAND_RANGE), partly=True
    ),
    # Felucian Stormtrooper Officer
    "fu-35": Commander(Aura(_TROOPER, Grant("Advantageous Cover"), reach=COMMAND_RANGE)),
    # Moff Nyna Calixte
    "lotf-27": Commander(Aura(_STEALTHY, _UNSEEN, reach=None, himself=True), our_reading=True),
    # Corellian Security Officer
    "lotf-30": Commander(Aura(~UNIQUE, Grant("Deceptive"), Grant("It's a Trap!"), reach=COMMAND_RANGE)),
    # Boba Fett, Mercenary Commander
    "lotf-53": Commander(Aura(FOLLOWER & of_faction("Mandalorian"), Grant("Accurate Shot"), reach=COMMAND_RANGE)),
    # General Wedge Antilles
    "kotor-35": Commander(Aura(FOLLOWER, Grant("Evade"), Grant("Mobile Attack"), reach=None)),
    # General Grievous, Droid Army Commander, who also gives bonuses that our source omits
    "cw-26": Commander(
        Aura(FOLLOWER & DROID & ~UNIQUE, Grant("Twin Attack"), reach=None, despite=_DROIDS), our_reading=True
    ),
    # General Rieekan
    "ie-4": Commander(Aura(ALWAYS, Grant("Evade"), Grant("Mobile Attack"), reach=None), our_reading=True),
    # Jedi Exile
    "ja-3": Commander(Aura(ALWAYS, Grant("Extra Attack"), reach=None), partly=True),
    # Asajj Ventress, Strike Leader
    "gaw-1": Commander(Aura(FOLLOWER, Set(Stat.THREAT, 2), Set(Stat.MULTIPLIER, 3), reach=COMMAND_RANGE)),
    # Commando Droid Captain
    "gaw-8": Commander(Aura(FOLLOWER & DROID, Grant("Double Attack"), reach=COMMAND_RANGE, despite=_DROIDS)),
    # General Whorm Loathsome
    "gaw-11": Commander(Aura(FOLLOWER, Grant("Twin Attack"), reach=COMMAND_RANGE, despite=_DROIDS), partly=True),
    # Admiral Yularen
    "gaw-16": Commander(Aura(FOLLOWER & ~having("Melee Attack"), Grant("Opportunist"), reach=None)),
    # General Skywalker
    "gaw-29": Commander(Aura(ALWAYS, Grant("Momentum"), reach=COMMAND_RANGE), partly=True),
}
