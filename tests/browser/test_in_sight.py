"""On a phone, what a tap or a key brings about happens where the reader can see it."""

import pytest
from playwright.sync_api import expect

from rules_py.formats import share
from rules_py.widgets.minis.battle_map.scenes import scene
from tests.support.boards import on_screen
from tests.support.browser import settled, widget_of


def test_a_verdict_far_from_its_control_is_echoed_and_the_control_stays(visit):
    widget = widget_of(visit("minis/odds/", "pl", 320))
    cover = widget.locator("[name=cover]")
    cover.evaluate("(box) => box.scrollIntoView({ block: 'end' })")
    cover.tap()
    verdict = settled(widget).locator(".h-verdict strong").first.inner_text()
    shown = widget.page.locator(".h-echo, .h-verdict").filter(has_text=verdict)
    widget.page.wait_for_timeout(100)
    assert any(each.evaluate("(node) => node.getBoundingClientRect().bottom <= innerHeight") for each in shown.all())
    expect(cover).to_be_in_viewport()


def test_the_maps_verdict_is_seen_and_the_map_does_not_move(visit):
    page = visit("minis/map/#" + share.fragment("battle_map", scene("outpost") | {"target": None}), width=320)
    page.set_viewport_size({"width": 320, "height": 480})
    board = settled(widget_of(page)).locator(".h-board")
    board.evaluate("(board) => board.scrollIntoView({ block: 'end' })")
    enemy, before = page.locator("[data-piece=B1]").get_attribute("data-at").split(), page.evaluate("scrollY")
    page.touchscreen.tap(*on_screen(board, int(enemy[0]) + 0.5, int(enemy[1]) + 0.5))
    expect(page.locator(".h-echo")).to_contain_text("attack")
    expect(page.locator(".h-echo")).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == before


@pytest.mark.parametrize(("width", "seen"), [("9", "[data-size^='9 ']"), ("999", "[role=alert]")])
def test_enter_presses_a_forms_button_and_a_refusal_comes_into_view(visit, width, seen):
    widget = widget_of(visit("minis/map/", "fr", 320))
    widget.locator("[data-act=scene][data-value*=empty]").tap()
    settled(widget).locator("details:has([name=width]) > summary").tap()
    widget.locator("[name=width]").fill(width)
    widget.page.keyboard.press("Enter")
    expect(widget.locator(seen)).to_be_visible()
    if "alert" in seen:
        expect(widget.locator(seen)).to_be_in_viewport()


def test_a_battle_can_be_started_from_the_panel_that_lies_over_its_button(visit):
    widget = widget_of(visit("ccg/table/", width=320))
    widget.locator("[id$=-onward]").tap()
    settled(widget).locator(".h-ccg__disputes button").first.tap()
    expect(widget.locator(".h-ccg__panel .h-verdict")).to_contain_text("attle")
    expect(widget.locator(".h-ccg__panel .h-verdict")).to_be_in_viewport()
