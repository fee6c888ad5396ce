"""Quick estimates of what cards and battles are worth, in cards of Life Force. They guide choices, and rule nothing."""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

from rules_py import ccg
from rules_py.ccg.battles.strength import draws_destiny
from rules_py.ccg.effects.kinds import Change, Forbid, Immune
from rules_py.ccg.effects.terms import FREE, opponent
from rules_py.ccg.table.state import Battle
from rules_py.ccg.table.text import changes
from rules_py.play.duel.decks import TEACHING_DECKS

#: A low destiny and a high one, and about how often a teaching deck gives each.
_DESTINIES = ((1, 0.55), (4, 0.45))
#: The ability from which a character leads others.
HERO = 3


class Fighter(NamedTuple):
    """What a character brings to a battle."""

    worth: float
    attack: int
    defence: int
    ability: int
    forfeit: int
    immunity: int = 0
    destiny: int = 0
    """What it adds to each battle destiny."""
    follows: bool = False
    """Whether it can deploy for free."""
    rooted: bool = False
    armed: bool = False


Band: TypeAlias = tuple[Fighter, ...]


@cache
def fighter(id: str) -> Fighter:
    """The figures of the character with this printed id, as the table's rules give them at a teaching site."""
    card, table = ccg.card(id), ccg.lay_out(TEACHING_DECKS[0][0])
    (site,) = table.places.values()
    table = table.put(card, at=site.id).changed(battle=Battle(site.id))
    attack, defence = (
        int(ccg.power(table.changed(turn=turn), card.side, site.id).total) for turn in (card.side, opponent(card.side))
    )
    return Fighter(
        worth=0.8 + 0.5 * max(attack, defence / 2) + 0.2 * float(card.ability),
        attack=attack,
        defence=defence,
        ability=int(card.ability),
        forfeit=card.forfeit,
        immunity=max((text.below for text in card.effects(Immune)), default=0),
        destiny=sum(change.amount for change in changes(table, "destiny", site, *table.pieces)),
        follows=any(text.stat == "deploy" and text.by == FREE for text in card.effects(Change)),
        rooted=any(text.act == "move" for text in card.effects(Forbid)),
    )


def strangers(force: int) -> Band:
    """The unknown characters that so much Force may bring."""
    return (Fighter(0.8 + 0.7 * force, force, force, force * 3 // 4, force + 2),) if force > 0 else ()


@lru_cache(maxsize=2048)
def clash(attackers: Band, defenders: Band) -> float:
    """What the attackers can expect to gain by a battle."""
    if not attackers or not defenders:
        return 0
    lead = sum(each.attack for each in attackers) - sum(each.defence for each in defenders)
    gain = 0.6 * (sum(each.armed for each in attackers) - sum(each.armed for each in defenders))
    for (ours, chance), (theirs, other) in product(_draws(attackers), _draws(defenders)):
        margin = lead + ours - theirs
        gain += chance * other * (_loss(defenders, margin, ours) - _loss(attackers, -margin, theirs))
    return gain


def _draws(band: Band) -> list[tuple[int, float]]:
    if not draws_destiny(sum(each.ability for each in band)):
        return [(0, 1)]
    bonus = sum(each.destiny for each in band)
    return [(destiny + bonus, chance) for destiny, chance in _DESTINIES]


def _loss(band: Band, damage: int, attrition: int) -> float:
    """The cheapest go first, for attrition, or where they pay more damage than they are worth."""
    lost, owed = 0.0, attrition
    for each in sorted(band):
        if (owed > 0 and attrition >= each.immunity) or min(damage, each.forfeit) > each.worth:
            lost, damage, owed = lost + each.worth, damage - each.forfeit, owed - each.forfeit
    return lost + max(0, damage)
