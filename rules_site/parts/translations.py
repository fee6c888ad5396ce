"""Translations on the site: notices on what is outdated or missing, the side-by-side view, the translators' page."""

from __future__ import annotations

import json
import re

from mkdocs.exceptions import PluginError
from mkdocs.plugins import get_plugin_logger
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from rules_py.ruling import Json
from rules_site.part import Part, address_of
from rules_site.terms.termbase import TermbaseError, load
from rules_site.translate import checking, entries, messages
from rules_site.translate import project as tracked
from rules_site.translate.doubts import Glossary
from rules_site.translate.files import Refusal
from rules_site.translate.site import composing, downloads
from rules_site.translate.site.report import Report, Translation

log = get_plugin_logger(__name__)

_STATUS = "translate/index"
_GUIDE = "translate/guide.md"
_LINE = re.compile(r"<p>\[\[translations (status|changes|address)\]\]</p>")


class Translations(Part):
    """Runs first, so that no other part ever sees markup that a translation added."""

    order = 5

    def prepare(self, files: Files) -> None:
        self.project = tracked.Project(self.site.root)
        self.address = _corrections_address(self.site.config.extra.get("corrections"))
        try:
            self.termbase = load(self.site.root)
            self.translations = {code: self._load(code) for code in self.site.languages[1:]}
        except (Refusal, TermbaseError) as refusal:
            raise PluginError(str(refusal)) from refusal
        self.previewer = self.site.publish("assets/translate/previewer.{hash}.zip", downloads.previewer())
        self.editable: dict[tuple[str, str], str] = {}
        self.listings: dict[str, str] = {}
        for translation in self.translations.values():
            self._publish_for_editor(translation)
            if self.site.has(_STATUS):
                self._publish_files(translation)

    def markdown(self, text: str, page: Page) -> str:
        own = self._tracked(page)
        if not own:
            return text
        english = self.project.english(own.name)
        page.meta = composing.settings(english, own)
        return composing.compose(english, own)

    def content(self, html: str, page: Page) -> str:
        say = self.site.say(page)
        if own := self._tracked(page):
            html = composing.with_notices(html, say)
            if not composing.untranslated(own):
                html += composing.provenance(own, say, self.site.to_home(page) + address_of(_GUIDE))
        report = Report(self.translations, self.address, say, self.site.to_root(page))
        placed = {"status": report.status, "changes": report.changes, "address": report.where_to_send}
        return _LINE.sub(lambda line: placed[line[1]](), html)

    def page_data(self, page: Page | None) -> dict[str, Json]:
        path = self.site.path(page) if page else None
        if not page or not path:
            return {}
        name, own = path.removesuffix(".md"), self._tracked(page)
        editable = {code: self.editable[code, name] for code in self.translations if (code, name) in self.editable}
        return {
            "translation": {
                "page": name,
                "untranslated": bool(own and composing.untranslated(own)),
                "sections": editable,
                "pages": self.listings,
                "ends": {code: downloads.file_ends(code) for code in editable},
                "previewer": self.previewer,
                "corrections": self.address,
            }
        }

    def _load(self, code: str) -> Translation:
        pages = {page.name: page for page in self.project.pages(code)}
        for hazard in checking.hazards(self.project, code, list(pages.values())):
            log.warning(str(hazard))
        return Translation(code, pages, list(messages.messages(self.project, code)), Glossary(self.termbase, code))

    def _publish_files(self, translation: Translation) -> None:
        exported = entries.export(self.project, translation.glossary, list(translation.pages.values()))
        for name, text in exported.items():
            self.site.publish(translation.file(name), text.encode())
        self.site.publish(translation.archive, downloads.zipped(exported))

    def _publish_for_editor(self, translation: Translation) -> None:
        code, pages = translation.code, {name: page for name, page in translation.pages.items() if self.site.has(name)}
        for name, page in pages.items():
            address = f"assets/translate/{code}/{name}.{{hash}}.json"
            self.editable[code, name] = self.site.publish_packed(
                address, downloads.for_editor(page, translation.glossary)
            )
        listing = json.dumps({name: self.editable[code, name] for name in pages}).encode()
        self.listings[code] = self.site.publish_packed(f"assets/translate/{code}.{{hash}}.json", listing)

    def _tracked(self, page: Page) -> tracked.Page | None:
        translation, path = self.translations.get(self.site.say(page).code), self.site.path(page)
        return translation.pages.get(path.removesuffix(".md")) if translation and path else None


def _corrections_address(setting: object) -> str:
    """The address that `extra.corrections` gives.

    >>> _corrections_address("rules@example.org"), _corrections_address(None)
    ('mailto:rules@example.org', '')
    """
    address = str(setting or "").strip()
    if re.fullmatch(r"[^\s:/@]+@[^\s:/@]+", address):
        return f"mailto:{address}"
    if address and not re.fullmatch(r"(https?://|mailto:)\S+", address):
        raise PluginError(f"mkdocs.yml: extra.corrections must be a web address or an e-mail address, not {address!r}")
    return address
