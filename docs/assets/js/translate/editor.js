// The editor of one section: each English passage beside its translation, and a preview of the whole.
import { button, element } from "../dom.js";
import { message } from "../messages.js";
import { resume, worthKeeping } from "./drafts.js";
import { Preview } from "./preview.js";

const LONGEST = 20_000;
const MARKS = { same: "span", removed: "del", added: "ins" };

/** How a passage's English has changed, word by word. */
function changed(runs) {
  const words = element("span", { lang: "en" }, ...runs.map(([kind, text]) => element(MARKS[kind], {}, text)));
  return element("p", { className: "h-change h-hint" }, message("translate.js.earlier"), " ", words);
}

/** The terms of a passage: each one's agreed translation and its definition. */
function termList(terms, language) {
  const entry = ({ english, agreed, definition, lang }) => {
    const own = agreed ? element("b", { lang: language }, agreed) : message("translate.js.terms.none");
    return element("li", {}, element("span", { lang: "en" }, english), " → ", own, element("span", { lang }, definition));
  };
  return element("ul", { className: "h-passage__terms", ariaLabel: message("translate.js.terms") }, ...terms.map(entry));
}

export class Editor {
  constructor({ drafts, name, section, opener, footer }) {
    Object.assign(this, { drafts, name, section, opener });
    this.preview = new Preview(section.preview, drafts.language);
    this.passages = element("div", { className: "h-stack" });
    this.warning = element("p", { className: "h-error", role: "alert" }, message("translate.js.unsaved"));
    this.root = element(
      "div",
      { className: "h-editor h-stack", role: "group", ariaLabel: opener.textContent },
      element("p", { className: "h-hint" }, message(section.reviewed ? "translate.js.by.person" : "translate.js.by.model"), " ", message("translate.js.editor.hint")),
      this.passages,
      this.preview.root,
      element(
        "div",
        { className: "h-row" },
        button(message("translate.js.close"), () => (this.close(), opener.focus())),
        button(message("translate.js.discard"), () => this.discard()),
      ),
      footer,
    );
    this.listening = new AbortController();
    drafts.addEventListener("change", () => this.follow(), this.listening);
    this.load();
    this.save(this.current());
    opener.after(this.root);
    opener.ariaExpanded = "true";
    this.root.querySelector("textarea").focus();
  }

  close() {
    this.listening.abort();
    this.root.remove();
    this.opener.ariaExpanded = "false";
  }

  discard() {
    if (this.name in this.drafts.all && confirm(message("translate.js.discard.sure"))) this.drafts.put(this.name, null);
  }

  /** The draft as it is kept now, which another tab may have changed. */
  current() {
    return resume(this.section.entries, this.drafts.all[this.name]);
  }

  /** The draft may be discarded elsewhere on the page, or changed in another tab. Following it stores nothing. */
  follow() {
    if (JSON.stringify(this.drafts.all[this.name] ?? null) !== this.shown) this.load();
    if (this.drafts.lasting) this.warning.remove();
  }

  load() {
    const { entries, leftover } = this.current();
    this.shown = JSON.stringify(this.drafts.all[this.name] ?? null);
    this.passages.replaceChildren(this.leftover(leftover), ...entries.map((entry, index) => this.passage(entry, index)));
    this.preview.show(entries.map(({ text }) => text));
  }

  /** Change one passage, and leave the others as they are kept. */
  change(index, values) {
    const draft = this.current();
    Object.assign(draft.entries[index], values);
    this.save(draft);
    // Beside the field, as the drafts' own panel may be far below it.
    const passage = this.passages.querySelectorAll(".h-passage")[index];
    if (!this.drafts.lasting && passage.nextSibling !== this.warning) passage.after(this.warning);
  }

  save(draft) {
    const kept = worthKeeping(this.section.entries, draft);
    this.shown = JSON.stringify(kept);
    this.drafts.put(this.name, kept);
    this.preview.show(draft.entries.map(({ text }) => text));
  }

  leftover(kept) {
    if (!kept.length) return "";
    const texts = kept.map((text) => element("blockquote", { lang: this.drafts.language }, text));
    const forget = button(message("translate.js.leftover.forget"), () => {
      this.save({ ...this.current(), leftover: [] });
      notice.remove();
      this.root.querySelector("textarea").focus();
    });
    const notice = element("div", { className: "h-notice h-editor__leftover" }, element("p", {}, message("translate.js.leftover")), ...texts, forget);
    return notice;
  }

  passage(entry, index) {
    const id = `h-passage-${index}`;
    const rows = Math.max(...[entry.english, entry.text].map((text) => Math.ceil(text.length / 36) + text.split("\n").length - 1));
    const field = element("textarea", { id, rows, lang: this.drafts.language, value: entry.text, maxLength: LONGEST });
    field.oninput = () => this.change(index, { text: field.value });
    const english = element("div", {}, element("label", { htmlFor: id, lang: "en" }, entry.english));
    const own = element("div", { className: "h-field" }, field);
    if (entry.changes.length) english.append(changed(entry.changes));
    if (this.section.terms[index].length) english.append(termList(this.section.terms[index], this.drafts.language));
    if (this.section.entries[index].fuzzy) own.append(this.confirmation(entry, index));
    return element("div", { className: "h-passage" }, english, own);
  }

  /** Typing never clears the mark: the translator has to say that the passage follows today's English. */
  confirmation(entry, index) {
    const box = element("input", { type: "checkbox", checked: !entry.fuzzy });
    box.onchange = () => this.change(index, { fuzzy: !box.checked });
    return element(
      "div",
      { className: "h-field h-check" },
      element("label", {}, box, message("translate.js.confirm")),
      element("p", { className: "h-hint h-passage__unconfirmed" }, message("translate.js.confirm.hint")),
    );
  }
}
