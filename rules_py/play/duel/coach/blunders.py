"""A word before a plain blunder."""

from __future__ import annotations

from collections.abc import Container, Iterator
from fractions import Fraction
from typing import NamedTuple

from rules_py.ccg.effects.kinds import CancelDamage
from rules_py.play.duel.actions import PASS, WAIT, Action, Kind
from rules_py.play.duel.coach.chances import odds
from rules_py.play.duel.game import Game
from rules_py.play.duel.interrupts import is_wasted
from rules_py.play.duel.opponent import STRENGTHS, fighting, stocking
from rules_py.play.duel.opponent.seat import Seat
from rules_py.play.duel.view import seen
from rules_py.ruling import Phrase, Value

#: So little Life Force pays for next to nothing.
_SCANT = 3
#: The chance of defeat from which a battle is rash.
_RASH = Fraction(3, 4)


class Caution(NamedTuple):
    """A warning. Its `key` names the kind of blunder, and never changes."""

    key: str
    text: Phrase
    rule: str


def warning(game: Game, action: Action, given: Container[str] = ()) -> Caution | None:
    """What to say before a legal action of `game.side`, unless its key is among those already `given`."""
    seat = Seat(seen(game, game.side), STRENGTHS["veteran"])
    cautions = _omissions(seat) if action in (PASS, WAIT) else _deeds(seat, action)
    return next((caution for caution in cautions if caution.key not in given), None)


def _caution(key: str, rule: str, **values: Value) -> Caution:
    return Caution(key, Phrase(f"ccg.coach.warn.{key}", **values), rule)


def _omissions(seat: Seat) -> Iterator[Caution]:
    if drains := seat.offered(Kind.DRAIN):
        yield _caution("drain", "ccg.drain.when", place=seat.name(drains[0].to))
    if seat.offered(Kind.ACTIVATE) and stocking.activate(seat).action.amount:
        yield _caution("activate", "ccg.turn.activate")
    if seat.offered(Kind.DESTINY):
        yield _caution("destiny", "ccg.battle.destiny")


def _deeds(seat: Seat, action: Action) -> Iterator[Caution]:
    kind = action.kind
    if kind is Kind.DRAW and action.amount == seat.life:
        yield _caution("last_draw", "ccg.game.life")
    elif kind is Kind.DRAW and seat.life - action.amount <= _SCANT:
        yield _caution("deep_draw", "ccg.game.draw", life=seat.life - action.amount)
    if kind is Kind.LOSE_TOP and seat.life == 1 and seat.offered(Kind.LOSE, Kind.FORFEIT):
        yield _caution("last_loss", "ccg.game.life")
    if kind in (Kind.LOSE, Kind.LOSE_TOP) and (plays := seat.plays(CancelDamage)):
        yield _caution("cancel", "ccg.game.interrupts", card=seat.name(plays[0].card))
    if is_wasted(seat.game, action):
        yield _caution("wasted", "ccg.game.interrupts", card=seat.name(action.card))
    if kind is Kind.FORFEIT and seat.side not in seat.table.losses:
        yield _caution("immune", "ccg.battle.attrition", card=seat.name(action.card))
    if kind is Kind.ACTIVATE and action.amount == seat.view.size(seat.side, "reserve"):
        facing = any(seat.band(seat.side, site) and seat.band(seat.enemy, site) for site in seat.table.places)
        if facing and stocking.activate(seat).action != action:
            yield _caution("reserve", "ccg.battle.destiny")
    if kind is Kind.BATTLE and fighting.gain(seat, action.to) < 0:
        chance = odds(seat.game, action.to).lose
        if chance >= _RASH:
            yield _caution("battle", "ccg.battle.power", chance=chance)
