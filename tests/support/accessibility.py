"""What axe finds on a page."""

from axe_playwright_python.sync_playwright import Axe

#: Colours take most of axe's time. Of the texts that look alike and stand in like boxes, it gets the first few.
_AXE = """([within, colours]) => {
  const isWorded = (node) => [...node.childNodes].some((child) => child instanceof Text && /\\w/.test(child.data));
  const looks = new Map([[null, 0]]), numbers = new Map(), counts = new Map();
  for (const node of document.querySelectorAll("*")) {
    const { color, background, opacity, fontSize, fontWeight, textShadow, position } = getComputedStyle(node);
    const style = [color, background, opacity, fontSize, fontWeight, textShadow, position];
    const worded = isWorded(node);
    const look = [looks.get(node.parentElement), node.localName, node.classList, worded, ...style].join("|");
    if (!numbers.has(look)) numbers.set(look, numbers.size + 1);
    looks.set(node, numbers.get(look));
    if (worded && node.checkVisibility()) counts.set(look, (counts.get(look) ?? 0) + 1);
    node.toggleAttribute("data-seen-before", counts.get(look) > 3);
  }
  const rules = [
    { id: "color-contrast", enabled: colours, selector: ":not([data-seen-before])" },
    { id: "link-in-text-block", enabled: colours, selector: ":is(a[href], [role=link]):not([data-seen-before])" },
    { id: "region", enabled: false }, // slow, and never serious
  ];
  axe.configure({ rules });
  const options = { resultTypes: ["violations"], iframes: false };
  return axe.run(within ?? document, options).then(({ violations }) => violations);
}"""


def serious_findings(page, within=None, colours=True):
    page.evaluate(Axe().axe_script)
    violations = page.evaluate(_AXE, [within, colours])
    grave = [each for each in violations if each["impact"] in ("serious", "critical")]
    return [f"{each['id']}: {node['html'][:150]}" for each in grave for node in each["nodes"][:3]]
