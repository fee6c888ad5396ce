// The panel that keeps the site for use with no network. The work is done by workers/offline.js.
import { message } from "./messages.js";
import { address, root } from "./settings.js";

const family = `holocron ${root} `;

export async function control(panel, offer) {
  const [keep, forget, install] = ["keep", "forget", "install"].map((name) => panel.querySelector(`[name=${name}]`));
  const bar = panel.querySelector("progress");
  const texts = {
    absent: "offline.js.absent",
    keeping: "offline.js.keeping",
    kept: "offline.js.kept",
    lost: "offline.js.lost",
    failed: "offline.js.failed",
    refused: "offline.js.refused",
  };

  const show = (state) => {
    const focused = panel.contains(document.activeElement);
    panel.dataset.offline = state;
    panel.querySelector("[role=status]").textContent = message(texts[state]);
    keep.hidden = state === "kept" || state === "refused";
    keep.ariaDisabled = String(state === "keeping");
    forget.hidden = state !== "kept" && state !== "lost";
    bar.hidden = state !== "keeping";
    if (focused) (keep.hidden ? forget : keep).focus();
  };

  const registration = async () => {
    const found = await navigator.serviceWorker.getRegistration(root);
    return found?.scope === root ? found : undefined;
  };

  const inspect = (worker) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => show(data);
    worker.postMessage("check", [port2]);
  };

  const follow = (found) => {
    const worker = found.installing ?? found.waiting ?? found.active;
    const check = () => {
      if (!["activated", "redundant"].includes(worker.state)) show("keeping");
      else if (found.active) inspect(found.active);
      else show("failed");
    };
    worker.addEventListener("statechange", check);
    check();
  };

  keep.onclick = async () => {
    if (panel.dataset.offline === "keeping") return;
    show("keeping");
    try {
      // A worker that was told to go lingers while it has pages, and would come back without its files: ask for a new one.
      follow(await navigator.serviceWorker.register(address(`service-worker.js?${Date.now()}`)));
    } catch (error) {
      show(error.name === "SecurityError" || error.name === "NotSupportedError" ? "refused" : "failed");
    }
  };

  forget.onclick = async () => {
    await (await registration())?.unregister();
    for (const name of await caches.keys()) if (name.startsWith(family)) await caches.delete(name);
    show("absent");
  };

  const offered = (event) => {
    install.hidden = !event;
    install.onclick = () => event.prompt().finally(() => offered(undefined));
  };
  offered(offer);
  addEventListener("beforeinstallprompt", offered);

  try {
    new BroadcastChannel(family).onmessage = ({ data }) => (bar.value = data);
    addEventListener("online", () => panel.dataset.offline === "lost" && keep.click());
    const found = await registration();
    if (found) follow(found);
    else if (panel.dataset.offline !== "keeping") show("absent");
  } catch {
    show("refused");
  }
}
