"""The same tree of pages in every language: where each file is served, what stands in for one, and the menus."""

from __future__ import annotations

import re
from copy import copy
from pathlib import Path

from markupsafe import escape
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation, get_navigation

from rules_py.language import language, languages
from rules_py.language.catalogue import SOURCE
from rules_py.ruling import Json
from rules_site.part import address_of, locate, prefix
from rules_site.translate.files import Refusal, read

# The sources of our bundles, and the parts of Material that we do without.
_UNSERVED = re.compile(r"assets/(js|css)/|assets/javascripts/(lunr|workers)/|.*\.map$|assets/images/favicon\.png")


def arrange(files: Files, config: MkDocsConfig) -> None:
    """Serve English at the root, and let an English page stand in wherever a language lacks it."""
    for file in list(files):
        if _UNSERVED.match(file.src_uri):
            files.remove(file)
    for file in files.documentation_pages():
        code, path = locate(file.src_uri)
        if code == SOURCE and path:
            for other in languages():
                if not files.get_file_from_path(f"{other}/{path}"):
                    files.append(File.generated(config, f"{other}/{path}", abs_src_path=str(file.abs_src_path)))
        elif path and not files.get_file_from_path(f"{SOURCE}/{path}"):
            files.remove(file)  # with no English to hold it to; the translations' check names it
    for file in files.documentation_pages():
        code, path = locate(file.src_uri)
        if path:
            _require_utf8(file)
            file.url = prefix(code) + address_of(path) or "./"
            file.dest_uri = prefix(code) + address_of(path) + "index.html"


def outline_in(code: str, outline: list[Json], files: Files) -> list[Json]:
    """The `nav` of `mkdocs.yml` for one language. A title that is a message's key is worded, as HTML."""
    say = language(code)
    entries: list[Json] = []
    for entry in outline:
        [(title, target)] = entry.items()
        if isinstance(target, list):
            found: Json = outline_in(code, target, files)
        elif files.get_file_from_path(target):
            found = target if code == SOURCE else None
        else:
            found = f"{code}/{target}" if files.get_file_from_path(f"{code}/{target}") else None
        if found:
            entries.append({escape(say(title)) if say.knows(title) else title: found})
    return entries


def navigation_in(code: str, outline: list[Json], files: Files, config: MkDocsConfig) -> Navigation:
    """The menu of a language other than English, which MkDocs has not made."""
    own = Files([file for file in files.documentation_pages() if locate(file.src_uri)[0] == code])
    for file in own:
        file.page = None
    translated = copy(config)
    translated.nav = outline_in(code, outline, files)
    return get_navigation(own, translated)


def _require_utf8(file: File) -> None:
    try:
        read(Path(str(file.abs_src_path)))
    except Refusal as refusal:
        raise PluginError(str(refusal)) from None
