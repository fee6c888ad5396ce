import json

from playwright.sync_api import expect

from tests.support.browser import settled
from tests.support.decks import XML


def test_a_deck_is_typed_tracked_and_shared_on_a_phone(visit):
    page = visit("ccg/destiny/", lang="pl", width=360)
    widget = page.locator("[data-widget=destiny]")
    widget.locator("[name=deck]").fill("3x1, 2x5")
    page.keyboard.press("Tab")
    expect(settled(widget).locator(".h-verdict")).to_contain_text("40% szans")

    widget.locator(".h-destiny__left button").last.click()
    expect(widget.locator(".h-verdict")).to_contain_text("25% szans")

    widget.locator("[name=goal]").select_option("battle")
    widget.locator("[name='opponent.draws']").select_option("0")
    expect(widget.locator("[name='opponent.deck']")).to_have_count(0)
    widget.locator("[name='opponent.power']").fill("9")
    page.keyboard.press("Enter")
    expect(widget.locator(".h-verdict")).to_contain_text("Wygrana: 25%, remis: 75%")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    shared = visit(f"ccg/destiny/#{page.url.partition('#')[2]}").locator("[data-widget=destiny]")
    assert json.loads(settled(shared).get_attribute("data-result"))["battle"]["tie"] == "3/4"


def test_a_bad_deck_gets_a_message_and_no_answer(visit):
    widget = visit("ccg/destiny/", lang="fr").locator("[data-widget=destiny]")
    widget.locator("[name=deck]").fill("1 2 trois")
    widget.page.keyboard.press("Tab")
    expect(widget.locator(".h-error")).to_contain_text("n’est pas un nombre")
    expect(widget.locator("[name=deck]")).to_have_value("1 2 trois")
    expect(widget.locator(".h-verdict strong")).to_be_hidden()
    assert widget.get_attribute("data-result") is None


def test_a_deck_file_is_opened_settled_and_saved_for_gemp(visit):
    page = visit("ccg/destiny/", width=320)
    widget = page.locator("[data-widget=destiny]")
    misspelt = XML.replace('"1_312" horizontal="false" title="Blaster Rifle"', '"999_2" title="Blaster Rifel"')
    widget.locator("[name=file]").set_input_files(
        {"name": "a.txt", "mimeType": "text/plain", "buffer": misspelt.encode()}
    )
    expect(widget.locator(".h-error")).to_contain_text("Blaster Rifel")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    widget.locator(".h-destiny__offer").first.click()
    expect(widget.locator(".h-verdict")).to_be_visible()
    with page.expect_download() as saved:
        settled(widget).get_by_role("button", name="Save for GEMP").click()
    assert saved.value.path().read_text() == XML
