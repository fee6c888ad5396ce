"""Each page: accessible in light and dark, and whole on a phone in each language."""

import re

import pytest

from rules_py.language import languages
from rules_site.part import address_of
from tests.support.accessibility import serious_findings
from tests.support.browser import ROOT, UNHURRIED


def addresses(folder, start):
    return [start + address_of(path.relative_to(folder).as_posix()) for path in sorted(folder.rglob("*.md"))]


PAGES, MANUAL = addresses(ROOT / "docs/en", ""), addresses(ROOT / "docs/develop", "develop/")
#: The docstrings of the API reference have the same English and the same colours throughout.
REFERENCE = [each for each in PAGES if re.fullmatch("develop/api/.+", each)]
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


@pytest.mark.parametrize("address", [*PAGES, *MANUAL])
def test_on_a_small_phone_with_every_widget_live(visit, host, address):
    """A language changes the widths. One translation shows the colours of them all."""
    page = visit(address, width=320, script=UNHURRIED, reduced_motion="reduce")
    for code in languages() if address in PAGES else ["en"]:
        if code != "en":
            page.evaluate("localStorage.clear(), sessionStorage.clear()")
            page.goto(host.address(address, code))
        page.locator("[data-widget]").evaluate_all(WAKE)
        page.wait_for_function(ALL_LIVE, polling=50)
        assert not page.locator("[data-widget]:not([data-state=live]), [data-widget] .h-error:visible").count(), code
        within = {"exclude": [".doc"]} if address in REFERENCE and code != "en" else None
        assert not serious_findings(page, within, colours=code in languages()[:2] and not within), code
        assert not page.evaluate(CUT_OFF), code
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, code


@pytest.mark.parametrize("address", [each for each in (*PAGES, *MANUAL) if each not in REFERENCE])
def test_on_a_desktop_in_the_dark(visit, address):
    page = visit(address, scheme="dark", reduced_motion="reduce")
    assert page.evaluate("document.body.dataset.mdColorScheme") == "slate"
    assert not serious_findings(page)
    assert not page.evaluate(CUT_OFF)
    assert page.evaluate("document.documentElement.scrollWidth") <= 1280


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
