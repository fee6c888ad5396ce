// The page's line to Python: a worker shared by all pages, else a worker of its own, else the page's own thread.
import { address, root, settings } from "../settings.js";
import { recall, remember } from "../storage.js";

const CONNECT_MS = 15_000;
const SILENT_MS = 60_000;
const PULSE_MS = 1000;
const MOST_RESTARTS = 3;
const STARTED = "python";

export const where = { root, runtime: settings.runtime, touchPoints: navigator.maxTouchPoints };
/** Fires `progress`, whose `detail` is the percentage of the runtime that has been downloaded; and `restart`. */
export const loading = new EventTarget();

const ways = [
  () => {
    // The name keeps a worker of an earlier deployment from answering this one's pages.
    const options = { type: "module", name: settings.runtime.id, extendedLifetime: true };
    const worker = new SharedWorker(address(settings.workers.rules), options);
    return greeted(worker, worker.port);
  },
  () => {
    const worker = new Worker(address(settings.workers.rules), { type: "module" });
    return greeted(worker, worker);
  },
  async () => {
    const { port1, port2 } = new MessageChannel();
    (await import("./engine.js")).serve(port2);
    return port1;
  },
];
const pending = new Map();
let connection;
let lastId = 0;
let silence;
/** The name of the lock that the worker holds while it lives. */
let pulse;
let checking;
let restarts = 0;

function greeted(worker, port) {
  return new Promise((resolve, reject) => {
    port.onmessage = ({ data }) => {
      pulse = data.pulse;
      resolve(port);
    };
    worker.onerror = reject;
    setTimeout(reject, CONNECT_MS);
  });
}

async function connect() {
  for (const way of ways) {
    try {
      return Object.assign(await way(), { onmessage: receive });
    } catch {
      continue;
    }
  }
  throw new Error("no worker could be started");
}

function receive({ data: { id, reply, failure, percent } }) {
  if (percent) loading.dispatchEvent(new CustomEvent("progress", { detail: percent }));
  const call = pending.get(id);
  if (pending.delete(id)) restarts = 0;
  if (failure) call?.reject(Object.assign(new Error(failure.message), { name: failure.name }));
  else call?.resolve(reply && JSON.parse(reply));
  expectNews();
}

/** A shared worker that has hung cannot be ended, so it is left for a worker of the page's own. */
function expectNews() {
  clearTimeout(silence);
  if (!pending.size) {
    checking = clearInterval(checking);
    return;
  }
  checking ??= setInterval(checkPulse, PULSE_MS);
  silence = setTimeout(() => {
    if (ways.length > 2) ways.shift();
    giveUp(stopped());
  }, SILENT_MS);
}

const stopped = () => Object.assign(new Error("Python does not answer"), { name: "Stopped" });

async function checkPulse() {
  const name = pulse;
  const locks = name && (await navigator.locks.query().catch(() => undefined));
  if (!locks || name !== pulse || locks.held.some((lock) => lock.name === name)) return;
  if (++restarts > MOST_RESTARTS) giveUp(stopped());
  else {
    loading.dispatchEvent(new Event("restart"));
    reconnect();
  }
}

/** Requests have no effects, so they are simply sent again. */
function reconnect() {
  connection = pulse = undefined;
  for (const { message } of pending.values()) post(message);
}

function giveUp(error) {
  connection = pulse = undefined;
  restarts = 0;
  for (const { reject } of pending.values()) reject(error);
  pending.clear();
  expectNews();
}

function post(message) {
  (connection ??= connect()).then((port) => port.postMessage(message), giveUp);
  expectNews();
}

/** The reply to a request: see `respond` in rules_py/widgets/kit/host.py. With no request, it only starts Python. */
export function ask(request) {
  if (!self.WebAssembly) return Promise.reject(Object.assign(new Error("no WebAssembly"), { name: "NoWasm" }));
  remember(STARTED, settings.runtime.id);
  return new Promise((resolve, reject) => {
    const message = { id: ++lastId, where, request: request && JSON.stringify(request) };
    pending.set(message.id, { resolve, reject, message });
    post(message);
  });
}

/** If this tab has started Python, hold on to its worker, so that it lasts while the reader reads. Loads nothing. */
export function keepAlive() {
  if (self.SharedWorker && recall(STARTED) === settings.runtime.id) {
    (connection ??= connect()).catch(giveUp);
  }
}

// After Back, the page may be as it was while its shared worker is gone.
addEventListener("pageshow", async ({ persisted }) => {
  if (persisted && (await connection?.catch(() => null)) instanceof MessagePort) reconnect();
});
