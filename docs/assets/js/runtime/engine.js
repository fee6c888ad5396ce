// The Python that answers widgets. It runs our own code only, and keeps nothing between requests but caches.
import { boot } from "./boot.js";

const waiting = new Set();
let engine;

async function start(where) {
  let shown = 0;
  const pyodide = await boot(where, (share) => {
    const percent = Math.floor(share * 100);
    if (percent > shown) for (const port of waiting) port.postMessage({ percent });
    shown = percent;
  });
  return pyodide.pyimport("rules_py.widgets.kit.host").respond_to_page;
}

/** Answer a page's messages `{id, where, request}`. One without a request only starts Python. `pulse` is passed on. */
export function serve(port, pulse) {
  port.onmessage = async ({ data: { id, where, request } }) => {
    let respond;
    try {
      waiting.add(port);
      respond = await (engine ??= start(where));
      port.postMessage({ id, reply: request && respond(request) });
    } catch (error) {
      if (!respond || error.pyodide_fatal_error) engine = undefined;
      // Cards that did not arrive are no fault of the request, which the page keeps for another try.
      const name = error.type === "PoolError" ? "Unfetched" : respond ? "Fault" : error.name;
      port.postMessage({ id, failure: { name, message: String(error) } });
    } finally {
      waiting.delete(port);
    }
  };
  port.postMessage({ connected: true, pulse });
}
