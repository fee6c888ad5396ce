"""What a figure is, or counts as, and how that bears on commander effects."""

from rules_py.minis.effects.conditions import ALWAYS
from rules_py.minis.effects.facts import CYBORG, DROID, FOLLOWER, NEARBY, UNIQUE, having
from rules_py.minis.effects.kinds import Alias, Allow, Aura, Forbid, Lose, Trait
from rules_py.minis.effects.rows import Ability, Tag
from rules_py.minis.effects.terms import Act

_PEOPLES = ("Gungan", "Ithorian", "Trandoshan", "Ugnaught", "Wookiee", "Yuuzhan Vong Warrior")
_RANKS = ("Elite Clone Trooper", "Imperial Knight", "Soldier", "Trooper")

ROWS = (
    Tag("Dejarik", our_reading=True),
    Tag("Order 66"),
    Tag("Pilot"),
    Ability("Alderaan Senator", Alias("Alderaan Trooper")),
    Ability("Cyborg", Trait(DROID), Trait(CYBORG)),
    Ability("Ewok", Alias("Ewok")),
    *(Ability(word, Alias(word), our_reading=True) for word in (*_PEOPLES, *_RANKS)),
    Ability("Booming Voice", Aura(~FOLLOWER, Allow(Act.COMMAND_AFAR), reach=None)),
    Ability("Disruptive", Aura(ALWAYS, Forbid(Act.HEAR_ORDERS), Forbid(Act.COMMAND), reach=NEARBY, enemies=True)),
    Ability("Droid Master", Aura(DROID & ~UNIQUE, Allow(Act.OBEY), reach=NEARBY), our_reading=True),
    Ability("Empathy", Aura(having("Savage"), Lose("Savage"), reach=NEARBY), partly=True),
    Ability("Relay Orders", Allow(Act.RELAY_ORDERS), our_reading=True),
)
