// The pictures of the reader's own maps, in IndexedDB. A stored map names its picture by id; no link or file does.
import * as storage from "./storage.js";

const [DATABASE, STORE, VERSION] = ["holocron", "pictures", 1];
/** A picture is stored just before its map is, perhaps while Python is still loading. */
const GRACE_MS = 3_600_000;
/** Those that the browser refused last for as long as the page. */
const unsaved = new Map();

async function using(mode, ask) {
  const opening = indexedDB.open(DATABASE, VERSION);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror })).then(() => opening.result);
  try {
    const transaction = database.transaction(STORE, mode);
    const request = ask(transaction.objectStore(STORE));
    await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
    return request.result;
  } finally {
    database.close();
  }
}

/** `{photo, corners, straight}`, the two images being JPEG bytes; nothing if this browser does not have it. */
export async function load(id) {
  const kept = unsaved.get(id) ?? (await using("readonly", (store) => store.get(id)).catch(() => undefined));
  return kept?.version === VERSION ? kept : undefined;
}

/** Returns the new picture's id, which starts with the time, and whether it will outlast the page. */
export async function add(picture) {
  const id = `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
  const record = { version: VERSION, ...picture };
  const lasts = await using("readwrite", (store) => store.put(record, id)).then(() => true, () => false);
  if (!lasts) unsaved.set(id, record);
  return { id, lasts };
}

/** Erase the pictures that no map on the shelf names, not even a deleted one. One that never had a map is given time. */
export async function sweep({ atOnce = [] } = {}) {
  const maps = Object.values(storage.texts((name) => /^map(\.|$)/.test(name))).join();
  const isStale = (id) => !maps.includes(id) && (atOnce.includes(id) || Date.now() - parseInt(id, 36) > GRACE_MS);
  for (const id of (await using("readonly", (store) => store.getAllKeys())).filter(isStale)) {
    await using("readwrite", (store) => store.delete(id));
  }
}
