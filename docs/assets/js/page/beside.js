// The choice of a second language: remembered from page to page, or given by a link as ?beside=fr.
import { handOver, handed } from "../reading.js";
import { settings } from "../settings.js";
import * as storage from "../storage.js";

const VERSION = 1;
const picker = document.getElementById("h-beside");

/** The pair is what is remembered, so that switching to the second language puts the first one beside it. */
function remembered() {
  try {
    const { version, data } = JSON.parse(storage.load("beside"));
    return version === VERSION ? data.findLast((code) => code !== settings.lang) : "";
  } catch {
    return "";
  }
}

function remember() {
  storage.save("beside", picker.value ? JSON.stringify({ version: VERSION, data: [settings.lang, picker.value] }) : null);
}

async function show(place) {
  (await import("../translate/view.js")).show(picker, place);
}

if (picker) {
  const here = new URL(location.href);
  const linked = here.searchParams.get("beside");
  const wanted = linked ?? remembered();
  if ([...picker.options].some(({ value }) => value === wanted)) picker.value = wanted;
  if (linked !== null) {
    here.searchParams.delete("beside");
    history.replaceState(history.state, "", here);
    remember();
  }
  picker.addEventListener("change", () => {
    remember();
    show();
  });
  picker.addEventListener("holocron:leave", () => storage.save("beside", null));
  // The browser would put a reloaded page back where it was before its second column came.
  const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
  addEventListener("pagehide", () => picker.value && !storage.recall("reading") && handOver(location.pathname, { reload: true }));
  if (picker.value) show(handed && (isReload || !handed.reload) ? handed.place : undefined);
}
