// The filter of the A to Z. A name that fits hides the entries that only mention it.
const box = document.getElementById("h-abilities-filter");
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ł", "l");
const wordsOf = (text) => plain(text).match(/\p{L}+/gu) ?? [];
let entries;

function read() {
  return [...document.querySelectorAll(".h-abilities > dl > div")].map((entry) => ({
    entry,
    name: wordsOf(entry.firstElementChild.textContent).join(""),
    text: plain([...entry.querySelectorAll("dt, dd > p:not(:last-of-type)")].map((each) => each.textContent).join(" ")),
  }));
}

function filter() {
  entries ??= read();
  const words = wordsOf(box.value);
  const fitting = (part) => entries.filter((each) => words.every((word) => each[part].includes(word)));
  const named = fitting("name");
  const found = new Set(named.length ? named : fitting("text"));
  for (const each of entries) each.entry.hidden = !found.has(each);
  for (const group of document.querySelectorAll(".h-abilities")) {
    group.hidden = !group.querySelector(":scope > dl > :not([hidden])");
  }
  const index = box.closest(".h-abilities__index");
  const status = index.querySelector("[role=status]");
  index.querySelector("nav").hidden = words.length > 0;
  status.textContent = !words.length ? "" : found.size ? status.dataset.found.replace("{number}", found.size) : status.dataset.none;
}

/** A link may lead to an entry that the filter hides. */
function reveal(address) {
  const target = document.getElementById(address.slice(1));
  if (!target?.closest("[hidden]")) return;
  box.value = "";
  filter();
  target.scrollIntoView();
}

if (box) {
  box.addEventListener("input", filter);
  addEventListener("hashchange", () => reveal(location.hash));
  addEventListener("click", ({ target }) => reveal(target.closest("a")?.hash ?? ""));
  if (box.value) filter();
}
