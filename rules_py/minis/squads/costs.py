"""What each figure costs its squad, and which figures may come on top of the limit."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules_py.minis.cards.figures import Figure
from rules_py.minis.effects.recruiting import Discount, Reinforce, StandIn
from rules_py.minis.effects.wording import sentence
from rules_py.minis.squads.recruiting import brought, fits, source
from rules_py.ruling import Step

#: No discount takes a cost below this.
LEAST_COST = 1


class Costs(NamedTuple):
    """The cost of one figure of each card."""

    paid: dict[Figure, int]
    stand_ins: list[Figure]
    """The cards that only hold the place of another in the squad."""
    steps: list[Step]


def costs(cards: Sequence[Figure], counted_as: Mapping[Figure, str], more: Sequence[Figure] = ()) -> Costs:
    """Different discounts add up, and copies of one count once. They hold for any `more` that join the squad later."""
    paid, stand_ins, steps = {card: card.cost for card in (*cards, *more)}, [], []
    for host, held in brought(cards, StandIn):
        if card := next((card for card in cards if card != host and fits(card, held.effect.who)), None):
            paid[card] -= paid[card] // 2
            stand_ins.append(host)
            steps.append(Step("minis.squad.points:half", source=source(host, held), name=card.label, cost=paid[card]))
        else:
            steps.append(
                Step("minis.squad.points:no_half", source=source(host, held), who=held.effect.who.predicate or "")
            )
    for discount, (host, each) in {pair[1].effect: pair for pair in brought(cards, Discount)}.items():
        cheaper = [card for card in paid if fits(card, discount.who, counted_as.get(card, ""))]
        for card in (card for card in cheaper if paid[card] > LEAST_COST):
            before, paid[card] = paid[card], max(paid[card] - discount.by, LEAST_COST)
            steps.append(
                Step(
                    "minis.squad.points:discount",
                    source=source(host, each),
                    name=card.label,
                    before=before,
                    cost=paid[card],
                )
            )
    return Costs(paid, stand_ins, steps)


def reinforcement_steps(cards: Sequence[Figure]) -> list[Step]:
    """What may be added to a squad outside its total."""
    return [
        Step("minis.squad.points:reinforcements", source=source(card, held), effect=sentence([held.effect]))
        for card, held in brought(cards, Reinforce)
    ]


def listed_reinforcements(cards: Sequence[Figure], wanted: Mapping[Figure, int]) -> list[Step]:
    """Whether a squad can bring the reinforcements that its list names. Players often list more, to choose from."""
    offers = [held.effect for _, held in brought(cards, Reinforce)]
    paid, steps = costs(cards, {}, tuple(wanted)).paid, []
    allowed = [card for card in wanted if any(fits(card, each.who) and paid[card] <= each.points for each in offers)]
    if barred := tuple(card.name for card in wanted if card not in allowed):
        steps.append(Step("minis.squad.list:not_brought", names=barred))
    if allowed:
        cost = sum(paid[card] * wanted[card] for card in allowed)
        points = sum(each.points for each in offers if any(fits(card, each.who) for card in allowed))
        key = "minis.squad.list:brought" if cost <= points else "minis.squad.list:choose"
        steps.append(Step(key, count=cost, limit=points))
    return steps
