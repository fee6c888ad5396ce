"""Each page: accessible in light and dark, and whole on a phone in each language."""

import re

import pytest

from rules_py.language import languages
from rules_site.part import address_of
from tests.support.accessibility import serious_findings
from tests.support.browser import ROOT


def addresses(folder, start):
    return [start + address_of(path.relative_to(folder).as_posix()) for path in sorted(folder.rglob("*.md"))]


ENGLISH = [*addresses(ROOT / "docs/en", ""), *addresses(ROOT / "docs/develop", "develop/")]
#: The API reference has the same English and the same colours throughout, so its first page stands for the others.
OWN_WORDS = [each for each in addresses(ROOT / "docs/en", "") if not re.fullmatch("develop/api/.+", each)]
VIEWS = [("light", 360, each) for each in ENGLISH]
VIEWS += [("dark", 1280, each) for each in ENGLISH if not re.fullmatch("develop/api/.+", each)]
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
  return [...wide, ...words].map((node) => node.outerHTML.slice(0, 150));
}"""


@pytest.mark.parametrize(("scheme", "width", "address"), VIEWS)
def test_axe_finds_nothing_serious_and_nothing_is_cut_off(visit, host, address, scheme, width):
    """A language changes the widths, which matter on a phone. One translation shows the colours of them all."""
    page = visit(address, width=width, scheme=scheme, reduced_motion="reduce")
    assert page.evaluate("document.body.dataset.mdColorScheme") == {"light": "default", "dark": "slate"}[scheme]
    for code in languages() if scheme == "light" and address in OWN_WORDS else ["en"]:
        if code != "en":
            page.goto(host.address(address, code))
        assert not serious_findings(page, colours=code in languages()[:2]), code
        assert not page.evaluate(CUT_OFF), code
        assert page.evaluate("document.documentElement.scrollWidth") <= width, code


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
