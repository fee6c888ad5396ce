// The service worker, which keeps one deployment whole. The build puts `SITE`, its version and its files' digests,
// in front of this code, so that a browser takes each deployment for a new worker. It never touches what readers store.
/* global SITE */
const SIDE_BY_SIDE = 6;
const scope = self.registration.scope;
const family = `holocron ${scope} `;
const current = family + SITE.version;
const PINS = `${scope}?pins`;

const ours = async () => (await caches.keys()).filter((name) => name.startsWith(family));

async function digest(response) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  return Array.from(bytes.subarray(0, 8), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A file from an earlier copy or attempt if it is the same, else from the server, which must still have this version. */
async function obtain(path, wanted, earlier) {
  for (const cacheName of earlier) {
    const kept = await caches.match(scope + path, { cacheName });
    if (kept && (await digest(kept)) === wanted) return kept;
  }
  const response = await fetch(scope + path.replace(/(^|\/)index\.html$/, "$1"), { cache: "no-cache" });
  if (!response.ok || (await digest(response)) !== wanted) throw new Error(`${path} is not of this version`);
  return new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

async function keep(left) {
  const [cache, earlier] = await Promise.all([caches.open(current), ours()]);
  const total = left.reduce((sum, [, [, size]]) => sum + size, 0);
  const news = new BroadcastChannel(family);
  let done = 0;
  const fetcher = async () => {
    while (left.length) {
      const [path, [wanted, size]] = left.pop();
      await cache.put(scope + path, await obtain(path, wanted, earlier));
      news.postMessage((done += size) / total);
    }
  };
  await Promise.all(Array.from({ length: SIDE_BY_SIDE }, fetcher));
}

let refilling;

/** The browser, or another site of the same origin, may have emptied the cache. `tell` hears how the copy stands. */
async function check(tell) {
  try {
    const held = new Set((await (await caches.open(current)).keys()).map(({ url }) => url));
    const lost = Object.entries(SITE.files).filter(([path]) => !held.has(new URL(path, scope).href));
    if (lost.length) {
      tell("keeping");
      await (refilling ??= keep(lost).finally(() => (refilling = undefined)));
    }
    if (!held.has(PINS)) await pin({});
    tell("kept");
  } catch {
    tell("lost");
  }
}

/** Pages that are open stay pinned to the version that they were loaded from; all other versions are dropped. */
async function takeOver() {
  const earlier = (await ours()).filter((name) => name !== current);
  const records = await Promise.all(earlier.map(pinsOf));
  const last = records.filter(Boolean).sort((a, b) => a.since - b.since).at(-1);
  const open = last ? await clients.matchAll({ type: "all" }) : [];
  const pins = Object.fromEntries(open.map(({ id }) => [id, last.pins[id] ?? last.version]));
  await pin(pins);
  await Promise.all(earlier.filter((name) => !Object.values(pins).includes(name)).map((name) => caches.delete(name)));
  await clients.claim();
}

async function pin(pins) {
  await (await caches.open(current)).put(PINS, new Response(JSON.stringify({ version: current, since: Date.now(), pins })));
}

async function pinsOf(cacheName) {
  return (await caches.match(PINS, { cacheName }))?.json();
}

let record, takingOver;

async function respond({ request, clientId }) {
  const url = new URL(request.url);
  const address = url.origin + url.pathname.replace(/\/$/, "/index.html");
  const navigating = request.mode === "navigate";
  await takingOver; // pages are handed over, and send requests, before their pins are written
  const pins = (record ??= await pinsOf(current))?.pins ?? {};
  const find = (wanted, cacheName) => caches.match(wanted, { cacheName });
  let kept = await find(address, (!navigating && pins[clientId]) || current);
  // A worker that an older page starts asks for that page's files. Their names hold their digests, so cannot clash.
  if (!navigating) for (const name of kept ? [] : await ours()) kept ??= await find(address, name);
  if (kept) return kept;
  if (navigating && (await find(`${address}/index.html`, current))) return Response.redirect(`${address}/`);
  try {
    return await fetch(request);
  } catch (error) {
    const missing = navigating && (await find(`${scope}404.html`, current));
    if (!missing) throw error;
    return new Response(missing.body, { status: 404, headers: missing.headers });
  }
}

self.addEventListener("install", (event) => event.waitUntil(keep(Object.entries(SITE.files)).then(() => self.skipWaiting())));
self.addEventListener("message", (event) => event.waitUntil(check((state) => event.ports[0]?.postMessage(state))));
self.addEventListener("activate", (event) => event.waitUntil((takingOver = takeOver())));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(respond(event));
});
