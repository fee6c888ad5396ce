// What the reader has put in a widget's controls, and Python has not taken yet. It outlasts every redraw.
import { TEXT, controls, fields, fill, printedFields, valueOf } from "./controls.js";

export class Drafts {
  /** By control: the `value`, whose it is (`of`), whether it is `passive` or `text`, and whether it was `sent`. */
  held = new Map();

  constructor(view) {
    this.view = view;
    /** What the controls held in the HTML that came last: the inputs that its answer is for. */
    this.drawn = printedFields(view);
    this.known = { ...this.drawn };
  }

  /** Take note of what has been changed since the last look. */
  note() {
    for (const control of controls(this.view)) {
      const [value, { of, passive }] = [valueOf(control), control.dataset];
      if (value === this.known[control.name]) continue;
      this.known[control.name] = value;
      this.held.set(control.name, { value, of, passive: passive !== undefined, text: control.matches(TEXT) });
    }
    return this.held;
  }

  /** Those that make the answer on show the answer to other inputs. */
  get unanswered() {
    return [...this.held].filter(([name, { value, passive }]) => !passive && name in this.drawn && value !== this.drawn[name]);
  }

  /** Those that wait for a button, and so are worth keeping across a reload. */
  get passive() {
    return [...this.held].filter(([, { passive }]) => passive);
  }

  restore(drafts) {
    this.held = new Map([...drafts, ...this.note()]);
    this.amend(this.view, this.drawn);
  }

  /** The controls as an event finds them. */
  snapshot() {
    return { drafts: [...this.note()], fields: fields(this.view) };
  }

  /** The fields for that event, now: earlier events may since have changed what the reader did not. */
  fieldsFor({ drafts, fields: then }) {
    const own = drafts.filter(([name, { taken }]) => !taken && name in then);
    return { ...then, ...this.drawn, ...Object.fromEntries(own.map(([name, { value }]) => [name, value])) };
  }

  /** Forget those of a snapshot that an event has used. */
  take({ drafts }, isTaken) {
    for (const [name, draft] of drafts) {
      if (!isTaken(name, draft) || this.view.querySelector(`[name="${name}"][data-keep]`)) continue;
      draft.taken = true;
      if (this.held.get(name) === draft) this.held.delete(name);
    }
  }

  /** Write them into HTML that is about to be shown. */
  amend(content, drawn = fields(content)) {
    this.drawn = drawn;
    for (const control of controls(content)) {
      const draft = this.held.get(control.name);
      if (!draft) continue;
      const offered = !control.options || [...control.options].some(({ value }) => value === draft.value);
      if (offered && draft.of === control.dataset.of) fill(control, draft.value);
      else this.held.delete(control.name);
    }
    this.known = fields(content);
  }
}
