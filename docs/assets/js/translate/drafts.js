// A translator's drafts, kept in the browser, and the PO file that they make.
// A draft is `{entries, leftover}`: all the entries of one section, and texts that no longer have a place among them.
import { settings } from "../settings.js";
import * as storage from "../storage.js";

const VERSION = 1;
const TEXTS = ["key", "english", "text", "stamp"];
const ESCAPES = { "\n": "\\n", "\r": "\\r", "\t": "\\t", '"': '\\"', "\\": "\\\\" };

const isDraft = ({ entries, leftover }) =>
  entries.every((entry) => TEXTS.every((name) => typeof entry[name] === "string")) &&
  leftover.every((text) => typeof text === "string");
const quoted = (text) => `"${text.replace(/[\n\r\t"\\]/g, (letter) => ESCAPES[letter])}"`;

/** An import unwraps a passage, and composes its accents. */
const tidy = (text) => text.normalize("NFC").replace(/[ \t\r\n]+/g, " ").trim();
const isSame = (text, other) => tidy(text) === tidy(other);

const opened = new Map();

/** A language's drafts. They outlast the view that shows them, since some may be held nowhere else. */
export function draftsIn(language) {
  if (!opened.has(language)) opened.set(language, new Drafts(language));
  return opened.get(language);
}

/** One language's drafts, by `page#section`. Fires `change`. */
class Drafts extends EventTarget {
  /** This tab's changes that could not be stored: by section, a draft or null. They lie over what is stored. */
  #unsaved = {};

  constructor(language) {
    super();
    this.language = language;
    this.name = `drafts.${language}`;
    storage.watch((name) => name === this.name && this.#changed());
    addEventListener("pageshow", () => this.#changed());
    addEventListener("beforeunload", (event) => this.lasting || event.preventDefault());
  }

  /** Whether every draft will outlast the page. */
  get lasting() {
    return !Object.values(this.#unsaved).some(Boolean);
  }

  get stored() {
    return storage.load(this.name);
  }

  /** Read afresh each time, as another tab may have written. Null if damaged, or of another version. */
  #read() {
    try {
      const { version, data } = this.stored === null ? { version: VERSION, data: {} } : JSON.parse(this.stored);
      return version === VERSION && Object.values(data).every(isDraft) ? { ...data } : null;
    } catch {
      return null;
    }
  }

  get unreadable() {
    return this.#read() === null;
  }

  get all() {
    return Object.fromEntries(Object.entries({ ...this.#read(), ...this.#unsaved }).filter(([, draft]) => draft));
  }

  /** Keep a section's draft, or forget it if it is null. */
  put(section, draft) {
    if (draft || section in this.all) this.#unsaved[section] = draft;
    if (!this.unreadable) this.#store();
    storage.askToPersist();
    this.#changed();
  }

  discardAll() {
    for (const section of Object.keys(this.all)) this.put(section, null);
  }

  /** Store this tab's drafts in place of what cannot be read. */
  overwrite() {
    this.#store();
    this.#changed();
  }

  #store() {
    const { all, stored } = this;
    const text = Object.keys(all).length ? JSON.stringify({ version: VERSION, data: all }) : null;
    if (storage.save(this.name, text)) this.#unsaved = {};
    // A text that was refused would be read back in place of what other tabs store from now on.
    else storage.save(this.name, stored);
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** The file that `rules-site translate import` takes. */
  asPo() {
    const [header, end] = settings.translation.ends[this.language];
    const entries = Object.values(this.all).flatMap(({ entries }) => entries);
    const written = entries.map(({ key, english, text, stamp, origin, fuzzy }) => {
      // A draft made with the first release has no origin: its stamp says it all.
      const comments = [origin && `# ${origin}`, `#. ${stamp}`, fuzzy && "#, fuzzy"].filter(Boolean);
      return [...comments, `msgctxt ${quoted(key)}`, `msgid ${quoted(english)}`, `msgstr ${quoted(text)}`].join("\n");
    });
    return `${[header, ...written, end].join("\n\n")}\n`;
  }
}

/**
 * The draft to work on, from today's entries and what was kept. An edit carries over if the passage is as it was;
 * if its English or its translation has changed since, it is left over, for the translator to copy from.
 */
export function resume(published, kept) {
  const edits = new Set(kept?.entries.filter(({ edited }) => edited));
  const entries = published.map((entry) => {
    const edit = [...edits].find(({ english, was }) => english === entry.english && was === entry.text);
    edits.delete(edit);
    return { ...entry, was: entry.text, ...(edit && { text: edit.text, fuzzy: entry.fuzzy && edit.fuzzy }) };
  });
  const unpublished = [...edits].map(({ text }) => text).filter((text) => !published.some((each) => isSame(each.text, text)));
  return { entries, leftover: [...(kept?.leftover ?? []), ...unpublished] };
}

/** Mark the entries of a draft that differ from the published ones. Null if there is nothing in it to keep. */
export function worthKeeping(published, draft) {
  draft.entries.forEach((entry, index) => (entry.edited = entry.text !== entry.was || entry.fuzzy !== published[index].fuzzy));
  return draft.leftover.length || draft.entries.some(({ edited }) => edited) ? draft : null;
}
