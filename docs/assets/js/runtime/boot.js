import { unpack } from "./download.js";
import { install } from "./install.js";

const AT_START = ["pyodide.asm.wasm", "core.zip", "pyodide.asm.mjs", "pyodide.mjs"];
const POOL_MS = 30_000;
const WASM = { headers: { "Content-Type": "application/wasm" } };

/**
 * Start Pyodide, with `rules_py` and the whole standard library ready to import. It works in a worker or in a page.
 * The first argument is `where` of client.js; `progress` is told the share of the download that is done.
 */
export async function boot({ root, runtime, touchPoints }, progress = () => {}) {
  // An iPad calls itself a Mac. Pyodide, which must avoid a crash there, tells them apart by this, and a worker lacks it.
  if (!("maxTouchPoints" in navigator)) navigator.maxTouchPoints = touchPoints;
  const url = (name) => new URL(runtime.files[name].address, root).href;
  const total = AT_START.reduce((sum, name) => sum + runtime.files[name].size, 0);
  let done = 0;
  const [wasm, core, asm, loader] = AT_START.map((name) => unpack(url(name), (size) => progress((done += size) / total)));
  const bytes = async (stream) => new Uint8Array(await new Response(await stream).arrayBuffer());

  // Pyodide only logs a download that fails, and then waits for ever; so each is also awaited here.
  const library = bytes(core);
  const compiled = wasm.then((stream) => WebAssembly.compileStreaming(new Response(stream, WASM)));
  const given = {
    [`${root}pyodide.asm.wasm`]: async () => new Response(null, WASM),
    [`${root}python_stdlib.zip`]: async () => new Response(await library),
  };
  const start = async () => {
    const [{ loadPyodide }, { default: create }] = await Promise.all([loader, asm].map(script));
    // Pyodide takes addresses, not bytes. It asks for both before it creates its module, and gets what we unpacked.
    const [original, instantiate] = [globalThis.fetch, WebAssembly.instantiateStreaming];
    globalThis.fetch = (resource, ...more) => given[resource]?.() ?? original(resource, ...more);
    const createPyodideModule = (options) => {
      globalThis.fetch = original;
      // Its WebAssembly has been compiling while its scripts loaded.
      WebAssembly.instantiateStreaming = async (_, imports) => {
        WebAssembly.instantiateStreaming = instantiate;
        const module = await compiled;
        return { module, instance: await WebAssembly.instantiate(module, imports) };
      };
      return create(options);
    };
    return loadPyodide({ indexURL: root, lockFileContents: runtime.lock, packageBaseUrl: root, createPyodideModule });
  };
  // The rules are not needed until Python has started, so they come down the line while it does, and not before.
  const arrived = Promise.all([library, compiled]);
  const [pyodide, tar] = await Promise.all([start(), arrived.then(() => bytes(unpack(url("rules_py.tar"))))]);
  const pools = Object.entries(runtime.pools).map(([game, address]) => [game, () => fetchNow(new URL(address, root), POOL_MS)]);
  install(pyodide, tar, () => fetchNow(url("library.zip")), Object.fromEntries(pools));
  return pyodide;
}

/** Import a module from its text, so that neither the host's media types nor an earlier failure can stop it. */
async function script(stream) {
  const blob = await new Response(await stream, { headers: { "Content-Type": "text/javascript" } }).blob();
  const url = URL.createObjectURL(blob);
  try {
    return await import(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Python cannot wait for a promise, in an `import` or while it looks up a card. */
function fetchNow(url, timeout = 0) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  if (!self.document) request.timeout = timeout; // a page's own thread may not set one
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw new Error(`${request.status} ${url}`);
  const text = request.responseText;
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}
