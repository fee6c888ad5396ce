"""What Material's templates, and ours in `theme/`, are given for each page."""

from __future__ import annotations

from functools import cache
from importlib.resources import files
from typing import cast

from babel import Locale
from markupsafe import escape
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from rules_py.language import Language, language
from rules_py.language.catalogue import SOURCE, domains, entries
from rules_py.ruling import Json
from rules_site.part import Site, address_of, prefix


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
            "address": root + prefix(code) + address_of(path or "index.md"),
        }
        for code in site.languages
    ]
    own = {"root": root, "home": root + prefix(say.code), "lang": say.code, "messages": _script_messages(say)}
    cast(dict[str, object], context).update(say=say, home=own["home"], versions=versions, settings=own | settings)


def language_name(code: str) -> str:
    """A language's name for itself.

    >>> language_name("pl"), language_name("de")
    ('Polski', 'Deutsch')
    """
    name = Locale.parse(code.replace("-", "_")).display_name or code
    return name[0].upper() + name[1:]


def _theme_language(code: str) -> str:
    folder = files("material") / "templates/partials/languages"
    tag = code.replace("_", "-")
    return next(each for each in (tag, tag.partition("-")[0], SOURCE) if (folder / f"{each}.html").is_file())


@cache
def _script_messages(say: Language) -> dict[str, str]:
    """The messages whose keys have `.js.` in them, with their placeholders left for the script to fill."""
    return {key: say.pattern(key) for domain in domains() for key in entries(SOURCE, domain) if ".js." in key}
