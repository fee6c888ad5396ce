"""`[[card-counts]]` says how many figures this build has, and how many of them the rules apply in full."""

from __future__ import annotations

from typing import NamedTuple

from mkdocs.structure.pages import Page

from rules_py.markup import Markup, join, tag
from rules_py.minis.cards import pool
from rules_py.minis.cards.details import not_applied
from rules_py.minis.effects.details import COMMANDER_EFFECT
from rules_py.play.skirmish.playable import is_playable
from rules_site.part import Part

_MARK = "[[card-counts]]"


class Counts(NamedTuple):
    """Numbers of figures."""

    figures: int
    applied: int
    """With every ability and Force power applied, a commander effect aside."""
    playable: int


def counts() -> Counts:
    """Count the cards that this copy has."""
    cards = pool.all_figures()
    applied = sum(set(not_applied(card)) <= {COMMANDER_EFFECT} for card in cards)
    return Counts(len(cards), applied, sum(map(is_playable, cards)))


class CardCounts(Part):
    """Places the counts."""

    def content(self, html: str, page: Page) -> str:
        if _MARK not in (page.markdown or ""):
            return html
        return html.replace(f"<p>{_MARK}</p>", self._table(page))

    def _table(self, page: Page) -> Markup:
        say, found = self.site.say(page), counts()
        labels = (say("pool.counts.figures"), say("pool.counts.applied"), say("pool.counts.playable"))
        rows = [
            tag("tr", tag("td", label), tag("td", say.write(count), data_count=name))
            for (name, count), label in zip(found._asdict().items(), labels, strict=True)
        ]
        heads = tag("tr", tag("th", say("pool.counts.game")), tag("th", say("pool.counts.number")))
        extent = say("pool.counts.whole") if pool.is_whole() else say("pool.counts.core")
        return join(tag("p", extent), tag("table", tag("thead", heads), tag("tbody", rows)))
