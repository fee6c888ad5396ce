// A draft as Python-Markdown renders it, in a frame that can run nothing and load nothing.
import { button, element } from "../dom.js";
import { message } from "../messages.js";
import { where } from "../runtime/client.js";
import { address, settings } from "../settings.js";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'";
const PAUSE_MS = 200;
const SILENT_MS = 60_000;
const PALETTE = ["ink", "paper", "panel", "line", "accent"];
const STYLE = `
  body { margin: 12px; background: var(--paper); color: var(--ink); font: 16px/1.55 system-ui, sans-serif; overflow-wrap: anywhere; }
  h1, h2, h3 { margin: 0 0 0.5em; font-size: 1.25em; }
  a { color: var(--accent); text-decoration: underline; }
  code { background: var(--panel); }
  table { border-collapse: collapse; }
  th, td { padding: 4px 8px; border: 1px solid var(--line); }
  dt, .admonition-title { font-weight: 700; }
  .admonition { margin: 1em 0; padding: 1px 12px; background: var(--panel); border-inline-start: 3px solid var(--accent); }`;

let worker;
let listener;
let silence;

/** Ask the page's one worker. Only the last request's answer matters, so `receive` replaces any before it. */
function ask(request, receive) {
  const id = Math.random();
  const fail = () => {
    worker?.terminate();
    worker = undefined;
    listener({ failed: true });
  };
  const expectNews = (expected) => {
    clearTimeout(silence);
    if (expected) silence = setTimeout(fail, SILENT_MS);
  };
  listener = receive;
  worker ??= new Worker(address(settings.workers.preview), { type: "module" });
  worker.onerror = fail;
  worker.onmessage = ({ data }) => {
    expectNews(!data.failed && data.id !== id);
    if (data.failed) fail();
    else if (data.id === id) listener(data);
  };
  worker.postMessage({ id, where, previewer: address(settings.translation.previewer), request: JSON.stringify(request) });
  expectNews(true);
}

export class Preview {
  constructor(section, language) {
    Object.assign(this, { section, language });
    this.status = element("div", { className: "h-stack", role: "status" }, element("p", { className: "h-hint" }, message("translate.js.preview.loading")));
    this.frame = element("iframe", { title: message("translate.js.preview"), hidden: true });
    this.frame.setAttribute("sandbox", "");
    this.root = element("div", { className: "h-preview h-stack" }, element("p", { className: "h-heading" }, this.frame.title), this.status, this.frame);
  }

  show(texts) {
    clearTimeout(this.pause);
    this.root.ariaBusy = "true";
    this.pause = setTimeout(() => ask({ ...this.section, texts }, (reply) => this.receive(reply, texts)), PAUSE_MS);
  }

  receive({ failed, html, problems }, texts) {
    this.root.ariaBusy = "false";
    if (failed) {
      const retry = button(message("translate.js.retry"), () => this.show(texts));
      this.status.replaceChildren(element("div", { className: "h-notice" }, element("p", {}, message(self.WebAssembly ? "translate.js.preview.failed" : "widget.js.no_wasm")), retry));
      return;
    }
    this.status.replaceChildren(...problems.map(([key, token]) => element("p", { className: "h-error" }, message(key, { token }))));
    if (html === null) return;
    // A new frame each time: giving the same one a new document would add to the tab's history.
    const frame = Object.assign(this.frame.cloneNode(), { hidden: false, srcdoc: this.document(html) });
    this.frame.replaceWith(frame);
    this.frame = frame;
  }

  document(html) {
    const style = getComputedStyle(document.body);
    const palette = PALETTE.map((name) => `--${name}: ${style.getPropertyValue(`--h-${name}`)};`).join("");
    const head = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><style>:root { ${palette} }${STYLE}</style>`;
    return `<!doctype html><html lang="${this.language}">${head}<body>${html}`;
  }
}
