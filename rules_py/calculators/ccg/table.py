"""`ccg.table`: a position, and steps that ask about it or act on it."""

from __future__ import annotations

from dataclasses import dataclass, field

from rules_py.calculators.ccg.reading.position import KEYS, MOST_CARDS, read_table
from rules_py.calculators.ccg.reading.steps import MOST_STEPS, take_step
from rules_py.calculators.field import Field
from rules_py.ccg.cards.lookup import lengthened
from rules_py.ccg.table.left_out import left_out
from rules_py.ccg.table.state import TableRuling
from rules_py.names import quoted
from rules_py.ruling import Json, Phrase, Step


@dataclass(frozen=True, kw_only=True)
class Answers(TableRuling):
    """One answer for each step. Its own steps are `about` the index of the one that they explain."""

    answers: tuple[Json, ...]
    last: TableRuling | None = field(repr=False)

    @property
    def latest(self) -> TableRuling:
        return self.last or self

    def _left_out(self) -> tuple[Step, ...]:
        """Once, with the last step, and of every card, in play or not."""
        steps = left_out(self.table, self.table.ids)
        return tuple(step.concerning(len(self.answers) - 1) for step in steps) if self.answers else steps


def answer(question: Field) -> Answers:
    """Take the steps in order."""
    question.only("calculator", "steps", *KEYS)
    steps = question.get("steps", []).entries(MOST_STEPS)
    table = read_table(question)
    answers: list[Json] = []
    verdicts: list[Phrase] = []
    reasons: list[Step] = []
    ruling = None
    for index, step in enumerate(steps):
        ruling, result = take_step(step, table)
        table = ruling.table
        answers.append(result)
        verdicts.append(ruling.verdict)
        reasons += [reason.concerning(index) for reason in ruling.reasons]
    return Answers(
        answers=tuple(answers),
        verdict=_joined(verdicts),
        steps=(*reasons, *_short_names(question)),
        table=table,
        focus=ruling.focus if ruling else (),
        last=ruling,
    )


def _short_names(question: Field) -> list[Step]:
    """One step for all the locations that were named without their planet: another planet may have one so named."""
    entries = [entry for row in question["locations"].entries(MOST_CARDS) for entry in row.entries(MOST_CARDS)]
    typed = dict.fromkeys(entry["card"].value for entry in entries if isinstance(entry["card"].value, str))
    read = {full: quoted(name) for name in typed if (full := lengthened(name))}
    pairs = tuple(Phrase("ccg.card.read_as", text=name, name=full) for full, name in read.items())
    return [Step("ccg.card.name:short", names=pairs, count=len(pairs))] if pairs else []


def _joined(verdicts: list[Phrase]) -> Phrase:
    """The verdicts one after another. Halving keeps the nesting shallow."""
    if len(verdicts) < 2:
        return verdicts[0] if verdicts else Phrase("ccg.setup.no_steps")
    half = len(verdicts) // 2
    return Phrase("ccg.setup.then", first=_joined(verdicts[:half]), second=_joined(verdicts[half:]))
