"""The kept site: with no network, across a deployment, and after a download that broke off."""

import json

import pytest
from playwright.sync_api import expect

from rules_py.minis.cards.pool import is_whole
from tests.support.browser import PATIENCE_MS, ROOT, build, settled
from tests.support.pool import LINK
from tests.support.projects import copy_of_project, keep_languages, lower_the_cover_bonus

SERVED_BY_THE_COPY = "() => navigator.serviceWorker.controller"
FEW_PAGES = ("about", "minis/tutorial", "offline")
EMPTY_THE_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"


@pytest.fixture(scope="module")
def draft(tmp_path_factory):
    """A site of a few pages, which is kept much sooner than the whole."""
    return build(ROOT, tmp_path_factory.mktemp("draft"), *FEW_PAGES)


def keep(page, state="kept"):
    page.locator("[data-offline] [name=keep]").click()
    expect(page.locator("[data-offline]")).to_have_attribute("data-offline", state, timeout=PATIENCE_MS)


def defense_printed_and_live(page):
    shot = page.locator("[data-example=cover_shot]")
    printed = json.loads(shot.get_attribute("data-result"))
    shot.locator("button[data-run]").click()
    return printed["defense"], json.loads(settled(shot).get_attribute("data-result"))["defense"]


def test_with_the_server_stopped_a_new_page_opens_searches_and_calculates(visit, host):
    page = visit("offline/", "pl", width=360)
    keep(page)
    host.stop()
    page.goto(host.address("minis/tutorial", "pl"))
    assert defense_printed_and_live(page) == (20, 20)

    page.locator(".h-search__open").click()
    page.get_by_role("searchbox").fill("oslona")
    expect(page.locator("dialog a[href$='/pl/minis/tutorial/#cover']").first).to_be_visible()
    page.get_by_role("searchbox").fill("obecnosci")
    expect(page.locator("dialog a[href*='/pl/ccg/glossary/']").first).to_be_visible()

    page.goto(host.address("minis/odds/", "fr"))
    odds = page.locator("[data-widget]").first
    odds.locator("[name=cover]").check()
    expect(settled(odds).locator(".h-verdict").first).to_be_visible()

    page.goto(host.address(LINK))
    later = settled(page.locator("[data-widget]").first)
    expect(later).to_contain_text("Zam Wesell")
    assert later.get_attribute("data-stale") == (None if is_whole() else "link")

    for address, kind in [("terms/", ".csv"), ("terms/", ".tbx"), ("translate/", ".po"), ("translate/", ".zip")]:
        page.goto(host.address(address))
        link = page.locator(f"a[download][href$='{kind}']").first
        served = host.folder / link.evaluate("(link) => link.href").removeprefix(host.url)
        with page.expect_download() as saving:
            link.evaluate("(link) => link.click()")
        assert saving.value.suggested_filename.endswith(kind)
        assert saving.value.path().read_bytes() == served.read_bytes()


def test_a_copy_that_a_neighbour_empties_is_refilled_or_said_to_be_lost(visit, host, draft):
    host.folder = draft
    page = visit("offline/", faults=True)
    panel = page.locator("[data-offline]")
    keep(page)
    page.evaluate(EMPTY_THE_CACHES)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.cutting = "library.zip"
    page.reload()
    expect(panel).to_have_attribute("data-offline", "lost", timeout=PATIENCE_MS)
    expect(panel).to_contain_text("erased")
    host.cutting = None
    page.reload()
    expect(panel).to_have_attribute("data-offline", "kept", timeout=PATIENCE_MS)
    host.stop()
    page.goto(host.address("minis/tutorial/", "pl"))
    assert defense_printed_and_live(page) == (20, 20)


def test_a_second_deployment_replaces_the_first_whole_and_keeps_what_was_stored(visit, host, draft, tmp_path):
    host.folder = draft
    project = keep_languages(copy_of_project(tmp_path / "project"))
    lower_the_cover_bonus(project)
    second = build(project, tmp_path / "site", *FEW_PAGES)
    page = visit("offline/")
    keep(page)
    page.evaluate("localStorage.setItem('holocron.squad', 'mine')")
    page.goto(host.address("minis/tutorial/"))

    host.folder = second
    page.reload()
    expect(page.locator(".h-toast")).to_be_visible(timeout=PATIENCE_MS)
    host.stop()
    assert defense_printed_and_live(page) == (20, 20), "a page that is still open keeps its own runtime"
    with page.expect_navigation():
        page.locator(".h-toast").get_by_role("button", name="Reload the page").click()
    assert defense_printed_and_live(page) == (17, 17)
    assert page.evaluate("localStorage.getItem('holocron.squad')") == "mine"


def test_a_copy_that_fails_halfway_is_not_used_goes_on_from_there_and_can_be_removed_and_kept_again(visit, host, draft):
    host.folder = draft
    page = visit("offline/", faults=True)
    host.cutting = "library.zip"
    keep(page, "failed")
    assert not page.evaluate(SERVED_BY_THE_COPY)
    assert any(path.endswith("/pl/about/") for path, _ in host.requests)
    host.cutting = None
    host.requests.clear()
    keep(page)
    assert not any(path.endswith("/pl/about/") for path, _ in host.requests)

    page.locator("[name=forget]").click()
    expect(page.locator("[data-offline]")).to_have_attribute("data-offline", "absent")
    assert page.evaluate("caches.keys()") == []
    keep(page)
    host.stop()
    page.goto(host.address("about/"))
    expect(page.locator("h1")).to_have_text("About Holocron")


def test_where_service_workers_are_refused_the_page_says_so(visit):
    page = visit("offline/", "fr", script="delete Navigator.prototype.serviceWorker")
    expect(page.locator("[data-offline] [role=status]")).to_contain_text("fenêtre privée")


@pytest.mark.parametrize("lang", ["en", "pl"])
def test_the_app_opens_in_its_language_and_covers_the_whole_site(visit, host, lang):
    page = visit("minis/tutorial/", lang)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert not found["errors"]
    assert (found["manifest"]["startUrl"], found["manifest"]["scope"]) == (host.address("", lang), host.url)
    assert all(page.request.get(icon["url"]).ok for icon in found["manifest"]["icons"])
