// One live part of a page. It sends events to Python one at a time, and shows the HTML that comes back.
import { announce, saveFile, writeTimes } from "../dom.js";
import * as progress from "../progress.js";
import { ask } from "../runtime/client.js";
import { settings } from "../settings.js";
import * as storage from "../storage.js";
import { fields, morph } from "./controls.js";
import { Doubt } from "./doubt.js";
import { Drafts } from "./drafts.js";
import { Place } from "./place.js";
import { Printed, forAnswer, forControls } from "./printed.js";
import { answersIn, bringIntoView } from "./sight.js";
import { Status } from "./status.js";

const MOST_UNDOS = 200;

export class Widget {
  /** Each job has an `event`, or else `opens` something; with neither, it shows the same state anew. */
  queue = [];
  undos = [];
  /** What each reply hands on to the next request. Until it has a state, the page shows what the build printed. */
  carried = {};

  constructor(root) {
    this.root = root;
    this.name = root.dataset.widget;
    this.setup = JSON.parse(root.dataset.setup);
    this.view = root.querySelector(".h-view");
    this.status = new Status(root.querySelector(":scope > .h-status"));
    this.printed = new Printed(this.setup.answers);
    this.drafts = new Drafts(this.view);
    this.doubt = new Doubt(root);
    this.place = new Place(this);
    this.drafts.restore(this.place.held.drafts ?? []);
  }

  get live() {
    return this.root.dataset.state === "live";
  }

  /** Whether a stored name is one of its stores, an entry of that kind on the shelf, or such an entry's label. */
  reads(name, stores = this.setup.stores) {
    return stores.some((store) => `${name}.`.replace(/^label\./, "").startsWith(`${store}.`));
  }

  /** The reader is about to use this: start Python, once the printed answers have had the line to themselves. */
  async warm() {
    if (this.warmed) return;
    this.warmed = true;
    await this.printed.fetch();
    await ask(this.request({})).catch(() => {});
  }

  /** Send an event. The promise settles once its answer is shown. */
  send(act, value = null, { control, ...more } = {}) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    return this.enqueue({ event: { act, value, seed, time: Date.now(), ...more }, control, held: this.drafts.snapshot() });
  }

  /** Send the event of an element that has `data-act`. */
  activate({ dataset: { act, value } }) {
    return this.send(act, JSON.parse(value ?? "null"));
  }

  /** Show what the reader left. `opens` is that part of the request. */
  resume(opens = {}) {
    return this.enqueue({ opens: { state: null, ...opens } });
  }

  openLink(link) {
    return this.enqueue({ opens: { link }, address: link });
  }

  openEntry(key) {
    return this.enqueue({ opens: { printed: true }, event: { act: "shelf.open", value: key }, held: this.drafts.snapshot() });
  }

  /** Something stored has changed. */
  refresh() {
    if (this.queue.every(({ event }) => event)) this.enqueue({});
  }

  /** The reader has changed a control. */
  edited() {
    this.drafts.note();
    this.place.keep({ drafts: this.drafts.passive });
    if (this.drafts.unanswered.some(([name, { text }]) => text && !this.isFree(name))) this.stayWithPrinted();
    this.weigh();
  }

  /** Text or a file that is given to the printed view goes on there, so whatever was about to open does not. */
  stayWithPrinted() {
    const opening = this.setup.shares && !this.carried.state && this.queue.find(({ opens }) => opens);
    if (!opening) return;
    const { address } = opening;
    Object.assign(opening, { opens: undefined, event: undefined, address: undefined });
    if (address) this.status.offerLink(() => this.openLink(address));
  }

  isFree(control) {
    return Boolean(control && this.view.querySelector(`[name="${control}"][data-free]`));
  }

  /** Say whether the answer on show is the one to what the controls hold. */
  weigh() {
    const unanswered = this.drafts.unanswered.map(([, { sent }]) => (sent ? "pending" : "typing"));
    this.doubt.cast(this.queue.some(({ opens }) => opens) ? "opening" : (unanswered[0] ?? this.stale));
  }

  enqueue(job) {
    clearTimeout(this.auto);
    const shown = new Promise((resolve) => this.queue.push(Object.assign(job, { resolve })));
    this.weigh();
    if (job.event && !this.live) this.showPrinted(job);
    if (!this.working) this.work();
    return shown;
  }

  /** Show the printed answer to the controls or to a job, if there is one. A right answer is counted at once. */
  async showPrinted(job) {
    const answers = await this.printed.fetch();
    if (this.live) return;
    const next = job && job === this.queue.find(({ event }) => event) && !job.seen && !this.carried.desk;
    const marking = next && forAnswer(answers, job.event);
    const answer = marking || forControls(answers, fields(this.view));
    if (!answer || (marking && marking.result.right && !progress.countOne(marking.result.kind))) return;
    if (marking) {
      this.outdate(job, this.carried);
      delete job.event;
    }
    this.carried = { state: answer.state };
    this.show(answer, true);
    this.status.storage();
    progress.tick(this.view);
    announce(answer.announce);
  }

  async work() {
    this.working = true;
    this.root.dataset.busy = "";
    if (!this.live) {
      this.root.dataset.state = "loading";
      this.status.wait();
      await this.printed.fetch();
    }
    try {
      while (this.queue.length) await this.answer(this.queue[0]);
    } catch (error) {
      console.error(error);
      // What failed for want of Python is kept for the retry; what Python itself failed on would only fail again.
      if (error.name === "Fault") this.queue.splice(0).forEach(({ resolve }) => resolve());
      this.root.dataset.state = "failed";
      this.status.fail(error, () => (this.queue.length ? this.working || this.work() : this.refresh()));
    }
    delete this.root.dataset.busy;
    this.working = false;
  }

  /** The unfolded shelf can export and restore every kind. */
  stored() {
    return storage.texts((name) => this.carried.desk?.listing?.open || this.reads(name));
  }

  request({ event, opens, held, seen }) {
    return {
      widget: this.name,
      id: this.root.id,
      options: this.setup.options,
      lang: settings.lang,
      home: settings.home,
      rules: settings.rules,
      lessons: settings.lessons,
      lesson: this.setup.lesson,
      stored: this.stored(),
      undos: this.undos.length,
      earlier: event?.act === "kit.undo" ? this.undos.at(-1) : undefined,
      event: event && { ...event, seen, fields: this.drafts.fieldsFor(held) },
      printed: !opens,
      ...this.carried,
      ...opens,
    };
  }

  async answer(job) {
    const [{ event, opens }, before, request] = [job, this.carried, this.request(job)];
    const reply = await ask(request);
    // If the page or the storage has moved on meanwhile, the reply is to the wrong question: ask again.
    const stored = this.stored();
    const overtaken = Object.keys(reply.writes).some((name) => stored[name] !== request.stored[name]);
    if (overtaken || before !== this.carried || event !== job.event || opens !== job.opens) return;

    storage.keep(reply.writes);
    for (const [name, text] of Object.entries(reply.writes)) {
      if (text === null && stored[name]) dispatchEvent(new CustomEvent("holocron:erased", { detail: stored[name] }));
    }
    const { state, desk, damaged, unsettled } = reply;
    this.carried = { state, desk, damaged, unsettled };
    this.undos = [...this.undos, reply.undo].filter(Boolean).slice(0, reply.undos).slice(-MOST_UNDOS);
    this.queue.shift();
    if (opens || (event && !job.control) || desk.visit !== (before.desk?.visit ?? 0)) this.outdate(job, before);
    // Printed answers may be ahead of Python's: an older answer must not replace them.
    if (!(this.queue.length && this.setup.answers && !this.live)) {
      if (event) this.drafts.take(job.held, (name, { passive }) => isTaken(name, passive, job, reply));
      this.status.show();
      this.show(reply, Boolean(event) && !this.view.querySelector("[data-auto]"));
      this.root.dataset.state = "live";
    }
    this.status.storage();
    this.follow(job, reply);
    job.resolve();
  }

  /** The other jobs were asked of a view that this one has changed. Python judges whether they still apply. */
  outdate(job, { state, desk }) {
    for (const other of this.queue) if (other !== job && !this.isFree(other.control)) other.seen ??= { state, desk };
  }

  /** If the reader `asked` for this, its answer is brought into view. */
  show({ html, result, stale }, asked) {
    const before = answersIn(this.view);
    this.drafts.note();
    this.redrawing = true;
    morph(this.view, html, (content) => this.drafts.amend(content));
    this.redrawing = false;
    writeTimes(this.view);
    this.stale = stale;
    this.doubt.answered(result);
    this.weigh();
    this.root.dispatchEvent(new CustomEvent("holocron:shown", { bubbles: true }));
    if (asked && this.touched) requestAnimationFrame(() => bringIntoView(this.view, before, this.touched));
    const next = this.view.querySelector("[data-auto]");
    clearTimeout(this.auto);
    if (next && !this.queue.length) this.auto = setTimeout(() => this.activate(next), Number(next.dataset.auto));
  }

  /** What follows outside the widget: other widgets, the tab and its address, a file, the clipboard, a screen reader. */
  follow({ event, opens, address }, { writes, link, left, desk, unsettled, stale, download, announce: text }) {
    for (const detail of Object.keys(writes)) this.root.dispatchEvent(new CustomEvent("holocron:stored", { bubbles: true, detail }));
    if ((!event && !opens) || stale === "link") return;
    this.place.keep({ link, left, desk, unsettled, unsaved: Boolean(storage.trouble()), drafts: this.drafts.passive });
    if (address || (event && link) || this.place.ownsAddress) this.place.claim(address ?? link ?? "");
    if (!event) return;
    if (download) saveFile(download.name, download.media_type, download.text);
    else if (event.act === "kit.share") this.status.share(new URL(`#${link}`, location.href).href);
    else if (text) announce(text);
  }
}

/** Python holds on to refused text itself, with its message, unless the control is passive. */
function isTaken(name, passive, { control }, { refused, read, unsettled }) {
  return name === control || (refused ? !passive && name in unsettled : read.includes(name));
}
