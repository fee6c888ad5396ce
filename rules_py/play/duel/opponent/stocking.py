"""Activating, drawing and retrieving."""

from __future__ import annotations

from rules_py import ccg
from rules_py.ccg.effects.kinds import Detain, Retrieve
from rules_py.ccg.table.viewpoint import Viewpoint
from rules_py.play.duel.actions import Action, Kind
from rules_py.play.duel.opponent.seat import Advice, Seat
from rules_py.ruling import Phrase

#: The Life Force below which a drawn card is more missed in the piles than welcome in the hand.
_LOW = 7
#: The Force that a turn can use, and the cards to leave for a battle's draws.
_PLENTY, _FOR_DESTINY = 4, 2


def activate(seat: Seat) -> Advice:
    """All, but for a card or two to draw as destiny."""
    most, reserve = len(seat.offered(Kind.ACTIVATE)), seat.view.size(seat.side, "reserve")
    armies = {piece.card.side for piece in seat.table.pieces}
    amount = most
    if seat.style.crafty and {seat.side, seat.enemy} <= armies:
        amount = min(most, max(reserve - _FOR_DESTINY, min(reserve - 1, _PLENTY - seat.force), int(not seat.force)))
    if not amount:
        return seat.passing(Phrase("ccg.coach.hint.activate.none"), "ccg.battle.destiny")
    reason = Phrase(f"ccg.coach.hint.activate.{'all' if amount == most else 'some'}", amount=amount)
    return Advice(Action(Kind.ACTIVATE, amount=amount), reason, "ccg.turn.activate")


def draw(seat: Seat) -> Advice:
    """Refill the hand, while Life Force allows it and no Force is being saved."""
    spare = seat.life - max(_LOW, seat.toll(seat.enemy) + 1)
    wanted = seat.style.hand - len(seat.view.hand)
    if seat.style.crafty and not seat.held("character"):
        wanted = max(wanted, 3)
    saved, reason = 0, Phrase("ccg.coach.hint.draw.full")
    if seat.style.crafty:
        dearest = max(seat.held("character"), key=lambda id: seat.card(id).deploy, default=None)
        if any(seat.card(id).effects(Detain) for id in seat.held("interrupt")):
            saved, reason = 1, Phrase("ccg.coach.hint.draw.respond")
        if dearest and (short := seat.card(dearest).deploy + ccg.BATTLE_COST - seat.income[seat.side]) > saved:
            saved, reason = short, Phrase("ccg.coach.hint.draw.save", card=seat.name(dearest))
    amount = min(len(seat.offered(Kind.DRAW)) - saved, wanted, spare)
    if amount > 0:
        reason = Phrase("ccg.coach.hint.draw.some", count=amount)
        return Advice(Action(Kind.DRAW, amount=amount), reason, "ccg.game.draw")
    return seat.passing(Phrase("ccg.coach.hint.draw.low", life=seat.life) if spare <= 0 else reason, "ccg.game.draw")


def reinforce(seat: Seat) -> Advice | None:
    """Retrieve once two cards or more could come back. Every card of a Lost Pile was seen on its way there."""
    for action in seat.plays(Retrieve) if seat.style.crafty and seat.view.size(seat.side, "reserve") else ():
        source, (text,) = seat.game.piece(action.card), seat.card(action.card).effects(Retrieve)
        lost = (seat.game.piece(id) for id in seat.game.piles[seat.side].lost if seat.view.cards[id].has("character"))
        if sum(Viewpoint.of(seat.table, source, piece).means(text.who, piece) for piece in lost) > 1:
            return Advice(action, Phrase("ccg.coach.hint.reinforce", card=seat.name(action.card)), "ccg.game.retrieve")
    return None


def retrieve(seat: Seat) -> Advice:
    """The best of the cards on offer."""
    best = max(seat.offered(Kind.RETRIEVE), key=lambda action: seat.fighter(action.card))
    return Advice(best, Phrase("ccg.coach.hint.retrieve", card=seat.name(best.card)), "ccg.game.retrieve")
