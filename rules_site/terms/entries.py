"""A term as HTML: its entry in the glossary, and the definition that pops up on it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from rules_py.language import Language
from rules_py.language.catalogue import SOURCE
from rules_py.markup import Content, Markup, join, tag
from rules_py.names import fold
from rules_site.terms.termbase import Term, Wording


def anchor(term: Term) -> str:
    """The id of a term's entry, the same in every language."""
    return term.id.replace(".", "-")


@dataclass(frozen=True)
class Entries:
    """Writes terms for one page. `glossary` is that page's way to the glossary; `rules` is as in `Site.rules`."""

    say: Language
    glossary: str
    rules: Mapping[str, tuple[str, str]]

    def address(self, term: Term) -> str:
        """Where a term's entry is."""
        return f"{self.glossary}#{anchor(term)}"

    def listing(self, terms: Iterable[Term], game: str) -> Markup:
        """One game's glossary in alphabetical order, under a row of initials."""
        ordered = sorted(terms, key=self._sort_key)
        firsts: dict[str, Term] = {}
        for term in ordered:
            firsts.setdefault(self._sort_key(term)[:1].upper(), term)
        letters = [tag("a", letter, href=f"#{anchor(term)}") for letter, term in firsts.items()]
        return join(
            tag("nav", letters, class_="h-glossary__letters", aria_label=self.say("terms.letters", game=game)),
            tag("dl", map(self._entry, ordered), class_="h-glossary"),
        )

    def popovers(self, terms: Iterable[Term]) -> Markup:
        """Definitions for `page/terms.js` to show. In a template, they are no part of the page's text."""
        return tag("template", map(self._popover, terms), data_definitions=True)

    def _entry(self, term: Term) -> Markup:
        own = term.wording(self.say.code)
        others = [each for each in term.wordings.values() if each.language not in (SOURCE, own.language)]
        notes: list[Content] = [
            self._rule_link(term),
            own.synonyms and tag("span", self.say("terms.also", names=own.synonyms)),
            not own.attested and tag("span", self.say("terms.our_choice")),
            [tag("span", f"{each.language.upper()}\xa0", self._in(each, "span", each.name)) for each in others],
        ]
        return tag(
            "div",
            tag("dt", self._name(term), id=anchor(term), data_entry=term.id),
            self._definition(term, "dd"),
            tag("dd", notes, class_="h-glossary__more", data_pagefind_ignore=True),
            class_="h-glossary__entry",
        )

    def _popover(self, term: Term) -> Markup:
        links = [self._rule_link(term), tag("a", self.say("terms.glossary"), href=self.address(term))]
        described = f"{anchor(term)}-definition"
        return tag(
            "div",
            tag("p", self._name(term)),
            self._definition(term, "p", id=described),
            tag("div", links, class_="h-definition__links"),
            class_="h-definition",
            popover=True,
            role="dialog",
            tabindex=-1,
            aria_label=term.wording(self.say.code).name,
            aria_describedby=described,
            data_defines=term.id,
        )

    def _name(self, term: Term) -> Markup:
        """The reader's word, then the English one, which is what their cards say."""
        own, english = term.wording(self.say.code), term.wording(SOURCE)
        beside = own.name != english.name and [" ", self._in(english, "i", f"({english.name})")]
        return join(self._in(own, "b", own.name), beside)

    def _definition(self, term: Term, element: str, **attributes: str) -> Markup:
        wording = term.defined(self.say.code)
        return self._in(wording, element, wording.definition, **attributes)

    def _rule_link(self, term: Term) -> Markup | None:
        if term.rule is None or term.rule not in self.rules:
            return None
        return tag("a", self.say("terms.rule", title=self.rules[term.rule][1]), href=f"rule:{term.rule}")

    def _in(self, wording: Wording, element: str, text: str, **attributes: str) -> Markup:
        foreign = wording.language != self.say.code
        return tag(element, text, lang=wording.language.replace("_", "-") if foreign else None, **attributes)

    def _sort_key(self, term: Term) -> str:
        return fold(term.wording(self.say.code).name)
