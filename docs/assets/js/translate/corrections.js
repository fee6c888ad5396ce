// What the side-by-side view offers a translator: a button under each section, and the drafts to download.
import { button, element, saveFile } from "../dom.js";
import { message } from "../messages.js";
import { unpack } from "../runtime/download.js";
import { address, settings } from "../settings.js";
import { draftsIn, resume, worthKeeping } from "./drafts.js";

const { page, pages, sections, corrections } = settings.translation;

const fetched = async (path) => new Response(await unpack(address(path))).json();

/** Forget the drafts, of any page, all of whose corrections the site now has. Returns how many there were. */
async function clearPublished(drafts) {
  const names = Object.keys(drafts.all);
  const listing = names.length ? await fetched(pages[drafts.language]) : {};
  const drafted = [...new Set(names.map((name) => name.split("#")[0]))].filter((name) => name in listing);
  const published = Object.fromEntries(await Promise.all(drafted.map(async (name) => [name, await fetched(listing[name])])));
  const done = Object.entries(drafts.all).filter(([name, draft]) => {
    const [itsPage, id] = name.split("#");
    const entries = published[itsPage]?.[id]?.entries;
    return entries && !worthKeeping(entries, resume(entries, draft));
  });
  for (const [name] of done) drafts.put(name, null);
  return done.length;
}

export function correcting(language) {
  const drafts = draftsIn(language);
  let published;
  let editor;

  async function open(id, opener) {
    const wasOpen = opener.ariaExpanded === "true";
    editor?.close();
    opener.parentElement.querySelector(".h-notice")?.remove();
    if (wasOpen) return;
    try {
      published ??= await fetched(sections[language]);
      const { Editor } = await import("./editor.js");
      editor?.close();
      editor = new Editor({ drafts, name: `${page}#${id}`, section: published[id], opener, footer: summary(drafts) });
    } catch {
      opener.after(element("p", { className: "h-notice", role: "alert" }, message("translate.js.editor.failed")));
    }
  }

  function forSection(id, title) {
    const opener = button("", () => open(id, opener));
    const label = () => {
      const text = message(`${page}#${id}` in drafts.all ? "translate.js.resume" : "translate.js.correct");
      opener.replaceChildren(text, element("span", { className: "h-unseen" }, ` (${title})`));
    };
    label();
    drafts.addEventListener("change", label);
    opener.classList.add("h-button--quiet");
    opener.ariaExpanded = "false";
    const holder = element("div", { className: "h-correct h-no-print" }, opener);
    holder.classList.toggle("h-correct--other", language !== settings.lang);
    holder.dataset.correct = id;
    return holder;
  }

  const panel = summary(drafts);
  const tell = (number) => number && panel.prepend(element("p", { className: "h-panel", role: "status" }, message("translate.js.published", { number })));
  // With no network the drafts simply stay.
  clearPublished(drafts).then(tell, () => {});
  return { forSection, summary: panel, end: () => editor?.close() };
}

/** How many drafts there are, the button that downloads them, and where to send the file. */
function summary(drafts) {
  const count = element("p");
  const download = button(message("translate.js.download"), () =>
    saveFile(`holocron-${drafts.language}-corrections.po`, "text/x-gettext-translation", drafts.asPo()),
  );
  download.classList.add("h-button--primary");
  const discard = button(message("translate.js.discard.all"), () => confirm(message("translate.js.discard.sure")) && drafts.discardAll());
  const link = element("a", { href: corrections }, corrections.replace(/^mailto:/, ""));
  const where = corrections ? [message("translate.js.send.to"), " ", link] : [message("translate.js.send.nowhere")];
  const ready = element(
    "div",
    { className: "h-panel h-stack" },
    count,
    element("div", { className: "h-row" }, download, discard),
    element("p", { className: "h-hint" }, ...where),
  );
  const unreadable = element(
    "div",
    { className: "h-notice" },
    element("p", {}, message("translate.js.unreadable")),
    button(message("translate.js.unreadable.save"), () => saveFile(`holocron-${drafts.name}.txt`, "text/plain", drafts.stored)),
    button(message("translate.js.unreadable.discard"), () => drafts.overwrite()),
  );
  const update = () => {
    const { length } = Object.keys(drafts.all);
    count.textContent = message(drafts.lasting ? "translate.js.drafts" : "translate.js.drafts.fleeting", { number: length });
    count.className = drafts.lasting ? "" : "h-error";
    ready.hidden = !length;
    unreadable.hidden = !drafts.unreadable;
  };
  update();
  drafts.addEventListener("change", update);
  return element("div", { className: "h-drafts h-stack h-no-print" }, unreadable, ready);
}
