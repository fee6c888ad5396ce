"""What Apple's browsers do, imitated in Chromium."""

import pytest
from playwright.sync_api import expect

from rules_py.formats import share
from rules_py.widgets.minis.battle_map.scenes import scene
from tests.support.browser import settled, type_in, widget_of

SAFARI = "Object.defineProperty(Navigator.prototype, 'vendor', { get: () => 'Apple Computer, Inc.' });"
IPAD = "Object.defineProperty(Navigator.prototype, 'maxTouchPoints', { get: () => 5 });"
MAP = "minis/map/#" + share.fragment("battle_map", scene("outpost"))


def test_without_webassembly_the_reader_is_told_so_and_nothing_is_downloaded(visit, host):
    page = visit(MAP, "fr", script="delete self.WebAssembly", faults=True)
    expect(widget_of(page).locator(".h-status")).to_contain_text("mode Isolement")
    page.goto(host.address("minis/tutorial/"))
    shot = page.locator("[data-example=cover_shot]")
    shot.get_by_role("tab", name="Python").click()
    shot.locator("[data-code=run]").click()
    expect(shot.locator(".h-python__output")).to_contain_text("Lockdown Mode")
    assert not any("/pyodide/" in path for path, _ in host.requests)


def test_a_worker_knows_that_it_is_on_an_ipad(visit):
    page = visit("minis/map/", script=IPAD + "delete self.SharedWorker")
    with page.expect_worker() as started:
        page.evaluate("(link) => (location.hash = link)", MAP.partition("#")[2])
    settled(widget_of(page))
    assert started.value.evaluate("navigator.maxTouchPoints") == 5


def test_so_does_the_worker_that_a_link_starts_early(visit):
    spy = "MessagePort.prototype.postMessage = (message) => (self.first ??= message);"
    assert visit(MAP, script=IPAD + spy).evaluate("first")["where"]["touchPoints"] == 5


@pytest.mark.parametrize(("script", "notices"), [(SAFARI, 1), (SAFARI + "navigator.standalone = true", 0)])
def test_safari_is_warned_of_seven_days_once_unless_it_is_an_app(visit, script, notices):
    page = visit("ccg/destiny/", script=script)
    widget, notice = widget_of(page), page.locator(".h-notice", has_text="seven days")
    type_in(widget, "deck", "3 Stormtrooper")
    settled(widget)
    expect(notice).to_have_count(notices)
    if notices:
        notice.get_by_role("button").click()
        page.reload()
        type_in(settled(widget), "deck", "4 Stormtrooper")
        settled(widget)
        expect(notice).to_have_count(0)
