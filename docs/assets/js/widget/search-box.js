// A search box: see rules_py/widgets/kit/search.py. Once it is used, the widget's views leave it as it is.
import { message } from "../messages.js";
import { ask } from "../runtime/client.js";

const UNNOTICED_MS = 300;
const STEPS = { ArrowDown: 1, ArrowUp: -1 };

/** Make the boxes of a widget work, those of its later views too. */
export function searchBoxes(widget) {
  const { root, view } = widget;
  const boxes = new WeakMap();
  const boxAt = (node) => {
    const element = node.closest?.("[data-search]");
    if (element && !boxes.has(element)) boxes.set(element, new SearchBox(element, widget));
    return boxes.get(element);
  };
  const used = () => [...view.querySelectorAll("[data-search][data-held]")].map(boxAt);
  const leave = ({ target }) => used().forEach((box) => box.root.contains(target) || box.close());

  for (const type of ["focusin", "input", "keydown", "mousedown", "click"]) {
    view.addEventListener(type, (event) => boxAt(event.target)?.[type](event));
  }
  addEventListener("pointerdown", leave);
  addEventListener("focusin", leave);
  root.addEventListener("holocron:shown", () => used().forEach((box) => box.isOpen && box.search()));
  // What was typed before this script arrived.
  for (const line of view.querySelectorAll("[data-search] [role=combobox]")) {
    if (line.value || line === document.activeElement) boxAt(line).open();
  }
}

class SearchBox {
  page = 0;

  constructor(root, widget) {
    const part = (name) => root.querySelector(`.h-search-box__${name}`);
    Object.assign(this, { root, widget, panel: part("panel"), filters: part("filters"), status: part("status"), pages: part("pages") });
    this.line = root.querySelector("[role=combobox]");
    this.list = root.querySelector("[role=listbox]");
    this.stays = "stays" in root.dataset;
  }

  get isOpen() {
    return !this.panel.hidden;
  }

  get asked() {
    const filters = [...this.filters.querySelectorAll("[data-filter]")].map(({ dataset, value }) => [dataset.filter, value.trim()]);
    return { box: this.root.dataset.search, text: this.line.value, filters: Object.fromEntries(filters), page: this.page };
  }

  focusin({ target }) {
    if (target === this.line && !this.isOpen) this.open();
  }

  input() {
    this.page = 0;
    this.entered = false;
    this.open();
  }

  /** The line keeps the focus while a match is tapped. */
  mousedown(event) {
    if (event.target.closest("[role=option]")) event.preventDefault();
  }

  click({ target, pointerType }) {
    const turn = target.closest("[data-turn]");
    if (turn) this.page = (this.shown?.page ?? 0) + Number(turn.dataset.turn);
    if (turn || target.closest("summary") || (target === this.line && !this.isOpen)) this.open();
    else if (target.closest("[role=option]") && !this.stays) {
      this.line.value = "";
      this.page = 0;
      this.close();
      // A phone's keyboard would hide the answer.
      if (pointerType === "touch") this.line.blur();
    }
  }

  keydown(event) {
    const { key, target, isComposing } = event;
    if (key === "Escape" && this.isOpen && !this.stays) {
      this.line.focus();
      this.close();
    } else if (target !== this.line || isComposing) return;
    else if (key in STEPS && !this.isOpen) this.open();
    else if (key in STEPS) {
      const options = [...this.list.children];
      const from = this.active ? options.indexOf(this.active) : Math.min(-STEPS[key], 0);
      this.mark(options.at((from + STEPS[key]) % options.length))?.scrollIntoView({ block: "nearest" });
    } else if (key === "Enter" && this.isOpen) {
      if (this.asking) this.entered = true;
      else this.active?.click();
    } else return;
    event.preventDefault();
  }

  get active() {
    return this.list.querySelector("[aria-selected=true]");
  }

  /** Make an option the one that Enter picks. */
  mark(option) {
    this.root.dataset.held = "";
    this.active?.removeAttribute("aria-selected");
    option?.setAttribute("aria-selected", "true");
    if (option) this.line.setAttribute("aria-activedescendant", option.id);
    else this.line.removeAttribute("aria-activedescendant");
    return option;
  }

  open() {
    this.root.dataset.held = "";
    if (!this.isOpen) {
      this.panel.hidden = false;
      this.line.ariaExpanded = "true";
      // On a phone, the keyboard is about to take the lower half of the screen.
      if (matchMedia("(pointer: coarse)").matches) this.root.scrollIntoView({ block: "start" });
    }
    this.search();
  }

  close() {
    if (this.stays || !this.isOpen) return;
    this.panel.hidden = true;
    this.line.ariaExpanded = "false";
    this.entered = false;
    this.mark(null);
    this.list.replaceChildren();
    this.shown = undefined;
  }

  /** One request is out at a time. Keys that are pressed meanwhile make one more, for all that is typed by then. */
  async search() {
    this.wanted = true;
    if (this.asking) return;
    this.asking = true;
    this.list.ariaBusy = "true";
    const waiting = setTimeout(() => (this.status.textContent = message("widget.js.loading")), UNNOTICED_MS);
    try {
      while (this.wanted) {
        this.wanted = false;
        const search = this.asked;
        const reply = await ask({ ...this.widget.request({}), rules: undefined, search });
        if (this.isOpen) this.show(reply, search);
      }
      if (this.entered) this.active?.click();
    } catch (error) {
      console.error(error);
      this.status.textContent = message("finder.js.failed");
    }
    clearTimeout(waiting);
    this.asking = this.entered = false;
    this.list.ariaBusy = null;
  }

  show({ rows, status, pages, filters }, search) {
    const same = JSON.stringify(search) === JSON.stringify(this.shown);
    const place = same && this.active ? this.active.id : undefined;
    const turning = this.pages.contains(document.activeElement);
    if (!this.filters.children.length) this.filters.innerHTML = filters;
    if (this.status.textContent !== status) this.status.textContent = status;
    if (!same || rows !== this.rows) {
      this.list.innerHTML = this.rows = rows;
      this.pages.innerHTML = pages;
      if (!same) this.list.scrollTop = 0;
      this.mark((place && document.getElementById(place)) || (search.text.trim() ? this.list.firstElementChild : null));
      if (turning) (this.pages.lastElementChild ?? this.line).focus({ preventScroll: true });
    }
    this.shown = { ...search, filters: this.asked.filters };
    this.root.dispatchEvent(new CustomEvent("holocron:found", { bubbles: true }));
  }
}
