// What the reader does in a widget, turned into its events.
import { saveFile } from "../dom.js";
import * as storage from "../storage.js";
import { CONTROL } from "./controls.js";

const TYPING_MS = 250;
const RESTING_MS = 150;
// Unless a control's `data-most` allows more. One byte beyond is read, so that Python can refuse a larger file by name.
const MOST_BYTES = 1_000_000;
const INTERACTIVE = "button, input, select, textarea, label, summary, [data-act], [tabindex]:not(.h-view)";

/** Returns a function to call once the widget has been told what to open. */
export function listen(widget) {
  const { view } = widget;
  let typing, resting;

  const changed = (control) => {
    clearTimeout(typing);
    widget.edited();
    const draft = widget.drafts.held.get(control.name);
    if (draft) draft.sent = true;
    return widget.send(control.dataset.act ?? "change", control.name, { control: control.name });
  };
  const active = (control) => control.matches(CONTROL) && !control.hasAttribute("data-passive");

  const commit = (control) => {
    const draft = active(control) && widget.drafts.note().get(control.name);
    if (draft && !draft.sent) changed(control);
  };

  for (const type of ["pointerdown", "keydown"]) view.addEventListener(type, ({ target }) => (widget.touched = target.closest(INTERACTIVE)));
  view.addEventListener("focusout", ({ target }) => widget.redrawing || commit(target));
  view.addEventListener("focusin", () => widget.warm());
  view.addEventListener("pointerdown", ({ target, pointerType }) => {
    if (pointerType !== "touch" || target.closest(INTERACTIVE)) widget.warm();
  });
  view.addEventListener("pointermove", ({ target, movementX, movementY }) => {
    clearTimeout(resting);
    if ((movementX || movementY) && target.closest(INTERACTIVE)) resting = setTimeout(() => widget.warm(), RESTING_MS);
  });
  view.addEventListener("pointerleave", () => clearTimeout(resting));

  view.addEventListener("click", ({ target }) => {
    const pressed = target.closest("[data-act], [data-undo], [data-print], [data-sets], [data-rescue]");
    if (!pressed || pressed.matches(`${CONTROL}, [aria-disabled=true]`) || target.closest("a[href]")) return;
    const { sets, rescue } = pressed.dataset;
    clearTimeout(typing);
    if ("undo" in pressed.dataset) widget.send("kit.undo");
    else if ("print" in pressed.dataset) printAlone(widget.root);
    else if (rescue) saveFile(`holocron-${rescue}.json`, "application/json", storage.load(rescue));
    else if (sets) {
      const control = view.querySelector(`[name="${sets}"]`);
      control.value = nextNumber(control.value, pressed.dataset);
      changed(control);
    } else widget.activate(pressed);
  });

  view.addEventListener("input", ({ target }) => {
    widget.edited();
    if (!target.hasAttribute("data-live")) return;
    clearTimeout(typing);
    // A printed answer costs nothing, so it need not wait for the typing to stop.
    if (!widget.live) widget.showPrinted();
    typing = setTimeout(() => changed(target), TYPING_MS);
  });

  view.addEventListener("change", async ({ target }) => {
    if (target.type === "file") {
      const [file] = target.files;
      if (!file || !target.dataset.act) return;
      const data = await base64(file.slice(0, Number(target.dataset.most ?? MOST_BYTES) + 1));
      target.value = "";
      widget.stayWithPrinted();
      widget.send(target.dataset.act, target.name, { file: data });
    } else {
      widget.edited();
      commit(target);
    }
  });

  view.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (event.defaultPrevented) return;
    if (key === "Enter" && target.matches("input[type=text]") && active(target)) {
      event.preventDefault();
      changed(target);
    } else if (key === "Enter" && target.matches("input[data-passive]")) {
      event.preventDefault();
      (document.getElementById(target.dataset.enter) ?? buttonAfter(target))?.click();
    } else if ((key === "Enter" || key === " ") && target.matches("[data-act]:not(button, a, input, select, textarea)")) {
      event.preventDefault();
      widget.activate(target);
    }
  });

  // What was changed before this script arrived.
  return () => {
    widget.edited();
    for (const control of view.querySelectorAll(CONTROL)) if (control !== document.activeElement) commit(control);
  };
}

/** The button of the form that a passive control is part of: the first after it, in the least part that has one. */
function buttonAfter(control, part = control.parentElement) {
  const buttons = [...part.querySelectorAll("button[data-act]:not([data-search] *, .h-button--quiet)")];
  const found = buttons.find((button) => control.compareDocumentPosition(button) & Node.DOCUMENT_POSITION_FOLLOWING);
  return found ?? (part.matches(".h-view") ? undefined : buttonAfter(control, part.parentElement));
}

/** One step up or down within the bounds, or else any number within them. */
function nextNumber(value, { low, high, by }) {
  const random = Number(low) + Math.floor(Math.random() * (high - low + 1));
  return by ? Math.max(low, Math.min(high, (parseInt(value, 10) || 0) + Number(by))) : random;
}

function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}

function printAlone(root) {
  root.classList.add("h-print-alone");
  addEventListener("afterprint", () => root.classList.remove("h-print-alone"), { once: true });
  print();
}
