"""The API reference is in every language's site, and its docstrings are in English."""

from __future__ import annotations

from typing import cast

from mkdocs.structure.pages import Page
from mkdocstrings import MkdocstringsPlugin

from rules_py.language.catalogue import SOURCE
from rules_py.markup import tag
from rules_site.part import Part, prefix

_MODULE = '<div class="doc doc-object doc-module"'


class Reference(Part):
    """Says so to the reader, and marks the language, for screen readers and for the search index."""

    def content(self, html: str, page: Page) -> str:
        say = self.site.say(page)
        if say.code == SOURCE or _MODULE not in html:
            return html
        # Each language's page takes its names' entries in `objects.inv`, which should lead to the English one.
        for entry in cast(MkdocstringsPlugin, self.site.config.plugins["mkdocstrings"]).handlers.inventory.values():
            entry.uri = entry.uri.removeprefix(prefix(say.code))
        note = tag("p", say("site.reference.english"), data_pagefind_ignore=True)
        return html.replace(_MODULE, f'{note}{_MODULE} lang="{SOURCE}" data-pagefind-ignore', 1)
