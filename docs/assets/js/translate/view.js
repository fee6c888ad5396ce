// The side-by-side view: each section of this page against the section of the same id in another language.
import { announce, button, element } from "../dom.js";
import { message } from "../messages.js";
import { returnTo } from "../reading.js";
import { settings } from "../settings.js";
import { correcting } from "./corrections.js";
import { fetchPage, sectionsOf } from "./pages.js";

const LIVE = "[data-widget]";
let undo = [];

/** Show the language that the picker names, or only the page's own. `place` is where the reader was before a reload. */
export async function show(picker, place) {
  const option = picker.selectedOptions[0];
  const other = option.value && (await fetchPage(new URL(option.dataset.address, location.href)).catch(() => null));
  if (!option.selected) return;
  const reading = headingBeingRead();
  for (const step of undo.splice(0).reverse()) step();
  if (other) pair(other, option);
  else if (option.value) complain(picker);
  if (place) returnTo(place);
  else if (reading?.heading.isConnected) scrollBy(0, reading.heading.getBoundingClientRect().top - reading.top);
}

/** The heading to keep still while the page grows around it: after a link to a section, that section's. */
function headingBeingRead() {
  const headings = scrollY ? [...sectionsOf(document).values()].map(([heading]) => heading) : [];
  const heading = headings.find((each) => each.getBoundingClientRect().top >= 0) ?? headings.at(-1);
  return heading && { heading, top: heading.getBoundingClientRect().top };
}

function add(node, place) {
  place(node);
  undo.push(() => node.remove());
}

function complain(picker) {
  const retry = button(message("translate.js.retry"), () => show(picker));
  const notice = element("div", { className: "h-notice", role: "alert" }, element("p", {}, message("translate.js.beside.failed")), retry);
  add(notice, (node) => picker.parentElement.after(node));
}

function pair(other, { value: code, text: name, parentElement: picker, dataset }) {
  const own = sectionsOf(document);
  const theirs = sectionsOf(other);
  const page = [...own.values()][0]?.[0].parentElement;
  if (!page) return;
  widen(page);
  const corrections = correcting([settings.lang, code].find((each) => each in settings.translation.sections));
  for (const [id, nodes] of own) {
    const cells = runs(theirs.get(id) ?? []).map((run) => {
      const cell = element("div", { className: "h-pair__other", lang: code, dir: other.body.dir }, ...run);
      cell.dataset.name = name;
      return cell;
    });
    const rows = runs(nodes).map((run) => row(run, cells.shift(), id));
    rows.at(-1).append(...cells);
    const last = nodes.at(-1).matches(LIVE) ? nodes.at(-1) : rows.at(-1);
    add(corrections.forSection(id, nodes[0].textContent), (node) => last.after(node));
  }
  add(corrections.summary, (node) => picker.parentElement.after(node));
  const alone = element("a", { href: dataset.address, hreflang: code }, message("translate.js.beside.switch", { language: name }));
  alone.onclick = () => picker.dispatchEvent(new Event("holocron:leave"));
  add(element("p", { className: "h-beside-switch h-no-print" }, alone), (node) => picker.parentElement.after(node));
  const untranslated = other.querySelector("article > .h-untranslated:not([data-section])");
  if (untranslated) add(Object.assign(untranslated, { lang: code }), (node) => picker.parentElement.after(node));
  undo.push(corrections.end);
  announce(message("translate.js.beside.shown", { language: name }));
}

/** Two columns need the room of the table of contents, and cannot share a page with a layout of its own. */
function widen(page) {
  const { className } = page;
  if (!page.matches("article")) page.className = "";
  document.body.classList.add("h-side-by-side");
  undo.push(() => {
    page.className = className;
    document.body.classList.remove("h-side-by-side");
  });
}

/** The stretches of prose between live parts. These stay where they are, once, across both columns. */
function runs(nodes) {
  const found = [[]];
  for (const node of nodes) {
    if (node.matches(LIVE)) found.push([]);
    else found.at(-1).push(node);
  }
  return found.filter((run) => run.length);
}

function row(run, beside, id) {
  const own = element("div", { className: "h-pair__own" });
  const made = element("div", { className: "h-pair" }, own, beside ?? "");
  made.dataset.section = id;
  run[0].before(made);
  own.append(...run);
  for (const nested of beside?.querySelectorAll(LIVE) ?? []) nested.remove();
  undo.push(() => made.replaceWith(...own.childNodes));
  return made;
}
