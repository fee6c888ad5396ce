"""What an exercise is, and the two shapes that it takes: a ruling to predict, or a task to carry out."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from rules_py.play.engine.chance import Lot
from rules_py.ruling import Phrase, Ruling, Value

if TYPE_CHECKING:
    from rules_py.ccg import Table
    from rules_py.minis import Figure, Position

_NUMBERS_OFFERED = 4


class Marking(NamedTuple):
    """What the rules make of an answer."""

    ruling: Ruling
    missed: str | None
    """The id of the rule that a wrong answer overlooked; `None` for a right one."""
    position: Position | None = None
    """The map after the answer, if the ruling does not hold it."""

    @property
    def right(self) -> bool:
        """Whether it solves the exercise."""
        return self.missed is None


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """A question, all that is needed to answer it, and its judge."""

    prompt: Phrase
    answers: Mapping[str, Phrase | str] = field(compare=False)
    """Each possible answer, with its label. On a map they are squares, as `"x,y"`."""
    judge: Callable[[str], Marking] = field(compare=False)
    is_task: bool = False
    """A task may be tried again. A prediction may not, because its ruling gives the answer away."""
    given: tuple[Phrase, ...] = ()
    figures: tuple[Figure, ...] = ()
    """The stat cards to show."""
    position: Position | None = None
    on_map: bool = False
    """Whether the answer is a square of `position`."""
    zone: tuple[tuple[int, int], ...] = ()
    dots: tuple[tuple[int, int], ...] = ()
    table: Table | None = None
    focus: tuple[str, ...] = ()
    """The ids of the pieces that it is about."""
    printed: tuple[str, ...] = ()
    """What the cards of `table` must show besides the usual: see `tables.PRINTED`."""
    standings: bool = False
    """Whether the table may show presence, and an open drain or battle, before the answer."""

    @cached_property
    def solution(self) -> str | None:
        """The first right answer."""
        return next((answer for answer in self.answers if self.judge(answer).right), None)


def prediction(
    prompt: Phrase,
    ruling: Ruling,
    truth: object,
    labels: Mapping[Any, Phrase | str],
    rule: str,
    slips: Mapping[Any, str] | None = None,
    **scene: Any,
) -> Exercise:
    """Which of the keys of `labels` is the `truth` of a ruling? A wrong one missed its rule in `slips`, else `rule`."""
    values = {str(value): value for value in labels}

    def judge(answer: str) -> Marking:
        return Marking(ruling, None if values[answer] == truth else (slips or {}).get(values[answer], rule))

    return Exercise(prompt=prompt, answers={key: labels[value] for key, value in values.items()}, judge=judge, **scene)


def yes_or_no(prompt: Phrase, ruling: Ruling, truth: bool, rule: str, **scene: Any) -> Exercise:
    """A prediction with two answers."""
    labels = {True: Phrase("exercise.yes"), False: Phrase("exercise.no")}
    return prediction(prompt, ruling, truth, labels, rule, **scene)


def how_many(
    lot: Lot,
    prompt: Phrase,
    ruling: Ruling,
    truth: int,
    rule: str,
    slips: Mapping[int, str] | None = None,
    *,
    by: int = 1,
    **scene: Any,
) -> Exercise:
    """A prediction of a number. `slips` are what overlooking a rule would give; the rest lie near, in steps of `by`."""
    first = max(truth - by * lot.number(0, _NUMBERS_OFFERED - 1), truth % by)
    near = sorted(range(first, first + by * _NUMBERS_OFFERED, by), key=lambda number: abs(number - truth))
    offered = sorted([*dict.fromkeys((truth, *(slips or ()), *near))][:_NUMBERS_OFFERED])
    return prediction(prompt, ruling, truth, {number: str(number) for number in offered}, rule, slips, **scene)


def task(prompt: Phrase, tries: Mapping[Phrase | str, Marking], **scene: Any) -> Exercise:
    """Which of these tries, each under its label, does what is asked?"""
    labels = {str(number): label for number, label in enumerate(tries)}
    return Exercise(prompt=prompt, answers=labels, judge=lambda answer: tries[labels[answer]], is_task=True, **scene)


def marked(ruling: Ruling, right: object, rule: str) -> Marking:
    """A try that is right, or else missed this rule."""
    return Marking(ruling, None if right else rule)


def stated(ruling: Ruling, key: str, **values: Value) -> Ruling:
    """The same ruling, with a verdict that answers the very question asked."""
    return replace(ruling, verdict=Phrase(key, **values))


def cited(ruling: Ruling, *rules: str) -> str:
    """The first of these rules that a ruling applied, or else the last."""
    applied = {step.rule for step in ruling.steps}
    return next((rule for rule in rules if rule in applied), rules[-1])
