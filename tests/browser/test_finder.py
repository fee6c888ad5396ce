from playwright.sync_api import expect

from tests.support.browser import pick, result, type_in, widget_of


def test_a_card_is_found_by_keyboard_before_python_has_come(visit, host):
    host.python.clear()
    page = visit("minis/cards/")
    cards = widget_of(page)
    line = cards.get_by_role("combobox", name="Find a card")
    line.press_sequentially("wamp")
    line.press("Enter")
    host.python.set()
    expect(cards.get_by_role("heading", name="Wampa")).to_be_visible(timeout=60_000)
    expect(line).to_be_focused()

    line.fill("vader")
    cards.get_by_text("Filters").click()
    cards.locator("[data-filter=set]").select_option("Rebel Storm")
    expect(cards.locator("[role=option]")).to_have_count(2)
    line.press("ArrowDown")
    expect(page.locator("#" + line.get_attribute("aria-activedescendant"))).to_contain_text("Sith Lord")
    line.press("Escape")
    expect(line).to_have_attribute("aria-expanded", "false")


def test_details_filled_in_on_a_small_phone_reach_the_map(visit):
    page = visit("minis/cards/", "pl", width=320)
    cards = widget_of(page)
    pick(cards, "card", "Lando Calrissian")
    cards.get_by_text("uzupełnij ze swojej karty").click()
    type_in(cards, "detail.card.0.0.attack", "3")
    assert result(cards)["unapplied"] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert page.evaluate("document.querySelector('.h-languages').getBoundingClientRect().right") <= 320
    cards.get_by_role("link", name="Postaw na mapie").click()
    expect(page.locator("[name='detail.figure.0.0.attack']")).to_have_value("3", timeout=60_000)
