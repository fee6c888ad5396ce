"""Force points, and the saves that they can reroll."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from rules_py.minis.abilities.printed import ability, every_row, row_of
from rules_py.minis.cards.commanding import order
from rules_py.minis.cards.core import figure as printed_card
from rules_py.minis.cards.figures import Figure, unapplied
from rules_py.minis.cards.in_force import Effects, effects_of
from rules_py.minis.cards.released import PALPATINE
from rules_py.minis.cards.telling import accounts, described, lacking
from rules_py.minis.combat.uses import part_of
from rules_py.minis.combat.wounds import may_answer
from rules_py.minis.dice import D20, SAVE, checked, succeeds
from rules_py.minis.effects.deeds import Bequeath, Bestow, Cancel
from rules_py.minis.effects.kinds import On, Paid, Set, Use
from rules_py.minis.effects.rows import Held, Row
from rules_py.minis.effects.terms import Act, Stat
from rules_py.minis.movement.mover import FORCE_MOVE
from rules_py.names import quoted
from rules_py.ruling import InputError, Phrase, Ruling, Step

#: The Force points that a reroll or a longer move costs. Any figure with points can buy those.
FORCE_COST = 1
OWN, BORROWED = "own", "borrowed"
_OPEN_TO_ALL = {"reroll": "minis.force.points:reroll", "move": "minis.force.points:move"}


@dataclass(frozen=True, kw_only=True)
class Spending(Ruling):
    """Whether Force points can be spent, whose they are (`own` or `borrowed`), and what that stock has left."""

    legal: bool
    cost: int
    source: str | None
    points_left: int

    @property
    def succeeded(self) -> bool:
        return self.legal


def spend_force(
    figure: Figure,
    use: str,
    *,
    points: int | None = None,
    spent: Sequence[str] = (),
    palpatine: int | None = None,
    spirit: bool = False,
    lender: Figure | None = None,
) -> Spending:
    """Spend Force points on a `reroll`, on a longer `move`, or on a Force power, by its name.

    `points` is what the figure has left, all of them by default. `spent` holds the `source` of what it has already
    spent in this turn. `lender` is an ally who may lend it points, with what he has left as his `force`;
    `palpatine` is short for the Emperor with so many. `spirit` is whether Force Spirit is with it.

    >>> from rules_py.minis import figure
    >>> spend_force(figure("Han Solo"), "reroll").points_left
    0
    >>> spend_force(figure("Obi-Wan Kenobi"), "Heal 20", spent=["own"]).legal
    False
    """
    name, costs = ability(use).name, _usual_costs()
    if name not in costs:
        raise InputError("use", Phrase("input.choice", value=quoted(use), options=tuple(costs)))
    if palpatine is not None:
        lender = printed_card(PALPATINE, force=palpatine)
    effects = effects_of(figure, [lender], other=lender) if lender else effects_of(figure)
    power = part_of(effects, use, Use)
    cost = power.effect.force if power else _price(row_of(use, power=True)) or costs[name]
    stocks = {OWN: figure.force if points is None else points}
    steps, source = [Step(_OPEN_TO_ALL[name], count=FORCE_MOVE)] if name in _OPEN_TO_ALL else [], None
    bars = (Act.SPEND_FORCE, Act.KEEP_FORCE, *[Act.SPEND_PLAINLY] * (name in _OPEN_TO_ALL))
    if not power and name not in _OPEN_TO_ALL:
        steps.append(lacking(figure, use))
    elif any(map(effects.forbids, bars)):
        steps += accounts(effects, "minis.ability.defense", *bars)
    else:
        if lender and (loan := _loan(effects, lender)):
            stocks[BORROWED] = lender.force
            steps.append(loan)
        source, why = _source(effects, cost, stocks, spent, spirit)
        steps += why
    left = stocks[source] - cost if source else stocks[OWN]
    applied = {name, *effects.names(Stat.SPENDS, *bars, *[Act.SPEND_BOTH_STOCKS] * bool(lender))}
    return Spending(
        verdict=Phrase("minis.force.verdict.spent" if source else "minis.force.verdict.no", count=cost, left=left),
        steps=(*steps, *unapplied(figure, applied)),
        legal=source is not None,
        cost=cost,
        source=source,
        points_left=left,
    )


def starting_points(figure: Effects) -> int:
    """The Force points that a figure has when the game begins."""
    return figure.total(Stat.FORCE, figure.figure.force)


def renewed(figure: Effects, points: int) -> int:
    """A figure's Force points as it activates. What it gains then may take them past its rating."""
    if figure.forbids(Act.KEEP_FORCE):
        return 0
    return max(points + figure.bonus(Stat.RENEWAL) - figure.base(Stat.DRAIN, 0), 0)


def inherited(bequest: Bequeath, heir: Figure) -> int:
    """The Force points that a fallen figure leaves to an ally, who must have a Force rating."""
    return bequest.points if heir.force else 0


def cancels(figure: Effects, user: Effects) -> list[Held[Paid]]:
    """The powers with which a figure could cancel one that an enemy within their reach is using."""
    return figure.paid(Cancel) if Paid in figure.held and may_answer(figure, user) else []


@cache
def _usual_costs() -> dict[str, int]:
    """All that Force points can buy, by name, with the cost of its first version."""
    costs = dict.fromkeys(_OPEN_TO_ALL, FORCE_COST)
    for row in filter(_price, every_row()):
        costs.setdefault(ability(row.printed).name, _price(row))
    return costs


def _price(row: Row | None) -> int:
    return next((word.force for word in (row.words() if row else ()) if isinstance(word, Use)), 0)


def _loan(figure: Effects, lender: Figure) -> Step | None:
    """Why a figure may spend another's points, if it may. One whom the lender could pick is taken to be picked."""
    if figure.allows(Act.BORROW_FORCE):
        return order(lender)
    if hand := figure.allows(Act.SPEND_BOTH_STOCKS):
        return described(hand)
    for held in effects_of(lender).every(On):
        gift = held.effect.effect
        if isinstance(gift, Bestow) and Act.SHARE_FORCE in gift.words() and figure.holds(gift.who):
            return described(held)
    return None


def _source(
    figure: Effects, cost: int, stocks: dict[str, int], spent: Sequence[str], spirit: bool
) -> tuple[str | None, list[Step]]:
    """The stock that pays, its own before a commander's, and why. Two stocks are never pooled."""
    both = figure.allows(Act.SPEND_BOTH_STOCKS) if BORROWED in stocks else None
    steps = [Step("minis.force.points:both", ability=both.label)] if both else []
    if spirit:
        steps.append(Step("minis.force.points:spirit"))
    steps += [described(each) for each in figure.active(Set, Stat.SPENDS)]
    most = figure.base(Stat.SPENDS, 1) + spirit
    usable = [each for each in stocks if (spent.count(each) if both else len(spent)) < most]
    if not usable:
        key = "minis.force.points:often" if figure.about(Stat.SPENDS) else "minis.force.points:once"
        return None, [*steps, Step(key, count=most)]
    for source in usable:
        if stocks[source] >= cost:
            key = "minis.force.points:own" if source == OWN else "minis.force.points:borrowed"
            return source, [*steps, Step(key, count=cost, points=stocks[source])]
    return None, [*steps, Step("minis.force.points:short", count=cost, points=max(map(stocks.__getitem__, usable)))]


@dataclass(frozen=True, kw_only=True)
class Save(Ruling):
    """Whether a save succeeds, and the roll that counted."""

    saved: bool
    roll: int

    @property
    def succeeded(self) -> bool:
        return self.saved


def save(roll: int, needed: int = SAVE, *, reroll: int | None = None, wants_to_fail: bool = False) -> Save:
    """A save succeeds when the d20 reaches the number that the ability prints. `reroll` is bought with a Force point.

    >>> save(11).saved, save(10).saved, save(9, reroll=3).roll
    (True, False, 3)
    """
    steps = [Step("minis.force.save:compulsory")] if wants_to_fail else []
    checked(roll)
    if reroll is not None:
        steps.append(Step("minis.force.reroll:stands", first=roll, second=checked(reroll, "reroll")))
        roll = reroll
    saved = succeeds(roll, needed)
    if saved == (roll >= needed):
        steps.append(Step("minis.force.save:made" if saved else "minis.force.save:failed", roll=roll, needed=needed))
    else:
        steps.append(Step("minis.force.save:natural", highest=D20))
    verdict = Phrase("minis.force.verdict.saved" if saved else "minis.force.verdict.failed")
    return Save(verdict=verdict, steps=tuple(steps), saved=saved, roll=roll)
