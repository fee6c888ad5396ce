"""What stands around every page: the menus, the language switch, printing."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import Host, pause, settled


def switch(page, name):
    page.locator(".h-languages summary").click()
    page.locator(".h-languages").get_by_role("link", name=name).click()


def test_the_language_switch_keeps_the_sub_path_and_the_section(visit, host):
    page = visit("minis/tutorial/#cover", "fr", width=360)
    switch(page, "Polski")
    expect(page).to_have_url(host.address("minis/tutorial/#cover", "pl"))


def test_the_language_switch_keeps_a_calculators_inputs(visit):
    page = visit("minis/odds/")
    odds = page.locator("[data-widget]").first
    odds.locator("[name=cover]").check()
    settled(odds)
    switch(page, "Français")
    expect(page).to_have_url(re.compile(r"/fr/minis/odds/#v2\."))
    expect(settled(odds).locator("[name=cover]")).to_be_checked()


def test_the_404_page_leads_home_in_every_language(visit, built_site):
    with Host(built_site, base="/") as host:
        page = visit("no/such/page/", on=host, faults=True)
        expect(page.get_by_role("link", name="Przejdź do strony głównej")).to_be_visible()
        switch(page, "Français")
        expect(page).to_have_url(host.address("", "fr"))


def test_a_phones_menu_works_by_keyboard(visit):
    page = visit("about/", "pl", width=360)
    home = page.locator(".md-sidebar--primary").get_by_role("link", name="Strona główna")
    expect(home).to_be_hidden()
    page.get_by_role("button", name="Menu").press("Enter")
    expect(page.locator(".md-sidebar--primary :focus")).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Menu")).to_be_focused()
    expect(home).to_be_hidden()


@pytest.mark.parametrize("address", ["minis/tutorial/", "ccg/glossary/"])
def test_a_printed_page_has_its_answers_and_no_controls(visit, address):
    page = visit(address, "fr", scheme="dark")
    page.get_by_role("tab", name="Python").first.click()
    page.emulate_media(media="print")
    examples = page.locator("[data-example]")
    expect(examples.locator(".h-verdict:visible")).to_have_count(examples.count())
    expect(page.locator("article :is(.h-button, input, select, .cm-editor):visible")).to_have_count(0)
    expect(page.locator("article p").first).to_have_css("color", "rgb(27, 34, 51)")


def test_the_scheme_follows_the_device_until_the_reader_picks_one(visit, host):
    page = visit("about/")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.locator("header").get_by_role("button", name="light").click()
    page.goto(host.address("minis/odds/", "fr"))
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")


def test_a_table_wider_than_the_phone_scrolls_by_keyboard(visit):
    page = visit("develop/speed/", width=320)
    frame = page.locator(".md-typeset__scrollwrap").first
    expect(frame).to_have_js_property("scrollLeft", 0)
    padding = frame.locator("td").first.evaluate("cell => getComputedStyle(cell).padding")
    frame.locator("thead").press("ArrowRight")
    expect(frame.locator("thead")).to_be_focused()
    expect(frame.locator("td").first).to_have_css("padding", padding)
    expect(frame).not_to_have_js_property("scrollLeft", 0)


def eye_rests_on(page):
    """The section that is a third of the way down the screen, and how far through it."""
    return page.evaluate("""() => {
      const anchors = [...document.querySelectorAll("article :is(h2, h3, dt)[id]")];
      const tops = anchors.map((each) => [each.id, each.getBoundingClientRect().top]);
      const at = tops.findLastIndex(([, top]) => top <= innerHeight / 3);
      return [tops[at][0], (innerHeight / 3 - tops[at][1]) / (tops[at + 1][1] - tops[at][1])];
    }""")


def stays(page, go):
    before = eye_rests_on(page)
    with page.expect_navigation():
        go()
    page.wait_for_timeout(1000)
    assert eye_rests_on(page) == [before[0], pytest.approx(before[1], abs=0.05)]


@pytest.mark.parametrize("path", ["minis/tutorial/#cover", "terms/#ccg-presence"])
def test_the_language_switch_keeps_the_place_within_a_section(visit, path):
    page = visit(path, width=360)
    page.evaluate("scrollBy(0, 420)")
    stays(page, lambda: switch(page, "Polski"))


def test_a_reload_side_by_side_keeps_the_place_and_a_link_leaves_that_view(visit, host):
    page = visit("minis/tutorial/?beside=fr", width=360)
    page.locator(".h-pair").first.wait_for()
    page.evaluate("document.getElementById('cover').scrollIntoView(); scrollBy(0, 700)")
    stays(page, page.reload)
    page.get_by_role("link", name="Switch the site to: Français").click()
    expect(page).to_have_url(host.address("minis/tutorial/", "fr"))
    expect(page.locator("#h-beside")).to_have_value("")


def test_the_language_switch_keeps_the_term_that_is_open(visit):
    page = visit("minis/tutorial/", width=360)
    page.locator("a[data-term='minis.cover']").last.click()
    switch(page, "Français")
    expect(page.locator(":popover-open[data-defines='minis.cover']")).to_be_in_viewport()
    expect(page.locator(":popover-open")).to_contain_text("couvert")


def test_a_browser_is_offered_its_language_until_the_reader_has_chosen(visit, host):
    page = visit("about/", locale="fr-CA")
    page.locator(".h-toast").get_by_role("link", name="Lire en français").click()
    expect(page).to_have_url(host.address("about/", "fr"))
    page = visit("about/", locale="pl-PL")
    page.get_by_role("button", name="Nie, dziękuję").click()
    page.reload()
    expect(page.locator(".h-toast")).to_have_count(0)
    expect(visit("about/", locale="de-DE").locator(".h-toast")).to_have_count(0)


def test_a_404_under_a_language_is_in_that_language(visit, built_site):
    with Host(built_site, base="/") as host:
        page = visit("no/such/page/", "fr", on=host, faults=True)
        expect(page.locator("h1")).to_have_text("Il n’y a aucune page à cette adresse")
        expect(page.locator("html")).to_have_attribute("lang", "fr")
        page.locator("article a").first.click()
        expect(page).to_have_url(host.address("", "fr"))


def test_a_phone_gets_the_themes_script_when_it_needs_it_and_a_desktop_at_once(visit, host):
    page = visit("minis/tutorial/", width=360)
    assert not [path for path, _ in host.requests if "javascripts/bundle" in path]
    page.evaluate("location.hash = 'cover'")
    page.wait_for_function("() => window.component$")
    pause(page)
    page.locator(".h-menu").tap()
    pause(page)
    expect(page.locator(".h-menu")).to_have_attribute("aria-expanded", "true")
    page = visit("minis/tutorial/#cover")
    expect(page.locator(".md-sidebar--secondary .md-nav__link--passed").first).to_be_attached()
