// What every page of a kept site does for it, and the waking of the button that keeps it.
import { button, saveFile, toast } from "../dom.js";
import { message } from "../messages.js";

const panel = document.querySelector("[data-offline]");
let offer;

if (panel) {
  addEventListener("beforeinstallprompt", (event) => (offer = event));
  import("../offline.js").then(({ control }) => control(panel, offer));
}

try {
  if (navigator.serviceWorker.controller) {
    navigator.serviceWorker.addEventListener("controllerchange", tell, { once: true });
    navigator.serviceWorker.ready.then(keepUp).catch(() => {});
  }
} catch {
  // Where service workers are refused there is no kept site, and so nothing to tell.
}

// Chromium sends a `download` link past the service worker, but not a `fetch`.
addEventListener("click", async (event) => {
  const link = event.target.closest?.("a[download]");
  if (!link || !navigator.serviceWorker?.controller) return;
  event.preventDefault();
  const file = await fetch(link.href).then((response) => response.ok && response.blob()).catch(() => false);
  if (file) saveFile(link.download || link.pathname.split("/").at(-1), file.type, file);
  else toast(message("offline.js.no_file"), message("offline.js.close"));
});

function keepUp(registration) {
  if (!navigator.onLine) return undefined;
  registration.active.postMessage("check");
  return registration.update();
}

function tell() {
  toast(message("offline.js.updated"), message("offline.js.later"), button(message("widget.js.reload"), () => location.reload()));
}
