"""The site as an app that needs no network: the panel that `[[offline]]` places, a manifest, the service worker."""

from __future__ import annotations

import json
from hashlib import sha256

from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from rules_py.language import Language, language
from rules_py.markup import Markup, tag
from rules_site.part import Part, prefix
from rules_site.runtime.packages import digest

_WORKER = "service-worker.js"
_FOR_OTHER_PROGRAMS = (_WORKER, "sitemap.xml", "sitemap.xml.gz", "objects.inv")
_NIGHT = "#121a2e"


class Offline(Part):
    """Comes last, since the service worker lists every other file."""

    order = 99

    def prepare(self, files: Files) -> None:
        for code in self.site.languages:
            self.site.publish(f"{prefix(code)}app.webmanifest", self._manifest(language(code)))
        # A service worker reaches only as far as its own folder, so its code moves to the root.
        [bundled] = [address for address in self.site.published if address.startswith("assets/bundled/worker-offline.")]
        self.code = self.site.published.pop(bundled).decode()

    def content(self, html: str, page: Page) -> str:
        """Only where the page asks for it, and not where a live part's message reads the same."""
        asked = "[[offline]]" in (page.markdown or "")
        return html.replace("<p>[[offline]]</p>", _panel(self.site.say(page))) if asked else html

    def finish(self) -> None:
        files = {}
        for path in sorted(self.site.output.rglob("*")):
            address = path.relative_to(self.site.output).as_posix()
            if path.is_file() and address not in _FOR_OTHER_PROGRAMS and not path.name.startswith("."):
                files[address] = sha256(path.read_bytes()).hexdigest()[:16], path.stat().st_size
        site = {"version": digest([json.dumps(files).encode(), self.code.encode()]), "files": files}
        (self.site.output / _WORKER).write_text(f"const SITE = {json.dumps(site)};\n{self.code}", encoding="utf-8")

    def _manifest(self, say: Language) -> bytes:
        root = "../" if prefix(say.code) else "./"
        icons = [
            {"src": f"{root}assets/images/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
            for size in (192, 512)
        ]
        manifest = {
            "name": self.site.config.site_name,
            "description": say("site.description"),
            "lang": say.code,
            "start_url": "./",
            "scope": root,
            "display": "standalone",
            "theme_color": _NIGHT,
            "background_color": _NIGHT,
            "icons": icons,
        }
        return json.dumps(manifest, ensure_ascii=False).encode()


def _panel(say: Language) -> Markup:
    def button(name: str, label: str, kind: str = "") -> Markup:
        return tag("button", label, type="button", name=name, class_=f"h-button {kind}".strip(), hidden=True)

    buttons = (
        button("keep", say("offline.keep"), "h-button--primary"),
        button("install", say("offline.install")),
        button("forget", say("offline.forget")),
    )
    return tag(
        "div",
        tag("p", say("offline.js.absent"), role="status"),
        tag("div", buttons, class_="h-row"),
        tag("progress", hidden=True, aria_label=say("offline.js.keeping")),
        class_="h-widget h-stack h-offline",
        data_offline=True,
        data_pagefind_ignore=True,
    )
