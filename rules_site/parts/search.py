"""Each language's own prose goes into the search index, a section at a time."""

from __future__ import annotations

from collections.abc import Iterator

from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from rules_py.language.catalogue import SOURCE
from rules_py.ruling import Json
from rules_site.part import Part, address_of
from rules_site.search.index import Record, write_index
from rules_site.search.sections import Section, sections
from rules_site.terms.termbase import load
from rules_site.translate.site import escaping

_FOLDER = "pagefind/"


class Search(Part):
    """Gives pages `search`: the index's folder, and the language to search in."""

    order = 90

    def prepare(self, files: Files) -> None:
        self.termbase = load(self.site.root)
        self.records: list[Record] = []

    def content(self, html: str, page: Page) -> str:
        if not self.site.is_fallback(page):
            code, path = self.site.say(page).code, self.site.path(page)
            technical = not path or path.startswith("develop/")
            self.records += [
                Record(code, page.url, place, section, self._keywords(section, path, code), for_programmers=technical)
                for section, place in _with_places(sections(escaping.finished(html), code))
                if section.text
            ]
        return html

    def page_data(self, page: Page | None) -> dict[str, Json]:
        """A language with nothing translated yet shows English pages, so it searches those."""
        code = self.site.say(page).code if page else SOURCE
        indexed = any(record.language == code for record in self.records)
        return {"search": {"folder": _FOLDER, "lang": (code if indexed else SOURCE).replace("_", "-")}}

    def finish(self) -> None:
        if self.records:
            write_index(self.records, self.site.output / _FOLDER)

    def _keywords(self, section: Section, path: str | None, code: str) -> tuple[str, ...]:
        """The other names, English too, of the terms that a section defines, teaches, or has in its title."""
        if path is None:
            return ()
        here = f"{address_of(path)}#{section.anchor}"
        taught = {rule for rule, (address, _) in self.site.rules[code].items() if address == here}
        titled = {use.term for use in self.termbase.uses(section.title, code, path.partition("/")[0])}
        names = (
            name
            for term in self.termbase.terms
            if term.id == section.entry or term.rule in taught or term in titled
            for wording in (term.wording(code), term.wording(SOURCE))
            for name in (wording.name, *wording.synonyms)
        )
        return tuple(dict.fromkeys(names))


def _with_places(found: list[Section]) -> Iterator[tuple[Section, str]]:
    """A section stands in its page; a glossary entry also under its game's heading."""
    page = heading = ""
    for section in found:
        yield section, f"{page} › {heading}" if section.entry else page
        page = page if section.anchor else section.title
        heading = heading if section.entry else section.title
