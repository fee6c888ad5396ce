// The search dialog: results as one types, which are plain links that the arrow keys also walk through.

import { element } from "../dom.js";
import { message } from "../messages.js";
import { address, settings } from "../settings.js";
import { finder } from "./finder.js";

const AT_ONCE = 10;
const PAUSE_MS = 120;

export function start(dialog) {
  const field = dialog.querySelector("input");
  const status = dialog.querySelector("[role=status]");
  const list = dialog.querySelector("ol");
  const more = dialog.querySelector(".h-search__more");
  let loading, pause;
  let unshown = [];

  async function find(typed) {
    try {
      loading ??= finder(address(settings.search.folder), settings.lang);
      const found = await (await loading)(typed);
      if (!typed) return [found, message("search.js.hint")];
      return [found, message(found.length ? "search.js.found" : "search.js.none", { number: found.length, typed })];
    } catch {
      loading = undefined;
      return [[], message("search.js.failed")];
    }
  }

  async function search() {
    clearTimeout(pause);
    const typed = field.value.trim();
    const [found, outcome] = await find(typed);
    const items = await Promise.all(found.slice(0, AT_ONCE).map(item));
    if (typed !== field.value.trim()) return;
    unshown = found.slice(AT_ONCE);
    status.textContent = outcome;
    list.replaceChildren(...items);
    list.parentElement.scrollTop = 0;
    list.ariaBusy = "false";
    more.hidden = !unshown.length;
  }

  async function showMore() {
    const items = await Promise.all(unshown.splice(0, AT_ONCE).map(item));
    list.append(...items);
    items[0]?.firstChild.focus();
    more.hidden = !unshown.length;
  }

  field.addEventListener("input", () => {
    list.ariaBusy = "true";
    clearTimeout(pause);
    pause = setTimeout(search, PAUSE_MS);
  });
  // Enter goes to the first result, which also puts a phone's keyboard away. A second Enter follows it.
  dialog.addEventListener("submit", () => search().then(() => list.querySelector("a")?.focus()));
  more.addEventListener("click", showMore);
  dialog.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [field, ...list.querySelectorAll("a"), more];
    stops[stops.indexOf(event.target) + step]?.focus();
  });
  if (field.value) status.textContent = message("search.js.loading");
  search();
}

async function item(result) {
  const { href, lang, title, page, excerpt } = await result.show();
  const link = element(
    "a",
    { href, lang: lang ?? settings.lang },
    element("strong", { className: "h-search__title" }, ...title),
    element("span", { className: "h-search__page" }, page ?? ""),
    element("span", {}, ...excerpt),
  );
  return element("li", {}, link);
}
