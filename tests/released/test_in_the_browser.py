"""A browser that holds what the release stored shows it all in today's site."""

import json
from concurrent.futures import ThreadPoolExecutor

import polib
import pytest
from playwright.sync_api import expect

from tests.released.opening import stored
from tests.released.records import each_case, expected, recorded
from tests.support.browser import Host, chromium, new_page, settled
from tests.support.rulings import narrowed

EVERY_STORE = recorded("lists")["one_of_each_store"]["names"]


@pytest.fixture
def browse(built_site):
    """Run `reader(visit)` in a profile that holds every store. `visit(path, lang)` gives the page at that address."""

    def run(reader):
        with Host(built_site) as host, chromium(light=True) as browser:
            page, errors = new_page(browser), []
            page.on("pageerror", lambda error: errors.append(str(error)))

            def visit(path, lang="en"):
                page.goto(host.address(path, lang))
                return page

            visit("about/").evaluate(
                "texts => Object.entries(texts).forEach(([name, text]) => localStorage[`holocron.${name}`] = text)",
                stored(EVERY_STORE),
            )
            reader(visit)
            assert errors + host.failures == []

    # A thread can run only one Playwright, and that of `tests/browser` lasts until all tests have ended.
    with ThreadPoolExecutor(1) as thread:
        yield lambda reader: thread.submit(run, reader).result()


def test_each_widget_shows_what_was_stored(browse):
    cases = [case for case in recorded("saves").values() if "page" in case]

    def reader(visit):
        for case in cases:
            page, result = visit(case["page"]), expected(case)["result"]
            widget = settled(page.locator(f"[data-widget={case['given']['widget']}]").first)
            assert narrowed(json.loads(widget.get_attribute("data-result")), result) == result, case["id"]
            expect(widget.get_by_role("alert")).to_have_count(0)

    browse(reader)


def test_the_second_language_is_remembered(browse):
    def reader(visit):
        for own, other in (("fr", "en"), ("en", "fr")):
            expect(visit("about/", own).locator(f".h-pair__other[lang={other}]").first).to_be_visible()

    browse(reader)


@each_case("drafts")
def test_a_draft_can_be_resumed_and_downloaded(case, browse):
    def reader(visit):
        page, quoted = None, []
        for section in case["sections"]:
            if page is None or f"/{section['page']}/" not in page.url:
                page = visit(f"{section['page']}/?beside=en", case["language"])
            page.click(f"[data-correct={section['id']}] > button")
            expect(page.locator(".h-editor")).to_be_visible()
            # A passage that has changed since leaves its draft in a quotation, to copy from.
            texts = page.locator(".h-editor :is(textarea, blockquote)")
            assert set(section["texts"]) <= set(texts.evaluate_all("all => all.map(t => t.value ?? t.textContent)"))
            quoted += page.locator(".h-editor blockquote").all_text_contents()
        with page.expect_download() as started:
            page.locator(".h-editor .h-drafts .h-button--primary").click()
        file = polib.pofile(started.value.path().read_text("utf-8"))
        carried = {key: text for key, text in case["download"].items() if text not in quoted}
        assert carried
        assert narrowed({entry.msgctxt: entry.msgstr for entry in file}, carried) == carried

    browse(reader)
