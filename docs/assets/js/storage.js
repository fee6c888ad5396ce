// The browser's storage. Where it is refused or full, texts are kept for as long as the page is open.
const PREFIX = "holocron.";
const unsaved = new Map();
let refusal;
let hasKept = false;

export function load(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  return attempt(() => localStorage.getItem(PREFIX + name)) ?? null;
}

/** The texts whose names pass a test, by name. */
export function texts(wanted) {
  const keys = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
  const names = [...keys.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()].filter(wanted);
  return Object.fromEntries(names.map((name) => [name, load(name)]).filter(([, text]) => text !== null));
}

/** Store a text, or forget it if it is null. Returns whether it will outlast the page. */
export function save(name, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
    return true;
  } catch (error) {
    unsaved.set(name, text);
    // A browser that allows no storage may give a quota of nothing.
    refusal = error.name === "QuotaExceededError" && localStorage.length ? "full" : "blocked";
    return false;
  }
}

/** Store what the reader made. Whatever was refused before is tried again, since room may have been freed. */
export function keep(writes) {
  if (!Object.keys(writes).length) return;
  for (const [name, text] of Object.entries(writes)) save(name, text);
  for (const [name, text] of [...unsaved]) save(name, text);
  askToPersist();
  hasKept = true;
}

/** WebKit erases a site's storage after seven days of use without a visit, unless the site is an app of its own. */
export function isPerishable() {
  const isApp = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
  return hasKept && navigator.vendor.startsWith("Apple") && !isApp;
}

/** Why something is not stored, `full` or `blocked`; nothing if all is. */
export const trouble = () => (unsaved.size ? refusal : undefined);

/** Without this, a browser that runs short of room may empty the storage. Some ask the reader, so ask once a tab. */
export function askToPersist() {
  if (recall("persist")) return;
  remember("persist", true);
  navigator.storage?.persist?.().catch(() => {});
}

/** Call `react(name)` when another tab changes what is stored. */
export function watch(react) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && react(key.slice(PREFIX.length)));
}

// What another tab has stored since must not be replaced by what this one failed to store.
watch((name) => unsaved.delete(name));

/** Keep data for this tab alone, across reloads. */
export function remember(name, data) {
  attempt(() => sessionStorage.removeItem(PREFIX + name));
  attempt(() => sessionStorage.setItem(PREFIX + name, JSON.stringify({ version: 1, data })));
}

export function recall(name) {
  const { version, data } = attempt(() => JSON.parse(sessionStorage.getItem(PREFIX + name))) ?? {};
  return version === 1 ? data : undefined;
}

function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
