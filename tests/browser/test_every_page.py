"""Each page: accessible in light and dark, and whole on a phone in each language."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from rules_py.language import languages
from rules_site.part import address_of, prefix
from tests.support.browser import ROOT


def addresses(folder, start):
    return [start + address_of(path.relative_to(folder).as_posix()) for path in sorted(folder.rglob("*.md"))]


ENGLISH = [*addresses(ROOT / "docs/en", ""), *addresses(ROOT / "docs/develop", "develop/")]
#: The API reference has the same English and the same colours throughout, so its first page stands for the others.
OWN_WORDS = [each for each in addresses(ROOT / "docs/en", "") if not re.fullmatch("develop/api/.+", each)]
TRANSLATED = [prefix(code) + address for code in languages()[1:] for address in OWN_WORDS]
#: A language changes the widths, which matter on a phone, and not the colours.
VIEWS = [("light", 360, each) for each in ENGLISH + TRANSLATED]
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
#: Contrast takes most of axe's time. Of the texts that look alike and stand in like boxes, it gets the first few.
AXE = """() => {
  const looks = new Map([[null, 0]]), numbers = new Map(), counts = new Map();
  for (const node of document.querySelectorAll("*")) {
    const { color, background, opacity, fontSize, fontWeight, textShadow, position } = getComputedStyle(node);
    const style = [color, background, opacity, fontSize, fontWeight, textShadow, position];
    const look = [looks.get(node.parentElement), node.localName, node.classList, ...style].join("|");
    if (!numbers.has(look)) numbers.set(look, numbers.size + 1);
    looks.set(node, numbers.get(look));
    const worded = [...node.childNodes].some((child) => child instanceof Text && /\\w/.test(child.data));
    if (worded && node.checkVisibility()) counts.set(look, (counts.get(look) ?? 0) + 1);
    node.toggleAttribute("data-seen-before", counts.get(look) > 3);
  }
  axe.configure({ rules: [{ id: "color-contrast", selector: ":not([data-seen-before])" }] });
  return axe.run({ resultTypes: ["violations"] }).then(({ violations }) => violations);
}"""


def serious_findings(page):
    page.evaluate(Axe().axe_script)
    violations = page.evaluate(AXE)
    grave = [each for each in violations if each["impact"] in ("serious", "critical")]
    return [f"{each['id']}: {node['html'][:150]}" for each in grave for node in each["nodes"][:3]]


@pytest.mark.parametrize(("scheme", "width", "address"), VIEWS)
def test_axe_finds_nothing_serious_and_nothing_is_cut_off(visit, address, scheme, width):
    page = visit(address, width=width, scheme=scheme, reduced_motion="reduce")
    assert page.evaluate("document.body.dataset.mdColorScheme") == {"light": "default", "dark": "slate"}[scheme]
    assert not serious_findings(page)
    assert not page.evaluate(CUT_OFF)
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_faint_text_is_found_after_many_that_are_like_it(visit):
    page = visit("about/")
    page.add_style_tag(content="article > p:last-of-type { color: #ddd }")
    assert page.locator("article > p").count() > 4
    assert {finding.partition(":")[0] for finding in serious_findings(page)} == {"color-contrast"}
