from playwright.sync_api import expect

from tests.support.accessibility import serious_findings
from tests.support.browser import pause, result, type_in, widget_of


def test_a_search_leads_to_an_entry_whose_example_answers_on_a_small_phone(visit, host):
    host.python.clear()
    page = visit("", "fr", width=320)
    page.locator(".h-search__open").click()
    page.get_by_role("searchbox").fill("Twin Attack")
    page.locator(".h-search li a").first.click()
    expect(page.locator("#ability-twin-attack")).to_be_in_viewport()

    page.locator("[data-opens='ability:Triple Attack']").click()
    pause(page)
    page.locator("[data-opens='ability:Twin Attack']").click()
    host.python.set()
    example = widget_of(page)
    assert result(example) == {"subject": "ability:Twin Attack", "differs": True}
    expect(page.locator("#ability-twin-attack ~ dd .h-verdict").first).to_contain_text("40")
    type_in(example, "second", "3")
    expect(example).to_contain_text("cela ne change rien")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320

    page.locator("#h-abilities-filter").fill("soresu style")
    expect(page.locator(".h-abilities dt:visible")).to_have_text(["Soresu Style", "Soresu Style Mastery"])
    page.locator("#ability-soresu-style ~ dd").get_by_role("link", name="Evade").click()
    expect(page.locator("#ability-evade")).to_be_in_viewport()
    assert not serious_findings(page, "dl > div:has(#ability-twin-attack)")
