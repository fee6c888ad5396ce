"""Every rule that a step cites is taught by one section, and every link to a rule leads there."""

from __future__ import annotations

import re
from collections.abc import Iterator

from mkdocs.plugins import get_plugin_logger
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from rules_py.language.catalogue import SOURCE, domains, entries
from rules_py.play.path import LESSONS
from rules_py.ruling import Step
from rules_py.widgets.kit import links
from rules_site.part import Part, address_of, locate

log = get_plugin_logger(__name__)

_HEADING = re.compile(r"^#+ +(?P<title>.+?) *\{:? *#(?P<id>[\w-]+)(?P<rest>[^}\n]*)\}", re.MULTILINE)
_DECLARED = re.compile(r'data-rules="([^"]*)"')
_INTRODUCED = re.compile(r'data-introduces="([^"]*)"')
_UNRESOLVED = re.compile(r'href="rule:([^"]*)"')
_LESSON_PAGES = list(dict.fromkeys(f"{lesson.page}/" for lesson in LESSONS.values()))


def cited_rules() -> set[str]:
    """The ids that steps can cite. A step cannot be worded without a message, so the catalogues list them all."""
    return {Step(key).rule for domain in domains() for key in entries(SOURCE, domain) if ":" in key}


class Rules(Part):
    """English headings declare the rules that they teach: `## Cover { #cover data-rules="minis.cover.bonus" }`.

    A lesson that gives the gist of a rule, which another section teaches in full, names it in `data-introduces`.
    """

    order = 80

    def prepare(self, files: Files) -> None:
        titles: dict[tuple[str, str], str] = {}
        taught: dict[str, str] = {}
        met: dict[str, list[str]] = {}
        for code, address, heading in _headings(files):
            titles[code, address] = re.sub(r"[*`]", "", heading["title"])
            declared = _DECLARED.search(heading["rest"]) if code == SOURCE else None
            if code == SOURCE and address.partition("#")[0] in _LESSON_PAGES:
                found = (pattern.search(heading["rest"]) for pattern in (_DECLARED, _INTRODUCED))
                met[address] = [rule for each in found if each for rule in each[1].split()]
            for rule in declared[1].split() if declared else ():
                if taught.setdefault(rule, address) != address:
                    log.warning(f"the rule {rule} is declared twice: at {taught[rule]} and at {address}")
        if untaught := sorted(cited_rules() - taught.keys()):
            log.warning(f"these rules are cited, but no section declares them: {' '.join(untaught)}")
        for code in self.site.languages:
            self.site.rules[code] = {
                rule: (address, titles.get((code, address)) or titles[SOURCE, address])
                for rule, address in taught.items()
            }
            self.site.lessons[code] = [
                (address, titles.get((code, address)) or titles[SOURCE, address], met[address])
                for address in sorted(met, key=lambda each: _LESSON_PAGES.index(each.partition("#")[0]))
            ]

    def content(self, html: str, page: Page) -> str:
        html = links.resolve(html, self.site.to_home(page), self.site.rules[self.site.say(page).code])
        if unknown := sorted(set(_UNRESOLVED.findall(html))):
            log.warning(f"{page.file.src_uri} links to rules that no section declares: {' '.join(unknown)}")
        return html


def _headings(files: Files) -> Iterator[tuple[str, str, re.Match[str]]]:
    for file in files.documentation_pages():
        code, path = locate(file.src_uri)
        if path:
            for heading in _HEADING.finditer(file.content_string):
                yield code, f"{address_of(path)}#{heading['id']}", heading
