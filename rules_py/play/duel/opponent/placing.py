"""Where to stand: sites, drains, deployments and moves."""

from __future__ import annotations

from collections.abc import Iterator

from rules_py import ccg
from rules_py.ccg.battles.strength import draws_destiny
from rules_py.ccg.cards.printed import Location
from rules_py.ccg.effects.kinds import Weapon
from rules_py.play.duel.actions import Action, Kind
from rules_py.play.duel.opponent.seat import Advice, Seat
from rules_py.play.duel.opponent.worth import HERO, Band, clash, strangers
from rules_py.ruling import Phrase

#: For how many turns a drain is counted on.
_HORIZON = 2.2
#: What a card is worth in hand, where it can still be lost in place of Life Force.
_IN_HAND = 0.5


def begin(seat: Seat) -> Advice:
    """The site with the most icons of one's own."""

    def icons(action: Action) -> int:
        site = seat.view.cards[action.card]
        assert isinstance(site, Location)
        return site.icons(seat.side)

    best = max(seat.offered(Kind.START), key=icons)
    return Advice(best, Phrase("ccg.coach.hint.start", place=seat.name(best.card)), "ccg.turn.activate")


def drain(seat: Seat) -> Advice:
    """Everywhere, with any bonus."""
    best = max(seat.offered(Kind.DRAIN), key=lambda action: bool(action.card), default=None)
    if not best:
        return seat.passing(Phrase("ccg.coach.hint.wait"), "ccg.game.interrupts")
    return Advice(best, Phrase("ccg.coach.hint.drain", place=seat.name(best.to)), "ccg.drain.when")


def deploy(seat: Seat) -> Advice:
    """Sites, then characters, then weapons."""
    keep = Phrase("ccg.coach.hint.keep")
    return _lay(seat) or _character(seat) or _arm(seat) or seat.passing(keep, "ccg.deploy.cost")


def move(seat: Seat) -> Advice:
    """The step, alone or with the whole band, that most betters both sites."""
    best, gain = None, 0.4
    moves = seat.offered(Kind.MOVE) if seat.style.crafty else []
    for action in moves:
        origin = seat.table.cards[action.card].on or ""
        party = [each.card for each in moves if each.to == action.to and seat.table.cards[each.card].on == origin]
        here, there = seat.band(seat.side, origin), seat.band(seat.side, action.to)
        before = _standing(seat, origin, here) + _standing(seat, action.to, there)
        for group in [[action.card], *([party] if 1 < len(party) * ccg.MOVE_COST <= seat.force else [])]:
            left = (each.id for each in seat.table.on(origin) if each.card.side == seat.side and each.id not in group)
            after = _standing(seat, origin, tuple(map(seat.fighter, left)))
            after += _standing(seat, action.to, (*there, *map(seat.fighter, group)))
            if (change := after - before - 0.1 * len(group)) > gain:
                best, gain = action, change
    if not best:
        return seat.passing(Phrase("ccg.coach.hint.stay"), "ccg.move.landspeed")
    origin = seat.table.cards[best.card].on or ""
    threatened = clash(seat.band(seat.enemy, origin), seat.band(seat.side, origin)) > 0
    why = "flee" if threatened else _purpose(seat, best.to)
    reason = Phrase(f"ccg.coach.hint.move.{why}", card=seat.name(best.card), place=seat.name(best.to))
    return Advice(best, reason, "ccg.move.landspeed")


def _purpose(seat: Seat, site: str) -> str:
    return "join" if seat.band(seat.side, site) else "block" if seat.band(seat.enemy, site) else "drain"


def _standing(seat: Seat, site: str, ours: Band) -> float:
    """What it is worth to end the turn with this band at a site."""
    theirs = seat.band(seat.enemy, site)
    if not ours:
        return -_HORIZON * seat.drains[seat.enemy, site] if theirs else 0
    purse = seat.view.size(seat.enemy, "force") + seat.income[seat.enemy] - ccg.BATTLE_COST
    coming = strangers(min(purse, seat.view.size(seat.enemy, "hand"), seat.view.life_force(seat.enemy) - 1))
    danger = max(0, clash(theirs, ours))
    danger += seat.style.caution * max(0, clash(theirs + coming, ours) - danger)
    return (0 if theirs else _HORIZON * seat.drains[seat.side, site]) - 0.8 * danger


def _prospect(seat: Seat, site: str, added: Band, force: int) -> float:
    """What a site is worth with these newcomers, and with the battle that the Force left over allows."""
    standing = _standing(seat, site, seat.band(seat.side, site) + added)
    if force < ccg.BATTLE_COST:
        return standing
    fighters = seat.band(seat.side, site, fresh=True) + added
    return standing + max(0, clash(fighters, seat.band(seat.enemy, site)))


def _parties(seat: Seat, first: Action) -> Iterator[tuple[Band, int]]:
    """A character alone, then with each further one that the Force allows, and the Force that is then left."""
    party: Band = (seat.fighter(first.card),)
    force = seat.force - seat.cost(first)
    yield party, force
    others = [id for id in seat.held("character") if id != first.card and seat.style.crafty]
    for id in sorted(others, key=seat.fighter, reverse=True):
        led = any(each.ability >= HERO for each in party + seat.band(seat.side, first.to))
        cost = 0 if led and seat.fighter(id).follows else seat.card(id).deploy
        if cost <= force and seat.fighter(id).worth <= party[0].worth:
            party, force = (*party, seat.fighter(id)), force - cost
            yield party, force


def _character(seat: Seat) -> Advice | None:
    best, gain = None, 0.0
    ways = {(seat.name(each.card), each.to): each for each in reversed(seat.offered(Kind.DEPLOY))}
    before = {site: _prospect(seat, site, (), seat.force) for site in seat.table.places}
    for action in (each for each in ways.values() if each.to in before):
        for party, force in _parties(seat, action):
            change = _prospect(seat, action.to, party, force) - before[action.to]
            change += sum(0.3 * each.worth - _IN_HAND for each in party)
            if (rate := change / (2 + seat.force - force)) > gain:
                best, gain = action, rate
    if not best:
        return None
    why, ours = _purpose(seat, best.to), seat.band(seat.side, best.to)
    ability, newcomer = sum(each.ability for each in ours), seat.fighter(best.card)
    if clash((*ours, newcomer), seat.band(seat.enemy, best.to)) > 1:
        why = "attack"
    elif ours and draws_destiny(ability + newcomer.ability) and not draws_destiny(ability):
        why = "destiny"
    reason = Phrase(f"ccg.coach.hint.deploy.{why}", card=seat.name(best.card), place=seat.name(best.to))
    return Advice(best, reason, "ccg.drain.when" if why in ("drain", "block") else "ccg.battle.power")


def _lay(seat: Seat) -> Advice | None:
    """A site goes beside one's own characters, and away from the opponent's."""
    row = list(seat.table.places)

    def company(action: Action) -> int:
        beside = row[max(0, action.amount - 1) : action.amount + 1]
        return sum(len(seat.band(seat.side, site)) - len(seat.band(seat.enemy, site)) for site in beside)

    best = max(seat.offered(Kind.LAY), key=company, default=None)
    return best and Advice(best, Phrase("ccg.coach.hint.lay", place=seat.name(best.card)), "ccg.game.sites")


def _arm(seat: Seat) -> Advice | None:
    """A weapon that is free, or that can be fired this turn."""
    for action in seat.offered(Kind.DEPLOY):
        bearer = seat.table.cards.get(action.to)
        if not bearer:
            continue
        shot = max(text.cost if isinstance(text.cost, int) else 0 for text in seat.card(action.card).effects(Weapon))
        price, facing = seat.cost(action) + shot, seat.band(seat.enemy, bearer.on or "")
        if not price or (facing and not seat.table.gear(bearer.id) and price + ccg.BATTLE_COST <= seat.force):
            reason = Phrase("ccg.coach.hint.arm", card=seat.name(action.card), bearer=seat.name(action.to))
            return Advice(action, reason, "ccg.weapon.deploy")
    return None
