"""Who has Force points, how often they may be spent, and what stops the Force."""

from rules_py.minis.effects.conditions import ALWAYS, Ally
from rules_py.minis.effects.deeds import Bestow, Blast, Cancel, Suffer
from rules_py.minis.effects.facts import FORCE_RATING, NEARBY, UNIQUE
from rules_py.minis.effects.kinds import TOUCH, Allow, Aura, Forbid, Grant, Lasting, N, On, Paid, Set, Use
from rules_py.minis.effects.rows import Ability, Power
from rules_py.minis.effects.terms import Act, Event, Span, Stat

_CUT_OFF = Forbid(Act.SPEND_FORCE), Grant("Force Immunity")
_HAUNTED = Lasting(Set(Stat.DRAIN, N), until=Span.GAME)
_SEVERED = Lasting(Forbid(Act.KEEP_FORCE), until=Span.GAME)

ROWS = (
    Ability("Dark Master", On(Event.GAME_STARTS, Bestow(Lasting(Allow(Act.SHARE_FORCE), until=Span.GAME), who=UNIQUE))),
    Ability("Force Ascetic", Forbid(Act.SPEND_PLAINLY), our_reading=True),
    Ability("Force Empathic 10", On(Event.ALLY_DEFEATED, Suffer(N)), when=Ally(FORCE_RATING), our_reading=True),
    Ability("Force Immunity", Forbid(Act.SUFFER_FORCE)),
    Ability("Light Tutor", On(Event.GAME_STARTS, Bestow(points=1))),
    Ability(
        "Ysalamiri",
        *_CUT_OFF,
        Aura(ALWAYS, *_CUT_OFF, reach=NEARBY),
        Aura(ALWAYS, *_CUT_OFF, reach=NEARBY, enemies=True),
    ),
    Power(
        "Dark Force Spirit 1",
        On(Event.DEFEATED, Blast(0, aimed=False, anywhere=True, enemies=True, whom=FORCE_RATING, lasting=_HAUNTED)),
        partly=True,
    ),
    Power("Force Absorb", Paid(Cancel(TOUCH), force=2)),
    Power("Force Defense", Paid(Cancel(NEARBY), force=3)),
    Power("Master of the Force 2", Set(Stat.SPENDS, N)),
    Power(
        "Sever Force",
        Use(Blast(0, reach=TOUCH, victims=1, whom=FORCE_RATING, lasting=_SEVERED), force=3, replaces_turn=True),
    ),
)
