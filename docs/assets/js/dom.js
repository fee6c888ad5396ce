/** A new element. Children that are strings stay text. */
export function element(name, properties = {}, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

export function button(label, onclick) {
  return element("button", { type: "button", className: "h-button", onclick }, label);
}

/** Offer a text to the reader as a file. */
export function saveFile(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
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
