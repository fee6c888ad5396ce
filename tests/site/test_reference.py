"""Every public name has its entry in the API reference, in every language."""

import re
from functools import cache
from importlib import import_module
from inspect import isclass

import pytest
from bs4 import BeautifulSoup
from mkdocstrings import Inventory

from rules_py.language import language, languages
from rules_site.part import prefix
from tests.support.browser import ROOT

PUBLIC = sorted(
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in (ROOT / "rules_py").rglob("*.py")
    if re.search(r"(?m)^__all__\b", path.read_text("utf-8"))
)


@cache
def pages(site, code):
    """A language's reference, by the module that each page is named after."""
    paths = (site / prefix(code) / "develop/api").rglob("index.html")
    articles = (re.search(r"(?s)<article.*</article>", path.read_text("utf-8"))[0] for path in paths)
    return {re.search(r"<h1[^>]*>([\w.]+)</h1>", article)[1]: article for article in articles}


@pytest.mark.parametrize("code", languages())
def test_each_public_module_has_a_page_with_an_entry_for_each_of_its_names(built_site, code):
    assert sorted(pages(built_site, code)) == PUBLIC
    for module, html in pages(built_site, code).items():
        kinds = {name: kind for kind, name in re.findall(r'doc-object doc-(\w+)">\s*<h2 id="([\w.]+)"', html)}
        for name in import_module(module).__all__:
            is_class = isclass(getattr(import_module(module), name))
            assert kinds.get(f"{module}.{name}") in ("attribute", "class" if is_class else "function"), name


@pytest.mark.parametrize("code", languages()[1:])
def test_another_languages_page_says_that_the_docstrings_are_in_english(built_site, code):
    page = BeautifulSoup(pages(built_site, code)["rules_py"], "html.parser")
    assert page.find(id="rules_py.ask").find_parent(lang=True)["lang"] == "en"
    assert language(code)("site.reference.english") in page.text


@pytest.mark.parametrize("code", languages())
def test_the_menu_leads_to_each_page(built_site, code):
    home = BeautifulSoup((built_site / prefix(code) / "index.html").read_text("utf-8"), "html.parser")
    assert sorted(link.text.strip() for link in home.select(".md-nav--primary a[href^='develop/api/']")) == PUBLIC


def test_the_inventory_leads_to_the_english_pages(built_site):
    with (built_site / "objects.inv").open("rb") as file:
        assert {entry.uri.partition("/")[0] for entry in Inventory.parse_sphinx(file).values()} == {"develop"}


def test_doctests_are_shown_as_sessions(built_site):
    page = BeautifulSoup(pages(built_site, "en")["rules_py.examples"], "html.parser")
    assert any(
        ">>> " in each.text and "trooper_shot(" in each.text for each in page.select(".doc-contents > .highlight")
    )
