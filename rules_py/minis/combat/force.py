"""Force points, and the saves that they can reroll."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rules_py.minis.abilities.printed import ability
from rules_py.minis.cards.commanding import EFFECTS, PALPATINE, obeys
from rules_py.minis.cards.figures import Figure, unapplied
from rules_py.minis.dice import D20, SAVE, checked, succeeds
from rules_py.minis.movement.mover import FORCE_MOVE
from rules_py.names import quoted
from rules_py.ruling import InputError, Phrase, Ruling, Step

#: The Force points that each use costs. Any figure with points can reroll or move; the rest are Force powers.
FORCE_COSTS = {
    "reroll": 1,
    "move": 1,
    "Blaster Barrage": 1,
    "Force Grip": 1,
    "Force Leap": 1,
    "Force Lightning": 2,
    "Force Storm": 2,
    "Heal": 2,
    "Lightsaber Sweep": 1,
}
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
) -> Spending:
    """Spend Force points on a `reroll`, on a longer `move`, or on a Force power, by its name.

    `points` is what the figure has left, all of them by default. `spent` holds the `source` of what it has already
    spent in this turn. `palpatine` is the Emperor's points, if he commands it; `spirit` is whether Force Spirit is
    with it.

    >>> from rules_py.minis import figure
    >>> spend_force(figure("Han Solo"), "reroll").points_left
    0
    >>> spend_force(figure("Obi-Wan Kenobi"), "Heal 20", spent=["own"]).legal
    False
    """
    name = ability(use).name
    if name not in FORCE_COSTS:
        raise InputError("use", Phrase("input.choice", value=quoted(use), options=tuple(FORCE_COSTS)))
    cost, own = FORCE_COSTS[name], figure.force if points is None else points
    source = None
    if name not in _OPEN_TO_ALL and not figure.has(name):
        steps = [Step("minis.ability.special:lacks", name=figure.label, ability=name)]
    else:
        steps = [Step(_OPEN_TO_ALL[name], count=FORCE_MOVE)] if name in _OPEN_TO_ALL else []
        source, why = _source(figure, cost, own, palpatine, spent, spirit)
        steps += why
    stock = palpatine if source == BORROWED and palpatine else own
    left = stock - cost if source else own
    return Spending(
        verdict=Phrase("minis.force.verdict.spent", count=cost, left=left)
        if source
        else Phrase("minis.force.verdict.no"),
        steps=(*steps, *unapplied(figure, {name, "Hand of the Emperor"} if palpatine is not None else {name})),
        legal=source is not None,
        cost=cost,
        source=source,
        points_left=left,
    )


def renewed(figure: Figure, points: int) -> int:
    """A figure's Force points as it activates. Force Renewal may take them past its rating."""
    return points + figure.amount("Force Renewal")


def inherited(fallen: Figure, heir: Figure) -> int:
    """The Force points that Force Spirit leaves to an ally, who must have a Force rating."""
    return fallen.amount("Force Spirit") if heir.force else 0


def _source(
    figure: Figure, cost: int, own: int, palpatine: int | None, spent: Sequence[str], spirit: bool
) -> tuple[str | None, list[Step]]:
    """The stock that pays, its own before the Emperor's, and why. Two stocks are never pooled."""
    stocks, steps = {OWN: own}, []
    if palpatine is not None and obeys(figure, Figure(PALPATINE, commander=True)):
        stocks[BORROWED] = palpatine
        steps.append(Step("minis.commander.effects:applies", commander=PALPATINE, effect=EFFECTS[PALPATINE].wording))
    hand = figure.has("Hand of the Emperor") and BORROWED in stocks
    if hand:
        steps.append(Step("minis.force.points:hand"))
    if spirit:
        steps.append(Step("minis.force.points:spirit"))
    usable = [each for each in stocks if (spent.count(each) if hand else len(spent)) < 1 + spirit]
    if not usable:
        return None, [*steps, Step("minis.force.points:once")]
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
