"""The termbase on the site: the glossary, the definitions that pop up in each game's pages, and the downloads."""

from __future__ import annotations

import re

from mkdocs.exceptions import PluginError
from mkdocs.plugins import get_plugin_logger
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from rules_py.language.catalogue import SOURCE
from rules_py.markup import Markup, tag
from rules_py.ruling import Phrase
from rules_site.part import Part, address_of
from rules_site.terms.downloads import as_csv, as_tbx, pair_address
from rules_site.terms.entries import Entries
from rules_site.terms.marking import mark_terms
from rules_site.terms.termbase import TermbaseError, load

log = get_plugin_logger(__name__)

_GLOSSARY = "terms.md"
_LINE = re.compile(r"<p>\[\[glossary (\w+)\]\]</p>")
_GAME_NAMES = {"minis": "site.nav.minis", "ccg": "site.nav.ccg"}


class Terms(Part):
    """Fills `[[glossary GAME]]` and `[[glossary downloads]]`, and marks terms before the live parts are placed."""

    order = 65

    def prepare(self, files: Files) -> None:
        try:
            self.termbase = load(self.site.root)
        except TermbaseError as error:
            raise PluginError(str(error)) from error
        publish = self.site.publish
        self.downloads = {
            publish("assets/holocron-terms.csv", as_csv(self.termbase)): Phrase("terms.download.csv"),
            publish("assets/holocron-terms.tbx", as_tbx(self.termbase)): Phrase("terms.download.tbx"),
        }
        for code in self.site.languages[1:]:
            address = publish(pair_address(code), as_tbx(self.termbase, code))
            self.downloads[address] = Phrase("terms.download.pair", pair=f"{SOURCE}–{code}".upper())

    def content(self, html: str, page: Page) -> str:
        say = self.site.say(page)
        entries = Entries(say, self.site.to_home(page) + address_of(_GLOSSARY), self.site.rules[say.code])
        game = (self.site.path(page) or "").partition("/")[0]
        if game in self.termbase.games:
            written_in = SOURCE if self.site.is_fallback(page) else say.code
            html, terms = mark_terms(html, self.termbase, written_in, game, entries.address)
            html += entries.popovers(terms) if terms else ""
        return _LINE.sub(lambda line: self._place(line[1], entries, page), html)

    def finish(self) -> None:
        taught = self.site.rules[SOURCE]
        if unknown := [f"{t.id} ({t.rule})" for t in self.termbase.terms if t.rule and t.rule not in taught]:
            log.warning(f"these terms name rules that no section declares: {', '.join(unknown)}")

    def _place(self, name: str, entries: Entries, page: Page) -> Markup:
        if name in self.termbase.games:
            return entries.listing(self.termbase.of(name), entries.say(_GAME_NAMES[name]))
        if name != "downloads":
            raise PluginError(f"{page.file.src_uri}: cannot place [[glossary {name}]]: no game has that name")
        links = [
            tag("a", entries.say(label), href=self.site.to_root(page) + address, download=True, class_="h-button")
            for address, label in self.downloads.items()
        ]
        return tag("p", links, class_="h-row h-no-print", data_pagefind_ignore=True)
