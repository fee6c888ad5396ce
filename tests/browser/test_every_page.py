"""Each page: accessible in light and dark, and whole on a phone in each language."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from rules_py.language import languages
from rules_site.part import address_of, prefix
from tests.support.browser import ROOT


def addresses(folder, start):
    return [start + address_of(path.relative_to(folder).as_posix()) for path in sorted(folder.rglob("*.md"))]


ENGLISH = [*addresses(ROOT / "docs/en", ""), *addresses(ROOT / "docs/develop", "develop/")]
TRANSLATED = [address for code in languages()[1:] for address in addresses(ROOT / "docs/en", prefix(code))]
#: A language changes the widths, which matter on a phone, and not the colours.
VIEWS = [*(("light", 360, each) for each in ENGLISH + TRANSLATED), *(("dark", 1280, each) for each in ENGLISH)]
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


def serious_findings(page):
    violations = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
    grave = [each for each in violations if each["impact"] in ("serious", "critical")]
    return [f"{each['id']}: {node['html'][:150]}" for each in grave for node in each["nodes"][:3]]


@pytest.mark.parametrize(("scheme", "width", "address"), VIEWS)
def test_axe_finds_nothing_serious_and_nothing_is_cut_off(visit, address, scheme, width):
    page = visit(address, width=width, scheme=scheme, reduced_motion="reduce")
    assert page.evaluate("document.body.dataset.mdColorScheme") == {"light": "default", "dark": "slate"}[scheme]
    assert not serious_findings(page)
    assert not page.evaluate(CUT_OFF)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
