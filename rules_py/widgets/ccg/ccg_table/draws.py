"""The controls in which the reader types the destinies that they drew."""

from __future__ import annotations

from collections.abc import Sequence

from rules_py.calculators.ccg.reading.cards import read_destiny
from rules_py.calculators.ccg.reading.steps import MOST_DRAWS
from rules_py.calculators.field import Field
from rules_py.ccg.effects.terms import Number
from rules_py.markup import Markup, tag
from rules_py.widgets.kit import Screen


def draw_inputs(
    screen: Screen, name: str, label: str, count: int, drawn: Sequence[Number] = (), **attributes: object
) -> Markup:
    """A control for each draw. A destiny may be a fraction."""
    say, controls = screen.say, []
    for at, each in enumerate(_names(name, count)):
        numbered = say("table.draw", label=label, number=at + 1) if count > 1 else label
        value = f"{float(drawn[at]):g}" if at < len(drawn) else ""
        controls.append(screen.number_input(each, numbered, value, inputmode="decimal", **attributes))
    return tag("div", controls, class_="h-ccg__draws")


def typed_draws(fields: Field, name: str, count: int) -> list[Number]:
    """What they hold. An empty one is no draw, which is not a 0."""
    typed = (fields.get(each, "") for each in _names(name, count))
    return [read_destiny(entry) for entry in typed if entry.text(blank=True).strip()]


def _names(name: str, count: int) -> list[str]:
    return [f"{name}-{at + 1}" if at else name for at in range(min(count, MOST_DRAWS))]
