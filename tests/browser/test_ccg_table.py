import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import pick, settled, widget_of

PANEL = ".h-ccg__panel"
MOST_TABS = 80
IS_BEHIND = "node => !!(document.activeElement.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_PRECEDING)"
IS_IN_SIGHT = """node => {
  const { x, y, width, height } = node.getBoundingClientRect();
  return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
BROKEN_WORDS = """nodes => nodes.filter((node) => {
  const range = new Range();
  range.selectNodeContents(node);
  return range.getClientRects().length > 1 || node.scrollWidth > node.clientWidth;
}).map((node) => node.textContent)"""


def press(widget, selector, key="Enter"):
    """Reach a control by Tab or Shift+Tab, check that nothing hides it, and press a key on it."""
    page, target = widget.page, widget.locator(selector)
    for _ in range(MOST_TABS):
        if target.evaluate("node => node === document.activeElement"):
            break
        page.keyboard.press("Shift+Tab" if target.evaluate(IS_BEHIND) else "Tab")
    expect(target).to_be_focused()
    page.wait_for_function(IS_IN_SIGHT, arg=target.element_handle(), timeout=10_000)
    page.keyboard.press(key)
    return settled(widget)


def result(widget):
    return json.loads(widget.get_attribute("data-result"))


def test_a_scene_is_played_by_keyboard_on_a_phone_in_polish(visit):
    page = visit("ccg/table/", lang="pl", width=360)
    widget = page.locator("[data-widget=ccg_table]")
    verdict = widget.locator(".h-verdict")

    press(widget, "[data-card=chewie] > button")
    expect(widget.locator(".h-ccg__title > p")).to_be_focused()
    press(widget, f"{PANEL} [data-do=deploy][data-to=rogue]")
    expect(verdict).to_contain_text("Wystawienie (Chewbacca → Rogue 1): można, za 4 pkt Mocy.")
    expect(widget.locator("[data-card=rogue] [data-card=chewie] > button")).to_be_focused()

    press(widget, "[id$=phase-move]")
    press(widget, "[data-card=snowspeeder] > button", "Space")
    press(widget, f"{PANEL} [data-do=landspeed][data-to=perimeter]")
    assert result(widget) == {"legal": True, "cost": 1}
    expect(widget.locator("[data-place=perimeter] [data-card=snowspeeder] > button")).to_be_focused()

    for label in "Następna faza: Ciągnięcie", "Zakończ turę", "Aktywuj 7 pkt Mocy", "Następna faza: Kontrola":
        expect(widget.locator("[id$=onward]")).to_have_text(label)
        expect(press(widget, "[id$=onward]").locator("[id$=onward]")).to_be_focused()
    press(widget, "[data-place=ridge] [data-do=drain]")
    expect(verdict).to_contain_text("Ciemna Strona drąży 1 pkt Mocy")

    press(widget, "[data-responder=rogue]")
    press(widget, f"{PANEL} [data-do=react_move]")
    press(widget, "[name^=embark_before]", "Space")
    press(widget, "[data-act=confirm]")
    expect(verdict).to_contain_text("Drążenie zostaje skasowane.")
    assert result(widget) == {"legal": True, "cost": 1, "drain_cancelled": True, "battle_ends": False}
    expect(widget.locator("[data-place=ridge] [data-card=rogue] [data-card=luke]")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    shared = visit(f"ccg/table/#{page.url.partition('#')[2]}").locator("[data-widget=ccg_table]")
    expect(settled(shared).locator(".h-verdict")).to_contain_text("The drain is cancelled.")

    press(widget, f"{PANEL} [data-undo]")
    expect(widget.locator("[data-place=perimeter] [data-card=rogue]")).to_be_visible()


def test_a_battle_is_fought_by_touch_with_its_destiny_in_sight(visit):
    widget = visit("ccg/table/", lang="fr", width=360).locator("[data-widget=ccg_table]")
    for selector in (
        "[data-card=chewie] > button",
        f"{PANEL} [data-to=ice]",
        "[id$=onward]",
        "[data-do=initiate_battle]",
    ):
        widget.locator(selector).tap()
        settled(widget)
    for selector in "[name=destiny-light]", "[data-act=resolve]":
        widget.page.wait_for_function(IS_IN_SIGHT, arg=widget.locator(selector).element_handle(), timeout=10_000)
    widget.locator("[name=destiny-light]").fill("3")
    widget.locator("[data-act=resolve]").tap()
    assert result(settled(widget))["attrition_against"] == {"light": None, "dark": 3}


@pytest.mark.parametrize("lang", ["en", "fr", "pl"])
def test_the_name_of_each_phase_fits_its_button_on_a_phone(visit, lang):
    page = visit("ccg/table/", lang=lang, width=360)
    assert page.locator(".h-ccg__phase").evaluate_all(BROKEN_WORDS) == []
    assert page.locator(".h-ccg__phases").evaluate("node => node.scrollWidth <= node.clientWidth")


def test_an_effect_added_on_a_small_phone_goes_with_its_card_to_the_table(visit):
    page = visit("ccg/cards/", width=320)
    cards = widget_of(page)
    pick(cards, "card", "Grand Moff Tarkin")
    cards.locator("summary", has_text="Add an effect").click()
    cards.locator("[name='effect.effect']").select_option("immune")
    cards.locator("[name='effect.amount']").fill("3")
    cards.get_by_role("button", name="Add this effect").click()
    expect(cards.locator(".h-added__list")).to_contain_text("ignores attrition below 3")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    cards.get_by_role("link", name="Put it on the table").click()
    page.get_by_role("button", name="Add Grand Moff Tarkin to this table").click(timeout=60_000)
    page.locator("[data-card='Grand Moff Tarkin'] > button").click()
    page.locator("[data-text='Grand Moff Tarkin']").click()
    expect(page.locator(".h-added__list")).to_contain_text("ignores attrition below 3")
