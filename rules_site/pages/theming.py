"""What Material's templates, and ours in `theme/`, are given for each page."""

from __future__ import annotations

import json
import re
from functools import cache
from importlib.resources import files
from typing import cast

from markupsafe import escape
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from rules_py.language import Language, language
from rules_py.language.catalogue import SOURCE, domains, entries
from rules_py.ruling import Json
from rules_site.part import Site, address_of, prefix
from rules_site.translate import tags


def dress(context: TemplateContext, site: Site, page: Page | None, say: Language, settings: dict[str, Json]) -> None:
    """Switch the theme to a page's language, and give the templates `say`, `home`, `versions` and `settings`."""
    config = site.config
    config.theme["language"] = _theme_language(say.code)
    # Material prints both descriptions as they are.
    config.site_description = escape(say("site.description"))
    if page and "description" in page.meta:
        page.meta["description"] = escape(page.meta["description"])
    root = site.to_root(page) if page else context["base_url"].rstrip("/") + "/"
    path = site.path(page) if page else None
    versions = [
        {
            "code": code,
            "name": language_name(code),
            "say": language(code),
            "offer": _offer(code),
            "address": root + prefix(code) + address_of(path or "index.md"),
        }
        for code in site.languages
    ]
    own = {"root": root, "home": root + prefix(say.code), "lang": say.code, "messages": _script_messages(say)}
    cast(dict[str, object], context).update(say=say, home=own["home"], versions=versions, settings=own | settings)


def with_language(html: str, code: str) -> str:
    """A page that declares its own language, and not the nearest one that Material has."""
    return re.sub(r'<html lang="[^"]*"', f'<html lang="{code}"', html, count=1)


def language_name(code: str) -> str:
    """A language's name for itself.

    >>> language_name("pl"), language_name("de")
    ('Polski', 'Deutsch')
    """
    known = tags.locale(code)
    name = known.display_name or code
    return name[0].upper() + name[1:] + ("" if tags.are_one(str(known), code) else f" ({code})")


def _offer(code: str) -> str:
    """The question, the yes and the no. Untranslated, they would offer English, so the language's name stands in."""
    own, english = ([language(each)(f"site.offer{part}") for part in ("", ".yes", ".no")] for each in (code, SOURCE))
    return json.dumps([f"{language_name(code)}?", language_name(code), own[2]] if own[0] == english[0] else own)


def _theme_language(code: str) -> str:
    folder = files("material") / "templates/partials/languages"
    language, script, region, _ = tags.in_full(code)
    kin = (code, f"{language}-{script}", f"{language}-{region}", language)
    written_alike = [each for each in kin if tags.in_full(each)[1] == script]
    return next(each for each in (*written_alike, SOURCE) if (folder / f"{each}.html").is_file())


@cache
def _script_messages(say: Language) -> dict[str, str]:
    """The messages whose keys have `.js.` in them, with their placeholders left for the script to fill."""
    return {key: say.pattern(key) for domain in domains() for key in entries(SOURCE, domain) if ".js." in key}
