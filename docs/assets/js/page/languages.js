// Changing language keeps the section, the open term or the share link. A browser is offered the language it prefers.
import { element, toast } from "../dom.js";
import { handOver, handed, place, returnTo } from "../reading.js";
import { settings } from "../settings.js";
import * as storage from "../storage.js";

const CHOSEN = "language";
const menu = document.querySelector(".h-languages");
const links = [...menu.querySelectorAll("a[hreflang]")];
let openTerm;

/** The link in the address if there is one, else the section being read. */
function hash() {
  if (/^#v\d+\./.test(location.hash)) return location.hash;
  const named = document.getElementById(location.hash.slice(1))?.getBoundingClientRect().top;
  if (named > 0 && named < innerHeight) return location.hash;
  const { id } = place() ?? {};
  return id && !document.getElementById(id).matches("h1") ? `#${id}` : "";
}

const choose = (code) => storage.save(CHOSEN, JSON.stringify({ version: 1, data: code }));

menu.addEventListener("toggle", () => links.forEach((link) => (link.hash = hash())));
// A press on the menu closes a term's popover, so the term is noted before that.
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, ({ target }) => {
    if (!menu.open || !menu.contains(target)) openTerm = document.querySelector("a[data-term][aria-expanded=true]")?.dataset.term;
  }, { capture: true });
}
addEventListener("click", ({ target }) => {
  const link = target.closest?.("a[hreflang]");
  if (!link) return;
  link.hash = hash();
  choose(link.hreflang);
  if (!/^#v\d+\./.test(link.hash)) handOver(link.pathname, { term: openTerm });
});

function reopen(term) {
  const distance = (link) => Math.abs(link.getBoundingClientRect().top - innerHeight / 2);
  const [nearest] = [...document.querySelectorAll(`a[data-term="${CSS.escape(term)}"]`)].sort((a, b) => distance(a) - distance(b));
  if (nearest && distance(nearest) > innerHeight / 3) nearest.scrollIntoView({ block: "center", behavior: "instant" });
  if (nearest?.role === "button") nearest.click();
}

/** Only on an English page, which is where a link without a language leads, and until the reader has chosen. */
function offer() {
  const alike = (wanted, code) => {
    const [one, other] = [wanted, code].map((tag) => new Intl.Locale(tag).maximize());
    return one.language === other.language && one.script === other.script;
  };
  const nearest = (wanted) => links.find(({ hreflang }) => hreflang === wanted) ?? links.find(({ hreflang }) => alike(wanted, hreflang));
  const link = navigator.languages.filter((tag) => /^[a-z]{2,3}(-\w+)*$/i.test(tag)).map(nearest).find(Boolean);
  if (!link?.dataset.offer) return;
  const [text, yes, no] = JSON.parse(link.dataset.offer);
  const note = toast(text, no, element("a", { href: link.href, hreflang: link.hreflang, className: "h-button h-button--primary" }, yes));
  note.lang = link.hreflang;
  note.lastChild.addEventListener("click", () => choose(settings.lang));
}

if (handed && !handed.reload) {
  // After the browser's own jump to the anchor.
  addEventListener("load", () => setTimeout(() => {
    returnTo(handed.place);
    if (handed.term) reopen(handed.term);
  }));
}
if (settings.lang === links[0].hreflang && settings.translation && !storage.load(CHOSEN)) offer();
