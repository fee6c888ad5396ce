"""The computer player. It is handed a player's `View`, so nothing that is hidden can sway it."""

from __future__ import annotations

from rules_py.play.duel.actions import Action, Kind
from rules_py.play.duel.game import Game, Topic
from rules_py.play.duel.opponent import fighting, paying, placing, stocking
from rules_py.play.duel.opponent.seat import Advice, Seat, Strength
from rules_py.play.duel.view import seen
from rules_py.ruling import Phrase

#: How the computer plays at each strength, the weaker first.
STRENGTHS = {
    "cadet": Strength(caution=0, hand=4, crafty=False),
    "veteran": Strength(caution=0.5, hand=7, crafty=True),
}
_PHASES = {
    "activate": stocking.activate,
    "control": placing.drain,
    "deploy": placing.deploy,
    "battle": fighting.attack,
    "move": placing.move,
    "draw": stocking.draw,
}
_TOPICS = {
    Topic.START: placing.begin,
    Topic.DEPLOYED: fighting.detain,
    Topic.LOSS: paying.lose,
    Topic.BATTLE: fighting.respond,
    Topic.SENT_AWAY: fighting.leave,
    Topic.WEAPONS: fighting.weapons,
    Topic.DESTINY: fighting.destiny,
    Topic.DAMAGE: paying.settle,
    Topic.RETRIEVAL: stocking.retrieve,
}


def choose(game: Game, strength: str) -> Action:
    """The action that the computer takes for `game.side`, at one of the `STRENGTHS`. The game must not be over."""
    return advise(game, strength).action


def advise(game: Game, strength: str) -> Advice:
    """The same choice, with its reason."""
    seat = Seat(seen(game, game.side), STRENGTHS[strength])
    if game.asked.topic is not Topic.PHASE:
        return _TOPICS[game.asked.topic](seat)
    if advice := stocking.reinforce(seat):
        return advice
    if seat.offered(Kind.WAIT) or game.side != game.active:
        return seat.passing(Phrase("ccg.coach.hint.wait"), "ccg.game.interrupts")
    return _PHASES[game.table.phase or ""](seat)
