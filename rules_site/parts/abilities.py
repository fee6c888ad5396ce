"""`[[abilities all]]` lists every ability and Force power, and `[[abilities commanders]]` the commander effects."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from mkdocs.structure.pages import Page

from rules_py.calculators.minis.card import what_it_does
from rules_py.formats import share
from rules_py.formats.cards import stored_name
from rules_py.language import Language
from rules_py.markup import Content, Markup, join, tag
from rules_py.minis.abilities.printed import ability, row_of
from rules_py.minis.cards import glossary, pool
from rules_py.minis.cards.glossary import Entry, Version
from rules_py.minis.cards.in_force import commander_row
from rules_py.minis.cards.listings import Listing
from rules_py.minis.effects.details import Open
from rules_py.minis.effects.kinds import Grant, Lose, N, Trait
from rules_py.minis.effects.rows import Power, Row, Tag
from rules_py.minis.effects.wording import sentence
from rules_py.names import NO_NUMBER, fold
from rules_py.play.demonstrations.subjects import Subject
from rules_py.ruling import Phrase
from rules_site.part import Part

_LINE = re.compile(r"<p>\[\[abilities (index|all|commanders)\]\]</p>")
_CARDS_NAMED = 2
_BUTTON = {"type": "button", "class_": "h-button h-button--quiet h-no-print", "aria_expanded": "false"}


class Abilities(Part):
    """Prints the words alone, after the terms are marked. An example is worked out when a reader opens it."""

    order = 68

    def content(self, html: str, page: Page) -> str:
        return _LINE.sub(lambda line: self._place(line[1], Writer(self.site.say(page))), html)

    @cached_property
    def _entries(self) -> list[Entry]:
        return glossary.entries(pool.listings())

    def _place(self, name: str, writer: Writer) -> Markup:
        if name == "commanders":
            return writer.commanders(sorted(pool.listings(), key=lambda card: card.folded))
        return writer.index(self._entries) if name == "index" else writer.listing(self._entries)


def _initial(entry: Entry) -> str:
    return fold(entry.name)[:1]


@dataclass(frozen=True)
class Writer:
    """Writes the parts of the page in one language."""

    say: Language

    def index(self, entries: Sequence[Entry]) -> Markup:
        """The filter and the letters."""
        say = self.say
        box = tag("input", type="search", id="h-abilities-filter", autocomplete="off", spellcheck="false")
        letters = [tag("a", each.upper(), href=f"#letter-{each}") for each in dict.fromkeys(map(_initial, entries))]
        return tag(
            "div",
            tag("div", tag("label", say("abilities.filter"), for_="h-abilities-filter"), box, class_="h-field"),
            tag("nav", letters, class_="h-glossary__letters", aria_label=say("abilities.letters")),
            tag(
                "p",
                class_="h-hint",
                role="status",
                data_found=say.pattern("abilities.found"),
                data_none=say("abilities.none"),
            ),
            class_="h-abilities__index h-no-print",
            data_pagefind_ignore=True,
        )

    def listing(self, entries: Sequence[Entry]) -> Markup:
        """The entries, a letter at a time."""
        back = tag("a", self.say("abilities.back"), href="#h-abilities-filter", class_="h-no-print")
        return join(
            tag(
                "div",
                tag("p", tag("b", letter.upper()), back, id=f"letter-{letter}", data_pagefind_ignore=True),
                tag("dl", map(self._ability, group)),
                class_="h-abilities",
            )
            for letter, group in groupby(entries, _initial)
        )

    def commanders(self, cards: Sequence[Listing]) -> Markup:
        """The effects that we know, and how many we do not."""
        rows = [(card, commander_row(card.figure)) for card in cards if card.commander]
        known = [
            self._entry(
                pool.label(card),
                f"commander-{card.id}",
                self._told(
                    None,
                    [self._basis(row)],
                    [self._sentence(sentence(row.effects))],
                    [self._see(row), self._link(card, self.say("abilities.card"))],
                    f"commander:{card.id}",
                ),
            )
            for card, row in rows
            if row
        ]
        rest = tag("p", self.say("abilities.commanders", count=len(rows) - len(known)), data_pagefind_ignore=True)
        return join(len(rows) > len(known) and rest, tag("div", tag("dl", known), class_="h-abilities"))

    def _ability(self, entry: Entry) -> Markup:
        versions = [self._version(each, entry.name) for each in entry.versions]
        return self._entry(entry.name, glossary.anchor(entry.name), versions)

    def _entry(self, name: str, anchor: str, body: Content) -> Markup:
        return tag("div", tag("dt", name, id=anchor, data_entry=anchor), body)

    def _version(self, version: Version, name: str) -> Markup:
        say, (printed, row, cards) = self.say, version
        label = None if printed == name else printed
        if row is None:
            why = "abilities.unnumbered" if printed.endswith(NO_NUMBER) else "abilities.unsourced"
            return self._told(label, [self._chip("none")], [say(why)], [self._holders(cards)])
        words = [self._sentence(what_it_does(printed, row))] if row.effects or isinstance(row, Tag) else []
        traits = [f"abilities.trait.{each.trait.key}" for each in row.effects if isinstance(each, Trait)]
        words += map(say, filter(say.knows, traits))
        if isinstance(row, Open):
            words.append(say("abilities.open.assumed" if row.effects else "abilities.open.needed"))
        if isinstance(row, Open) and not row.effects:
            words.append(say("abilities.open.sample", effect=sentence(Subject("ability", printed).effects)))
        if any(word is N for word in row.words()):
            words.append(say("abilities.numbered", amount=ability(printed).amount))
        kinds = {"power": Power, "tag": Tag, "open": Open}
        chips = [*(self._chip(key) for key, kind in kinds.items() if isinstance(row, kind)), self._basis(row)]
        example = "" if isinstance(row, Tag) else f"{'power' if isinstance(row, Power) else 'ability'}:{printed}"
        return self._told(label, chips, words, [self._see(row), self._holders(cards)], example)

    def _told(self, label: str | None, chips: Content, words: list[str], notes: Content, example: str = "") -> Markup:
        return tag(
            "dd",
            tag(
                "p", label and tag("b", label, lang="en"), chips, class_="h-abilities__kind", data_pagefind_ignore=True
            ),
            tag("p", " ".join(words)),
            tag("p", notes, class_="h-glossary__more", data_pagefind_ignore=True),
            example and tag("button", self.say("abilities.example.open"), data_opens=example, **_BUTTON),
        )

    def _sentence(self, words: Phrase) -> str:
        text = self.say(words)
        return f"{text[:1].upper()}{text[1:].removesuffix('.')}."

    def _basis(self, row: Row) -> Markup:
        return self._chip(row.basis)

    def _chip(self, key: str) -> Markup:
        return tag("span", self.say(f"abilities.chip.{key}"), class_="h-chip", data_is=key)

    def _see(self, row: Row) -> Content:
        """The abilities that it gives or takes away."""
        names = dict.fromkeys(each.ability for each in row.words() if isinstance(each, Grant | Lose))
        links = [tag("a", glossary.bare(each), href=f"#{glossary.anchor(each)}") for each in names if row_of(each)]
        return links and tag("span", self.say("abilities.see"), " ", _listed(links))

    def _holders(self, cards: Sequence[Listing]) -> Content:
        links: list[Content] = [self._link(card, pool.label(card)) for card in cards[:_CARDS_NAMED]]
        if more := len(cards[_CARDS_NAMED:]):
            links.append(self.say("abilities.more", count=more))
        return links and tag("span", self.say("abilities.cards", count=len(cards)), " ", _listed(links))

    def _link(self, card: Listing, words: str) -> Markup:
        return tag("a", words, href=share.address("minis/cards/", "cards", {"card": stored_name(card.figure)}))


def _listed(parts: Sequence[Content]) -> Markup:
    """Not by commas, which many cards' names have."""
    return join([" · " if index else None, each] for index, each in enumerate(parts))
