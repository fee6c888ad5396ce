"""`[[card-counts]]` and `[[ccg-counts]]` say how many cards this build has, and how much of them the rules apply."""

from __future__ import annotations

from typing import NamedTuple

from mkdocs.structure.pages import Page

from rules_py.ccg.cards import pool as ccg_pool
from rules_py.markup import Markup, join, tag
from rules_py.minis.cards import pool
from rules_py.minis.cards.details import not_applied
from rules_py.minis.effects.details import COMMANDER_EFFECT
from rules_py.play.skirmish.playable import is_playable
from rules_py.ruling import Phrase
from rules_site.part import Part

_FIGURES, _CCG = "[[card-counts]]", "[[ccg-counts]]"
_ON_TABLE = ("character", "starship", "vehicle", "location")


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


class TextCounts(NamedTuple):
    """Numbers of CCG cards."""

    cards: int
    on_table: int
    """Characters, craft and locations, of which the next two are shares."""
    wholly: int
    partly: int
    """With at least a part of their text applied."""


def text_counts() -> TextCounts:
    """Count the CCG cards that this copy has."""
    cards = ccg_pool.listings()
    applied = [each.card.text_applied for each in cards if each.category in _ON_TABLE]
    return TextCounts(len(cards), len(applied), applied.count("all"), len(applied) - applied.count("none"))


class CardCounts(Part):
    """Places the counts."""

    def content(self, html: str, page: Page) -> str:
        if _FIGURES in (page.markdown or ""):
            extent = Phrase("pool.counts.whole" if pool.is_whole() else "pool.counts.core")
            table = self._table(
                page, extent, (Phrase("pool.counts.game"), Phrase("pool.counts.number")), counts()._asdict()
            )
            html = html.replace(f"<p>{_FIGURES}</p>", table)
        if _CCG in (page.markdown or ""):
            extent = Phrase("pool.counts.ccg.whole" if ccg_pool.is_whole() else "pool.counts.ccg.core")
            table = self._table(
                page,
                extent,
                (Phrase("pool.counts.ccg.game"), Phrase("pool.counts.ccg.number")),
                text_counts()._asdict(),
            )
            html = html.replace(f"<p>{_CCG}</p>", table)
        return html

    def _table(self, page: Page, extent: Phrase, headings: tuple[Phrase, Phrase], found: dict[str, int]) -> Markup:
        say = self.site.say(page)
        rows = [
            tag("tr", tag("td", say(f"pool.counts.{name}")), tag("td", say.write(count), data_count=name))
            for name, count in found.items()
        ]
        heads = tag("tr", [tag("th", say(each)) for each in headings])
        return join(tag("p", say(extent)), tag("table", tag("thead", heads), tag("tbody", rows)))
