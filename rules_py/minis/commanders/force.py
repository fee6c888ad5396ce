"""The commander effects about Force points, and about defeats."""

from rules_py.minis.effects.conditions import ALWAYS
from rules_py.minis.effects.deeds import Attacks
from rules_py.minis.effects.facts import DROID, FOLLOWER, FORCE_RATING, NEARBY
from rules_py.minis.effects.kinds import Add, Allow, Aura, Grant, Lasting, On
from rules_py.minis.effects.rows import Commander
from rules_py.minis.effects.terms import Act, Event, Span, Stat

_LAST_ATTACK = On(Event.DEFEATED, Attacks(lasting=Lasting(Add(Stat.DAMAGE, 10), until=Span.TURN)))

ROWS = {
    # Mon Mothma
    "rots-14": Commander(Aura(FOLLOWER, _LAST_ATTACK, reach=NEARBY)),
    # Luke Skywalker, Jedi Master
    "uh-53": Commander(Aura(FORCE_RATING, Add(Stat.FORCE, 1), reach=None)),
    # Darth Sidious, Dark Lord of the Sith
    "cotf-41": Commander(Aura(FORCE_RATING, Allow(Act.BORROW_FORCE), reach=None)),
    # Darth Sidious Hologram
    "cw-1": Commander(Aura(~DROID, Grant("Force Renewal 1"), reach=NEARBY), partly=True),
    # Emperor Palpatine on Throne
    "ie-13": Commander(Aura(ALWAYS, Allow(Act.BORROW_FORCE), reach=None)),
    # Grand Master Luke Skywalker
    "ja-27": Commander(Aura(FORCE_RATING, Grant("Force Renewal 1"), reach=None)),
}
