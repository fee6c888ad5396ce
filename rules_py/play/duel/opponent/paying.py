"""What to give up, to a drain or after a battle."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from rules_py import ccg
from rules_py.ccg.effects.kinds import Borne, CancelDamage
from rules_py.ccg.table.state import Losses
from rules_py.play.duel.actions import Action, Kind
from rules_py.play.duel.opponent.seat import Advice, Seat
from rules_py.ruling import Phrase

#: Down to this Life Force, a good card in hand is worth more than an unknown one in a pile.
_COMFORT = 9
#: No more characters than these are weighed in every combination.
_MOST_WEIGHED = 7


def lose(seat: Seat) -> Advice:
    """A poor card in hand; else the top of a pile, the Force Pile last; and the hand again when Life Force is low."""
    poorest = min(seat.offered(Kind.LOSE), key=lambda action: _use(seat, action.card), default=None)
    if poorest and seat.life <= (_COMFORT if seat.style.crafty else _COMFORT // 3):
        reason = Phrase("ccg.coach.hint.lose.hand", card=seat.name(poorest.card), life=seat.life)
        return Advice(poorest, reason, "ccg.game.life")
    if poorest and seat.style.crafty and _use(seat, poorest.card) < 1:
        return Advice(poorest, Phrase("ccg.coach.hint.lose.spare", card=seat.name(poorest.card)), "ccg.game.life")
    top = min(seat.offered(Kind.LOSE_TOP), key=lambda action: ("used", "reserve", "force").index(action.pile))
    return Advice(top, Phrase(f"ccg.coach.hint.lose.{top.pile}"), "ccg.game.life")


def settle(seat: Seat) -> Advice:
    """One step of the cheapest way to pay all that a battle asks."""
    owed = seat.table.losses.get(seat.side)
    if not owed:
        return seat.passing(Phrase("ccg.coach.hint.immune"), "ccg.battle.attrition")
    for action in seat.plays(CancelDamage):
        return Advice(action, Phrase("ccg.coach.hint.cancel", card=seat.name(action.card)), "ccg.game.interrupts")
    values = {each.card: float(ccg.forfeit_value(seat.table, each.card).total) for each in seat.offered(Kind.FORFEIT)}
    going = min(_payments(seat, owed, values), key=lambda cards: _price(seat, owed, values, cards), default=(*values,))
    if not going:
        return lose(seat)
    card = max(going, key=lambda id: (id in owed.hit, values[id] - seat.card(id).forfeit, -values[id]))
    why = "hit" if card in owed.hit else "attrition" if owed.attrition and card not in owed.immune else "damage"
    reason = Phrase(f"ccg.coach.hint.forfeit.{why}", card=seat.name(card), value=int(values[card]))
    return Advice(Action(Kind.FORFEIT, card), reason, "ccg.weapon.fire" if why == "hit" else f"ccg.battle.{why}")


def _payments(seat: Seat, owed: Losses, values: dict[str, float]) -> Iterator[tuple[str, ...]]:
    """The sets of forfeits that leave nothing to pay but damage."""
    hit = tuple(id for id in values if id in owed.hit)
    others = sorted((id for id in values if id not in hit), key=seat.fighter)[:_MOST_WEIGHED]
    for count in range(len(others) + 1):
        for more in combinations(others, count):
            going = hit + more
            if sum(values[id] for id in going) >= owed.attrition or owed.immune.issuperset(values.keys() - going):
                yield going


def _price(seat: Seat, owed: Losses, values: dict[str, float], going: tuple[str, ...]) -> float:
    """Force is dearer as it runs out, and the last card is beyond price."""
    unpaid, stock = max(0, owed.damage - sum(values[id] for id in going)), seat.life + len(seat.view.hand)
    cards = sum(seat.fighter(id).worth + 0.5 * len(seat.table.gear(id)) for id in going)
    return cards + unpaid * (100 if unpaid >= stock else 0.8 + 3 / (stock - unpaid))


def _use(seat: Seat, id: str) -> float:
    """How much a card in hand promises: below 1, less than an unknown one."""
    if seat.view.cards[id].has("site"):
        return 1.2
    card = seat.card(id)
    if card.fights:
        return seat.fighter(id).worth if card.deploy < seat.life else 0
    if card.effects(CancelDamage):
        return 1.5
    if card.effects(Borne):
        return 1.1 if card.copies else 0.7
    return 0.9 / sum(seat.name(other) == card.name for other in seat.view.hand)
