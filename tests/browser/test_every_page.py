"""Each page: accessible in light and dark, and whole on a phone in each language."""

import pytest

from rules_py.language import languages
from rules_site.part import address_of
from tests.support.accessibility import serious_findings
from tests.support.browser import ROOT, UNHURRIED


def addresses(folder, start):
    return [start + address_of(path.relative_to(folder).as_posix()) for path in sorted(folder.rglob("*.md"))]


PAGES, MANUAL = addresses(ROOT / "docs/en", ""), addresses(ROOT / "docs/develop", "develop/")
#: A part's pages are read in one profile, so that Python starts once.
PARTS = {name: [each for each in PAGES if each.startswith(f"{name}/")] for name in ("minis", "ccg", "develop")}
PARTS["site"] = [each for each in PAGES if each.partition("/")[0] not in PARTS]
every_part = pytest.mark.parametrize("part", PARTS)
#: The docstrings of the API reference, and their names, have the same English in every language.
DROP_DOCSTRINGS = """document.querySelectorAll(".doc, .md-nav--secondary .md-nav").forEach((node) => node.remove())"""
#: Python draws each widget anew. A whole game is started, since its lobby shows nothing of it.
WAKE = """(widgets) => widgets.forEach((widget) => {
  const game = widget.querySelector("[data-act=first]");
  const button = game ?? widget.querySelector(".h-view").appendChild(document.createElement("button"));
  button.dataset.act ??= "kit.show";
  button.click();
})"""
ALL_LIVE = """() => !document.querySelector("[data-widget]:is([data-busy], [data-state=printed])")"""
CUT_OFF = """() => {
  const clipped = (node) => {
    const parent = node.parentElement.closest("article *");
    return parent && (getComputedStyle(parent).overflowX !== "visible" || clipped(parent));
  };
  const wide = [...document.querySelectorAll("header *, article *")].filter((node) => {
    const box = node.getBoundingClientRect();
    return node.checkVisibility() && box.width > 1 && box.right > innerWidth + 1 && !clipped(node);
  });
  const words = [...document.querySelectorAll("article svg.h-picture text")].filter((text) => {
    const [box, frame] = [text, text.closest("svg")].map((node) => node.getBoundingClientRect());
    return box.width && (box.left < frame.left - 2 || box.right > frame.right + 2);
  });
  const spilt = [...document.querySelectorAll(".h-view :is(.h-button, p):not(.h-unseen)")].filter((node) => {
    return node.scrollWidth > node.clientWidth + 2 && getComputedStyle(node).overflowX === "visible";
  });
  return [...wide, ...words, ...spilt].map((node) => node.outerHTML.slice(0, 150));
}"""


def faults(page, width, colours=True):
    scrolls = page.evaluate("document.documentElement.scrollWidth") > width
    found = ["it scrolls sideways"] * scrolls + page.evaluate(CUT_OFF)
    if page.locator("html:not([lang=en]) .doc").count():
        page.evaluate(DROP_DOCSTRINGS)
    return found + serious_findings(page, colours=colours)


@pytest.mark.parametrize("code", languages())
@every_part
def test_on_a_small_phone_with_every_widget_live(visit, host, part, code):
    """A language changes the widths. One translation shows the colours of them all."""
    page, found = visit("learn/", width=320, script=UNHURRIED, reduced_motion="reduce"), {}
    for address in PARTS[part] + MANUAL * (part == "develop" and code == "en"):
        page.evaluate("localStorage.clear(), sessionStorage.clear()")
        page.goto(host.address(address, code))
        page.locator("[data-widget]").evaluate_all(WAKE)
        page.wait_for_function(ALL_LIVE, polling=50)
        dead = page.locator("[data-widget]:not([data-state=live]), [data-widget] .h-error:visible").all_inner_texts()
        found[address] = dead + faults(page, 320, colours=code in languages()[:2])
    assert {address: each for address, each in found.items() if each} == {}


@every_part
def test_on_a_desktop_in_the_dark(visit, host, part):
    page, found = visit("learn/", scheme="dark", reduced_motion="reduce"), {}
    for address in MANUAL if part == "develop" else PARTS[part]:
        page.goto(host.address(address))
        assert page.evaluate("document.body.dataset.mdColorScheme") == "slate"
        found[address] = faults(page, 1280)
    assert {address: each for address, each in found.items() if each} == {}


def test_a_faint_text_is_found_after_many_that_are_like_it(visit):
    page = visit("about/")
    page.add_style_tag(content="article > p:last-of-type { color: #ddd }")
    assert page.locator("article > p").count() > 4
    assert {finding.partition(":")[0] for finding in serious_findings(page)} == {"color-contrast"}


def test_a_link_that_only_its_colour_marks_is_found_after_many_that_are_like_it(visit):
    page = visit("about/")
    plain = '<a href="#" style="color: #333; text-decoration: none">Cover</a>'
    lines = [plain] * 5 + [f"A figure behind a low wall has {plain} from the shot."]
    html = "".join(f"<p>{line}</p>" for line in lines)
    page.locator("article").evaluate("(article, html) => article.insertAdjacentHTML('beforeend', html)", html)
    assert {finding.partition(":")[0] for finding in serious_findings(page)} == {"link-in-text-block"}
