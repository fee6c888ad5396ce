// The line under a widget that tells of waits and failures.
import { button, element } from "../dom.js";
import { message } from "../messages.js";
import { loading } from "../runtime/client.js";
import * as storage from "../storage.js";

const UNNOTICED_MS = 300;
const FAILURES = {
  Fault: "widget.js.fault",
  NoWasm: "widget.js.no_wasm",
  Stopped: "widget.js.stopped",
  Unfetched: "widget.js.unfetched",
};
const UNSAVED = { full: "widget.js.full", blocked: "widget.js.unsaved" };
const TOLD = "seven_days";
let warned = false;

export class Status {
  constructor(line) {
    this.line = line;
    this.passing = [];
    /** What stays, whatever else is shown. */
    this.lasting = {};
    this.bar = element("progress", { max: 100, ariaLabel: message("widget.js.loading") });
    loading.addEventListener("progress", ({ detail }) => this.progress(detail));
    loading.addEventListener("restart", () => "busy" in line.parentNode.dataset && this.wait());
  }

  /** Once the download is over, Python is starting, and nobody knows how far it has got. */
  progress(percent) {
    if (percent < 100) this.bar.value = percent;
    else this.bar.removeAttribute("value");
  }

  wait() {
    this.show();
    this.timer = setTimeout(() => this.show(element("span", {}, message("widget.js.loading")), this.bar), UNNOTICED_MS);
  }

  fail(error, retry) {
    const text = message(FAILURES[error.name] ?? "widget.js.failed");
    const actions = error.name === "NoWasm" ? [] : [button(message("widget.js.retry"), retry)];
    if (["Gone", "NoWasm", "Unfetched"].includes(error.name)) actions.push(button(message("widget.js.reload"), () => location.reload()));
    this.show(notice(text, ...actions));
  }

  /** Say so for as long as something could not be stored. */
  storage() {
    const trouble = storage.trouble();
    if (!trouble && storage.isPerishable()) this.warnOfSevenDays();
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.lasting.storage = trouble && notice(message(UNSAVED[trouble]));
    this.draw();
  }

  /** It stays, on one widget of the page, until the reader has understood. */
  warnOfSevenDays() {
    if (warned || storage.load(TOLD)) return;
    warned = true;
    const understood = () => {
      storage.save(TOLD, JSON.stringify({ version: 1, data: true }));
      delete this.lasting.perishable;
      this.draw();
    };
    this.lasting.perishable = notice(message("widget.js.seven_days"), button(message("widget.js.understood"), understood));
    this.draw();
  }

  /** A link was put aside for what the reader typed. */
  offerLink(open) {
    const taken = () => {
      delete this.lasting.link;
      this.draw();
      open();
    };
    this.lasting.link = notice(message("widget.js.aside"), button(message("widget.js.aside.open"), taken));
    this.draw();
  }

  /** Offer a link by hand where the clipboard is refused. */
  async share(link) {
    try {
      await navigator.clipboard.writeText(link);
      this.show(element("span", {}, message("widget.js.copied")));
    } catch {
      const field = element("input", { readOnly: true, value: link, ariaLabel: message("widget.js.copy") });
      this.show(element("span", {}, message("widget.js.copy")), field);
      field.select();
    }
  }

  show(...content) {
    clearTimeout(this.timer);
    this.passing = content;
    this.draw();
  }

  /** What is there already is left alone, so that a screen reader does not say it again. */
  draw() {
    const wanted = [...Object.values(this.lasting).filter(Boolean), ...this.passing];
    for (const node of [...this.line.children]) if (!wanted.includes(node)) node.remove();
    this.line.append(...wanted.filter((node) => !node.parentNode));
  }
}

function notice(text, ...actions) {
  return element("div", { className: "h-notice" }, element("p", {}, text), ...actions);
}
