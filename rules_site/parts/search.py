"""Each language's prose, with the English that stands in for what it lacks, goes into the search index."""

from __future__ import annotations

import json
from collections.abc import Iterator

from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils import write_file

from rules_py.language.catalogue import SOURCE
from rules_py.ruling import Json
from rules_site.part import Part, address_of
from rules_site.search.cards import card_lists
from rules_site.search.index import Record, write_index
from rules_site.search.lexicon import lexicon
from rules_site.search.sections import Section, sections
from rules_site.terms.termbase import Term, Wording, load
from rules_site.translate.site import escaping

_FOLDER = "pagefind/"


class Search(Part):
    """Gives pages `search`, which has the index's folder."""

    order = 90

    def prepare(self, files: Files) -> None:
        self.termbase = load(self.site.root)
        self.records: list[Record] = []

    def content(self, html: str, page: Page) -> str:
        found = sections(escaping.finished(html))
        self.records += [self._record(section, place, page) for section, place in _with_places(found) if section.text]
        return html

    def page_data(self, page: Page | None) -> dict[str, Json]:
        return {"search": {"folder": _FOLDER}}

    def finish(self) -> None:
        folder = self.site.output / _FOLDER
        if self.records:
            write_index(self.records, folder)
        lists = {"cards.json": card_lists()}
        for code in self.site.languages:
            own = [record for record in self.records if record.language == code]
            lists[f"words.{code}.json"] = lexicon(code, own, self.termbase)
        for name, data in lists.items():
            write_file(json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(), str(folder / name))

    def _record(self, section: Section, place: str, page: Page) -> Record:
        """It is also found by the terms that it defines or teaches, or has in its title, and by their English."""
        code, path = self.site.say(page).code, self.site.path(page)
        if path is None or path.startswith("develop/"):
            return Record(code, page.url, place, section, for_programmers=True)
        here = f"{address_of(path)}#{section.anchor}"
        taught = {rule for rule, (address, _) in self.site.rules[code].items() if address == here}
        own = [term for term in self.termbase.terms if term.id == section.entry or term.rule in taught]
        titled = [use.term for use in self.termbase.uses(section.title, code, path.partition("/")[0])]
        keywords = [name for each in _wordings(titled, code) for name in (each.name, *each.synonyms)]
        terms = dict.fromkeys(spelling for each in _wordings(own, code) for spelling in each.spellings)
        return Record(code, page.url, place, section, tuple(keywords), terms=tuple(terms))


def _wordings(terms: list[Term], code: str) -> list[Wording]:
    return [term.wording(each) for term in terms for each in (code, SOURCE)]


def _with_places(found: list[Section]) -> Iterator[tuple[Section, str]]:
    """A section stands in its page; a glossary entry also under its game's heading."""
    page = heading = ""
    for section in found:
        yield section, f"{page} › {heading}" if section.entry else page
        page = page if section.anchor else section.title
        heading = heading if section.entry else section.title
