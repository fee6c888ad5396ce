"""Translated text stays text wherever it is written out, even if it gets past the guard."""

import csv
import json
import re
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tests.support.browser import Host, build, settled
from tests.support.marked import CODE, FORMS, GAINED, MARKER, marked_project


def test_markup_in_every_text_of_a_language_adds_nothing_to_the_site(visit, tmp_path):
    """It is one test, since every worker that got a share of it would build the site again."""
    site = build(marked_project(tmp_path / "project").root, tmp_path / "site")
    check_pages(site)
    check_downloads(site)
    with Host(site) as host:
        page = visit("minis/tutorial/", CODE, on=host)
        for use in (use_an_example, open_a_definition, search):
            use(page)
            assert (page.locator(GAINED).count(), page.evaluate("window.marker")) == (0, None)
        assert FORMS[4] in page.title()
        page = visit(f"minis/tutorial/?beside={CODE}", on=host)
        expect(page.locator(".h-pair__other").first).to_contain_text(FORMS[0])
        page.locator("[data-correct] > button").first.click()
        expect(page.locator(".h-editor textarea").first).to_have_value(re.compile("x-marker"))
        assert page.locator(GAINED).count() == 0


@pytest.fixture
def host():
    """The project's own site is not needed."""


def read(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


def outline(page):
    """The elements of the title, the head, the contents and the headings, and the live parts."""
    found = page.select("title *, meta, script, .md-nav--secondary a, article :is(h1, h2, h3, h4), [data-widget]")
    return [(each.name, sorted(each.attrs.keys() - {"lang"})) for each in found]


def check_pages(site):
    assert not read(site / "404.html").select(GAINED)
    paths = sorted((site / CODE).rglob("index.html"))
    assert len(paths) > 15
    for path in paths:
        page, english = read(path), read(site / path.relative_to(site / CODE))
        assert not page.select(GAINED) + english.select(GAINED), path
        assert outline(page) == outline(english), path
        assert not page.select("[data-translation], .md-ellipsis *"), path
        assert FORMS[1] in page.select_one("meta[name=description]")["content"]
        assert FORMS[3] in json.loads(page.select_one("#h-settings").text)["messages"]["search.js.hint"]
        # Within the API reference, the page before is named after its module, in every language.
        footer = [] if path.match("api/*/index.html") else [".md-footer__title"]
        for selector in ("article h1", ".md-nav--primary .md-ellipsis", *footer, ".md-copyright"):
            assert all(form in page.select_one(selector).text for form in FORMS[:7]), (path, selector)


def check_downloads(site):
    assert MARKER in json.loads((site / CODE / "app.webmanifest").read_bytes())["description"]
    terms = ElementTree.parse(site / "assets/holocron-terms.tbx")
    assert (terms.find(".//x-marker"), any(FORMS[0] in each.text for each in terms.iter("term"))) == (None, True)
    rows = (site / "assets/holocron-terms.csv").read_text("utf-8-sig").splitlines()
    for delimiter in ",;":
        cells = [cell for row in csv.reader(rows, delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.startswith("=")]


def use_an_example(page):
    example = page.locator("[data-example=trooper_shot]")
    example.locator("[data-run]").click()
    expect(settled(example).locator(".h-verdict")).to_contain_text(FORMS[0])


def open_a_definition(page):
    page.locator("a[data-term]").first.dispatch_event("click")
    expect(page.locator(".h-definition")).to_contain_text(FORMS[0])
    page.keyboard.press("Escape")


def search(page):
    page.keyboard.press("Control+k")
    page.locator(".h-search input").fill("zzyzx")
    expect(page.locator(".h-search__title").first).to_contain_text("x-marker")
    assert set(page.locator(".h-search li *").evaluate_all("(all) => all.map((each) => each.localName)")) == {
        "a",
        "strong",
        "span",
        "mark",
    }
