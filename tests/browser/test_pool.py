"""The whole pool is one file, which a page fetches only for a card that the core lacks."""

import pytest
from playwright.sync_api import expect

from rules_py.formats.store import wrap
from tests.support.browser import PATIENCE_MS, having, settled, storage, widget_of
from tests.support.pool import LINK, MAP

pytestmark = pytest.mark.usefixtures("whole_pool")
POOL = "/assets/pool/"


def fetches(host):
    return sum(POOL in path for path, _ in host.requests)


def test_the_home_page_opens_no_pool_file_and_a_link_to_a_later_card_opens_it_once(visit, host):
    page = visit()
    page.locator("[data-example=trooper_shot] [name=cover]").click()
    settled(page.locator("[data-example=trooper_shot]"))
    assert fetches(host) == 0
    page.goto(host.address(LINK))
    expect(settled(widget_of(page))).to_contain_text("Zam Wesell")
    assert fetches(host) == 1


def test_a_pool_that_is_cut_off_leaves_the_save_and_is_tried_again(visit, host):
    saved = {"holocron.map": wrap(MAP | {"attacker": "A1"}, "map")}
    host.cutting = POOL
    page = visit("minis/map/", script=having(saved), faults=True)
    status = widget_of(page).locator(".h-status")
    expect(status).to_contain_text("The cards of the later sets could not be loaded", timeout=PATIENCE_MS)
    assert storage(page) == saved
    host.cutting = None
    status.get_by_role("button", name="Try again").click()
    expect(widget_of(page)).to_have_attribute("data-state", "live")
    expect(widget_of(page)).to_contain_text("Zam Wesell")
    assert fetches(host) == 2
