// Another language's page, made fit to stand inside this one.
const PREFIX = "beside-";
const NOT_PROSE = "template, script, [popover], .h-provenance";
const NAMING_IDS = ["for", "aria-labelledby", "aria-describedby", "aria-controls", "headers"];

/** The top-level elements of a page's article, by the id of the heading that they start with. */
export function sectionsOf(page) {
  const sections = new Map();
  let current = [];
  for (const node of page.querySelector("article h1")?.closest(":not(h1, .h-pair, .h-pair__own)").children ?? []) {
    const heading = node.matches(".h-pair") ? node.firstChild.firstChild : node;
    const id = heading.matches("h1, h2, h3, h4, h5, h6") && (heading.dataset.section ?? heading.id);
    if (id) sections.set(id, (current = []));
    if (!node.matches(NOT_PROSE)) current.push(heading);
  }
  return sections;
}

export async function fetchPage(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} ${url}`);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const article = page.querySelector("article");
  // A term's definition pops up from its own page alone, and controls outside live parts would be dead here.
  for (const term of article.querySelectorAll("a[data-term]")) term.replaceWith(...term.childNodes);
  for (const dead of article.querySelectorAll(".h-field, form")) dead.remove();
  for (const node of article.querySelectorAll("*")) {
    renameIds(node);
    for (const name of ["href", "src"]) {
      const target = node.getAttribute(name);
      if (target && !target.startsWith("#")) node.setAttribute(name, new URL(target, url));
    }
  }
  for (const link of article.querySelectorAll('a[href^="#"]')) {
    const renamed = PREFIX + link.getAttribute("href").slice(1);
    if (page.getElementById(renamed)) link.setAttribute("href", `#${renamed}`);
  }
  return page;
}

/** No id may come twice. A link to a section needs no change: it leads to that section's row. */
function renameIds(node) {
  if (node.id && /^H\d$/.test(node.tagName)) {
    node.dataset.section = node.id;
    node.removeAttribute("id");
  }
  for (const attribute of node.attributes) {
    const { name, value } = attribute;
    if (name === "id" || NAMING_IDS.includes(name)) attribute.value = value.replace(/\S+/g, `${PREFIX}$&`);
    else if (node.closest("svg")) attribute.value = value.replace(name.endsWith("href") ? /^#/ : /url\(#/g, `$&${PREFIX}`);
  }
}
