// Reading a widget's controls, and changing its HTML without disturbing the reader.
import { Idiomorph } from "idiomorph";

export const CONTROL = "input[name], select[name], textarea[name]";
export const TEXT = "input[type=text], textarea";

export const controls = (view) => [...view.querySelectorAll(CONTROL)].filter(({ type }) => type !== "file");
export const valueOf = ({ type, checked, value }) => (type === "checkbox" ? checked : value);

/** What the controls hold, by name. */
export const fields = (view) => Object.fromEntries(controls(view).map((control) => [control.name, valueOf(control)]));

/** What they held before the reader touched them. */
export function printedFields(view) {
  const printed = ({ type, defaultChecked, defaultValue, options }) => {
    if (options) return ([...options].find((option) => option.defaultSelected) ?? options[0])?.value ?? "";
    return type === "checkbox" ? defaultChecked : defaultValue;
  };
  return Object.fromEntries(controls(view).map((control) => [control.name, printed(control)]));
}

/** Make a control hold a value, in a way that a merge carries over. */
export function fill(control, value) {
  if (control.options) for (const option of control.options) option.defaultSelected = option.value === value;
  else if (control.type === "checkbox") control.defaultChecked = value;
  else control.defaultValue = value;
}

/** Show new HTML. `amend` may change it first. What is `data-held` stays as it is, for as long as it has a place. */
export function morph(view, html, amend) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  amend(content);
  const kept = (node) => node.hasAttribute?.("data-keep");
  const wanting = new Set(view.querySelectorAll("[data-focus]"));
  const hadFocus = view.contains(document.activeElement);
  Idiomorph.morph(view, content.childNodes, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: (node, next) => !kept(node) && !node.hasAttribute?.("data-held") && !(node instanceof SVGElement && node.isEqualNode(next)),
      beforeNodeRemoved: (node) => !kept(node),
      beforeAttributeUpdated: (name, _, change) => name !== "open" || change !== "remove",
    },
  });
  if (!hadFocus) return;
  const asked = [...view.querySelectorAll("[data-focus]")];
  const lost = !view.contains(document.activeElement);
  const next = asked.find((node) => lost || !wanting.has(node)) ?? (lost ? view : null);
  if (next && !next.matches("[tabindex], a, button, input, select, textarea, summary")) next.tabIndex = -1;
  next?.focus({ preventScroll: next === view });
}
