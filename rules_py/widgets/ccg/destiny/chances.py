"""The table of the chance of each total or more."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction

from rules_py.ccg.decks.deck import Deck
from rules_py.markup import Markup, tag
from rules_py.widgets.kit import Screen


def chances(unseen: Deck, draws: int, screen: Screen) -> Markup | None:
    """The chance of each whole total or more: in one draw, in two, and in as many as were asked for."""
    say = screen.say
    columns = {count: unseen.totals(count) for count in sorted({1, 2, draws}) if 0 < count <= unseen.size}
    if not columns:
        return None
    heads = [say("destiny.table.total"), *(say("destiny.table.draws", count=count) for count in columns)]
    rows = [
        tag("tr", tag("th", needed, scope="row"), [_chance(totals, needed, screen) for totals in columns.values()])
        for needed in range(1, int(max(columns[max(columns)])) + 1)
    ]
    table = tag(
        "table",
        tag("caption", say("destiny.table.title")),
        tag("thead", tag("tr", [tag("th", head, scope="col") for head in heads])),
        tag("tbody", rows),
        class_="h-table h-destiny__chances h-result",
    )
    return table if rows else None


def _chance(totals: Mapping[Fraction, Fraction], needed: int, screen: Screen) -> Markup:
    chance = sum((each for total, each in totals.items() if total >= needed), Fraction())
    return tag("td", screen.say.write(chance, "%"), title=str(chance), style=f"--h-share:{round(chance * 100)}%")
