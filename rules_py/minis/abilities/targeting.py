"""Who may be attacked, and who may combine fire."""

from rules_py.minis.dice import SAVE
from rules_py.minis.effects.blows import Decoy
from rules_py.minis.effects.conditions import ALWAYS, Ally, Attacker
from rules_py.minis.effects.facts import ADJACENT, DROID, IN_COVER, MOUNTED, NEARBY, OWN_TURN, below, beyond, having
from rules_py.minis.effects.kinds import Add, Allow, Aura, Forbid, Grant, Lasting, Lose, N, On, Set, Trait
from rules_py.minis.effects.rows import Ability
from rules_py.minis.effects.terms import Act, Event, Span, Stat

_EXPOSED = Lasting(Add(Stat.DEFENSE, -4, when=~Attacker(MOUNTED)), until=Span.ROUND)

ROWS = (
    Ability("Cloaked", Forbid(Act.BE_TARGETED), when=IN_COVER & ~ADJACENT),
    Ability("Diplomat", Forbid(Act.BE_TARGETED_FIRST)),
    Ability("Droid Defender", Decoy(reach=NEARBY, save=SAVE), when=Ally(DROID)),
    Ability("Droid Mark", Aura(DROID, Grant("Draw Fire"), reach=NEARBY), our_reading=True),
    Ability("Execute Order 66", Forbid(Act.BE_TARGETED), when=Attacker(having("Order 66"))),
    Ability("Fragile 40", Forbid(Act.MAKE_ATTACK), when=below(40)),
    Ability("It's a Trap!", Aura(ALWAYS, Lose("Stealth"), reach=NEARBY, enemies=True), our_reading=True),
    Ability("Melee Reach 2", Set(Stat.REACH, N), when=OWN_TURN),
    Ability("Sniper", Allow(Act.SHOOT_PAST_FIGURES)),
    # Combined fire
    Ability("Flanking Support", On(Event.HELPS, _EXPOSED), when=~beyond(NEARBY), our_reading=True),
    Ability("Gunner +10", Allow(Act.MAN_A_GUN), Add(Stat.HELP_DAMAGE, N, when=Attacker(MOUNTED)), our_reading=True),
    Ability("Mounted Weapon", Trait(MOUNTED), Forbid(Act.BE_HELPED, when=~Ally(MOUNTED))),
    Ability("Spotter +10", Add(Stat.HELP_DAMAGE, N), when=~beyond(NEARBY), our_reading=True),
)
