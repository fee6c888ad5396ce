from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import serious_findings
from tests.support.browser import settled

IDS = "[...document.querySelectorAll('[id]')].map(({ id }) => id)"
#: For each heading: the one that stands against it, whether that is shown, and how much lower it is.
BESIDE = """(ids) => ids.map((id) => {
  const mine = document.querySelector(`.h-pair__own > [id='${id}']`);
  const theirs = mine.closest(".h-pair").querySelector(":scope > .h-pair__other > :first-child");
  const lower = theirs.getBoundingClientRect().y - mine.getBoundingClientRect().y;
  return [theirs.textContent, theirs.checkVisibility(), lower];
})"""


def paired(page, code):
    expect(page.locator(f".h-pair__other[lang={code}]").first).to_be_visible()
    return page


@pytest.mark.parametrize(
    ("path", "own", "other"),
    [("minis/tutorial/", "fr", "en"), ("ccg/glossary/", "pl", "en"), ("", "fr", "pl"), ("terms/", "en", "pl")],
)
def test_each_section_stands_against_its_own_and_turning_it_off_restores_the_page(visit, path, own, other):
    headings = "article :is(h1, h2, h3, h4)[id]:not([data-widget] *, section *, div:not(.h-home) > *)"
    titles = visit(path, other).locator(headings).evaluate_all("all => all.map(h => [h.id, h.textContent])")
    page = visit(path, own)
    before = page.evaluate(IDS)
    page.select_option("#h-beside", other)
    paired(page, other)
    beside = page.evaluate(BESIDE, [name for name, _ in titles])
    assert beside == [[title, True, pytest.approx(0, abs=2)] for _, title in titles]
    ids = page.evaluate(IDS)
    assert titles
    assert len(ids) == len(set(ids))
    targets = page.locator('.h-pair__other a[href^="#"]').evaluate_all("all => all.map(a => a.hash.slice(1))")
    assert {unquote(target) for target in targets} <= set(ids)
    page.select_option("#h-beside", "")
    expect(page.locator(".h-pair, .h-correct")).to_have_count(0)
    assert page.evaluate(IDS) == before


def test_on_a_phone_the_sections_are_stacked_and_the_examples_still_answer(visit):
    page = paired(visit("minis/tutorial/?beside=en", "fr", width=360), "en")
    own, other = (page.locator(f".h-pair__{side}").first.bounding_box() for side in ("own", "other"))
    assert other["y"] >= own["y"] + own["height"] - 1
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    example = page.locator("[data-example=trooper_shot]")
    example.locator("[name=roll]").fill("10")
    example.locator("button[data-run]:visible").click()
    assert '"hit":false' in settled(example).get_attribute("data-result").replace(" ", "")


def test_the_pair_is_remembered_across_pages_and_a_switch_of_language(visit, host):
    page = visit("minis/tutorial/", "fr")
    page.select_option("#h-beside", "pl")
    page.goto(host.address("ccg/glossary/", "fr"))
    paired(page, "pl")
    page.goto(host.address("ccg/glossary/", "pl"))
    paired(page, "fr")
    assert not [path for path, _ in host.requests if "pyodide" in path or "previewer" in path]


def test_a_link_to_a_section_still_lands_on_it(visit):
    page = paired(visit("minis/tutorial/?beside=en#cover", "fr"), "en")
    expect(page.locator("#cover")).to_be_in_viewport()


def test_a_language_that_cannot_be_loaded_can_be_tried_again(visit):
    page = visit("minis/tutorial/", faults=True, service_workers="block")
    page.route("**/fr/minis/tutorial/", lambda route: route.abort(), times=1)
    page.select_option("#h-beside", "fr")
    page.get_by_role("alert").get_by_role("button", name="Try again").click()
    expect(paired(page, "fr").get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_in_the_view_or_its_editor(visit, scheme):
    page = paired(visit("translate/?beside=en", "pl", scheme=scheme), "en")
    page.click("[data-correct=states] > button")
    page.locator(".h-preview iframe").wait_for()
    assert not serious_findings(page, "article")
