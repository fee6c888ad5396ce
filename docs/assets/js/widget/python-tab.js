// The tab in which the reader changes and runs an example's code, in a worker that can be ended.
import { element } from "../dom.js";
import { message } from "../messages.js";
import { where } from "../runtime/client.js";
import { address, settings } from "../settings.js";

const MOST_SECONDS = 5;
let worker;
let running;

export class PythonTab {
  constructor(root) {
    this.root = root;
    this.area = root.querySelector(".h-python textarea");
    this.output = root.querySelector(".h-python__output");
    this.editor = this.area;
    this.original = this.area.value;
    this.stopButton = root.querySelector("[data-code=stop]");
    this.stopButton.onclick = () => this.end(message("example.js.stopped"));
    root.querySelector("[data-code=run]").onclick = () => this.run();
    root.querySelector("[data-code=reset]").onclick = () => this.write(this.original);
    this.area.oninput = () => this.changed();
    // Without the editor, the plain text area does the job.
    import("./editor.js").then(({ edit }) => (this.editor = edit(this.area, () => this.run(), () => this.changed()))).catch(() => {});
  }

  /** Code that the reader has not touched follows the example's controls. */
  open() {
    const untouched = this.editor.value === this.original;
    this.original = this.original.replace(/.*$/, () => this.root.querySelector("[data-call]").dataset.call);
    if (untouched) this.write(this.original);
  }

  write(code) {
    this.editor.value = code;
    this.changed();
  }

  /** The output is marked for as long as the code is not the one that gave it. */
  changed() {
    const stale = this.ran !== undefined && this.ran !== this.editor.value;
    if (stale) this.output.dataset.stale = message("widget.js.stale.code");
    else delete this.output.dataset.stale;
  }

  run() {
    running?.end(message("example.js.stopped"));
    running = this;
    this.ran = this.editor.value;
    this.changed();
    this.stopButton.disabled = false;
    const bar = element("progress", { max: 100, ariaLabel: message("widget.js.loading") });
    this.output.replaceChildren(element("em", {}, message("widget.js.loading")), bar);
    if (!self.WebAssembly) {
      this.end(message("widget.js.no_wasm"));
      return;
    }
    try {
      worker ??= new Worker(address(settings.workers.console), { type: "module" });
    } catch {
      this.end(message("example.js.no_worker"));
      return;
    }
    worker.onerror = () => this.end(message("example.js.failed"));
    worker.onmessage = ({ data: { percent, started, text, ended, failed } }) => {
      if (percent) bar.value = percent;
      if (text) this.output.append(text);
      if (failed) this.end(message("example.js.failed"));
      if (ended) this.rest(this.output.textContent ? "" : message("example.js.silent"));
      if (!started) return;
      this.output.replaceChildren();
      this.timer = setTimeout(() => this.end(message("example.js.timeout", { seconds: MOST_SECONDS })), MOST_SECONDS * 1000);
    };
    worker.postMessage({ where, code: this.editor.value, lang: settings.lang });
  }

  /** Ending the worker stops any loop, even one inside C. The next run starts another. */
  end(why) {
    if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
    worker = undefined;
    if (this.output.querySelector("progress")) this.output.replaceChildren();
    this.rest(why);
  }

  rest(note) {
    clearTimeout(this.timer);
    running = undefined;
    if (document.activeElement === this.stopButton) this.stopButton.previousElementSibling.focus();
    this.stopButton.disabled = true;
    if (!note) return;
    this.output.append(element("em", {}, note));
    this.output.lastChild.scrollIntoView({ block: "nearest" });
  }
}
