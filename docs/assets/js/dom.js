/** A new element. Children that are strings stay text. */
export function element(name, properties = {}, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

export function button(label, onclick) {
  return element("button", { type: "button", className: "h-button", onclick }, label);
}

/** A note that floats over the page until its last button, labelled `dismissal`, is pressed. */
export function toast(text, dismissal, ...actions) {
  const note = element("div", { className: "h-toast", role: "status" });
  document.querySelector(".h-toast")?.remove();
  document.body.append(note);
  note.append(element("p", {}, text), ...actions, button(dismissal, () => note.remove()));
  return note;
}

/** Offer a text or a blob to the reader as a file. */
export function saveFile(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Write out each `time`, which has its moment in `data-at`, in the reader's time zone. */
export function writeTimes(parent) {
  let format;
  for (const time of parent.querySelectorAll("time[data-at]")) {
    format ??= new Intl.DateTimeFormat(parent.closest("[lang]").lang, { dateStyle: "medium", timeStyle: "short" });
    time.textContent = format.format(Number(time.dataset.at));
  }
}

/** Have screen readers say something. */
export function announce(text) {
  const region = document.getElementById("h-announcer");
  region.replaceChildren(element("p", {}, text));
}
