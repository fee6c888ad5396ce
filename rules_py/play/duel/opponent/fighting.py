"""Whether to fight, and the choices of a battle up to its result."""

from __future__ import annotations

from fractions import Fraction

from rules_py import ccg
from rules_py.ccg.battles.weapons import shot_at
from rules_py.ccg.decks.destiny import Hurdle
from rules_py.ccg.effects.kinds import Detain, Use
from rules_py.ccg.table.text import changes
from rules_py.play.duel.actions import Action, Kind
from rules_py.play.duel.opponent.seat import Advice, Seat, destinies
from rules_py.play.duel.opponent.worth import clash
from rules_py.ruling import Phrase

#: The least gain for which a battle is worth its risks.
_WORTH_IT = 0.5


def gain(seat: Seat, site: str) -> float:
    """What the player can expect from starting a battle at a site."""
    return clash(seat.band(seat.side, site, fresh=True), seat.band(seat.enemy, site, fresh=True))


def attack(seat: Seat) -> Advice:
    """The most promising battle."""
    best = max(seat.offered(Kind.BATTLE), key=lambda action: gain(seat, action.to), default=None)
    if best and gain(seat, best.to) >= _WORTH_IT:
        return Advice(best, Phrase("ccg.coach.hint.battle", place=seat.name(best.to)), "ccg.battle.power")
    return seat.passing(Phrase("ccg.coach.hint.no_battle"), "ccg.battle.power")


def detain(seat: Seat) -> Advice:
    """Hold back a newcomer who would make a battle go badly."""
    subject = seat.game.asked.subject
    site = seat.table.cards[subject].on or ""
    danger = clash(seat.band(seat.enemy, site, fresh=True), seat.band(seat.side, site))
    if seat.style.crafty and danger > 1 and not seat.table.has("detained", subject):
        for action in seat.plays(Detain):
            reason = Phrase("ccg.coach.hint.detain", card=seat.name(action.card), target=seat.name(subject))
            return Advice(action, reason, "ccg.game.responses")
    return seat.passing(Phrase("ccg.coach.hint.no_detain", target=seat.name(subject)), "ccg.game.responses")


def respond(seat: Seat) -> Advice:
    """Join a battle, or send away its strongest enemy, unless that would end one that is going well."""
    for action in seat.offered(Kind.REACT):
        return Advice(action, Phrase("ccg.coach.hint.react", card=seat.name(action.card)), "ccg.react.move")
    site = seat.table.disputed()
    assert site
    alone = len(seat.table.participants(site, seat.enemy)) == 1
    sendings = [each for each in seat.offered(Kind.SEND) if not alone or seat.fighter(each.to).rooted]
    if best := max(sendings, key=lambda each: (seat.fighter(each.to).rooted, seat.fighter(each.to)), default=None):
        reason = Phrase("ccg.coach.hint.send", card=seat.name(best.card), target=seat.name(best.to))
        return Advice(best, reason, "ccg.move.away")
    return seat.passing(Phrase("ccg.coach.hint.no_send"), "ccg.move.away")


def leave(seat: Seat) -> Advice:
    """Walk to the safest site."""

    def safety(action: Action) -> float:
        ours = (*seat.band(seat.side, action.to), seat.fighter(action.card))
        return -clash(seat.band(seat.enemy, action.to), ours)

    best = max((action for action in seat.offered(Kind.LEAVE) if action.to), key=safety)
    reason = Phrase("ccg.coach.hint.leave", card=seat.name(best.card), place=seat.name(best.to))
    return Advice(best, reason, "ccg.move.away")


def weapons(seat: Seat) -> Advice:
    """Claim more battle destiny, then take the best shot, while that leaves a card for the battle destiny."""
    battle, reserve = seat.table.battle, seat.view.size(seat.side, "reserve")
    assert battle
    draws = int(ccg.battle_destinies(seat.table, seat.side, battle.location).total)
    if seat.style.crafty and reserve > draws:
        for action in seat.plays(Use):
            reason = Phrase("ccg.coach.hint.more_destiny", card=seat.name(action.card))
            return Advice(action, reason, "ccg.battle.draws")
    shots = {each: _chance(seat, each) for each in seat.offered(Kind.FIRE) if each.to not in battle.hit}
    best = max(shots, key=lambda each: shots[each] * seat.fighter(each.to).worth, default=None)
    if best and shots[best] and reserve > draws:
        reason = Phrase("ccg.coach.hint.fire", card=seat.name(best.card), target=seat.name(best.to), chance=shots[best])
        return Advice(best, reason, "ccg.weapon.fire")
    return seat.passing(Phrase("ccg.coach.hint.hold_fire"), "ccg.battle.segments")


def destiny(seat: Seat) -> Advice:
    """Always."""
    return Advice(Action(Kind.DESTINY), Phrase("ccg.coach.hint.destiny"), "ccg.battle.destiny")


def _chance(seat: Seat, shot: Action) -> Fraction:
    table, weapon = seat.table, seat.game.piece(shot.card)
    line, site = shot_at(table, weapon, seat.game.piece(shot.to)), table.disputed()
    assert line
    assert site
    draws = min(line.effect.draws, seat.view.size(seat.side, "reserve"))
    bonus = line.effect.bonus + draws * sum(each.amount for each in changes(table, "weapon_destiny", site, seat.side))
    hurdle = Hurdle(ccg.defense_value(table, shot.to).total, bonus)
    return ccg.destiny_odds(ccg.Drawer(destinies(seat.view, seat.side), draws=draws), weapon=hurdle).hit or Fraction()
