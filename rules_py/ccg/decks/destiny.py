"""The exact odds of a destiny draw, and of the shot or the battle that hangs on it."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import accumulate

from rules_py.ccg.decks.contents import Makeup
from rules_py.ccg.decks.deck import Deck
from rules_py.ccg.decks.finding import Finding, Wanted, finding, finding_steps
from rules_py.ruling import Phrase, Ruling, Step


@dataclass(frozen=True)
class Drawer:
    """A player about to draw destiny: their deck, the cards known to be out of it, and their power in a battle."""

    deck: Deck = field(default_factory=Deck)
    seen: Deck = field(default_factory=Deck)
    draws: int = 1
    power: int | Fraction = 0
    starting: Deck = field(default_factory=Deck)

    @cached_property
    def unseen(self) -> Deck:
        """The cards that can still be drawn."""
        return self.deck.without(self.starting).without(self.seen)

    @property
    def drawn(self) -> int:
        """How many of the draws find a card."""
        return min(self.draws, self.unseen.size)

    @property
    def mean_total(self) -> Fraction | None:
        """The mean of all the draws together; `None` if no card is drawn."""
        mean = self.unseen.mean
        return mean * self.drawn if mean is not None and self.drawn else None

    def total_powers(self) -> dict[Fraction, Fraction]:
        """The chance of each total power, lowest first."""
        totals = self.unseen.totals(self.draws).items()
        return {self.power + total: chance for total, chance in totals} or {Fraction(self.power): Fraction(1)}


@dataclass(frozen=True)
class Hurdle:
    """A target's defense value or its immunity, and the `bonus` that is added to the total drawn against it."""

    number: int | Fraction
    bonus: int | Fraction = 0


@dataclass(frozen=True)
class BattleChances:
    """How a battle may end for the first player. A mean attrition is `None` where its causer draws nothing."""

    win: Fraction
    tie: Fraction
    lose: Fraction
    mean_attrition_caused: Fraction | None
    mean_attrition_suffered: Fraction | None


@dataclass(frozen=True, kw_only=True)
class DestinyOdds(Ruling):
    """What the draws may bring. With no card drawn, `totals` and `at_least` are empty: no draw is not a 0."""

    cards: int
    draws: int
    mean: Fraction | None
    mean_total: Fraction | None
    totals: Mapping[Fraction, Fraction]
    at_least: Mapping[Fraction, Fraction]
    needed: Fraction | None
    chance: Fraction | None
    battle: BattleChances | None
    unseen: Deck = field(repr=False)
    hit: Fraction | None = None
    beats_immunity: Fraction | None = None
    find: Finding | None = None
    makeup: Makeup | None = None
    enough: Fraction | None = field(default=None, repr=False)
    """The total from which a draw does what the verdict speaks of."""

    picture = "destiny"


def destiny_odds(
    you: Drawer,
    *,
    at_least: int | Fraction | None = None,
    against: Drawer | None = None,
    weapon: Hurdle | None = None,
    immunity: Hurdle | None = None,
    find: Wanted | None = None,
) -> DestinyOdds:
    """The odds of your draws: of each total, of reaching `at_least`, and of winning a battle `against` an opponent.

    A `weapon` hits with more than the defense value, and attrition beats an `immunity` that it merely equals.

    >>> deck = Deck.of({0: 10, 1: 20, 3: 10, 5: 20})
    >>> destiny_odds(Drawer(deck, draws=2), at_least=10).chance
    Fraction(19, 177)
    >>> battle = destiny_odds(Drawer(deck, power=4), against=Drawer(power=7, draws=0)).battle
    >>> print(battle.win, battle.tie, battle.lose)
    1/3 1/6 1/2
    >>> odds = destiny_odds(Drawer(deck), weapon=Hurdle(4, bonus=1), immunity=Hurdle(4, bonus=1))
    >>> print(odds.hit, odds.beats_immunity)
    1/3 1/2
    """
    unseen = you.unseen
    totals = unseen.totals(you.draws)
    chance = None if at_least is None else unseen.at_least(at_least, you.draws)
    steps = list(_draw_steps(you))
    verdict = Phrase("destiny.verdict.none")
    if you.mean_total is not None:
        verdict = Phrase("destiny.verdict.mean", count=you.drawn, mean=you.mean_total)
        if at_least is not None and chance is not None:
            verdict = Phrase("destiny.verdict.chance", count=you.drawn, needed=at_least, chance=chance)
            steps.append(Step("ccg.destiny.draw:chance", needed=at_least, exact=str(chance), chance=chance))
    hit = beats = found = None
    enough = None if at_least is None else Fraction(at_least)
    if immunity:
        enough = Fraction(immunity.number - immunity.bonus)
        beats = unseen.at_least(enough, you.draws)
        verdict = Phrase("destiny.verdict.immunity", chance=beats, number=immunity.number)
        steps += _hurdle_steps("immunity", immunity, beats)
    if weapon:
        hitting = {total: each for total, each in totals.items() if total + weapon.bonus > weapon.number}
        hit, enough = sum(hitting.values(), Fraction()), min(hitting, default=Fraction(max(totals, default=0) + 1))
        verdict = Phrase("destiny.verdict.hit", chance=hit, number=weapon.number)
        steps += _hurdle_steps("weapon", weapon, hit)
    if find:
        found = finding(find, unseen.size)
        verdict = found.verdict
        steps += finding_steps(found, unseen.size)
    battle = None if against is None else _battle_chances(you, against)
    if against and battle:
        verdict = Phrase("destiny.verdict.battle", win=battle.win, tie=battle.tie, lose=battle.lose)
        steps += _battle_steps(you, against, battle)
    return DestinyOdds(
        verdict=verdict,
        steps=tuple(steps),
        cards=unseen.size,
        draws=you.drawn,
        mean=unseen.mean,
        mean_total=you.mean_total,
        totals=totals,
        at_least=dict(zip(totals, _tails(totals), strict=False)),
        needed=None if at_least is None else Fraction(at_least),
        chance=chance,
        battle=battle,
        unseen=unseen,
        hit=hit,
        beats_immunity=beats,
        find=found,
        enough=enough,
    )


def _hurdle_steps(rule: str, hurdle: Hurdle, chance: Fraction) -> Iterator[Step]:
    yield Step(f"ccg.destiny.{rule}:chance", number=hurdle.number, exact=str(chance), chance=chance)
    if hurdle.bonus:
        yield Step(f"ccg.destiny.{rule}:bonus", bonus=hurdle.bonus)


def _tails(chances: Mapping[Fraction, Fraction]) -> list[Fraction]:
    """For each total in rising order, the chance of that one or a higher; then a last 0."""
    return list(accumulate(reversed(list(chances.values())), initial=Fraction()))[::-1]


def _battle_chances(you: Drawer, opponent: Drawer) -> BattleChances:
    theirs = opponent.total_powers()
    powers, tails = list(theirs), _tails(theirs)
    lose = no_win = Fraction()
    for power, chance in you.total_powers().items():
        lose += chance * tails[bisect_right(powers, power)]
        no_win += chance * tails[bisect_left(powers, power)]
    return BattleChances(1 - no_win, no_win - lose, lose, you.mean_total, opponent.mean_total)


def _draw_steps(you: Drawer) -> Iterator[Step]:
    unseen = you.unseen
    if you.starting.size:
        yield Step("ccg.destiny.starting:removed", count=you.starting.size, size=you.deck.size)
    if you.seen.size:
        yield Step("ccg.destiny.seen:removed", count=you.seen.size, size=you.deck.size - you.starting.size)
    if unseen.mean is not None:
        yield Step("ccg.destiny.draw:mean", count=unseen.size, mean=unseen.mean)
    if not you.drawn:
        yield Step("ccg.destiny.none:empty" if you.draws else "ccg.destiny.none:declined")
    elif you.drawn < you.draws:
        yield Step("ccg.destiny.none:short", draws=you.draws, count=you.drawn)
    if you.drawn > 1:
        yield Step("ccg.destiny.several:added", count=you.drawn)


def _battle_steps(you: Drawer, opponent: Drawer, battle: BattleChances) -> Iterator[Step]:
    yield Step("ccg.destiny.battle:you", power=you.power, total=_span(you))
    if opponent.drawn:
        yield Step("ccg.destiny.battle:opponent", power=opponent.power, total=_span(opponent), count=opponent.drawn)
    else:
        yield Step("ccg.destiny.none:opponent", power=opponent.power)
    yield Step("ccg.destiny.battle:compared", win=str(battle.win), tie=str(battle.tie), lose=str(battle.lose))
    if battle.mean_attrition_caused is not None:
        yield Step("ccg.destiny.battle:caused", mean=battle.mean_attrition_caused)
    if battle.mean_attrition_suffered is not None:
        yield Step("ccg.destiny.battle:suffered", mean=battle.mean_attrition_suffered)


def _span(drawer: Drawer) -> Phrase:
    powers = list(drawer.total_powers())
    if len(powers) == 1:
        return Phrase("destiny.span.one", total=powers[0])
    return Phrase("destiny.span", low=powers[0], high=powers[-1])
