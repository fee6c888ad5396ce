"""The translators' page: where each language stands, and how the English has changed."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rules_py.language import Language
from rules_py.language.catalogue import SOURCE
from rules_py.markup import Content, Markup, join, tag
from rules_site.pages.theming import language_name
from rules_site.part import address_of, prefix
from rules_site.terms.downloads import pair_address
from rules_site.terms.entries import anchor
from rules_site.terms.termbase import Term
from rules_site.translate import entries, markup
from rules_site.translate.changes import changes
from rules_site.translate.doubts import Glossary
from rules_site.translate.messages import Message
from rules_site.translate.project import Page, Pair, State
from rules_site.translate.sections import FRONT

_COUNTS = {
    State.CURRENT: "translate.count.current",
    State.OUTDATED: "translate.count.outdated",
    State.MISSING: "translate.count.missing",
    State.UNCONFIRMED: "translate.count.unconfirmed",
}


@dataclass(frozen=True)
class Translation:
    """One language's pages and messages."""

    code: str
    pages: dict[str, Page]
    messages: list[Message]
    glossary: Glossary

    @property
    def archive(self) -> str:
        """The address, from the site's root, of all its PO files in one."""
        return f"translate/files/holocron-{self.code}.zip"

    def file(self, name: str) -> str:
        """The address of one PO file."""
        return f"translate/files/{self.code}/{name}"


@dataclass(frozen=True)
class Report:
    """The page's generated parts, in one reader's language. `root` leads to the site's root."""

    translations: dict[str, Translation]
    corrections: str
    say: Language
    root: str

    def status(self) -> Markup:
        """A table for each language, the reader's own first."""
        ordered = sorted(self.translations.values(), key=lambda each: each.code != self.say.code)
        return join(self._table(translation) for translation in ordered)

    def changes(self) -> Markup:
        """Each change that some translation has yet to follow."""
        behind: dict[tuple[str, str, str], list[Markup]] = defaultdict(list)
        for translation in self.translations.values():
            for what, before, after, address in self._outdated(translation):
                name = language_name(translation.code)
                behind[what, before, after].append(tag("a", name, href=address, lang=translation.code))
        if not behind:
            return tag("p", self.say("translate.changes.none"), class_="h-panel")
        return join(self._change(*change, links) for change, links in behind.items())

    def where_to_send(self) -> Markup:
        """The address for corrections, or that there is none."""
        if not self.corrections:
            return tag("p", tag("span", self.say("translate.js.send.nowhere")))  # a bare paragraph may place a part
        link = tag("a", self.corrections.removeprefix("mailto:"), href=self.corrections)
        return tag("p", self.say("translate.js.send.to"), " ", link)

    def _table(self, translation: Translation) -> Markup:
        say = self.say
        pairs = [pair for page in translation.pages.values() for pair in page.pairs]
        titles = (say("translate.status.page"), say("translate.status.state"), say("translate.status.file"))
        rows = [self._page_row(translation, page) for page in translation.pages.values()]
        states = self._chips(message.state for message in translation.messages)
        rows.append(self._row(translation, entries.MESSAGES, say("translate.status.messages"), states))
        return tag(
            "section",
            tag("h3", language_name(translation.code), lang=translation.code, class_="h-heading"),
            tag("p", self._page_chips(pairs), class_="h-row"),
            tag(
                "a",
                say("translate.status.archive"),
                href=self.root + translation.archive,
                download=True,
                class_="h-button",
            ),
            tag(
                "table",
                tag("thead", tag("tr", [tag("th", title, scope="col") for title in titles])),
                tag("tbody", rows),
                class_="h-table",
            ),
            self._terms(translation),
            class_="h-translation",
            data_language=translation.code,
            data_pagefind_ignore=True,
        )

    def _terms(self, translation: Translation) -> Markup:
        code, terms = translation.code, translation.glossary.termbase.terms
        agreed = sum(code in term.wordings for term in terms)
        summary = tag("summary", self.say("translate.status.terms", agreed=agreed, total=len(terms)))
        label = self.say("terms.download.pair", pair=f"{SOURCE}–{code}".upper())
        link = tag("a", label, href=self.root + pair_address(code), download=True, class_="h-button")
        return tag("details", summary, tag("p", link), tag("dl", [self._term(term, code) for term in terms]))

    def _term(self, term: Term, code: str) -> Markup:
        own, defined = term.wordings.get(code), term.defined(code)
        agreed = tag("b", own.name, lang=code) if own else self.say("translate.js.terms.none")
        names = tag("dt", tag("span", term.wordings[SOURCE].name, lang=SOURCE), " → ", agreed)
        return join(names, tag("dd", defined.definition, lang=defined.language))

    def _page_row(self, translation: Translation, page: Page) -> Markup:
        link = tag("a", self._title(page), href=self._beside(translation, page))
        return self._row(translation, page.name, link, self._page_chips(page.pairs))

    def _row(self, translation: Translation, name: str, title: Content, states: Content) -> Markup:
        label = self.say("translate.status.download", name=f"{translation.code}/{name}.po")
        address = self.root + translation.file(f"{name}.po")
        saved_as = f"{translation.code}-{name.replace('/', '-')}.po"
        link = tag("a", "PO", href=address, download=saved_as, aria_label=label, class_="h-button")
        heading = tag("th", title, tag("span", name, class_="h-hint", lang=SOURCE), scope="row")
        return tag("tr", heading, tag("td", states), tag("td", link), data_page=name)

    def _page_chips(self, pairs: list[Pair]) -> Markup:
        reviewed = sum(pair.reviewed for pair in pairs)
        chip = tag("span", self.say("translate.count.reviewed", count=reviewed), class_="h-chip")
        return join(self._chips(pair.state for pair in pairs), chip if reviewed else None)

    def _chips(self, states: Iterable[State]) -> Markup:
        counts = Counter(states)
        return join(
            (tag("span", self.say(key, count=counts[state]), class_="h-chip", data_state=state), " ")
            for state, key in _COUNTS.items()
            if counts[state]
        )

    def _outdated(self, translation: Translation) -> Iterator[tuple[str, str, str, str]]:
        for page in translation.pages.values():
            for pair in page.pairs:
                if pair.change:
                    what = f"{self._title(page)} › {self._section_title(page, pair.id)}"
                    file = self.root + translation.file(f"{page.name}.po")
                    address = file if pair.id == FRONT else f"{self._beside(translation, page)}#{pair.id}"
                    yield what, *pair.change, address
        for message in translation.messages:
            if message.change:
                yield message.english.key, *message.change, self.root + translation.file(f"{entries.MESSAGES}.po")
        for term in translation.glossary.termbase.terms:
            if made_from := term.wording(translation.code).made_from:
                english, glossary = term.wordings[SOURCE], f"{self.root}{prefix(translation.code)}terms/"
                what = self.say("translate.changes.term", name=english.name)
                yield what, made_from, english.definition, f"{glossary}#{anchor(term)}"

    def _change(self, what: str, before: str, after: str, links: list[Markup]) -> Markup:
        marks = {"removed": ("del", "translate.changes.removed"), "added": ("ins", "translate.changes.added")}
        runs: list[Content] = []
        for kind, text in changes(before, after):
            if kind == "same":
                runs.append(text)
            else:
                element, key = marks[kind]
                runs += [tag("span", self.say(key), " ", class_="h-unseen", lang=self.say.code), tag(element, text)]
        return tag(
            "div",
            tag("p", what, class_="h-heading"),
            tag("p", runs, lang=SOURCE),
            tag("p", tag("span", self.say("translate.changes.behind")), links, class_="h-row"),
            class_="h-change h-panel h-stack",
            data_pagefind_ignore=True,
        )

    def _beside(self, translation: Translation, page: Page) -> str:
        return f"{self.root}{prefix(translation.code)}{address_of(f'{page.name}.md')}?beside={SOURCE}"

    def _title(self, page: Page) -> str:
        return next((self._section_title(page, pair.id) for pair in page.pairs if pair.id != FRONT), page.name)

    def _section_title(self, page: Page, name: str) -> str:
        if name == FRONT:
            return self.say("translate.changes.description")
        own = self.translations[self.say.code].pages[page.name] if self.say.code in self.translations else None
        pair = next(pair for pair in (own or page).pairs if pair.id == name)
        return markup.plain(((own and pair.translated) or pair.english).blocks[0].text)
