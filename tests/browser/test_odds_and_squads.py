from playwright.sync_api import expect

from tests.support.browser import pick, result


def test_the_odds_follow_the_controls_and_travel_in_the_address(visit):
    page = visit("minis/odds/", lang="fr", width=360)
    odds = page.locator("[data-widget=odds]")
    pick(odds, "attacker.card", "Rebel Trooper")
    pick(odds, "target.card", "Stormtrooper")
    assert result(odds)["hit"] == "1/2"
    odds.get_by_label("Cible à couvert").check()
    assert result(odds)["hit"] == "3/10"
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    shared = visit("minis/odds/#" + page.url.partition("#")[2]).locator("[data-widget=odds]")
    expect(shared).to_contain_text("Miss: 17 < 20", timeout=60_000)


def test_a_pasted_squad_is_saved_scored_and_kept(visit):
    page = visit("minis/squad/", width=360)
    builder = page.locator("[data-widget=squad_builder]")
    builder.get_by_text("Paste a list, or open a file").click()
    builder.locator("[name=list]").fill("Han Solo and one Hoth")
    builder.get_by_role("button", name="Read this list").click()
    builder.locator("[data-act=choose]", has=page.get_by_text("Hoth Trooper", exact=True)).click()
    pick(builder, "add", "Ewok")
    builder.get_by_role("button", name="Add Ewok").press("Enter")
    assert result(builder)["cost"] == 41
    expect(builder.get_by_role("button", name="Add Ewok")).to_be_focused()

    with page.expect_download() as saving:
        builder.get_by_role("button", name="Save as CSV").click()
    builder.get_by_role("button", name="Squad B").click()
    assert result(builder)["cost"] == 0
    builder.locator("[name=file]").set_input_files(saving.value.path())
    expect(builder).to_contain_text("41 / 100")

    builder.get_by_role("button", name="Score sheet").click()
    builder.get_by_role("button", name="−10 Hit Points: Han Solo").first.click()
    builder.locator("[name='A0.activated']").check()
    assert result(builder)["A"][0] == {"hp": 70, "activated": True}
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    page.goto(page.url.partition("#")[0])
    expect(builder.locator("[name='A0.hp']")).to_have_value("70", timeout=60_000)
    page.emulate_media(media="print")
    expect(builder.locator(".h-sheet__rounds")).to_be_visible()
    expect(builder.locator("[data-act=wound]").first).to_be_hidden()
